package engine_test

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"
	"time"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/engine/water"
)

func solve(t fataler, p engine.Position, o engine.Options) engine.Result {
	return must(engine.Solve(context.Background(), p, o))(t)
}

// deal shuffles colours x capacity units into full tubes, and adds empty ones.
func deal(t fataler, colours, capacity, empty int, seed uint64) *water.Position {
	list := make([][]string, colours+empty)
	for i, unit := range rand.New(rand.NewPCG(seed, 0)).Perm(colours * capacity) {
		list[i/capacity] = append(list[i/capacity], "c"+strconv.Itoa(unit/capacity))
	}
	return must(water.New(capacity, list))(t)
}

const splitColours = "r b r b/b r b r/-/-"

func TestEveryAlgorithmAgainstKnownAnswers(t *testing.T) {
	for _, c := range []struct {
		level  engine.Position
		optima [2]int // under each rule
	}{
		{classic(t), [2]int{81, 116}},
		{grid(t, "AABB/AACC/DE../FGHH/FGII", 4, 1), [2]int{59, 83}},
		{grid(t, "AABB/AABB/CDDE/CFG./H...", 4, 3), [2]int{14, 27}},
		{grid(t, "GHIJ/BAAC/BAAC/DEEF/D..F", 4, 2), [2]int{-1, -1}},
		{tubes(t, 4, splitColours), [2]int{7, 8}},
		{tubes(t, 4, "a b a b/b a b a"), [2]int{-1, -1}},
		{tubes(t, 4, "a b a a/a a b a/b a b a/-/-"), [2]int{8, 10}},
		{tubes(t, 4, "a b c d/d b c a/b a d a/b d c c/-"), [2]int{14, 23}}, // needs a partial pour
		{tubes(t, 4, "a b c a/c d a c/d a c b/b d d b/-"), [2]int{12, 20}}, // needs a shorter way to a known state
	} {
		for i, rule := range c.level.Rules()[:len(c.optima)] {
			p := must(c.level.WithRule(rule))(t)
			for _, algorithm := range engine.Algorithms(p) {
				o := engine.Options{Algorithm: algorithm, Symmetry: engine.FullSymmetry}
				verify(t, p, o, solve(t, p, o), c.optima[i])
			}
		}
	}
}

func TestExploreCountsTheClassicLayout(t *testing.T) {
	for symmetry, want := range map[engine.Symmetry][2]int{engine.SwapSymmetry: {25955, 964}, engine.FullSymmetry: {13011, 484}} {
		g := must(engine.Explore(context.Background(), classic(t), engine.Options{Symmetry: symmetry}))(t)
		if c := must(engine.TakeCensus(context.Background(), classic(t), engine.Options{Symmetry: symmetry}))(t); !slices.Equal(c.Layers, g.Layers) || c.Goals != g.Goals || c.Stored > c.States/2 {
			t.Errorf("%s: counted %+v", symmetry, c)
		}
		if farthest, _ := g.Distance(g.Farthest); [2]int{g.States, g.Goals} != want || g.DeadEnds != 0 || farthest != 93 {
			t.Errorf("%s: %d states, %d goals, %d dead ends, farthest %d", symmetry, g.States, g.Goals, g.DeadEnds, farthest)
		}
	}
}

func TestTheLargestLevelsAreSolved(t *testing.T) {
	for _, p := range []engine.Position{
		deal(t, 120, 2, 8, 1), deal(t, 4, 16, 3, 1),
		grid(t, "AB.C#..D/..E...F./.GG..H../.GG..H.I/J...KK../..L....#/.M..NNN./...O....", 8, 8),
	} {
		o := engine.Options{MaxStates: 100_000}
		r := solve(t, p, o)
		frames := must(engine.Replay(p, r.Moves))(t)
		if !frames[len(r.Moves)].Solved() || r.LowerBound > len(r.Moves) {
			t.Errorf("%s: %+v", p, r)
		}
		// These keys have several words, and lanes of 16 bits.
		s := must(engine.NewSearch(p, engine.Options{Algorithm: engine.DFS}))(t)
		for range 300 {
			s.Step()
		}
		if _, at := s.Path(s.Current()); len(s.Children()) != len(at.Moves()) {
			t.Errorf("%s: %d packed children, want %d", at, len(s.Children()), len(at.Moves()))
		}
	}
}

func TestALimitIsNeverCalledUnsolvable(t *testing.T) {
	cancelled, cancel := context.WithCancel(context.Background())
	cancel()
	expired, cancel := context.WithDeadline(context.Background(), time.Time{})
	defer cancel()
	for _, p := range []engine.Position{classic(t), deal(t, 100, 4, 4, 1)} {
		for _, algorithm := range engine.Algorithms(p) {
			for want, c := range map[engine.Stop]struct {
				ctx context.Context
				o   engine.Options
			}{
				engine.StopCancelled: {cancelled, engine.Options{}},
				engine.StopTime:      {expired, engine.Options{}},
				engine.StopStates:    {context.Background(), engine.Options{MaxStates: 50}},
				engine.StopMemory:    {context.Background(), engine.Options{MaxMemory: 8 << 10}},
				engine.StopDepth:     {context.Background(), engine.Options{MaxDepth: 1}},
			} {
				c.o.Algorithm = algorithm
				r := must(engine.Solve(c.ctx, p, c.o))(t)
				if r.Status != engine.Limit || r.Stop != want || r.Optimal || r.LowerBound == 0 {
					t.Errorf("%s, %s, %s: %+v", p.Game(), algorithm, want, r)
				}
			}
		}
	}
}

func TestAutoAtALimitGivesASolutionAndALowerBound(t *testing.T) {
	for _, rule := range []engine.Rule{water.RulePour, water.RuleBall} {
		p := must(deal(t, 40, 4, 3, 2).WithRule(rule))(t)
		r := solve(t, p, engine.Options{MaxStates: 200_000})
		frames := must(engine.Replay(p, r.Moves))(t)
		if !frames[len(r.Moves)].Solved() || r.Optimal || r.Stop != engine.StopStates || r.LowerBound >= len(r.Moves) {
			t.Errorf("%s: %+v", rule, r)
		}
	}
}

func TestUnsoundPruningProvesNothing(t *testing.T) {
	p := tubes(t, 4, splitColours)
	if r := solve(t, p, engine.Options{Algorithm: engine.BFS, PruneSplit: true}); r.Status != engine.Limit || r.Stop != engine.StopPruned {
		t.Fatalf("%+v", r)
	}
}

func TestTutorialHeuristicsOverestimate(t *testing.T) {
	for _, p := range []engine.Position{tubes(t, 4, "a a/a a/-"), grid(t, "A./../..", 3, 2)} {
		for _, h := range engine.Heuristics() {
			g := must(engine.Explore(context.Background(), p, engine.Options{Heuristic: h}))(t)
			if distance, _ := g.Distance(0); g.Estimate(0) <= distance != h.Admissible(nil) {
				t.Errorf("%s: %s estimates %d of %d", p, h, g.Estimate(0), distance)
			}
		}
	}
}

func TestBloomFilterErrsButDropsNothing(t *testing.T) {
	s := must(engine.NewSearch(classic(t), engine.Options{Algorithm: engine.BFS, Bloom: true}))(t)
	for !s.Done() {
		s.Step()
	}
	got, want, n := s.Result(), solve(t, classic(t), engine.Options{Algorithm: engine.BFS}), s.Totals()
	if got.Stored != want.Stored || n.BloomFalse == 0 || n.BloomNo+n.BloomFalse != n.New+n.Goal {
		t.Fatalf("stored %d, want %d; %+v", got.Stored, want.Stored, n)
	}
}

func TestWithoutATableMemoryGrowsWithDepthOnly(t *testing.T) {
	r := solve(t, classic(t), engine.Options{Algorithm: engine.IDDFS, NoTable: true, MaxDepth: 6})
	if r.Stop != engine.StopDepth || r.LowerBound != 7 || r.Expanded < 1000 || r.Stored > 6*8 {
		t.Fatalf("%+v", r)
	}
}

func TestAnswersRepeatAndProfilingChangesNothing(t *testing.T) {
	for _, p := range []engine.Position{classic(t), deal(t, 12, 4, 2, 3)} {
		for _, algorithm := range []engine.Algorithm{engine.Auto, engine.AStar} {
			plain := solve(t, p, engine.Options{Algorithm: algorithm})
			profiled := solve(t, p, engine.Options{Algorithm: algorithm, Profile: true})
			if plain.Profile != nil || profiled.Profile.MoveGeneration.Calls == 0 || profiled.Profile.LookUp.Calls == 0 {
				t.Errorf("%s: profiles %+v and %+v", algorithm, plain.Profile, profiled.Profile)
			}
			profiled.Profile, profiled.Elapsed = nil, plain.Elapsed
			if !reflect.DeepEqual(plain, profiled) {
				t.Errorf("first %+v\n then %+v", plain, profiled)
			}
		}
	}
}

func TestInvalidOptionsAreRefused(t *testing.T) {
	for _, o := range []engine.Options{{Algorithm: "x"}, {Heuristic: "x"}, {Symmetry: "x"}, {Weight: -1}, {Weight: math.NaN()}, {MaxDepth: -1}} {
		if _, err := engine.Solve(context.Background(), classic(t), o); !errors.Is(err, engine.ErrOption) {
			t.Errorf("%+v: %v", o, err)
		}
	}
}

func TestAHiddenPositionIsNotSearched(t *testing.T) {
	p := tubes(t, 2, "? a/? b")
	if _, err := engine.Solve(context.Background(), p, engine.Options{}); !errors.Is(err, engine.ErrHidden) {
		t.Errorf("got %v", err)
	}
	if engine.Stuck(p) || engine.Winnable(context.Background(), p, engine.Options{}) != engine.Limit {
		t.Error("it is called lost")
	}
}

func TestLastWinnableFindsTheLosingMove(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	lost := 0
	for seed := range uint64(20) {
		positions := []engine.Position{must(deal(t, 6, 4, 1+int(seed%2), seed).WithRule([]engine.Rule{water.RulePour, water.RuleBall}[seed/10]))(t)}
		want := -1
		for p := positions[0]; ; {
			if solve(t, p, engine.Options{Algorithm: engine.BFS}).Status == engine.Solved {
				want = len(positions) - 1
			}
			moves := p.Moves()
			if len(moves) == 0 || len(positions) == 8 {
				break
			}
			p = must(p.Apply(moves[random.IntN(len(moves))]))(t)
			positions = append(positions, p)
		}
		if got, ok := engine.LastWinnable(context.Background(), positions, engine.Options{}); !ok || got != want {
			t.Errorf("%s: got %d, %v; want %d", positions[0], got, ok, want)
		}
		if want >= 0 && want < len(positions)-1 {
			lost++
		}
	}
	if lost == 0 {
		t.Fatal("no game was lost on the way")
	}
}

func TestStuckIsOnlyForWhatThePlayerCanSee(t *testing.T) {
	for _, c := range []struct {
		p    engine.Position
		want bool
	}{
		{tubes(t, 4, "a b a b/b a b a"), true},
		{tubes(t, 4, "a b r r/b a r/a b a b"), true}, // r goes to and fro
		{tubes(t, 4, "a b c d/a b c d/-/-"), false},  // lost, but not yet plainly
		{tubes(t, 2, "a a/-"), false},
		{grid(t, "AB/CD", 2, 2), true},
		{must(classic(t).WithRule(klotski.RuleStep))(t), false},
	} {
		if got := engine.Stuck(c.p); got != c.want {
			t.Errorf("%s: stuck is %v", c.p, got)
		}
	}
}

// A command that reopens the lab names a moment by its event number, so the
// order of events must never change.
func TestTheOrderOfEventsIsFixed(t *testing.T) {
	want := map[engine.Algorithm][2]uint32{
		engine.BFS:     {0xfb9cdb2c, 0x93360f53},
		engine.DFS:     {0x20243a85, 0x234074c9},
		engine.IDDFS:   {0x4af87c13, 0x6f34a2e0},
		engine.UCS:     {0xfb9cdb2c, 0x93360f53}, // as BFS, since every move costs 1
		engine.Greedy:  {0x6c499a6, 0x6c3d0555},
		engine.AStar:   {0xd30ba3d1, 0xcd998eda},
		engine.IDAStar: {0x9e837217, 0xab464872},
	}
	for _, algorithm := range oneEnded()[1:] {
		var got [2]uint32
		for i, p := range []engine.Position{classic(t), tubes(t, 4, "a b c d/d b c a/b a d a/b d c c/-/-")} {
			s, sum := must(engine.NewSearch(p, engine.Options{Algorithm: algorithm}))(t), crc32.NewIEEE()
			for range 2000 {
				e := s.Step()
				fmt.Fprintln(sum, e.Kind, e.Verdict, e.ID, e.Parent, e.G, e.H)
			}
			got[i] = sum.Sum32()
		}
		if got != want[algorithm] {
			t.Errorf("%s: got %#v, want %#v", algorithm, got, want[algorithm])
		}
	}
}

// One state of this level has thousands of children, each with a key of 256 bytes.
func TestLimitsHoldWithinOneExpansion(t *testing.T) {
	random, list := rand.New(rand.NewPCG(5, 5)), make([][]string, water.MaxTubes)
	for i := range 8 * len(list) {
		list[i/8] = append(list[i/8], strconv.Itoa(random.IntN(2)))
	}
	p := must(water.New(water.MaxCapacity, list))(t)
	for _, algorithm := range engine.Algorithms(p)[1:] {
		if r := solve(t, p, engine.Options{Algorithm: algorithm, MaxStates: 10}); r.Stored != 10 {
			t.Errorf("%s stored %d states", algorithm, r.Stored)
		}
	}
	if r := solve(t, p, engine.Options{Algorithm: engine.BFS, MaxMemory: 6 << 20}); r.Memory > 10<<20 {
		t.Errorf("held %d bytes", r.Memory)
	}
}

func TestExploreStopsOnlyForAStateBeyondItsLimit(t *testing.T) {
	p := grid(t, "GHIJ/BAAC/BAAC/DEEF/D..F", 4, 2)
	for limit, want := range map[int]engine.Stop{55: "", 54: engine.StopStates} {
		if g := must(engine.Explore(context.Background(), p, engine.Options{MaxStates: limit}))(t); g.Stop != want || g.States != limit {
			t.Errorf("limit %d: %d states, stop %q", limit, g.States, g.Stop)
		}
	}
}

func TestAutoHandsOverToAStarWhereOutlinesSayLittle(t *testing.T) {
	p := tubes(t, 4, "j h d d/i a c j/d d e f/g b h f/e j d f/a h i c/j b b a/f e f g/e h g i/j d c h/g j c c/b a e a/j i b i/a i h b/b d g a/f h f c/b j g f/e i d h/c g g a/e i e c/-/-")
	verify(t, p, engine.Options{}, solve(t, p, engine.Options{MaxStates: 1 << 20}), 60)
}
