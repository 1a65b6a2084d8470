package engine

import (
	"context"

	"puzzlescope/engine/internal/packed"
)

// Census counts the states that can be reached from a position.
type Census struct {
	// States counts the states, and Goals those that are solved.
	States, Goals int
	// Layers counts the states at each distance from the start.
	Layers []int
	// Stop is empty if the walk was complete. If it is [StopDepth], the layers up
	// to that depth are whole; otherwise the last may not be.
	Stop Stop
	Stats
}

// TakeCensus is [Explore] for when the counts are all that is wanted. It keeps no
// edges, and where it can only the last few layers, so it is faster and needs
// far less memory.
func TakeCensus(ctx context.Context, p Position, o Options) (Census, error) {
	g, r, err := newGraph(ctx, p, o)
	if err != nil {
		return Census{}, err
	}
	var c Census
	layer := func(states, goals int) bool {
		if len(c.Layers) > r.MaxDepth {
			r.stop = StopDepth
			return false
		}
		c.States, c.Goals, c.Layers = c.States+states, c.Goals+goals, append(c.Layers, states)
		return true
	}
	// A counter holds fewer states than it counts, so it cannot stop at a given one.
	if counter, ok := g.space.(packed.Counter); ok && o.MaxStates == 0 && counter.Count(&r.Run, layer) {
		c.Stop, c.Stats = r.stop, r.stats()
		return c, nil
	}
	g.walk(r, false)
	g.sumUp(r)
	return g.Census, nil
}
