package theme

import (
	"strings"

	"charm.land/lipgloss/v2"
)

// Ink is a Lip Gloss style of colours and attributes only, with its escape
// sequences worked out once: a server draws hundreds of frames a second, and
// [lipgloss.Style.Render] measures and wraps even when there is nothing to do.
// Hand the embedded Style to Bubbles.
type Ink struct {
	lipgloss.Style
	on, off string
}

// newInk prepares a style that has no size, padding, border or underline.
func newInk(style lipgloss.Style) Ink {
	on, off, _ := strings.Cut(style.Render("@"), "@")
	return Ink{style, on, off}
}

// Render styles text. Each line is closed, so lines can be laid out apart.
func (i Ink) Render(text string) string {
	if text == "" || i.on == "" {
		return text
	}
	return i.on + strings.ReplaceAll(text, "\n", i.off+"\n"+i.on) + i.off
}
