package play_test

import (
	"strings"
	"testing"

	"puzzlescope/levels"
	"puzzlescope/levels/play"
	"puzzlescope/tui/host/local"
	"puzzlescope/tui/internal/screentest"
)

func TestAdviceOnAMysteryDoesNotPeek(t *testing.T) {
	const head = "game: water\nhidden: true\n"
	var said []string
	// They look alike until a layer is uncovered.
	for _, tubes := range []string{"b g b r\nr b r g\ng r g b\n-\n", "g g g r\nb b b g\nr r r b\n-\n"} {
		g := open(t, screentest.Level(t, head+tubes), nil)
		g.Press("=")
		g.Reject("Yes", "No way")
		g.Type("\x14\x14\x14")
		g.Expect("Hint:")
		said = append(said, g.Text()[strings.Index(g.Text(), "Hint:"):])
	}
	if said[0] != said[1] {
		t.Errorf("the hints differ:\n%s\n%s", said[0], said[1])
	}
}

func TestHintsAloneWinAMystery(t *testing.T) {
	level, _ := levels.Builtin("mystery-5")
	progress := new(local.Memory)
	g := open(t, &level, progress)
	for range 600 {
		if _, won := progress.Best(levels.ID(level)); won {
			return
		}
		if g.Press("ctrl+t"); g.Shows("No way to win") {
			g.Press("ctrl+r")
		}
	}
	t.Fatal(g.Text())
}

func TestAOneUnitTubeIsKeptAndRecorded(t *testing.T) {
	level, progress := screentest.Level(t, "game: water\ncapacity: 2\nred blue\nblue red\n"), new(local.Memory)
	g := open(t, level, progress)
	g.Press("_")
	pour(g, "1-3")
	g = open(t, level, progress)
	if now, _ := g.Screen().Level(); levels.ID(now)[:14] != "water2-p2.2.1-" {
		t.Fatalf("the game reopens as %s", levels.ID(now))
	}
	pour(g, "2-1", "3-2")
	expectWin(t, g, progress, level, play.Result{Moves: 3, Stars: 1, Extras: 1})
}
