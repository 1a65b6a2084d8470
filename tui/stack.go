package tui

import (
	"context"
	"slices"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/screen"
)

// maxStack is how far Esc can go back. Play opens watch, which opens play, and so
// on without end, and each screen may hold a search.
const maxStack = 8

// opened is a screen in the stack.
type opened struct {
	screen.Screen
	route  route.Screen
	env    *screen.Env
	cancel context.CancelFunc
}

func (o opened) close() {
	o.cancel()
	o.Close()
}

func (m *model) top() opened { return m.stack[len(m.stack)-1] }

// open puts a screen on top of the stack.
func (m *model) open(start route.Start) tea.Cmd {
	if start.Screen == nil {
		start.Screen = route.Menu{}
	}
	// Only the guide and the editor can do anything with units that nobody has seen.
	if start.Level != nil && puzzle.Unseen(start.Level.Start) && !route.Same(start.Screen, route.Edit{}) && !route.Same(start.Screen, route.Guide{}) {
		start.Screen = route.Guide{}
	}
	m.dialog = nil
	var covered tea.Cmd
	if len(m.stack) > 0 {
		covered = m.top().Update(screen.CoveredMsg{})
	}
	if len(m.stack) == maxStack {
		m.stack[1].close()
		m.stack = slices.Delete(m.stack, 1, 2)
	}
	m.session.Notice = m.session.Notice.Noting(start.Notes...)
	ctx, cancel := context.WithCancel(m.ctx)
	env := &screen.Env{Session: m.session, Ctx: ctx}
	m.stack = append(m.stack, opened{newScreen(env, start), start.Screen, env, cancel})
	return tea.Batch(covered, m.top().Init())
}

// begin opens the first screen. If that must ask first, it asks over the menu.
func (m *model) begin() tea.Cmd {
	start := m.session.Host.Start
	start.Study = true
	cmd := m.visit(start, m.open)
	if len(m.stack) == 0 {
		asking := m.dialog
		cmd = m.open(route.Start{})
		m.dialog = asking
	}
	return cmd
}

func (m *model) pop() {
	m.top().close()
	m.stack = slices.Delete(m.stack, len(m.stack)-1, len(m.stack))
}

// back closes the top screen. Under the first screen there is always the menu.
func (m *model) back() tea.Cmd {
	if len(m.stack) == 1 && route.Same(m.top().route, route.Menu{}) {
		return nil
	}
	m.pop()
	if len(m.stack) == 0 {
		return m.open(route.Start{})
	}
	return m.top().Update(screen.UncoveredMsg{})
}

// replace closes the top screen for another, which may be the one under it.
func (m *model) replace(start route.Start) tea.Cmd {
	m.pop()
	if len(m.stack) > 0 {
		if under, ok := m.top().Screen.(screen.Resumer); ok && under.Resume(start) {
			return m.top().Update(screen.UncoveredMsg{})
		}
	}
	return m.open(start)
}

// serveRequests does what screens have asked for, and what that makes them ask.
func (m *model) serveRequests() tea.Cmd {
	var cmds []tea.Cmd
	for requests := m.session.TakeRequests(); len(requests) > 0; requests = m.session.TakeRequests() {
		for _, request := range requests {
			m.countHelp() // before a game can open on the level
			switch {
			case request.Quit:
				cmds = append(cmds, m.quit())
			case request.Share != "":
				cmds = append(cmds, m.show("Share", request.Share))
			case request.Export != nil:
				cmds = append(cmds, m.export(*request.Export))
			case request.Open != nil && request.Close && len(m.stack) > 0:
				cmds = append(cmds, m.visit(*request.Open, m.replace))
			case request.Open != nil:
				cmds = append(cmds, m.visit(*request.Open, m.open))
			case len(m.stack) > 0:
				cmds = append(cmds, m.back())
			}
		}
	}
	return tea.Batch(cmds...)
}

// broadcast gives a message to everything that may be waiting for it.
func (m *model) broadcast(msg tea.Msg) tea.Cmd {
	var cmds []tea.Cmd
	if m.companion != nil {
		cmd, used := m.companion.Update(msg)
		if used {
			return cmd
		}
		cmds = append(cmds, cmd)
	}
	if m.dialog != nil {
		cmds = append(cmds, m.updateDialog(msg))
	}
	for _, screen := range m.stack {
		cmds = append(cmds, screen.Update(msg))
	}
	return tea.Batch(cmds...)
}
