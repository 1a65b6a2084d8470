package widget

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/levels/prose"
	"puzzlescope/tui/theme"
)

// Prose draws formatted text, in bold for a projector.
func Prose(t *theme.Theme, text prose.Text, page prose.Page) (lines []string) {
	for _, row := range text.Layout(page) {
		var line strings.Builder
		for _, span := range row {
			line.WriteString(drawSpan(t, span))
		}
		lines = append(lines, line.String())
	}
	return lines
}

func drawSpan(t *theme.Theme, span prose.Span) string {
	has := func(style prose.Style) bool { return span.Style&style != 0 }
	ink := &t.Strong
	switch {
	case has(prose.Rule):
		ink = &t.Faint
	case has(prose.Code):
		ink = &t.Gold
	case has(prose.Strong | prose.Marker):
		ink = &t.Title
	}
	var more ansi.Style
	if has(prose.Emphasis) {
		more = more.Italic(true)
	}
	if has(prose.Struck) {
		more = more.Strikethrough(true)
	}
	if has(prose.Strong) && t.Depth == theme.NoColour {
		more = more.Underline(true)
	}
	return more.Styled(ink.Render(span.Text))
}

// ChoiceKey is the digit that picks a choice, counted from 0. Its brackets keep it
// apart from a choice that begins with a number.
func ChoiceKey(i int) string { return fmt.Sprintf("[%d]", i+1) }
