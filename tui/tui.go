// Package tui is the game as a Bubble Tea model: a menu, both puzzles, and the
// screens that look inside their solvers.
package tui

import (
	"cmp"
	"context"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"puzzlescope/i18n"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/theme"
)

// New returns the game for one player. Its searches stop when ctx ends. With a
// nil config it opens at the menu and saves nothing.
func New(ctx context.Context, config *host.Config) tea.Model {
	config = local.WithDefaults(config)
	m := &model{ctx: ctx, session: &screen.Session{Host: config}}
	m.session.Settings = screen.LoadSettings(config)
	m.settings = m.session.Settings
	m.refresh()
	m.companion = newCompanion(&screen.Env{Session: m.session, Ctx: ctx})
	return &dropCatcher{Model: m}
}

// The most that is drawn, whatever size a terminal claims.
const maxWidth, maxHeight = 500, 200

// model is the root model. It keeps the stack of screens and all that is round them.
type model struct {
	ctx       context.Context
	session   *screen.Session
	stack     []opened
	dialog    dialog           // nil unless one is open
	companion screen.Companion // nil outside a class
	settings  screen.Settings  // as last stored
	owed      []string         // the games that are to get a hint, by ID
	troubled  bool             // progress is not being saved

	// What the terminal has said about itself.
	window     screen.Size
	profile    colorprofile.Profile
	background host.Background
}

// Init implements [tea.Model].
func (m *model) Init() tea.Cmd {
	cmds := []tea.Cmd{tea.RequestBackgroundColor}
	select {
	case <-m.session.Host.Progress.Loaded():
		m.loaded()
	default:
		cmds = append(cmds, m.awaitProgress)
	}
	if m.companion != nil {
		cmds = append(cmds, m.companion.Init())
	}
	return tea.Batch(cmds...)
}

func (m *model) awaitProgress() tea.Msg {
	select {
	case <-m.session.Host.Progress.Loaded():
		return screen.LoadedMsg{}
	case <-m.ctx.Done():
		return nil
	}
}

func (m *model) loaded() {
	m.session.Settings = screen.LoadSettings(m.session.Host)
	m.settings = m.session.Settings
	if err := m.session.Host.Progress.Notice(); err != nil {
		m.session.Notice = m.session.Notice.And(notice.Say(notice.Warn, "%v.##a sentence", err))
	}
}

// checkSaving gives the reason when saving stops. The header goes on saying so.
func (m *model) checkSaving() {
	err := m.session.Host.Progress.Trouble()
	if err != nil && !m.troubled {
		m.session.Notice = m.session.Notice.And(notSaving(err))
	}
	m.troubled = err != nil
}

func notSaving(cause error) notice.Notice {
	return notice.Say(notice.Warn, "Progress is not being saved: %v.", cause)
}

// Update implements [tea.Model].
func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.window = screen.Size{W: min(max(msg.Width, 1), maxWidth), H: min(max(msg.Height, 1), maxHeight)}
	case tea.ColorProfileMsg:
		m.profile = msg.Profile
	case tea.BackgroundColorMsg:
		m.background = host.Light
		if msg.IsDark() {
			m.background = host.Dark
		}
	case screen.LoadedMsg:
		m.loaded()
	case written:
		if m.dialog != msg.dialog { // closed while the disk was busy
			m.session.Notice = msg.notice()
		}
	case screen.JobMsg:
		msg.Arrive()
	}

	var cmds []tea.Cmd
	input := isInput(msg)
	if len(m.stack) == 0 && (input || m.window != screen.Size{}) {
		m.refresh()
		cmds = append(cmds, m.begin())
	}
	if input {
		cmds = append(cmds, m.input(msg))
	} else {
		cmds = append(cmds, m.broadcast(msg))
	}
	cmds = append(cmds, m.serveRequests())
	m.countHelp()
	m.checkSaving()
	if m.refresh() {
		cmds = append(cmds, m.broadcast(screen.ChangedMsg{}))
	}
	if m.companion != nil && len(m.stack) > 0 {
		m.companion.Observe(m.top().Screen)
	}
	return m, tea.Batch(cmds...)
}

// refresh brings the session in line with the terminal and the settings, and
// reports whether that changed anything.
func (m *model) refresh() bool {
	s := m.session
	look := theme.For(theme.Look{
		Dark:      cmp.Or(s.Settings.Background, m.background) != host.Light,
		Depth:     theme.DepthOf(m.profile, s.Host.Getenv),
		ASCII:     s.Settings.ASCII,
		Lang:      cmp.Or(s.Settings.Lang, i18n.FromEnv(s.Host.Getenv)),
		NoLetters: s.Settings.NoLetters,
	})
	// Keys can arrive before the window's size does.
	window := cmp.Or(m.window, screen.Size{W: 80, H: 24})
	body := screen.Size{W: window.W, H: max(window.H-screen.ChromeHeight, 0)}
	if look == s.Theme && body == s.Size && s.Settings == m.settings {
		return false
	}
	s.Settings.Store(s.Host.Progress, m.settings)
	s.Theme, s.Size, m.settings = look, body, s.Settings
	return true
}

// Inspect is for the test driver. It gives the session, and the top screen and
// its name.
func (m *model) Inspect() (*screen.Session, route.Screen, screen.Screen) {
	return m.session, m.top().route, m.top().Screen
}
