package tui

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/tui/internal/ui"
)

// dialog is something that the root model shows over any screen. Esc closes it.
type dialog interface {
	update(tea.Msg) (cmd tea.Cmd, done bool)
	draw(under ui.Page) ui.Page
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
