package tui

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/i18n"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/theme"
)

func newHelp(t *theme.Theme) help.Model {
	return help.Model{ShortSeparator: "  ", Styles: help.Styles{
		ShortKey: t.Accent.Style, ShortDesc: t.Muted.Style,
		FullKey: t.Accent.Style, FullDesc: t.Text.Style,
	}}
}

// translated returns the enabled bindings, described in the theme's language.
func translated(t *theme.Theme, bindings []key.Binding) []key.Binding {
	var shown []key.Binding
	for _, binding := range bindings {
		if text := binding.Help(); binding.Enabled() && text.Key != "" {
			binding.SetHelp(text.Key, t.T(i18n.Msg(text.Desc)))
			shown = append(shown, binding)
		}
	}
	return shown
}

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

// helpLine is the bottom line as last drawn, and what it was drawn from. It
// seldom changes, and styling it costs more than the rest of the chrome.
type helpLine struct {
	theme       *theme.Theme
	width       int
	items       []key.Help
	own, always string
}

// shortHelp is the bottom line: as many of the screen's keys as fit, and always
// the way to the rest.
func (m *model) shortHelp(width int) (left, right string) {
	var own, always []key.Binding
	switch {
	case m.dialog != nil:
		own, always = m.dialog.keys(), []key.Binding{m.keys.Back}
	case m.typing():
		own, always = m.screenKeys().Short, []key.Binding{m.keys.Back}
	default:
		own, always = m.screenKeys().Short, []key.Binding{m.keys.Help, screen.When(width >= 70, m.keys.Quit)}
	}
	t := m.session.Theme
	own, always = translated(t, own), translated(t, always)
	own = slices.DeleteFunc(own, func(b key.Binding) bool { return b.Help().Key == always[0].Help().Key })

	var items []key.Help
	room := width
	for i, binding := range slices.Concat(always, own) {
		item := binding.Help()
		room -= ansi.StringWidth(item.Key+item.Desc) + 3
		if room < -2 && i >= len(always) {
			own = own[:i-len(always)]
			break
		}
		items = append(items, item)
	}
	if last := m.helpLine; last.theme != t || last.width != width || !slices.Equal(last.items, items) {
		view := newHelp(t)
		m.helpLine = helpLine{t, width, items, view.ShortHelpView(own), view.ShortHelpView(always)}
	}
	return m.helpLine.own, m.helpLine.always
}

// keyAt returns the key that the bottom line names at a column, so that a click
// there can press it. A label for several keys, such as "↑↓", names none.
func (m *model) keyAt(x int) (tea.KeyPressMsg, bool) {
	frame := m.frame()
	line := ansi.Strip(frame[strings.LastIndexByte(frame, '\n')+1:])
	for _, item := range m.helpLine.items {
		text := item.Key + " " + item.Desc
		before, _, shown := strings.Cut(line, " "+text)
		if left := ansi.StringWidth(before) + 1; !shown || x < left || x >= left+ansi.StringWidth(text) {
			continue
		}
		if len(item.Key) == 1 {
			return tea.KeyPressMsg{Code: rune(item.Key[0]), Text: item.Key}, true
		}
		code, ok := map[string]rune{"esc": tea.KeyEscape, "enter": tea.KeyEnter, "space": tea.KeySpace, "PgDn": tea.KeyPgDown, "PgUp": tea.KeyPgUp}[item.Key]
		return tea.KeyPressMsg{Code: code}, ok
	}
	return tea.KeyPressMsg{}, false
}
