package play_test

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/levels"
	"puzzlescope/levels/play"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
	"puzzlescope/tui/internal/screentest"
)

func TestHintsCountInEveryWindow(t *testing.T) {
	level, progress := screentest.Level(t, stripes), new(local.Memory)
	one, two := open(t, level, progress), open(t, level, progress)
	one.Press("i", "i", "i")
	two.Press("i")
	one.Press("i", "i")
	pour(two, solution(t, level)...)
	expectWin(t, two, progress, level, play.Result{Moves: 7, Par: 7, Stars: 2, Hints: 4})
}

func TestWhatGivesTheAnswerAwayFromPlayIsHelp(t *testing.T) {
	for _, c := range []struct {
		name    string
		mystery bool
		keys    []string
		hints   int
	}{
		{"watch", false, []string{"v", "esc"}, 1},
		{"the lab", false, []string{"b", "esc"}, 1},
		{"watch with an extra tube", false, []string{"+", "v", "esc", "-"}, 1},
		{"watch by way of the editor", false, []string{"1", "3", "e", "enter", "v", "esc", "esc", "u"}, 1},
		{"the editor", false, []string{"e", "esc"}, 0},
		{"a mystery in the editor", true, []string{"e", "esc"}, 1},
		{"a mystery exported to the screen", true, []string{"x", "esc"}, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			level, progress := screentest.Level(t, stripes), new(local.Memory)
			level.Hidden = c.mystery
			g := open(t, level, progress)
			g.Press(c.keys...)
			pour(g, solution(t, level)...)
			expectWin(t, g, progress, level, play.Result{Moves: 7, Par: 7, Stars: 3 - c.hints, Hints: c.hints})
		})
	}
}

func TestWhatGivesTheAnswerAwayBeforePlayIsHelp(t *testing.T) {
	level := screentest.Level(t, stripes)
	level.Hidden = true
	for name, start := range map[string]route.Start{
		"watch": {Screen: route.Watch{}, Level: level}, "lab": {Screen: route.Lab{}, Level: level},
		"race": {Screen: route.Race{}, Level: level}, "edit": {Screen: route.Edit{}, Level: level}, "paste": {Screen: route.Edit{}},
	} {
		t.Run(name, func(t *testing.T) {
			progress := new(local.Memory)
			screentest.Start(t, host.Config{Start: start, Progress: progress}).Send(tea.PasteMsg{Content: levels.ID(*level)})
			if games := progress.Games(); len(games) > 0 {
				t.Errorf("a look began a game: %+v", games)
			}
			g := open(t, level, progress)
			pour(g, solution(t, level)...)
			expectWin(t, g, progress, level, play.Result{Moves: 7, Par: 7, Stars: 2, Hints: 1})
		})
	}
}

func TestALookAfterAWinCountsAgainstTheRetry(t *testing.T) {
	level, progress := screentest.Level(t, stripes), new(local.Memory)
	g := open(t, level, progress)
	pour(g, solution(t, level)...)
	g.Press("v", "esc")
	g.Expect("Solved in par")
	g.Press("r")
	g.Expect("1 hint")
	if best, _ := progress.Best(levels.ID(*level)); best.Stars != 3 {
		t.Errorf("the win became %+v", best)
	}
}
