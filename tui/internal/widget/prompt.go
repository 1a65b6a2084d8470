package widget

import (
	tea "charm.land/bubbletea/v2"

	"puzzlescope/tui/theme"
)

// Prompt is a short answer in ASCII that is being typed on the status line. Unlike a text
// input it is a plain value, so a scene can hold it.
type Prompt string

// Press types a key, or rubs out the last.
func (p *Prompt) Press(press tea.KeyPressMsg) {
	const longest = 16
	switch name := press.String(); {
	case name == "backspace":
		*p = (*p)[:max(len(*p)-1, 0)]
	case len(name) == 1 && len(*p) < longest:
		*p += Prompt(name)
	}
}

// Draw sets the answer so far after its question.
func (p Prompt) Draw(t *theme.Theme, question string) string {
	return t.Accent.Render(question) + " " + t.Strong.Render(string(p)) + t.Accent.Render("_")
}
