package class

import (
	"strings"
	"testing"

	"puzzlescope/i18n"
	"puzzlescope/levels/course"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

func TestLongChoicesAreWholeInANarrowChart(t *testing.T) {
	const long = "the best-looking one of all"
	choice := i18n.Func(func(i18n.Lang) string { return long })
	room := screen.Size{W: 38, H: 4}
	text := strings.Join(chart{course.Question{Choices: []i18n.Phrase{choice, choice}}, []int{500, 0}}.draw(theme.For(theme.Look{}), room), "\n")
	if strings.Count(text, long) != 2 || !strings.Contains(text, "100%") || !room.Holds(widget.Measure(text)) {
		t.Error(text)
	}
}
