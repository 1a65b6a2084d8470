package tui

import (
	tea "charm.land/bubbletea/v2"

	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/notice"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/screen"
)

func isInput(msg tea.Msg) bool {
	switch msg.(type) {
	case tea.KeyMsg, tea.MouseMsg, tea.PasteMsg:
		return true
	}
	return false
}

// input gives a key, a paste or the mouse to the first that wants it of the
// dialog, the companion, the root model itself and the top screen.
func (m *model) input(msg tea.Msg) tea.Cmd {
	if click, ok := msg.(tea.MouseClickMsg); ok && click.Button == tea.MouseLeft && click.Y == m.window.H-1 {
		if press, ok := m.keyAt(click.X); ok {
			msg = press
		}
	}
	msg = inBody(msg)
	press, pressed := msg.(tea.KeyPressMsg)
	if pressed && press.String() == "ctrl+h" { // what many terminals send for Backspace
		press = tea.KeyPressMsg{Code: tea.KeyBackspace}
		msg = press
	}
	if _, clicked := msg.(tea.MouseClickMsg); pressed || clicked {
		m.session.Notice = notice.Notice{}
	}
	if pressed && keymap.Quit.Is(press) && (m.dialog != nil || !m.interactive() || !m.top().Claims(press)) {
		return m.quit()
	}

	if m.dialog != nil {
		if pressed && keymap.Back.Is(press) {
			m.dialog = nil
			return nil
		}
		if pressed && !m.dialog.typing() && (keymap.QuitByLetter.Is(press) || keymap.Language.Is(press) || keymap.Theme.Is(press)) {
			cmd, _ := m.globalKey(press)
			return cmd
		}
		return m.updateDialog(msg)
	}

	typing := m.typing() || pressed && m.interactive() && m.top().Claims(press)
	if m.companion != nil && !typing {
		if cmd, used := m.companion.Update(msg); used {
			return cmd
		}
	}
	if pressed && (!typing || keymap.Back.Is(press)) {
		if cmd, used := m.globalKey(press); used {
			return cmd
		}
	}
	if !m.interactive() {
		return nil
	}
	return m.top().Update(msg)
}

// following returns the scene that is shown in place of the top screen, or nil.
func (m *model) following() screen.Scene {
	if m.companion == nil {
		return nil
	}
	return m.companion.Following()
}

// interactive reports whether the player can see the top screen.
func (m *model) interactive() bool {
	return m.following() == nil && m.session.Size.Holds(m.top().MinSize())
}

func (m *model) typing() bool { return m.interactive() && m.top().Typing() }

func (m *model) globalKey(press tea.KeyPressMsg) (cmd tea.Cmd, used bool) {
	settings, look := &m.session.Settings, m.session.Theme
	switch {
	case keymap.QuitByLetter.Is(press):
		return m.quit(), true
	case keymap.Back.Is(press):
		if m.following() == nil && !m.top().Escape() {
			return m.back(), true
		}
	case keymap.Help.Is(press):
		m.dialog = &helpPage{root: m}
	case keymap.Language.Is(press):
		settings.Lang = i18n.Chinese
		if look.Lang == i18n.Chinese {
			settings.Lang = i18n.English
		}
	case keymap.Theme.Is(press):
		settings.Background = host.Dark
		if look.Dark {
			settings.Background = host.Light
		}
		// Back at the terminal's own background, follow the terminal again.
		if settings.Background == m.background {
			settings.Background = ""
		}
	case keymap.CopyID.Is(press):
		return m.withLevel(m.copyID), true
	case keymap.Export.Is(press):
		return m.withLevel(m.exportLevel), true
	default:
		return nil, false
	}
	return nil, true
}

// withLevel acts on the level that is being shown.
func (m *model) withLevel(act func(levels.Level) tea.Cmd) tea.Cmd {
	if scene := m.following(); scene != nil {
		if level := scene.Start().Level; level != nil {
			return act(*level)
		}
	} else if level, ok := m.top().Level(); ok {
		return act(level)
	}
	m.session.Say(notice.Warn, "There is no board here to copy or export.")
	return nil
}

func (m *model) quit() tea.Cmd {
	for _, screen := range m.stack {
		screen.cancel()
	}
	return tea.Quit
}

// inBody counts the mouse from the body's corner, which is under the header.
func inBody(msg tea.Msg) tea.Msg {
	switch mouse := msg.(type) {
	case tea.MouseClickMsg:
		mouse.Y--
		return mouse
	case tea.MouseMotionMsg:
		mouse.Y--
		return mouse
	case tea.MouseReleaseMsg:
		mouse.Y--
		return mouse
	case tea.MouseWheelMsg:
		mouse.Y--
		return mouse
	}
	return msg
}
