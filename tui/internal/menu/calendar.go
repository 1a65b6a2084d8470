package menu

import (
	"fmt"
	"strings"
	"time"

	"puzzlescope/levels/catalog"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/theme"
)

// calendar shows the streak over the last weeks, as many as fit, with a star on
// each day whose puzzles are all won and a tick on one with any. A month is named
// beside the first week that ends in it.
func calendar(t *theme.Theme, wins catalog.Dailies, today time.Time, room screen.Size) string {
	const cell, heading, monthWidth = 4, 4, 5
	streak := wins.Streak(today)
	lines := []string{"", "  " + t.Muted.Render(t.T("Win one to begin a streak."))}
	if streak > 0 {
		lines[1] = "  " + t.Gold.Render(catalog.StreakText(t.Lang, streak))
	}
	weeks := min(room.H-heading, 5)
	if weeks < 1 || room.W < 7*cell+1 {
		return strings.Join(lines, "\n")
	}
	var row string
	for name := range strings.FieldsSeq(t.T("Mo Tu We Th Fr Sa Su")) {
		row += " " + name + " "
	}
	lines = append(lines, "", " "+t.Muted.Render(row))
	monday := today.AddDate(0, 0, -int(today.Weekday()+6)%7)
	for week := 1 - weeks; week <= 0; week++ {
		row = " "
		for weekday := range 7 {
			day := monday.AddDate(0, 0, 7*week+weekday)
			ink, mark := t.Muted, " "
			switch won := len(wins.On(day)); {
			case won == len(puzzles.Generated()):
				ink, mark = t.Gold, t.Star
			case won > 0:
				ink, mark = t.Good, t.Check
			case day.After(today):
				ink = t.Faint
			}
			if day.Equal(today) {
				ink = t.Selected
			}
			row += ink.Render(fmt.Sprintf("%3d%s", day.Day(), mark))
		}
		sunday := monday.AddDate(0, 0, 7*week+6)
		if (week == 1-weeks || sunday.Day() <= 7) && room.W >= 7*cell+1+monthWidth {
			row += " " + t.Muted.Render(strings.Fields(t.T("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"))[sunday.Month()-1])
		}
		lines = append(lines, row)
	}
	return strings.Join(lines, "\n")
}
