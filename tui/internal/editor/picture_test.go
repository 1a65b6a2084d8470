package editor_test

import (
	"os"
	"path/filepath"
	"testing"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/levels/route"
	"puzzlescope/levels/water/screenshot/screenshottest"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
	"puzzlescope/tui/internal/screentest"
)

const pictured = "red blue yellow red/blue yellow green blue/yellow green red green/green red blue yellow/-/-"

func drop(t *testing.T, level screenshottest.Level) *screentest.Game {
	path := filepath.Join(t.TempDir(), "my level.png")
	if err := os.WriteFile(path, screenshottest.Draw(level, screenshottest.Flat(), 0), 0o600); err != nil {
		t.Fatal(err)
	}
	g := screentest.Start(t, host.Config{Files: local.Folder(""), Start: route.Start{Screen: route.Edit{}}})
	g.Send(tea.PasteMsg{Content: "'" + path + "' "})
	return g
}

func TestADroppedPictureIsRead(t *testing.T) {
	g := drop(t, screenshottest.Small())
	g.Expect("Read 6 tubes", "solvable")
	expectBoard(t, g, pictured)
	g.Send(tea.PasteMsg{Content: "/nowhere/level.png"})
	g.Expect("cannot read it")
	expectBoard(t, g, pictured)
}

func TestOneKeyMendsADoubtfulUnit(t *testing.T) {
	level := screenshottest.Small()
	level.Tubes[3] = "DABE"
	g := drop(t, level)
	g.Expect("do not add up", "!")
	g.Press("y")
	g.Expect("solvable")
	expectBoard(t, g, pictured)
}

func TestAServerOpensNoDroppedFile(t *testing.T) {
	g := open(t, nil, nil)
	g.Send(tea.PasteMsg{Content: "/home/a/level.png"})
	g.Expect("cannot open your files")
}
