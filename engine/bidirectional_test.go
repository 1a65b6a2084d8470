package engine_test

import (
	"context"
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"puzzlescope/engine"
)

// aimed is a reversible rule book that is solved at one position only.
type aimed struct {
	bare
	goal engine.Position
}

func (a aimed) Solved() bool     { return a.String() == a.goal.String() }
func (a aimed) Reversible() bool { return true }

func (a aimed) Target(engine.Symmetry) (engine.Position, bool) {
	return aimed{bare{a.goal}, a.goal}, true
}

func (a aimed) Apply(move engine.Move) (engine.Position, error) {
	next, err := a.Position.Apply(move)
	return aimed{bare{next}, a.goal}, err
}

func TestTheWavesMeetOnAShortestSolution(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := randomKlotski(t)
		goal := start
		for _, choice := range rapid.SliceOfN(rapid.IntRange(0, 99), 0, 30).Draw(t, "walk") {
			if moves := goal.Moves(); len(moves) > 0 {
				goal = must(goal.Apply(moves[choice%len(moves)]))(t)
			}
		}
		p, o := aimed{bare{start}, goal}, engine.Options{Algorithm: engine.Bidirectional, Bloom: rapid.Bool().Draw(t, "bloom")}
		optimum, _ := ruleBookWalk(t, p)
		verify(t, p, o, solve(t, p, o), optimum)

		s := must(engine.NewSearch(p, o))(t)
		for !s.Done() {
			next := s.Frontier(1)
			s = s.Clone()
			e := s.Step()
			if e.Kind == engine.EventExpand && e.Node != next[0] {
				t.Fatalf("expanded %+v, but the frontier began %+v", e.Node, next)
			}
			if e.Kind == engine.EventExpand || e.Kind == engine.EventDone {
				root := map[bool]engine.Position{false: start, true: goal}[e.Backward]
				moves, at := s.Path(e.ID)
				if frames := must(engine.Replay(root, moves))(t); len(moves) != e.Depth || frames[e.Depth].String() != at.String() {
					t.Fatalf("%+v has the path %v", e, moves)
				}
			}
		}
		verify(t, p, o, s.Result(), optimum)

		o.MaxDepth = max(optimum, 1)
		verify(t, p, o, solve(t, p, o), optimum)
		if optimum > 1 {
			o.MaxDepth--
			if r := solve(t, p, o); r.Stop != engine.StopDepth || r.LowerBound != optimum {
				t.Fatalf("optimum %d: %+v", optimum, r)
			}
		}
	})
}

func TestAWaveThatRunsOutProvesThereIsNoSolution(t *testing.T) {
	p, o := aimed{bare{grid(t, "AB/C.", 1, 1)}, grid(t, "AC/B.", 1, 1)}, engine.Options{Algorithm: engine.Bidirectional}
	verify(t, p, o, solve(t, p, o), -1)
}

func TestBidirectionalIsRefusedWithTheReason(t *testing.T) {
	one := aimed{bare{classic(t)}, classic(t)}
	for reason, p := range map[string]engine.Position{"taken back": tubes(t, 4, splitColours), "one position": classic(t), "seen-set": one} {
		_, err := engine.Solve(context.Background(), p, engine.Options{Algorithm: engine.Bidirectional, NoTable: true})
		if err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
		if listed := slices.Contains(engine.Algorithms(p), engine.Bidirectional); listed != (reason == "seen-set") {
			t.Errorf("%s: listed is %v", reason, listed)
		}
	}
}

func TestAPuzzlesHeuristicIsTrustedOnlyIfPromised(t *testing.T) {
	// The heuristic frightens a search off the top row, and is not 0 at the goal.
	puzzle := engine.Puzzle[image.Point]{
		Successors: Maze{"#######", "#.....#", "#.###.#", "#.....#", "#######"}.steps,
		Goal:       image.Pt(5, 1).Eq,
		Heuristic:  func(at image.Point) int { return map[bool]int{true: 100, false: 1}[at == image.Pt(3, 1)] },
	}
	start := puzzle.At(image.Pt(1, 1))
	if r := solve(t, start, engine.Options{Algorithm: engine.AStar}); len(r.Moves) != 8 || r.Optimal || r.LowerBound > 4 {
		t.Errorf("A*: %+v", r)
	}
	verify(t, start, engine.Options{}, solve(t, start, engine.Options{}), 4)
	g := must(engine.Explore(context.Background(), start, engine.Options{}))(t)
	if _, farthest := g.Path(g.Farthest); g.States != 12 || puzzle.State(farthest) != image.Pt(1, 3) {
		t.Errorf("%d states, the farthest %s", g.States, farthest)
	}
}

func TestTwoWavesStoreFarLessOnTheEightPuzzle(t *testing.T) {
	p, o := tiles(t, 3, 8, 6, 7, 2, 5, 4, 3, 0, 1), engine.Options{Algorithm: engine.Bidirectional}
	for _, o.Symmetry = range engine.Symmetries() {
		r := solve(t, p, o)
		verify(t, p, o, r, 31)
		if all := 181_440; r.Stored > all/8 {
			t.Errorf("stored %d states", r.Stored)
		}
	}
}
