package host

import (
	"context"

	"puzzlescope/engine"
)

// Budget shares out time and memory between the players of one process.
type Budget interface {
	// Acquire waits for a turn to search. Memory is the most bytes wanted, or 0
	// for as many as may be had. The error is fit to show to the player.
	Acquire(ctx context.Context, memory int64) (Grant, error)
	// Keep returns the bytes that a screen may go on holding between its turns,
	// until ctx ends, or 0 for no limit. It never waits. A player's screens share
	// one allowance, so those that are covered must free theirs.
	Keep(ctx context.Context) int64
	// Frames says how many of the frames that an animation wants may be drawn
	// now. With 0 it should jump to its end.
	Frames(want int) int
}

// Limit returns options that keep to the grant's memory and cores.
func (g Grant) Limit(options engine.Options) engine.Options {
	options.MaxMemory, options.Workers = least(options.MaxMemory, g.Memory), least(options.Workers, g.Workers)
	return options
}

// least returns the tighter of two limits, where 0 is none.
func least[N int | int64](a, b N) N {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return min(a, b)
}

// Grant is one turn to search.
type Grant struct {
	// Ctx ends when the time is up, or with the context given to Acquire.
	Ctx context.Context
	// Memory is the most bytes to use, or 0 for the engine's default.
	Memory int64
	// Workers is the most cores to use, or 0 for all.
	Workers int
	// Release ends the turn. It must be called once.
	Release func()
}
