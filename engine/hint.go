package engine

import "context"

// Winnable says whether a position can still be won: [Solved] if it can,
// [Unsolvable] if it cannot, and [Limit] if the search gave up. It takes any
// solution, so it is quicker than [Solve] on a big level. Of the options it heeds
// the limits and Progress; invalid options and a hidden position give [Limit].
func Winnable(ctx context.Context, p Position, o Options) Status {
	o, err := o.checked(p)
	if err != nil {
		return Limit
	}
	r := newRun(ctx, p, o).timed(false)
	r.AnySolution = true
	return r.result(auto(p, r), false).Status
}

// LastWinnable returns the index of the last position that can be won, among
// positions that follow one from another, or -1 if none can. It reports false if
// a search gave up.
func LastWinnable(ctx context.Context, positions []Position, o Options) (index int, ok bool) {
	// Once a game is lost it stays lost, so bisection finds the moment.
	won, lost := -1, len(positions)
	for lost-won > 1 {
		switch middle := (won + lost) / 2; Winnable(ctx, positions[middle], o) {
		case Solved:
			won = middle
		case Unsolvable:
			lost = middle
		default:
			return -1, false
		}
	}
	return won, true
}

// Stuck reports whether an unsolved position has no move, or only a pointless
// to-and-fro: a handful of positions, none of them nearer to a goal. It takes
// microseconds, and gives away nothing that a player cannot see.
func Stuck(p Position) bool {
	const handful = 8
	g, err := Explore(context.Background(), p, Options{MaxStates: handful})
	if err != nil || g.Stop != "" || g.Goals > 0 {
		return false
	}
	for id := range NodeID(g.States) {
		if g.Estimate(id) < g.Estimate(0) {
			return false
		}
	}
	return true
}
