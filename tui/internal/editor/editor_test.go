package editor_test

import (
	"os"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
	"puzzlescope/tui/internal/screentest"
)

func open(t *testing.T, progress host.Progress, level *levels.Level) *screentest.Game {
	return screentest.Start(t, host.Config{Progress: progress, Start: route.Start{Screen: route.Edit{}, Level: level}})
}

func expectBoard(t *testing.T, g *screentest.Game, want string) {
	t.Helper()
	if level, ok := g.Screen().Level(); !ok || level.Start.String() != want {
		t.Fatalf("the board is %v, want %s:\n%s", level.Start, want, g.Text())
	}
}

func TestFourteenTubesTakeOneKeyAUnit(t *testing.T) {
	g := open(t, nil, nil)
	g.Type("rbygpocklnat" + "rbygpocklnat" + "brgyopkcnlta" + "rbygpocklna")
	g.Expect("Too little teal.", "3/4")
	g.Type("r")
	g.Expect("Too much red; too little teal.", "5/4")
	g.Press("backspace", "t")
	g.Expect("12 colours, 14 tubes", "solvable, par 42")
}

func TestTheVerdictFollowsTheDraft(t *testing.T) {
	g := open(t, nil, nil)
	g.Type("rbrbbrbr-")
	g.Expect("solvable, par 7")
	g.Press("-")
	g.Expect("cannot be solved")
	g.Press("ctrl+z")
	g.Expect("solvable, par 7")
	g.Press("ctrl+y")
	g.Expect("cannot be solved")
}

func TestTheClassicLayoutByKeys(t *testing.T) {
	g := open(t, nil, nil)
	g.Type(`\242232111`)
	g.Press("right", "right", "1")
	g.Expect("solvable, par 81")
	g.Press("enter", "3", "esc")
	g.Expect("solvable, par 116")
}

func TestByMouse(t *testing.T) {
	g := open(t, nil, nil)
	red, blue := g.Find(" R "), g.Find(" B ")
	for _, swatch := range []screentest.Point{red, blue, red, blue, blue, red, blue, red} {
		g.Click(swatch)
	}
	g.Click(g.Find("remove a tube"))
	g.Expect("solvable, par 7")
	g.Click(g.Find("play, save"))
	g.Click(g.Find("Play it"))
	if !g.On(route.Play{}) {
		t.Errorf("the screen is %T", g.Screen())
	}
}

func TestADragIsUndoneAtOnce(t *testing.T) {
	g := open(t, nil, screentest.Level(t, "game: klotski\nBAAC\nBAAC\nDEEF\nDGHF\nI..J"))
	from := g.Find("卒 I")
	g.Drag(from, screentest.Point{X: from.X + 7, Y: from.Y}, screentest.Point{X: from.X + 14, Y: from.Y})
	expectBoard(t, g, "BAAC/BAAC/DEEF/DGHF/..IJ")
	g.Press("ctrl+z")
	expectBoard(t, g, "BAAC/BAAC/DEEF/DGHF/I..J")
}

func TestItLeadsOnAndBack(t *testing.T) {
	g := open(t, nil, nil)
	g.Type("rbrbbrb")
	if g.Press("enter", "1"); !g.On(route.Edit{}) {
		t.Fatal("an unfinished level was opened")
	}
	g.Type("r")
	for key, screen := range map[string]route.Screen{"1": route.Play{}, ">": route.Watch{}, "%": route.Lab{}} {
		if g.Press("enter", key); !g.On(screen) {
			t.Fatalf("%s opened %T", key, g.Screen())
		}
		g.Press("esc")
		g.Expect("Editor", "par 7")
	}
}

func TestPaste(t *testing.T) {
	g := open(t, nil, nil)
	g.Type("rbbr")
	g.Send(tea.PasteMsg{Content: "red blue red\rblue blue red\r-"})
	expectBoard(t, g, "red blue red/blue blue red/-")
	g.Send(tea.PasteMsg{Content: "game: water\nred red red blue\nblue blue blue blue\n-"})
	g.Expect("not a level")
	expectBoard(t, g, "red blue red/blue blue red/-")

	g.Send(tea.PasteMsg{Content: " " + levels.ID(*screentest.Level(t, "game: klotski\nAA.\nAA.\n..B")) + "\n"})
	expectBoard(t, g, "AA./AA./..B")
	g.Press("\\")
	expectBoard(t, g, "red blue red/blue blue red/-")
}

func TestSave(t *testing.T) {
	progress := new(local.Memory)
	g := open(t, progress, nil)
	g.Type("rbrbbrbr")
	g.Press("enter", "4", "ctrl+s")
	g.Type("quay 7")
	g.Press("enter")
	own := progress.OwnLevels()
	if len(own) != 1 || own[0].Name != "quay 7" {
		t.Fatalf("saved %v", own)
	}
	if level := screentest.Level(t, own[0].Text); !level.Hidden || level.Name != "quay 7" || levels.ID(*level) != own[0].ID {
		t.Errorf("saved %q", own[0].Text)
	}
	open(t, progress, nil).Reject("Your draft")
}

func TestNoWayOfLeavingLosesADraft(t *testing.T) {
	for _, leave := range []string{"esc", "ctrl+c"} {
		progress, level := new(local.Memory), screentest.Level(t, "r g\ng r\n-")
		g := open(t, progress, nil)
		g.Type("rbrbbr")
		g.Press(leave)
		g = open(t, progress, level)
		g.Press("+", leave)

		g = open(t, progress, nil)
		g.Expect("Your draft")
		g.Type("br")
		expectBoard(t, g, "red blue red blue/blue red blue red/-/-")
		g = open(t, progress, level)
		expectBoard(t, g, "r g/g r/-/-")
		g.Press("ctrl+z")
		expectBoard(t, g, "r g/g r/-")
	}
}

type fullDisk struct{ local.Memory }

func (*fullDisk) Trouble() error { return os.ErrPermission }

func TestLeavingAsksWhenNothingIsSaved(t *testing.T) {
	g := open(t, new(fullDisk), nil)
	g.Type("rb")
	g.Press("esc")
	g.Expect("loses this draft")
	g.Press("r", "ctrl+c")
	if g.Settle(); g.Quit || !g.On(route.Edit{}) {
		t.Fatal("the editor was left without asking")
	}
	g.Press("ctrl+c")
	g.Await("the end", func() bool { return g.Quit })
}

func TestADraftTooLargeToDrawCanBeUndone(t *testing.T) {
	g := open(t, nil, nil)
	g.Resize(50, 18)
	g.Type(`\++`)
	g.Expect("needs a window of 50x19")
	g.Press("ctrl+z")
	g.Reject("needs a window")
}

func TestTubesMayBeTypedAsPeopleWriteThem(t *testing.T) {
	const two = "red green red green/green red green red/-/-"
	for typed, want := range map[string]string{
		"rgrg grgr":   two,
		"rgrg/grgr":   two,
		"rgrg, grgr":  two,
		"RGRG GRGR":   two,
		"红绿红绿 绿红绿红":   two,
		"rgrg  grgr":  "red green red green/-/green red green red/-/-",
		"rg rg gr gr": "red green/red green/green red/green red/-/-",
	} {
		g := open(t, nil, nil)
		g.Type(typed)
		expectBoard(t, g, want)
	}
}

func TestAGameOpensItsOwnDraft(t *testing.T) {
	progress := new(local.Memory)
	edit := func(game engine.Game) *screentest.Game {
		return screentest.Start(t, host.Config{Progress: progress, Start: route.Start{Screen: route.Edit{Game: game}}})
	}
	edit("klotski").Send(tea.PasteMsg{Content: "classic"})
	edit("water").Type("rb")
	edit("").Expect("Editor · Water Sort")
	edit("klotski").Expect("Editor · Klotski", "Your draft is as you left it", "par 81")
}

func TestControlHIsBackspace(t *testing.T) {
	with := func(name string) string {
		g := open(t, nil, nil)
		g.Type("rb")
		g.Press(name)
		return g.Text()
	}
	if with("ctrl+h") != with("backspace") || with("ctrl+h") == with("ctrl+g") {
		t.Errorf("Ctrl+H left:\n%s", with("ctrl+h"))
	}
}

func TestEachToolIsListedOnce(t *testing.T) {
	g := open(t, nil, nil)
	for _, height := range []int{22, 24, 40} {
		g.Resize(120, height)
		for _, tool := range []string{"type a colour", "play, save", "this tube taller", "this tube shorter", "change the colour"} {
			if n := strings.Count(g.Text(), tool); n != 1 {
				t.Errorf("%q is listed %d times:\n%s", tool, n, g.Text())
			}
		}
	}
}
