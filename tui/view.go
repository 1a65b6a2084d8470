package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/levels/keymap"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// View implements [tea.Model].
func (m *model) View() tea.View {
	view := tea.View{AltScreen: true, MouseMode: tea.MouseModeCellMotion}
	if len(m.stack) == 0 || m.window == (screen.Size{}) {
		return view
	}
	if _, selectable := m.dialog.(*textDialog); selectable {
		view.MouseMode = tea.MouseModeNone // so that the terminal selects text
	}
	t := m.session.Theme
	draw := func() string { return t.Plain(m.frame()) }
	if m.companion != nil && m.dialog == nil {
		view.Content = m.companion.Frame(screen.Window{Theme: t, Size: m.window, Notice: t.Notice(m.session.Notice), NotSaving: m.troubled}, draw)
	} else {
		view.Content = draw()
	}
	// A theme that is not the terminal's own needs the terminal repainted. That is
	// tried only if the terminal has shown that it knows about its colours.
	if chosen := m.session.Settings.Background; chosen != "" && m.background != "" && chosen != m.background && t.Depth != theme.NoColour {
		view.ForegroundColor, view.BackgroundColor = theme.Paper(chosen == host.Dark)
	}
	return view
}

// frame draws the whole window.
func (m *model) frame() string {
	page, need := m.page()
	if need != (screen.Size{}) {
		return m.tooSmall(need)
	}
	t, size := m.session.Theme, m.session.Size
	if m.companion != nil {
		page = m.companion.Decorate(page)
	}
	if m.dialog != nil {
		page = m.dialog.draw(page)
	}
	if said := t.Notice(m.session.Notice); said != "" {
		page.Status = said
	}

	lines := make([]string, m.window.H)
	lines[0] = m.header(page)
	// The renderer cuts lines at the window's edge, so only the height is cut here.
	copy(lines[1:1+size.H], strings.Split(page.Body, "\n"))
	footer := m.footer(page.Status, size.W-2)
	for i, line := range footer {
		lines[len(lines)-len(footer)+i] = " " + line
	}
	return strings.Join(lines, "\n")
}

// footer is the status line over the key help. A long status keeps its end: it
// takes the place of the screen's keys, and only then covers some of the body.
func (m *model) footer(status string, width int) []string {
	own, always := m.shortHelp(width)
	lines := []string{status}
	if ansi.StringWidth(status) > width {
		lines = widget.WrapStyled(status, width)
		lines = lines[:min(len(lines), 4)]
		if last := lines[len(lines)-1]; len(lines) > 1 && ansi.StringWidth(last+always)+2 <= width {
			own, lines = last, lines[:len(lines)-1]
		}
	}
	return append(lines, widget.Spread(own, always, width))
}

// page draws the top screen or the followed scene, or says what size that needs.
func (m *model) page() (page screen.Page, need screen.Size) {
	t, size := m.session.Theme, m.session.Size
	scene := m.following()
	if scene != nil {
		need = scene.MinSize(t, size)
	} else {
		need = m.top().MinSize()
	}
	chrome := screen.Size{W: 30, H: 8} // with room for a dialog
	need = screen.Size{W: max(need.W, chrome.W), H: max(need.H, chrome.H)}
	switch {
	case !size.Holds(need) && size.Holds(chrome) && m.dialog != nil:
		return page, screen.Size{} // a level too big to show can still be copied
	case !size.Holds(need):
		return page, need
	case scene != nil:
		return scene.Draw(t, size), screen.Size{}
	}
	return m.top().View(), screen.Size{}
}

func (m *model) header(page screen.Page) string {
	t, width := m.session.Theme, m.window.W-2
	title, least := t.Title.Render(page.Title), min(ansi.StringWidth(page.Title), 10)
	if m.troubled {
		warning := t.T("not saving")
		title, least = widget.Facts(t, t.Warn.Render(warning), title), ansi.StringWidth(warning)+1
	}
	// The title gives way first, but keeps enough to be recognised.
	return " " + widget.Spread(title, widget.Cut(page.Info, width-least-1), width)
}

func (m *model) tooSmall(need screen.Size) string {
	t := m.session.Theme
	text := t.T("This needs a window of %dx%d, and this one is %dx%d. Enlarge it, or press Esc to go back or %s to quit.",
		need.W, need.H+screen.ChromeHeight, m.window.W, m.window.H, keymap.Quit)
	return widget.Centre(t.Warn.Render(widget.Wrap(text, min(m.window.W, 44))), m.window)
}
