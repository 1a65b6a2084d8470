package explain

import (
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
