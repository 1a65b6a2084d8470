package levels

import (
	"context"
	"slices"
	"time"

	"puzzlescope/engine"
	"puzzlescope/i18n"
)

// Doubt is for a level that was proved unsolvable as it was read. If another usual
// reading can be solved, the file is more likely to mean that one, and Doubt returns
// a [*Question] that gives both facts.
func (l Level) Doubt(ctx context.Context, limits engine.Options) error {
	limits = engine.Options{MaxMemory: limits.MaxMemory, MaxStates: limits.MaxStates, Workers: limits.Workers}
	for _, a := range l.Assumed {
		for _, other := range a.Others() {
			status, byParity := statusOf(ctx, other.Level.Position(), limits)
			if status != engine.Solved {
				continue
			}
			why := i18n.Text("it is unsolvable if %v", a.Clause())
			if byParity {
				why = i18n.Text("by parity it is unsolvable if %v", a.Clause())
			}
			asRead := Choice{Flag: i18n.Text("the line \"%s: %s\"", a.source.Header, a.source.Value), Level: l, Board: l.Position()}
			if a.source.Show != nil {
				asRead.Board = a.source.Show(l.Start)
			}
			message := i18n.Errorf("%v, but can be solved with %v; add that, or else %v", why, other.Flag, asRead.Flag)
			return &Question{[]Choice{other, asRead}, why, message}
		}
	}
	return nil
}

// QuickDoubt is [Level.Doubt] for a level that is about to be played, and has not been
// searched. One that takes more than a moment to prove unsolvable is not doubted.
func (l Level) QuickDoubt(ctx context.Context) error {
	if !slices.ContainsFunc(l.Assumed, func(a Assumption) bool { return a.source.Values != nil }) {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	limits := engine.Options{MaxStates: 100_000, MaxMemory: 32 << 20, Workers: 1}
	if status, _ := statusOf(ctx, l.Position(), limits); status != engine.Unsolvable {
		return nil
	}
	return l.Doubt(ctx, limits)
}

// statusOf finds whether a position can be solved. Numbered tiles need no search for that.
func statusOf(ctx context.Context, p engine.Position, limits engine.Options) (status engine.Status, byParity bool) {
	if board, ok := p.(interface{ Parity() (solvable, tiles bool) }); ok {
		if solvable, tiles := board.Parity(); tiles && solvable {
			return engine.Solved, true
		} else if tiles {
			return engine.Unsolvable, true
		}
	}
	result, _ := engine.Solve(ctx, p, limits) // a search that fails has no status
	return result.Status, false
}
