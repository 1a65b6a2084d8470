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
// each day whose puzzles are all won and a tick on one with any.
func calendar(t *theme.Theme, wins catalog.Dailies, today time.Time, room screen.Size) string {
	const cell, heading = 4, 4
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
	monday := today.AddDate(0, 0, -int(today.Weekday()+6)%7)
	months := strings.Fields(t.T("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"))
	date := func(day time.Time) string { return t.T("%s %d##month and day", months[day.Month()-1], day.Day()) }
	span := date(monday.AddDate(0, 0, 7*(1-weeks))) + " - " + date(monday.AddDate(0, 0, 6))
	lines = append(lines, "  "+t.Strong.Render(span), " "+t.Muted.Render(row))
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
		lines = append(lines, row)
	}
	return strings.Join(lines, "\n")
}
