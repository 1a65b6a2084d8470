package menu

import (
	"strings"

	"puzzlescope/internal/host"
	"puzzlescope/internal/view/theme"
	"puzzlescope/tui/internal/stage"
	"puzzlescope/tui/internal/ui"
)

// emblem is a small picture for an entry that has no level to preview.
func emblem(t *theme.Theme, screen host.Screen, room ui.Size) string {
	var lines []string
	bar := func(ink theme.Ink, done, queued int) string {
		return ink.Render(strings.Repeat("━", done)) + t.Faint.Render(strings.Repeat("─", queued))
	}
	switch screen {
	case host.Lesson:
		path, rest := t.Accent.Render, t.Faint.Render
		lines = []string{
			path("          ●"),
			rest("    ┌─────") + path("┴─────┐"),
			rest("    ○") + path("           ●"),
			rest("┌───┼───┐   ") + path("┌───┴") + rest("───┐"),
			rest("○   ○   ○   ") + t.Gold.Render(t.Star) + rest("       ○"),
		}
	case host.Lab:
		for _, layer := range [][2]int{{1, 0}, {4, 0}, {9, 0}, {16, 0}, {8, 13}, {0, 6}} {
			lines = append(lines, t.Accent.Render(strings.Repeat(t.Full, layer[0]))+t.Faint.Render(strings.Repeat(t.Empty, layer[1])))
		}
	case host.Race:
		lines = []string{"BFS  " + bar(t.Accent, 5, 11), "", "A*   " + bar(t.Good, 16, 0) + " " + t.Gold.Render(t.Star), "", "IDA* " + bar(t.Accent, 10, 6)}
	default:
		return stage.Samples(t, room)
	}
	return strings.Join(lines, "\n")
}
