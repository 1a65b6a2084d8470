package engine

import (
	"math"

	"puzzlescope/engine/internal/packed"
)

// scout finds a solution greedily, and better ones by weighted A*.
type scout struct {
	run  *run
	best packed.Answer
	cost int
	// The least weight that fits in the room is sought between these.
	light, heavy float64
}

func newScout(r *run, best packed.Answer) *scout {
	return &scout{run: r, best: best, cost: Cost(r.start, convert[Move](best.Moves)...), light: 1, heavy: 9}
}

// persist spends the time that is left after a proof has run out of memory.
func persist(r *run, best packed.Answer) packed.Answer {
	if !r.Persist || r.stop != StopMemory {
		return best
	}
	s := newScout(r, best)
	for r.ctx.Err() == nil && !s.settled() && s.look(r.MaxStates, r.MaxMemory) {
	}
	return s.best
}

func (s *scout) settled() bool {
	return s.best.Unsolvable || s.best.Found && s.run.LowerBound >= s.cost
}

// look makes the next search within some limits, and reports whether another may do better.
func (s *scout) look(states int, memory int64) bool {
	main := s.run
	r := newRun(main.ctx, main.start, Options{Workers: main.Workers, MaxDepth: main.MaxDepth, MaxStates: states, MaxMemory: memory})
	r.AnySolution, r.Meter = true, main.Meter
	var answer packed.Answer
	switch {
	case !s.best.Found:
		answer = auto(r.start, r)
		s.best.Unsolvable = answer.Unsolvable
	case s.heavy < 1.01*s.light:
		return false
	default:
		o := Options{Algorithm: AStar, Weight: math.Sqrt(s.light * s.heavy), Symmetry: FullSymmetry}.WithDefaults()
		if answer = newSearch(r.start, o, r).toEnd(); answer.Found {
			s.heavy = o.Weight
		} else {
			s.light = o.Weight
		}
	}
	main.Expanded, main.Generated = main.Expanded+r.Expanded, main.Generated+r.Generated
	if cost := Cost(r.start, convert[Move](answer.Moves)...); answer.Found && (!s.best.Found || cost < s.cost) {
		s.best, s.cost = answer, cost
	}
	return s.best.Found
}
