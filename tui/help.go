package tui

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/levels/keymap"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// screenKeys returns the keys of the top screen and of the companion.
func (m *model) screenKeys() screen.Keys {
	var sets []screen.Keys
	if m.following() == nil {
		sets = append(sets, m.top().Keys())
	}
	if m.companion != nil {
		sets = append(sets, m.companion.Keys())
	}
	var all screen.Keys
	for _, keys := range sets {
		if len(keys.Full) == 0 {
			keys.Full = [][]key.Binding{keys.Short}
		}
		all.Short = append(all.Short, keys.Short...)
		all.Full = append(all.Full, keys.Full...)
		all.About = strings.TrimSpace(all.About + "\n" + keys.About)
	}
	return all
}

// lineKeys are those for the bottom line: the screen's own, and the way to the rest.
func (m *model) lineKeys(width int) (own, always []key.Binding) {
	switch {
	case m.dialog != nil:
		own, always = m.dialog.keys(), []key.Binding{screen.Bind(keymap.Back)}
	case m.typing():
		own, always = m.screenKeys().Short, []key.Binding{screen.Bind(keymap.Back)}
	default:
		own, always = m.screenKeys().Short, []key.Binding{screen.Bind(keymap.Help), screen.When(width >= 70, screen.Bind(keymap.Quit))}
	}
	return slices.DeleteFunc(widget.Shown(own), func(k key.Binding) bool { return k.Help().Key == always[0].Help().Key }), always
}

// shortHelp is the two ends of the bottom line. The left has as many keys as fit.
func (m *model) shortHelp(width int) (left, right string) {
	own, always := m.lineKeys(width)
	right = widget.KeyLine(m.session.Theme, always, width)
	return widget.KeyLine(m.session.Theme, own, width-ansi.StringWidth(right)-2), right
}

// keyAt returns the key that the bottom line names at a column, so that a click
// there can press it.
func (m *model) keyAt(x int) (tea.KeyPressMsg, bool) {
	frame := m.frame()
	line := ansi.Strip(frame[strings.LastIndexByte(frame, '\n')+1:])
	own, always := m.lineKeys(m.window.W - 2)
	for _, k := range widget.Shown(append(always, own...)) {
		t := m.session.Theme
		text := ansi.Strip(widget.KeyLabel(t, k, " ", &t.Muted))
		before, _, shown := strings.Cut(line, " "+text)
		if left := ansi.StringWidth(before) + 1; !shown || x < left || x >= left+ansi.StringWidth(text) {
			continue
		}
		return screen.Press(k)
	}
	return tea.KeyPressMsg{}, false
}
