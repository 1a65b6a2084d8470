package screen

import (
	"context"
	"sync/atomic"

	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// Env is a screen's surroundings. Only Ctx and Host may be used outside Update
// and View.
type Env struct {
	*Session
	// Ctx is cancelled when the screen closes.
	Ctx context.Context

	counted []string // the IDs given to CountHelp
}

// Session is the part of an [Env] that all of one player's screens share. The
// root model keeps it up to date.
type Session struct {
	// Host has a Getenv, Progress and Budget that are never nil.
	Host  *host.Config
	Theme *theme.Theme
	// Size is the size of the body.
	Size Size
	// Settings may be changed by a screen; the root model applies and stores them.
	Settings Settings
	// Notice covers the screen's own status line until the next key or click.
	Notice notice.Notice

	requests []Request
	help     []levels.Level
	jobs     atomic.Int32
}

// T translates a message into the player's language.
func (s *Session) T(m i18n.Msg, args ...any) string { return s.Theme.T(m, args...) }

// Frames says how many of the frames that an animation wants may be drawn: none
// if animation is off, and fewer on a busy server.
func (s *Session) Frames(want int) int {
	if s.Settings.NoAnimation {
		return 0
	}
	return s.Host.Budget.Frames(want)
}

// Say puts a message on the status line until the next key or click.
func (s *Session) Say(tone notice.Tone, m i18n.Msg, args ...any) {
	s.Notice = notice.Say(tone, m, args...)
}

// SaveLevel puts a level among the player's own, and says how that went.
func (s *Session) SaveLevel(level levels.Level) {
	name, progress := widget.LevelName(s.Theme, level), s.Host.Progress
	progress.SaveOwnLevel(host.OwnLevel{ID: levels.ID(level), Name: name, Text: levels.Text(level)})
	if err := progress.Trouble(); err != nil {
		s.Say(notice.Warn, "It will last only until you quit, so export it too: %v", err)
	} else {
		s.Say(notice.Good, "Saved as “%s” among your levels.", name)
	}
}

// Busy reports whether any [Job] has yet to finish.
func (s *Session) Busy() bool { return s.jobs.Load() > 0 }

// Request is something for the root model to do as soon as Update returns. It is
// not a command, because a key typed ahead would overtake a command and reach
// the wrong screen.
type Request struct {
	// Close closes the top screen. It comes first.
	Close bool
	// Quit ends the game.
	Quit bool
	// Open is a screen to open.
	Open *route.Start
	// Export is a file to offer to the player.
	Export *Export
	// Share is text to show and copy.
	Share string
}

// Export is a file to save, or over SSH to show and copy.
type Export struct {
	Name string
	Data []byte
	// Head, if there is one, begins a new file, and says that Data is to be added to
	// the end of one that exists.
	Head []byte
}

// Open opens a screen on top of this one.
func (s *Session) Open(start route.Start) { s.requests = append(s.requests, Request{Open: &start}) }

// Replace opens a screen in place of this one.
func (s *Session) Replace(start route.Start) {
	s.requests = append(s.requests, Request{Close: true, Open: &start})
}

// Back closes this screen.
func (s *Session) Back() { s.requests = append(s.requests, Request{Close: true}) }

// Quit ends the game.
func (s *Session) Quit() { s.requests = append(s.requests, Request{Quit: true}) }

// Export asks the player where to save data, suggesting a name.
func (s *Session) Export(name string, data []byte) {
	s.requests = append(s.requests, Request{Export: &Export{Name: name, Data: data}})
}

// Share copies text for the player to pass on, and shows it.
func (s *Session) Share(text string) { s.requests = append(s.requests, Request{Share: text}) }

// Append asks the player for a file to add data to. A new one begins with a head.
func (s *Session) Append(name string, head, data []byte) {
	s.requests = append(s.requests, Request{Export: &Export{name, data, head}})
}

// TakeRequests hands the root model what has been asked since it last called.
func (s *Session) TakeRequests() []Request {
	requests := s.requests
	s.requests = nil
	return requests
}
