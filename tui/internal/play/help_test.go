package play_test

import (
	"context"
	"testing"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/levels"
	"puzzlescope/levels/catalog"
	"puzzlescope/levels/play"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/screentest"
)

func TestHintsCountInEveryWindow(t *testing.T) {
	level, progress := screentest.Level(t, stripes), new(local.Memory)
	one, two := open(t, level, progress), open(t, level, progress)
	one.Type("\x14\x14\x14\x14" + "\x14")
	two.Type("\x14")
	one.Type("\x14\x14\x14" + "\x14")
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
		{"watch", false, []string{">", "enter", "esc"}, 1},
		{"watch twice", false, []string{">", "enter", "esc", ">", "esc"}, 1},
		{"watch, turned down", false, []string{">", "esc"}, 0},
		{"a review", false, []string{"1", "3", "!", "enter", "esc", "ctrl+z"}, 1},
		{"the map from watch", false, []string{">", "enter", "@", "esc", "esc"}, 1},
		{"the lab", false, []string{"%", "enter", "esc"}, 1},
		{"watch with an extra tube", false, []string{"+", ">", "enter", "esc", "-"}, 1},
		{"watch by way of the editor", false, []string{"1", "3", "#", "enter", ">", "enter", "esc", "esc", "ctrl+z"}, 1},
		{"the editor", false, []string{"#", "esc"}, 0},
		{"a mystery in the editor", true, []string{"#", "enter", "esc"}, 1},
		{"a mystery exported to the screen", true, []string{"ctrl+x", "enter", "esc"}, 1},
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

// setFor is a student's seat in a class that has one set level.
type setFor struct {
	host.Class
	task host.Task
}

func (s setFor) Wait(ctx context.Context) bool { <-ctx.Done(); return false }
func (s setFor) State() host.ClassState        { return host.ClassState{Tasks: []host.Task{s.task}} }

func TestTheCommandLineIsFreeExceptOnASetLevel(t *testing.T) {
	level := screentest.Level(t, stripes)
	level.Hidden = true
	class := setFor{task: host.Task{Level: level, ID: levels.ID(*level), Solved: true, Stars: 1}}
	for name, start := range map[string]route.Start{
		"watch": {Screen: route.Watch{}, Level: level}, "lab": {Screen: route.Lab{}, Level: level}, "review": {Screen: route.Review{}, Level: level},
		"race": {Screen: route.Race{}, Level: level}, "edit": {Screen: route.Edit{}, Level: level}, "paste": {Screen: route.Edit{}},
	} {
		for hints, class := range []host.Class{nil, class} {
			t.Run(name, func(t *testing.T) {
				progress := new(local.Memory)
				look := screentest.Start(t, host.Config{Start: start, Progress: progress, Class: class})
				if class != nil && start.Level != nil {
					look.Expect("counts in your mark")
					look.Press("enter")
				} else {
					look.Send(tea.PasteMsg{Content: levels.ID(*level)})
				}
				if games := progress.Games(); len(games) > 0 || !look.On(start.Screen) {
					t.Errorf("a look began a game, or did not open: %+v", games)
				}
				g := open(t, level, progress)
				pour(g, solution(t, level)...)
				expectWin(t, g, progress, level, play.Result{Moves: 7, Par: 7, Stars: 3 - hints, Hints: hints})
			})
		}
	}
}

func TestALookAfterAWinIsFreeExceptOnASetLevel(t *testing.T) {
	level := screentest.Level(t, stripes)
	for hints, class := range []host.Class{nil, setFor{task: host.Task{Level: level, ID: levels.ID(*level), Solved: true, Stars: 2}}} {
		progress := new(local.Memory)
		g := screentest.Start(t, host.Config{Start: route.Start{Screen: route.Play{}, Level: level}, Progress: progress, Class: class})
		pour(g, solution(t, level)...)
		if g.Press("!"); class != nil {
			g.Press("enter")
		}
		g.Expect("every move was a best one")
		g.Press("enter") // plays on from the first move
		pour(g, solution(t, level)...)
		if won := g.Screen().(screen.Attempt).Game().Result(); won.Hints != hints || won.Moves != 7 {
			t.Errorf("the second win is %+v", won)
		}
	}
}

func TestTheMenuAsksToo(t *testing.T) {
	progress := new(local.Memory)
	g := screentest.Start(t, host.Config{Progress: progress})
	g.Press(">")
	g.Expect("This costs a star")
	id := levels.ID(catalog.Next(progress))
	if saved, _ := progress.Game(id); saved.Hints > 0 || !g.On(route.Menu{}) {
		t.Errorf("before the answer the game is %+v", saved)
	}
	g.Press("enter")
	if saved, _ := progress.Game(id); saved.Hints != 1 || !g.On(route.Watch{}) {
		t.Errorf("after it the game is %+v", saved)
	}
}
