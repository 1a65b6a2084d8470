package lab_test

import (
	"encoding/xml"
	"io"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine/timeline"
	"puzzlescope/levels"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
	"puzzlescope/tui/internal/screentest"
)

func TestTheMapIsPaintedForwardAndBack(t *testing.T) {
	g := open(t, "pennant --view map --at layer:10")
	before := g.View()
	g.Expect("of 1,398 states expanded")
	if g.Press("pgdown"); g.View() == before || frame(g).Event.Layer != 11 {
		t.Fatalf("PgDn led to layer %d:\n%s", frame(g).Event.Layer, g.Text())
	}
	if g.Press("pgup"); g.View() != before {
		t.Errorf("a step back gave another picture:\n%s", g.Text())
	}
}

func TestTheMapKeepsToTheSearchsLimits(t *testing.T) {
	open(t, "pennant --view map --max-states 300").Expect("only the nearest 300 states")
}

func TestAPointedStateIsDescribedReopenedAndPlayed(t *testing.T) {
	g := open(t, "water-2 --view map")
	g.Press("enter")
	g.Expect("0 moves from the start", "7 moves from a goal")
	g.Press("right", "right", "z")
	g.Expect("2 moves from the start", "5 moves from a goal")
	if again := open(t, command(g)); !again.Shows("2 moves from the start") {
		t.Errorf("the command reopens:\n%s", again.Text())
	}
	g.Press("enter")
	if !g.On(route.Play{}) || !g.Shows("par 5") {
		t.Errorf("Enter opened:\n%s", g.Text())
	}
}

func TestTheMouseZoomsPansAndPoints(t *testing.T) {
	g := open(t, "pennant --view map")
	g.Send(tea.MouseWheelMsg{X: 40, Y: 12, Button: tea.MouseWheelUp})
	g.Send(tea.MouseClickMsg{X: 40, Y: 12, Button: tea.MouseLeft})
	g.Expect("from the start")
	zoomed := g.View()
	if g.Send(tea.MouseMotionMsg{X: 20, Y: 10, Button: tea.MouseLeft}); g.View() == zoomed {
		t.Error("a drag moved nothing")
	}
	if args := command(g); !strings.Contains(args, "--zoom 1") {
		t.Errorf("the command is %q", args)
	}
}

func TestTheTrailShowsTheMoveThatLostAndCountsAsHelp(t *testing.T) {
	level, progress := screentest.Level(t, "game: water\nred blue green\ngreen red blue\nblue red green\n-\n"), new(local.Memory)
	g := screentest.Start(t, host.Config{Progress: progress, Start: route.Start{Screen: route.Play{}, Level: level}})
	g.Press("2", "4", "@", "enter")
	g.Expect("Move 1 lost the game", "@ you are here")
	if game, _ := progress.Game(levels.ID(*level)); game.Hints != 1 {
		t.Errorf("%d hints are counted", game.Hints)
	}
}

type savedFile struct {
	host.Files
	data *string
}

func (f savedFile) Write(name string, data []byte, _ bool) (string, error) {
	*f.data = string(data)
	return name, nil
}

func TestFiguresKeepNamesAsText(t *testing.T) {
	const name = `<script>&"x"`
	for _, view := range []route.LabView{route.MapView, route.TreeView, route.LayersView} {
		var file string
		level := screentest.Level(t, "game: water\nred blue red blue\nblue red blue red\n-\n")
		level.Name = name
		lab := route.Lab{Moment: route.Moment{View: view, At: timeline.Place{Stride: timeline.ByLayer, N: 3}}}
		g := screentest.Start(t, host.Config{Files: savedFile{data: &file}, Start: route.Start{Screen: lab, Level: level}})
		g.Press("ctrl+x", "enter")
		g.Await("the export", func() bool { return g.Shows("Exported to water-" + string(view) + ".svg") })
		var texts string
		for decoder := xml.NewDecoder(strings.NewReader(file)); ; {
			token, err := decoder.Token()
			if err == io.EOF {
				break
			} else if err != nil {
				t.Fatalf("%s: %v", view, err)
			}
			if text, ok := token.(xml.CharData); ok {
				texts += string(text)
			}
		}
		if !strings.Contains(texts, name) || !strings.Contains(texts, "frontier") {
			t.Errorf("%s says only %q", view, strings.Fields(texts))
		}
	}
}

func BenchmarkAStepOnTheMap(b *testing.B) {
	classic, _ := levels.Builtin("classic")
	lab := route.Lab{Moment: route.Moment{View: route.MapView, At: timeline.Place{Stride: timeline.ByLayer, N: 60}}}
	g := screentest.Start(b, host.Config{Start: route.Start{Screen: lab, Level: &classic}})
	g.Resize(200, 55)
	for b.Loop() {
		g.Screen().Update(screentest.Key("right"))
		g.View()
	}
}
