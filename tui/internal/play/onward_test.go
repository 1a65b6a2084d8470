package play_test

import (
	"testing"
	"time"

	"puzzlescope/levels/keymap"
	"puzzlescope/tui/host/local"
)

func TestAWinAtParLeapsAheadAndSaysSo(t *testing.T) {
	level := builtin(t, "water-2")
	g := open(t, level, new(local.Memory))
	pour(g, solution(t, level)...)
	g.Expect("leap ahead, to level 8")
	g.Press("enter")
	g.Expect(builtin(t, "water-8").Name)
}

func TestADailyWinShowsTheStreakAndSharesNoBoard(t *testing.T) {
	level, today := builtin(t, "water-2"), time.Now().Format(time.DateOnly)
	level.Key, level.Name = "", "Daily puzzle, "+today
	g := open(t, level, new(local.Memory))
	pour(g, solution(t, level)...)
	g.Expect("Streak: 1 day", "share my result")
	g.Press(keymap.CopyID.Key)
	g.Expect("★★★ Water Sort in 7, par 7", "puzzlescope play daily-water-"+today)
	g.Reject("water1-")
}
