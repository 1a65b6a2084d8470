package tui

import (
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// fullHelp is the text of the help page.
func (m *model) fullHelp(width int) string {
	t, keys, g := m.session.Theme, m.screenKeys(), m.keys
	table := widget.KeyTable(t, append(keys.Full, []key.Binding{g.CopyID, g.Export, g.Language, g.Theme, g.Back, g.Quit}), width)

	var parts []string
	if err := m.session.Host.Progress.Trouble(); err != nil {
		parts = append(parts, t.Warn.Render(widget.Wrap(notSaving(err).Text.In(t.Lang), width)))
	}
	if keys.About != "" {
		parts = append(parts, widget.Wrap(keys.About, width))
	}
	return strings.Join(append(parts, table), "\n\n")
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
