package play

import (
	"context"
	"time"

	"puzzlescope/engine"
)

// Search is work for the background. It touches no game, and keeps to the options'
// memory and cores.
type Search[R any] func(context.Context, engine.Options) (R, error)

// The limits that a front end puts on a [Search], which must not get in a game's way.
const (
	SearchTime   = 10 * time.Second
	SearchMemory = 256 << 20
)

// Par is what is known of the shortest solution.
type Par struct {
	State ParState
	Moves int // of the shortest solution found, or 0
}

// ParState is how much a [Par] proves.
type ParState uint8

// The states of a par.
const (
	Pending    ParState = iota
	Proven              // Moves is the least possible
	AtMost              // a solution was found, but not shown to be shortest
	Unknown             // the search gave up
	Unsolvable          // proved
)

// ParSearch returns the search for a par that the level came without, or nil. Its result
// is for [Game.SetPar].
func (g *Game) ParSearch() Search[engine.Result] {
	if g.Par.State != Pending {
		return nil
	}
	start := g.original.Start
	return func(ctx context.Context, limits engine.Options) (engine.Result, error) {
		return engine.Solve(ctx, start, limits)
	}
}

// SetPar takes in the end of the search that [Game.ParSearch] gave.
func (g *Game) SetPar(result engine.Result, err error) {
	par := Par{State: Unknown}
	switch {
	case err != nil:
	case result.Status == engine.Unsolvable:
		par = Par{State: Unsolvable}
	case result.Status == engine.Solved && result.Optimal:
		par = Par{Proven, result.Cost}
	case result.Status == engine.Solved:
		par = Par{AtMost, result.Cost}
	}
	g.Par = par
	if g.Touched && g.Solved() {
		g.record() // the win came before the par, and may deserve more stars
	}
}
