package levels

import (
	"testing"

	"puzzlescope/engine"
)

func TestEveryParIsProven(t *testing.T) {
	for _, pack := range Packs() {
		for _, l := range pack.Levels {
			for rule, par := range l.Par {
				p, _ := l.Start.WithRule(rule)
				if r, _ := engine.Solve(t.Context(), p, engine.Options{}); !r.Optimal || len(r.Moves) != par {
					t.Errorf("%s by %s: par %d, but the solver says %d", l.Key, rule, par, len(r.Moves))
				}
			}
		}
	}
}
