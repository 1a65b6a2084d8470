package play_test

import (
	"strings"
	"testing"
	"time"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/play"
	"puzzlescope/tui/host/local"
	"puzzlescope/tui/internal/screentest"
)

func TestTheCardNamesAFirstSolveAndANewBest(t *testing.T) {
	g := open(t, screentest.Level(t, "game: water\nred blue\nblue red\n-\n-\n"), new(local.Memory))
	best := []engine.Move{"1-3", "2-1", "3-2"}
	pour(g, "1-4", "4-3", "2-1", "3-2")
	g.Expect("First solve!")
	g.Press("ctrl+r")
	pour(g, best...)
	g.Expect("New best!")
	g.Press("ctrl+r")
	pour(g, best...)
	g.Expect("Solved in par")
	g.Reject("First solve!", "New best!")
}

func TestAnyKeyEndsTheCelebrationAndNothingTicksAfterIt(t *testing.T) {
	level := screentest.Level(t, stripes+strings.Repeat("-\n", 7))
	g := open(t, level, nil)
	g.Session().Settings.NoAnimation = false
	pour(g, solution(t, level)...)
	g.Reject("hints used") // the card would cover the tubes
	g.Press("space")
	g.Expect("hints used", "★★★", "First solve!")
	for ticks := 0; g.Deliver(200 * time.Millisecond); ticks++ {
		if ticks > 4 { // a few were already on their way
			t.Fatal("still ticking")
		}
	}
}

func TestACardOverTheTubesKeepsItsBorder(t *testing.T) {
	level, progress := builtin(t, "water-115"), new(local.Memory)
	moves := solution(t, level)
	progress.SaveGame(play.Saved{ID: levels.ID(*level), Log: moves, Cursor: len(moves) - 1})
	g := open(t, level, progress)
	g.Press("ctrl+y")
	for range 2 {
		for height := 20; height <= 26; height++ {
			g.Resize(80, height)
			g.Expect("╭", "╯")
		}
		g.Press("ctrl+l")
	}
}

func TestATriumphsCardFitsEveryWindow(t *testing.T) {
	level, progress := builtin(t, "classic"), new(local.Memory)
	progress.SaveGame(play.Saved{ID: levels.ID(*level), Log: solution(t, level), Cursor: 80})
	g := open(t, level, progress)
	g.Press("ctrl+y")
	g.Expect("█▀▄ █▀▄ ▄▀▄", "First solve!")
	for _, lang := range []string{"retry", "再玩一次"} {
		for height := 18; height <= 26; height++ {
			g.Resize(80, height)
			g.CheckFit()
			g.Expect(lang)
		}
		g.Press("ctrl+l")
	}
}
