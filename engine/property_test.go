package engine_test

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
)

func randomOptions(t *rapid.T) engine.Options {
	return engine.Options{
		Algorithm: rapid.SampledFrom(oneEnded()[1:]).Draw(t, "algorithm"),
		Heuristic: rapid.SampledFrom(engine.Heuristics()).Draw(t, "heuristic"),
		Symmetry:  rapid.SampledFrom(engine.Symmetries()).Draw(t, "symmetry"),
		Weight:    rapid.SampledFrom([]float64{1, 1, 0.5, 1.5, 3}).Draw(t, "weight"),
		Bloom:     rapid.Bool().Draw(t, "bloom"),
	}
}

func TestEveryAlgorithmAndSymmetryKeepsTheOptimum(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := randomLevel(t)
		optimum, _ := ruleBookWalk(t, p)
		all := []engine.Options{randomOptions(t), randomOptions(t)}
		for _, algorithm := range oneEnded() {
			for _, symmetry := range engine.Symmetries() {
				all = append(all, engine.Options{Algorithm: algorithm, Symmetry: symmetry})
			}
			if optimum >= 0 && optimum < 5 && algorithm != engine.DFS && algorithm != engine.Greedy {
				all = append(all, engine.Options{Algorithm: algorithm, NoTable: true})
			}
		}
		for _, o := range all {
			verify(t, p, o, must(engine.Solve(context.Background(), p, o))(t), optimum)
		}
	})
}

func TestMaxDepthFindsWhatIsWithinItAndNothingElse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := randomLevel(t)
		optimum, _ := ruleBookWalk(t, p)
		for _, algorithm := range []engine.Algorithm{engine.Auto, engine.BFS, engine.IDDFS, engine.AStar, engine.IDAStar} {
			o := engine.Options{Algorithm: algorithm, MaxDepth: rapid.IntRange(1, 8).Draw(t, "depth")}
			r := must(engine.Solve(context.Background(), p, o))(t)
			switch {
			case optimum >= 0 && optimum <= o.MaxDepth, optimum < 0 && r.Status != engine.Limit:
				verify(t, p, o, r, optimum)
			case r.Status != engine.Limit || r.Stop != engine.StopDepth || optimum >= 0 && r.LowerBound > optimum:
				t.Fatalf("%s, optimum %d, %+v: %+v", p, optimum, o, r)
			}
		}
	})
}

func TestPackedSuccessorsEqualTheRuleBooks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := randomLevel(t)
		o := engine.Options{Algorithm: engine.BFS, Symmetry: rapid.SampledFrom(engine.Symmetries()).Draw(t, "symmetry")}
		s := must(engine.NewSearch(p, o))(t)
		for s.Stats().Expanded < 40 && !s.Done() {
			if e := s.Step(); e.Kind == engine.EventExpand {
				_, parent := s.Path(e.ID)
				var got, want []string
				for _, child := range s.Children() {
					got = append(got, child.Position.String())
				}
				for _, move := range parent.Moves() {
					want = append(want, must(parent.Apply(move))(t).String())
				}
				if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
					t.Fatalf("from %s:\n got %q\nwant %q", parent, got, want)
				}
			}
		}
	})
}

func TestExploreMatchesTheRuleBookAndBoundNeverOverestimates(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := randomLevel(t)
		optimum, layers := ruleBookWalk(t, p)
		for _, symmetry := range engine.Symmetries() {
			g := must(engine.Explore(context.Background(), p, engine.Options{Symmetry: symmetry}))(t)
			if symmetry == engine.NoSymmetry && !slices.Equal(g.Layers, layers) {
				t.Fatalf("%s: layers %v, want %v", p, g.Layers, layers)
			}
			for _, depth := range []int{0, 2} {
				o := engine.Options{Symmetry: symmetry, MaxDepth: depth}
				got, want := must(engine.TakeCensus(context.Background(), p, o))(t), must(engine.Explore(context.Background(), p, o))(t).Census
				got.Stats = want.Stats
				if !reflect.DeepEqual(got, want) {
					t.Fatalf("%s: counted %+v, want %+v", p, got, want)
				}
			}
			if d, ok := g.Distance(0); ok != (optimum >= 0) || ok && d != optimum {
				t.Fatalf("%s: distance %d, %v; want %d", p, d, ok, optimum)
			}
			deadEnds, longest := 0, 0
			for id, position := range g.Positions() {
				d, ok := g.Distance(id)
				longest = max(longest, d)
				if !ok {
					deadEnds++
				} else if g.Estimate(id) > d {
					t.Fatalf("%s: bound %d, true distance %d", position, g.Estimate(id), d)
				}
				if g.Goal(id) != position.Solved() || g.Goal(id) != (ok && d == 0) {
					t.Fatalf("%s: goal %v at distance %d", position, g.Goal(id), d)
				}
			}
			if deadEnds != g.DeadEnds {
				t.Fatalf("%s: %d dead ends, want %d", p, g.DeadEnds, deadEnds)
			}
			if optimum >= 0 {
				_, farthest := g.Path(g.Farthest)
				verify(t, farthest, engine.Options{}, must(engine.Solve(context.Background(), farthest, engine.Options{}))(t), longest)
			}
		}
	})
}

func TestSteppingIsSolvingAndClonesAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, o := randomLevel(t), randomOptions(t)
		o.NoTable, o.PruneSplit = rapid.Bool().Draw(t, "no table"), rapid.Bool().Draw(t, "prune")
		o.MaxStates = 300
		if o.NoTable {
			o.MaxDepth = 4
		}
		s := must(engine.NewSearch(p, o))(t)
		for range rapid.IntRange(0, 60).Draw(t, "events") {
			s.Step()
		}
		clone := s.Clone()
		for !s.Done() {
			frontier := s.Frontier(3)
			a, b := s.Step(), clone.Step()
			if a != b {
				t.Fatalf("the search did %+v, its clone %+v", a, b)
			}
			if a.Kind == engine.EventExpand && frontier[0] != a.Node {
				t.Fatalf("expanded %+v, but the frontier began %+v", a.Node, frontier)
			}
		}
		queued := 0
		for _, layer := range s.Layers() {
			queued += layer.Queued
		}
		got, want := s.Result(), must(engine.Solve(context.Background(), p, o))(t)
		if waiting := len(s.Frontier(1 << 20)); got.Status != engine.Solved && queued != waiting {
			t.Fatalf("the layers hold %d queued nodes, the frontier %d", queued, waiting)
		}
		want.Elapsed = 0
		if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(clone.Result(), want) {
			t.Fatalf("stepped %+v\n cloned %+v\n solved %+v", got, clone.Result(), want)
		}
		if n := s.Totals(); n.New+n.Duplicate+n.Symmetric+n.Improved+n.Cutoff+n.Pruned+n.Goal != got.Generated {
			t.Fatalf("%+v do not add up to %d", n, got.Generated)
		}
	})
}

// The prunings of auto come into play only on levels too big for the rule book.
// Plain BFS, which the tests above hold against it, is the reference here.
func TestAutoAgreesWithBFSOnLargerLevels(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	statuses := map[engine.Status]int{}
	for range *largerLevels {
		p := shuffled(t, random)
		bfs := must(engine.Solve(context.Background(), p, engine.Options{Algorithm: engine.BFS, MaxStates: 20_000}))(t)
		statuses[bfs.Status]++
		if bfs.Status != engine.Limit {
			optimum := len(bfs.Moves)
			if bfs.Status == engine.Unsolvable {
				optimum = -1
			}
			verify(t, p, engine.Options{}, must(engine.Solve(context.Background(), p, engine.Options{}))(t), optimum)
		}
	}
	if statuses[engine.Solved] < *largerLevels/4 || statuses[engine.Unsolvable] < *largerLevels/10 {
		t.Fatalf("too few levels of each kind to mean anything: %v", statuses)
	}
}

var largerLevels = flag.Int("larger", 600, "how many larger levels auto is held against BFS on")

// shuffled deals a tight level: little free room, in empty tubes or spread about.
func shuffled(t fataler, random *rand.Rand) engine.Position {
	capacity, colours, odd := 3+random.IntN(5), 3+random.IntN(7), random.IntN(3) == 0
	var units []string
	for colour := range colours {
		n := capacity
		if odd && random.IntN(3) == 0 {
			n = 1 + random.IntN(2*capacity)
		}
		units = append(units, slices.Repeat([]string{fmt.Sprint("c", colour)}, n)...)
	}
	random.Shuffle(len(units), func(i, j int) { units[i], units[j] = units[j], units[i] })
	list := make([][]string, (len(units)+capacity-1)/capacity+1+random.IntN(2))
	spread := random.IntN(2) * len(list)
	for _, unit := range units {
		i := random.IntN(max(spread, 1))
		for len(list[i]) == capacity {
			i = (i + 1) % len(list)
		}
		list[i] = append(list[i], unit)
	}
	return must(water.New(capacity, list))(t)
}

func TestPositionsOfWideLayersAreThoseOfTheirPaths(t *testing.T) {
	g := must(engine.Explore(t.Context(), classic(t), engine.Options{Symmetry: engine.NoSymmetry, MaxStates: 60_000}))(t)
	if slices.Max(g.Layers) < 3000 {
		t.Fatalf("the layers %v are too narrow", g.Layers)
	}
	next := engine.NodeID(0)
	for id, position := range g.Positions() {
		if id != next {
			t.Fatalf("got state %d, want %d", id, next)
		}
		next++
		if id%97 != 0 {
			continue
		}
		if _, want := g.Path(id); position.String() != want.String() {
			t.Fatalf("state %d is %s, want %s", id, position, want)
		}
	}
	if int(next) != g.States {
		t.Errorf("got %d of %d states", next, g.States)
	}
}

// oneEnded lists the algorithms that suit every level, Auto first.
func oneEnded() []engine.Algorithm {
	return slices.DeleteFunc(engine.Algorithms(nil), func(a engine.Algorithm) bool { return a.Traits().BothEnds })
}
