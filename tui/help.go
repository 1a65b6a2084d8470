package tui

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/internal/i18n"
	"puzzlescope/internal/view/theme"
	"puzzlescope/tui/internal/ui"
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
func (m *model) screenKeys() ui.Keys {
	var sets []ui.Keys
	if m.following() == nil {
		sets = append(sets, m.top().Keys())
	}
	if m.companion != nil {
		sets = append(sets, m.companion.Keys())
	}
	var all ui.Keys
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
		own, always = m.screenKeys().Short, []key.Binding{m.keys.Help, ui.When(width >= 70, m.keys.Quit)}
	}
	t := m.session.Theme
	own, always = translated(t, own), translated(t, always)
	own = slices.DeleteFunc(own, func(b key.Binding) bool { return b.Help().Key == always[0].Help().Key })

	var items []key.Help
	room := width
	for i, binding := range slices.Concat(always, own) {
		item := binding.Help()
		if room -= ansi.StringWidth(item.Key+item.Desc) + 3; room < -2 && i >= len(always) {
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

// fullHelp is the text of the help page.
func (m *model) fullHelp(width int) string {
	t, keys, g := m.session.Theme, m.screenKeys(), m.keys
	var groups [][]key.Binding
	for _, group := range append(keys.Full, []key.Binding{g.CopyID, g.Export, g.Language, g.Theme, g.Back, g.Quit}) {
		if group = translated(t, group); len(group) > 0 {
			groups = append(groups, group)
		}
	}
	view := newHelp(t)
	view.FullSeparator, view.Styles.FullKey = ui.Spaces(columnGap), view.Styles.FullKey.AlignHorizontal(lipgloss.Right)
	table := view.FullHelpView(columns(groups, width))

	var parts []string
	if err := m.session.Host.Progress.Trouble(); err != nil {
		parts = append(parts, t.Warn.Render(ui.Wrap(notSaving(err).Text.In(t.Lang), width)))
	}
	if keys.About != "" {
		parts = append(parts, ui.Wrap(keys.About, width))
	}
	return strings.Join(append(parts, table), "\n\n")
}

const columnGap = 2

// columns deals groups of keys into one or two columns, in whichever way is
// shortest and still fits a width. There are only a few groups, so it tries all.
func columns(groups [][]key.Binding, width int) [][]key.Binding {
	var best [][]key.Binding
	blank := key.NewBinding(key.WithKeys(""), key.WithHelp(" ", " "))
	height := func(split [][]key.Binding) int { return max(len(split[0]), len(split[1])) }
	for sides := 0; sides < 1<<len(groups); sides += 2 { // the first group stays on the left
		split := make([][]key.Binding, 2)
		for i, group := range groups {
			column := &split[sides>>i&1]
			if len(*column) > 0 {
				*column = append(*column, blank)
			}
			*column = append(*column, group...)
		}
		if best == nil || height(split) < height(best) && columnWidth(split[0])+columnGap+columnWidth(split[1]) <= width {
			best = split
		}
	}
	return best
}

func columnWidth(column []key.Binding) int {
	keys, descriptions := 0, 0
	for _, binding := range column {
		keys = max(keys, ansi.StringWidth(binding.Help().Key))
		descriptions = max(descriptions, ansi.StringWidth(binding.Help().Desc))
	}
	return keys + 1 + descriptions
}

// helpPage is the dialog that ? opens.
type helpPage struct {
	session *ui.Session
	content func(width int) string
	pager   pager
}

func (h *helpPage) typing() bool        { return false }
func (h *helpPage) keys() []key.Binding { return h.pager.keys() }

func (h *helpPage) update(msg tea.Msg) (tea.Cmd, bool) {
	if press, ok := msg.(tea.KeyPressMsg); ok && (press.String() == "?" || press.String() == "enter") {
		return nil, true
	}
	h.pager.update(msg)
	_, clicked := msg.(tea.MouseClickMsg)
	return nil, clicked
}

func (h *helpPage) draw(under ui.Page) ui.Page {
	t, size := h.session.Theme, h.session.Size
	panel := ui.Panel{Title: t.T("Help"), Focused: true}
	box := ui.Size{W: min(size.W-2, 100), H: size.H}
	content := h.content(panel.Inner(box).W)
	box.H = min(box.H, ui.Measure(content).H+2)
	text := h.pager.draw(content, panel.Inner(box))
	panel.Note = h.pager.note(t)
	return ui.Page{Title: under.Title, Info: under.Info, Body: ui.Centre(panel.Draw(t, text, box), size)}
}

// pager scrolls text that may be taller than its room.
type pager struct{ view *viewport.Model }

func (p *pager) update(msg tea.Msg) {
	if p.view != nil {
		*p.view, _ = p.view.Update(msg)
	}
}

func (p *pager) draw(text string, size ui.Size) string {
	if p.view == nil {
		p.view = new(viewport.New())
	}
	p.view.SetWidth(size.W)
	p.view.SetHeight(size.H)
	p.view.SetContent(text)
	return p.view.View()
}

func (p *pager) note(t *theme.Theme) string {
	if p.view == nil || p.view.AtBottom() {
		return ""
	}
	return t.Muted.Render(t.T("more ↓"))
}

func (p *pager) keys() []key.Binding {
	return []key.Binding{ui.When(p.view != nil && !(p.view.AtTop() && p.view.AtBottom()), ui.Key("↑↓", "scroll"))}
}
