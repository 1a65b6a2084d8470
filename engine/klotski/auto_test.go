package klotski

import (
	"context"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/engine/internal/packed"
)

// Levels whose layers are large enough to be dealt among shards.
var (
	spacious  = drawn("AA.b.c/A..d../ee.f.g/....hh", "....../....../....AA/....A.")
	symmetric = drawn("BB.CC/B.A.C/d.e.f/.g.h./.....", "...../...../...../...../..A..")
)

const halfEmpty = "AA.a.b.c/AAd.e.f./.g.h.i.j/k.l.m.n./.o.p.q.r/s.t.u.v./.w.x.y.z/B.C.D.E."

func roomy(t testing.TB, rule engine.Rule) *Position {
	return under(t, rule, drawn(halfEmpty, "......../......../......../......../......../......../......AA/......AA"))
}

func TestShardsCountWhatPlainSearchDoes(t *testing.T) {
	for _, l := range []Layout{spacious, symmetric} {
		for _, rule := range []engine.Rule{RuleMove, RuleLine, RuleStep} {
			p := under(t, rule, l)
			want, _ := engine.Explore(t.Context(), p, engine.Options{Symmetry: engine.FullSymmetry, MaxStates: 120_000})
			depth := len(want.Layers) - 2
			got, _ := engine.TakeCensus(t.Context(), p, engine.Options{Symmetry: engine.FullSymmetry, MaxDepth: depth})
			if !slices.Equal(got.Layers, want.Layers[:depth+1]) || slices.Max(got.Layers[:depth]) < 4096 {
				t.Errorf("%s under %s: layers %v, want %v", p, rule, got.Layers, want.Layers)
			}
		}
	}
}

func TestAnswersDoNotDependOnTheWorkers(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, p := range []*Position{under(t, RuleStep, spacious), under(t, RuleLine, spacious), roomy(t, RuleMove), shuffled(t, random, 3, 5, 400)} {
		var results []engine.Result
		for _, workers := range []int{1, 3} {
			r := solved(t, p, engine.Options{Workers: workers, MaxStates: 15_000})
			r.Elapsed, r.Memory = 0, 0
			results = append(results, r)
		}
		if !reflect.DeepEqual(results[0], results[1]) {
			t.Errorf("%s:\n%+v\n%+v", p, results[0], results[1])
		}
	}
}

func TestAutoAgreesWithAStarOnLargerLevels(t *testing.T) {
	for _, l := range []Layout{spacious, symmetric} {
		for _, rule := range []engine.Rule{RuleMove, RuleLine, RuleStep} {
			p := under(t, rule, l)
			wantOptimum(t, p, engine.Options{}, len(solved(t, p, engine.Options{Algorithm: engine.AStar}).Moves))
		}
	}
}

func TestBeamsAloneProveTheOptimum(t *testing.T) {
	eachLevel(t, func(p *Position, optimum int, _ []int) {
		if optimum == 0 || p.plan().Impossible {
			return
		}
		wantFromBeams(t, p, optimum)
	})
}

func TestARoomyBoardGetsASolutionThatImproves(t *testing.T) {
	for _, rule := range []engine.Rule{RuleMove, RuleStep} {
		p := roomy(t, rule)
		early, late := solved(t, p, engine.Options{MaxMemory: 1 << 20}), solved(t, p, engine.Options{MaxMemory: 3 << 20})
		if late.Status != engine.Solved || late.Stop != engine.StopMemory || late.Memory > 5<<20 || late.LowerBound < 12 ||
			early.Status == engine.Solved && len(early.Moves) < len(late.Moves) {
			t.Errorf("%s: %+v, and with more room %+v", rule, early, late)
		}
		if got := engine.Winnable(t.Context(), p, engine.Options{}); got != engine.Solved {
			t.Errorf("%s: winnable is %s", rule, got)
		}
	}
}

func TestAutoKeepsToTheDepth(t *testing.T) {
	eachLevel(t, func(p *Position, optimum int, _ []int) {
		if optimum > 1 {
			wantOptimum(t, p, engine.Options{MaxDepth: optimum}, optimum)
			if r := solved(t, p, engine.Options{MaxDepth: optimum - 1}); r.Stop != engine.StopDepth || r.LowerBound != optimum {
				t.Errorf("one move short: %+v", r)
			}
		}
	})
}

func TestAutoStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, p := range []*Position{roomy(t, RuleMove), under(t, RuleMove, spacious), shuffled(t, rand.New(rand.NewPCG(1, 1)), 5, 5, 999)} {
		if r, _ := engine.Solve(ctx, p, engine.Options{}); r.Stop != engine.StopCancelled || r.Optimal {
			t.Errorf("%s: %+v", p, r)
		}
	}
}

// shuffled returns tiles some random moves away from a goal that is random too.
func shuffled(t testing.TB, random *rand.Rand, rows, cols, moves int) *Position {
	goal := random.Perm(rows * cols)
	tiles, blank := slices.Clone(goal), slices.Index(goal, 0)
	for range moves {
		to := Cell{blank / cols, blank % cols}.next(rune(directions[random.IntN(4)]))
		if min(to.Row, to.Col) >= 0 && to.Row < rows && to.Col < cols {
			cell := to.Row*cols + to.Col
			tiles[blank], tiles[cell], blank = tiles[cell], 0, cell
		}
	}
	return under(t, RuleMove, numbered(cols, tiles, goal))
}

func TestTileBoardsAgreeWithBFS(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for i := range *levelCount / 2 {
		size := [][2]int{{2, 2}, {2, 3}, {3, 2}, {4, 2}}[i%4]
		l := numbered(size[1], random.Perm(size[0]*size[1]), random.Perm(size[0]*size[1]))
		if i%3 == 0 {
			l.Targets = slices.Delete(l.Targets, 1, 2)
		}
		p, optimum := under(t, RuleLine, l), -1
		if r := solved(t, p, engine.Options{Algorithm: engine.BFS}); r.Status == engine.Solved {
			optimum = len(r.Moves)
		}
		wantOptimum(t, p, engine.Options{}, optimum)
	}
}

func TestParityNeedsNoSearch(t *testing.T) {
	swapped := inOrder(256)
	swapped[0], swapped[1] = swapped[1], swapped[0]
	framed := drawn("######/#BACD#/#EFGH#/#IJKL#/#MNO.#", "....../.ABCD./.EFGH./.IJKL./.MNO..")
	for _, l := range []Layout{numbered(16, swapped, inOrder(256)), framed} {
		if r := solved(t, under(t, RuleMove, l), engine.Options{}); r.Status != engine.Unsolvable || r.Expanded > 0 {
			t.Errorf("%+v", r)
		}
	}
}

func TestLargeTileBoardsGetASolutionAndABound(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, size := range [][2]int{{5, 5}, {2, 16}, {9, 7}} {
		p, o := shuffled(t, random, size[0], size[1], 50_000), engine.Options{MaxMemory: 2 << 20}
		s := p.Pack(o.WithDefaults())
		manhattan, r := s.Estimate(s.Key(nil, p)), solved(t, p, o)
		if r.Stop != engine.StopOutOfReach || r.LowerBound < manhattan || len(r.Moves) > 4*manhattan || r.Memory > o.MaxMemory {
			t.Errorf("%v, Manhattan distance %d: %d moves, %s, %+v", size, manhattan, len(r.Moves), r.Stop, r.Stats)
		}
	}
	near := shuffled(t, random, 16, 16, 40)
	wantOptimum(t, near, engine.Options{}, len(solved(t, near, engine.Options{Algorithm: engine.AStar}).Moves))
}

// wantFromBeams takes -1 for no solution.
func wantFromBeams(t *testing.T, p *Position, optimum int) {
	t.Helper()
	run := &packed.Run{MaxDepth: math.MaxInt32, MaxStates: math.MaxInt32, MaxMemory: 1 << 30, Workers: 1, Continue: func() bool { return true }}
	got := p.solve(run, nil)
	if got.Unsolvable != (optimum < 0) || optimum > 0 && (len(got.Moves) != optimum || run.LowerBound != optimum) {
		t.Errorf("%s under %s: want %d, got %+v with bound %d", p, p.rule, optimum, got, run.LowerBound)
	}
	end := engine.Position(p)
	for _, move := range got.Moves {
		var err error
		if end, err = end.Apply(engine.Move(move)); err != nil {
			t.Fatalf("%s: %v: %v", p, got.Moves, err)
		}
	}
	if end.Solved() != got.Found {
		t.Errorf("%v do not solve %s", got.Moves, p)
	}
}

// crowded has three holes, and far more states than these tests allow it.
var crowded = drawn("AAbccd/AAbefd/gghefi/jkhlli/jmmnop/qq...p", "....../....../....../....../....AA/....AA")

func TestACrowdedBoardGetsASolutionThoughItsProofDoesNotFit(t *testing.T) {
	if r := solved(t, under(t, RuleMove, crowded), engine.Options{MaxMemory: 2 << 20}); r.Status != engine.Solved || r.Stop != engine.StopMemory {
		t.Errorf("%+v", r)
	}
}

func TestASearchThatPersistsOutlastsItsMemory(t *testing.T) {
	p, o := under(t, RuleMove, crowded), engine.Options{MaxMemory: 1 << 20}
	brief := solved(t, p, o)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	o.Persist, o.Progress = true, func(s engine.Stats) {
		if s.Generated > 2*brief.Generated {
			cancel()
		}
	}
	if r, _ := engine.Solve(ctx, p, o); r.Stop != engine.StopCancelled || r.Status != engine.Solved || len(r.Moves) > len(brief.Moves) {
		t.Errorf("%+v, and without persisting %+v", r, brief)
	}
}
