package tui

import (
	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/theme"
)

// dialog is something that the root model shows over any screen. Esc closes it.
type dialog interface {
	update(tea.Msg) (cmd tea.Cmd, done bool)
	draw(under screen.Page) screen.Page
	keys() []key.Binding
	typing() bool
}

func (m *model) updateDialog(msg tea.Msg) tea.Cmd {
	cmd, done := m.dialog.update(msg)
	if done {
		m.dialog = nil
	}
	return cmd
}

// pager scrolls text that may be taller than its room.
type pager struct{ view *viewport.Model }

func (p *pager) update(msg tea.Msg) {
	if p.view != nil {
		*p.view, _ = p.view.Update(msg)
	}
}

func (p *pager) draw(text string, size screen.Size) string {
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
	return []key.Binding{screen.When(p.view != nil && !(p.view.AtTop() && p.view.AtBottom()), screen.Key("↑↓", "scroll"))}
}
