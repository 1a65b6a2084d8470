package host

import "context"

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

// Grant is one turn to search.
type Grant struct {
	// Ctx ends when the time is up, or with the context given to Acquire.
	Ctx context.Context
	// Memory is the most bytes to use, or 0 for the engine's default.
	Memory int64
	// Release ends the turn. It must be called once.
	Release func()
}
