package tui

import (
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// fullHelp is the text of the help page.
func (m *model) fullHelp(width int) string {
	t, keys, g := m.session.Theme, m.screenKeys(), m.keys
	var groups [][]key.Binding
	for _, group := range append(keys.Full, []key.Binding{g.CopyID, g.Export, g.Language, g.Theme, g.Back, g.Quit}) {
		if shown := translated(t, group); len(shown) > 0 {
			groups = append(groups, shown)
		}
	}
	view := newHelp(t)
	view.FullSeparator, view.Styles.FullKey = widget.Spaces(columnGap), view.Styles.FullKey.AlignHorizontal(lipgloss.Right)
	table := view.FullHelpView(columns(groups, width))

	var parts []string
	if err := m.session.Host.Progress.Trouble(); err != nil {
		parts = append(parts, t.Warn.Render(widget.Wrap(notSaving(err).Text.In(t.Lang), width)))
	}
	if keys.About != "" {
		parts = append(parts, widget.Wrap(keys.About, width))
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
	session *screen.Session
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

func (h *helpPage) draw(under screen.Page) screen.Page {
	t, size := h.session.Theme, h.session.Size
	panel := widget.Panel{Title: t.T("Help"), Focused: true}
	box := screen.Size{W: min(size.W-2, 100), H: size.H}
	content := h.content(panel.Inner(box).W)
	box.H = min(box.H, widget.Measure(content).H+2)
	text := h.pager.draw(content, panel.Inner(box))
	panel.Note = h.pager.note(t)
	return screen.Page{Title: under.Title, Info: under.Info, Body: widget.Centre(panel.Draw(t, text, box), size)}
}
