package engine_test

import (
	"context"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"puzzlescope/engine"
	"puzzlescope/engine/internal/packed"
	"puzzlescope/engine/water"
)

// bare is a level with nothing but its rule book.
type bare struct{ engine.Position }

func (b bare) Pack(engine.Options) packed.Space { return nil }

func (b bare) Apply(move engine.Move) (engine.Position, error) {
	next, err := b.Position.Apply(move)
	return bare{next}, err
}

type informed interface {
	Shares(engine.Options) []engine.Share
}

// sortedTubes is a Water Sort rule book with a symmetry and heuristics.
type sortedTubes struct{ bare }

func (s sortedTubes) Apply(move engine.Move) (engine.Position, error) {
	next, err := s.Position.Apply(move)
	return sortedTubes{bare{next}}, err
}

func (s sortedTubes) Canonical(engine.Symmetry) string {
	tubes := strings.Split(s.String(), "/")
	for i, capacity := range s.Position.(*water.Position).Capacities() {
		tubes[i] += strings.Repeat("|", capacity)
	}
	slices.Sort(tubes)
	return strings.Join(tubes, "/")
}

func (s sortedTubes) Shares(o engine.Options) []engine.Share {
	return s.Position.(informed).Shares(o)
}

func TestARuleBookIsEnough(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		level, o := randomLevel(t), randomOptions(t)
		optimum, _ := ruleBookWalk(t, level)
		p, symmetry := engine.Position(bare{level}), engine.NoSymmetry
		if level.Game() == "water" {
			p, symmetry = sortedTubes{bare{level}}, o.Symmetry
		}
		verify(t, p, engine.Options{}, solve(t, p, engine.Options{}), optimum)
		want := solve(t, p, o)
		verify(t, p, o, want, optimum)

		s := must(engine.NewSearch(p, o))(t)
		for range 20 {
			s.Step()
			s.Children()
		}
		clone := s.Clone()
		for !s.Done() {
			if a, b := s.Step(), clone.Step(); a != b {
				t.Fatalf("the search did %+v, its clone %+v", a, b)
			}
		}
		want.Elapsed = 0
		if got := clone.Result(); !reflect.DeepEqual(got, want) {
			t.Fatalf("stepped %+v\n solved %+v", got, want)
		}

		got := must(engine.Explore(context.Background(), p, engine.Options{Symmetry: symmetry}))(t)
		fast := must(engine.Explore(context.Background(), level, engine.Options{Symmetry: symmetry}))(t)
		if !slices.Equal(got.Layers, fast.Layers) || got.Goals != fast.Goals || got.DeadEnds != fast.DeadEnds {
			t.Fatalf("%s: explored %+v, packed %+v", p, got.Census, fast.Census)
		}
	})
}

func TestARuleBookTellsSymmetricTwinsFromDuplicates(t *testing.T) {
	s := must(engine.NewSearch(sortedTubes{bare{tubes(t, 4, splitColours)}}, engine.Options{Algorithm: engine.BFS}))(t)
	for !s.Done() {
		if e := s.Step(); e.Verdict == engine.VerdictDuplicate || e.Verdict == engine.VerdictSymmetric {
			children := s.Children()
			_, twin := s.Path(e.ID)
			if child := children[len(children)-1-s.Pending()].Position; (child.String() == twin.String()) != (e.Verdict == engine.VerdictDuplicate) {
				t.Fatalf("%s is called %s of %s", child, e.Verdict, twin)
			}
		}
	}
	if n := s.Totals(); n.Duplicate == 0 || n.Symmetric == 0 {
		t.Fatalf("%+v", n)
	}
}

func TestARuleBooksPositionsCountAsMemory(t *testing.T) {
	const limit = 16 << 20
	heap := func() int64 {
		var m runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&m)
		return int64(m.HeapAlloc)
	}
	for _, level := range []engine.Position{classic(t), deal(t, 12, 4, 2, 1)} {
		before := heap()
		g := must(engine.Explore(context.Background(), bare{level}, engine.Options{MaxMemory: limit}))(t)
		if kept := heap() - before; g.Stop != engine.StopMemory || kept > limit || kept < limit/5 {
			t.Errorf("%s: stop %q with %d bytes kept", level.Game(), g.Stop, kept)
		}
		runtime.KeepAlive(g)
	}
}

// vouched has a special solver but no packed form, and one more admissible heuristic.
type vouched struct {
	bare
	workers *int
}

func (v vouched) Admissible(h engine.Heuristic) bool { return h != engine.MisplacedMixed }

func (v vouched) SolveFast(run *packed.Run) (packed.Answer, bool) {
	*v.workers = run.Workers
	return packed.Answer{}, false
}

func TestALevelCanBringASolverAndVouchForAHeuristic(t *testing.T) {
	p := vouched{bare{tubes(t, 4, splitColours)}, new(int)}
	if r := solve(t, p, engine.Options{Workers: 1}); len(r.Moves) != 7 || *p.workers != 1 {
		t.Errorf("%d workers: %+v", *p.workers, r)
	}
	if r := solve(t, p, engine.Options{Algorithm: engine.AStar, Heuristic: engine.Misplaced}); !r.Optimal {
		t.Errorf("%+v", r)
	}
	if unknown := engine.Heuristic("x"); unknown.Admissible(p) || engine.Misplaced.Admissible(p.bare) {
		t.Error("a heuristic is called admissible that is not")
	}
}
