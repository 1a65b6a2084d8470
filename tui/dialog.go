package tui

import (
	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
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
	open := m.dialog
	cmd, done := open.update(msg)
	if done && m.dialog == open { // it may have opened another
		m.dialog = nil
	}
	return cmd
}

// popUp lays a titled box over the middle of a page.
func popUp(t *theme.Theme, page screen.Page, size screen.Size, title string, content func(width int) string) screen.Page {
	panel, box := widget.Panel{Title: title, Focused: true}, screen.Size{W: min(size.W-2, 60), H: size.H}
	text := content(panel.Inner(box).W)
	box.H = min(box.H, widget.Measure(text).H+2)
	x, y := widget.Middle(box, size)
	page.Body, page.Status = widget.Overlay(widget.Fit(page.Body, size), panel.Draw(t, text, box), x, y), ""
	return page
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
