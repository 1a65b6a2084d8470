package klotski

import (
	"slices"
	"testing"

	"puzzlescope/engine"
)

func TestEveryAlgorithmAndSymmetryKeepsTheOptimum(t *testing.T) {
	eachLevel(t, func(p *Position, optimum int, _ []int) {
		wantOptimum(t, p, engine.Options{}, optimum)
		for _, symmetry := range engine.Symmetries() {
			for _, algorithm := range []engine.Algorithm{engine.BFS, engine.AStar, engine.IDAStar} {
				wantOptimum(t, p, engine.Options{Algorithm: algorithm, Symmetry: symmetry}, optimum)
			}
			if r := solved(t, p, engine.Options{Algorithm: engine.Greedy, Heuristic: engine.MisplacedMixed, Symmetry: symmetry}); (r.Status == engine.Solved) != (optimum >= 0) {
				t.Errorf("greedy: %+v", r)
			}
		}
	})
}

func TestKeysMatchTheRuleBookAndBoundsNeverOverestimate(t *testing.T) {
	eachLevel(t, func(p *Position, _ int, layers []int) {
		for _, symmetry := range engine.Symmetries() {
			o := engine.Options{Symmetry: symmetry}
			if p.Admissible(engine.Misplaced) && symmetry == engine.SwapSymmetry {
				o.Heuristic = engine.Misplaced
			}
			g, _ := engine.Explore(t.Context(), p, o)
			if symmetry == engine.NoSymmetry && !slices.Equal(g.Layers, layers) {
				t.Errorf("layers %v, want %v", g.Layers, layers)
			}
			if c, _ := engine.TakeCensus(t.Context(), p, o); !slices.Equal(c.Layers, g.Layers) || c.Goals != g.Goals {
				t.Errorf("counted %+v, explored %+v", c, g.Census)
			}
			if target, ok := p.Target(symmetry); ok && (!target.Solved() || g.Goals > 1) {
				t.Errorf("the target is %s, among %d goals", target, g.Goals)
			}
			for id, position := range g.Positions() {
				if d, ok := g.Distance(id); ok && g.Estimate(id) > d || g.Goal(id) != position.Solved() {
					t.Errorf("%s: bound %d, distance %d, goal %v", position, g.Estimate(id), d, g.Goal(id))
				}
				sum := 0
				for _, share := range position.(*Position).Shares(o) {
					sum += share.H
				}
				if sum != g.Estimate(id) {
					t.Errorf("%s: shares add up to %d, not %d", position, sum, g.Estimate(id))
				}
				if id > 50 {
					break
				}
			}
		}
	})
}

func TestMirrorImagesMergeWhenBentPiecesPairUp(t *testing.T) {
	states := func(board, goal string, symmetry engine.Symmetry) int {
		c, _ := engine.TakeCensus(t.Context(), under(t, RuleMove, drawn(board, goal)), engine.Options{Symmetry: symmetry})
		return c.States
	}
	for _, c := range []struct {
		board, goal string
		merges      bool
	}{
		{"BB.CC/B...C/..A..", "..A../...../.....", true},
		{"BB.CC/B..C./..A..", "..A../...../.....", false},
		{"BB.../B..../....A/C..../CC...", "...../...../A..../...../.....", true},
	} {
		apart, merged := states(c.board, c.goal, engine.SwapSymmetry), states(c.board, c.goal, engine.FullSymmetry)
		if (merged < apart) != c.merges {
			t.Errorf("%s: %d states, and %d with mirror images merged", c.board, apart, merged)
		}
	}
}

func TestTilesHaveTheTextbooksHeuristics(t *testing.T) {
	// The example in Russell and Norvig: 8 tiles misplaced, Manhattan distance 18, 26 moves.
	p := under(t, RuleMove, drawn("724/5.6/831", ".12/345/678"))
	for heuristic, want := range map[engine.Heuristic]int{engine.Misplaced: 8, engine.Bound: 18} {
		o := engine.Options{Algorithm: engine.AStar, Heuristic: heuristic}
		if s := p.Pack(o); s.Estimate(s.Key(nil, p)) != want {
			t.Errorf("%s is %d, want %d", heuristic, s.Estimate(s.Key(nil, p)), want)
		}
		wantOptimum(t, p, o, 26)
	}
	if target, ok := p.Target(engine.NoSymmetry); !ok || target.String() != ".12/345/678" {
		t.Errorf("the target is %v", target)
	}
}
