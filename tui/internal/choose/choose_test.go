package choose_test

import (
	"errors"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/levels"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/screentest"
)

const tiles = "1,2,5,3,4,0,6,7,8"

func goalFirst(t *testing.T, g *screentest.Game) {
	t.Helper()
	want := screentest.Level(t, "goal: first\n"+tiles)
	if got, ok := g.Screen().Level(); !ok || levels.ID(got) != levels.ID(*want) {
		t.Errorf("the level is %v, want the blank first", got.Start)
	}
}

func TestTheChosenLevelOpens(t *testing.T) {
	_, _, err := levels.Read(strings.NewReader(tiles), levels.ReadOptions{})
	q, _ := errors.AsType[*levels.Question](err)
	g := screentest.Start(t, host.Config{Start: route.Start{Screen: route.Choose{Question: q, Then: &route.Start{Screen: route.Play{}}}}})
	g.Expect("--goal last", "--goal first", "--goal snail", "GOAL")
	g.Resize(50, 18)
	g.CheckFit()
	g.Press("right", "enter")
	goalFirst(t, g)
}

func TestAPasteIsAskedAbout(t *testing.T) {
	g := screentest.Start(t, host.Config{Start: route.Start{Screen: route.Edit{}}})
	g.Send(tea.PasteMsg{Content: tiles})
	g.Expect("Which puzzle is meant?")
	g.Press("2")
	g.Expect("Pasted")
	goalFirst(t, g)
}
