package explain

import (
	"iter"
	"maps"
	"slices"
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/i18n"
)

func TestOutcomeClaimsOnlyWhatIsProven(t *testing.T) {
	for _, stop := range []engine.Stop{engine.StopTime, engine.StopCancelled, engine.StopMemory, engine.StopStates, engine.StopDepth, engine.StopPruned} {
		if text := Outcome(i18n.English, nil, engine.Options{}, engine.Result{Status: engine.Limit, Stop: stop}); strings.Contains(text, "no solution") {
			t.Errorf("%s: %q", stop, text)
		}
	}
	found := engine.Result{Status: engine.Solved, Moves: []engine.Move{"1-2"}}
	if text := Outcome(i18n.English, nil, engine.Options{Algorithm: engine.AStar, Weight: 2}, found); !strings.Contains(text, "maybe not the shortest: a weight above 1") {
		t.Error(text)
	}
}

func TestEveryAlgorithmHasItsWords(t *testing.T) {
	for _, a := range engine.Algorithms(nil)[1:] {
		why := whyShortest(i18n.English, a, 1, 2)
		if Algorithm(a) == "" || Idea(a) == "" || Frontier(a) == "" || wordsFor(a).promise == "" || why == "" || strings.Contains(why, "%") {
			t.Errorf("%s: %+v", a, wordsFor(a))
		}
	}
}

func TestFigures(t *testing.T) {
	for got, want := range map[string]string{
		Value(17): "17", Value(1.0 / 3): "0.33",
		Formula(engine.Options{Algorithm: engine.IDAStar, Weight: 1.5}): "f = g + 1.5h",
		Formula(engine.Options{Algorithm: engine.Greedy, Weight: 3}):    "f = h",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOutcomeSpeaksOfCostWhereCostsDiffer(t *testing.T) {
	// The goal, 2, is one jump away for 5, or two steps for 1 each.
	level := engine.Puzzle[int]{
		Successors: func(at int) iter.Seq2[engine.Move, int] {
			return func(yield func(engine.Move, int) bool) { _ = yield("jump", at+2) && yield("step", at+1) }
		},
		Cost: func(_ int, move engine.Move) int { return map[engine.Move]int{"jump": 5, "step": 1}[move] },
		Goal: func(at int) bool { return at == 2 },
	}.At(0)
	for algorithm, want := range map[engine.Algorithm]string{
		engine.BFS:   "Found a solution of cost 5, maybe not the cheapest: it counts moves, and not what they cost.",
		engine.AStar: "Found a solution of cost 2, and none is cheaper.",
	} {
		o := engine.Options{Algorithm: algorithm}
		result, err := engine.Solve(t.Context(), level, o)
		if got := Outcome(i18n.English, level, o, result); err != nil || got != want {
			t.Errorf("%s: %q, %v", algorithm, got, err)
		}
	}
}

func TestEveryAlgorithmHasItsOwnWords(t *testing.T) {
	seen := map[i18n.Msg]bool{"": true}
	for _, a := range slices.AppendSeq(engine.Algorithms(nil), maps.Values(engine.StudentAlgorithms())) {
		idea := Idea(a)
		if seen[idea] {
			t.Errorf("%s needs a case of its own in wordsFor; its idea is %q", a, idea)
		}
		seen[idea] = true
	}
}
