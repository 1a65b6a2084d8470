package explain

import (
	"slices"
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/levels"
)

// Whatever a search does, the code has a line for it and predict mode a choice.
func TestEveryEventHasItsLineAndItsChoice(t *testing.T) {
	for _, key := range []string{"classic", "water-2", "water-12", "klotski-3", "variant-3"} {
		level, ok := levels.Builtin(key)
		if !ok {
			t.Fatal("no level", key)
		}
		for _, algorithm := range engine.Algorithms(level.Start)[1:] {
			for _, o := range []engine.Options{
				{}, {NoTable: true}, {PruneSplit: true, MaxDepth: 5}, {Heuristic: engine.MisplacedMixed, Weight: 1.5, Symmetry: engine.NoSymmetry},
			} {
				o.Algorithm = algorithm
				search, _ := engine.NewSearch(level.Start, o)
				for n, e := 0, (engine.Event{}); n < 1000; n, e = n+1, search.Step() {
					code := Pseudocode(o, e, search.Result().Status == engine.Solved)
					if lit := slices.DeleteFunc(code, func(l CodeLine) bool { return !l.Lit }); len(lit) != 1 {
						t.Fatalf("%s %+v: %+v lights %v", key, o, e, lit)
					}
					if first := Pseudocode(o, e, search.Result().Status == engine.Solved)[0]; first.Lit && strings.HasPrefix(first.Text, "if start") {
						t.Fatalf("%s %+v: the start is no goal", key, o)
					}
					if e.Kind == engine.EventChild && !slices.Contains(Verdicts(o), e.Verdict) {
						t.Fatalf("%s %+v: %s is not among the choices", key, o, e.Verdict)
					}
					if search.Done() {
						break
					}
				}
			}
		}
	}
}
