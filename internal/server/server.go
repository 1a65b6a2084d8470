// Package server is the door to a classroom over SSH: signing in, commands and games.
package server

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"time"

	"charm.land/ssh"
	"github.com/charmbracelet/colorprofile"
	gossh "golang.org/x/crypto/ssh"

	"puzzlescope/i18n"
	"puzzlescope/internal/budget"
	"puzzlescope/internal/classroom"
	"puzzlescope/internal/roster"
	"puzzlescope/internal/server/paint"
	"puzzlescope/levels/course"
	"puzzlescope/tui/host"
)

// Config describes a server. Only Dir and Run are required.
type Config struct {
	// Dir is the data folder.
	Dir string
	// Run carries out a remote user's command, and returns its exit status.
	Run func(context.Context, Remote) int

	// Tidy gives unused memory back to the system.
	Tidy func()

	// Teachers and AuthorizedKeys name files of public keys. They are read at
	// each sign-in, so they can be edited during a class.
	Teachers, AuthorizedKeys string
	// Password is asked of everyone whose key is in neither file.
	Password string
	// Roster lists the only students who may come. It is nil if anyone may.
	Roster *roster.Roster

	// Lang is the host's language, for what is said during sign-in.
	Lang   i18n.Lang
	Limits Limits
	Log    *slog.Logger
}

// Class describes the room that such a server is a door to.
func (c Config) Class() classroom.Config {
	return classroom.Config{
		Dir: c.Dir, Lang: c.Lang, Players: c.Limits.WithDefaults().Players, Log: c.Log,
		Taught: c.Teachers != "", Roster: c.Roster,
	}
}

// Limits bound what clients can use. A zero field takes its default.
type Limits struct {
	// Players is how many sessions may run at once, teachers aside.
	Players int
	// Memory is the bytes that the server keeps within, by granting searches less.
	Memory int64
	// Search is the longest that a search may run.
	Search time.Duration
	// Handshake is the time to sign in, Idle the time allowed without input, and
	// Stall the time that a client may leave output unread.
	Handshake, Idle, Stall time.Duration
}

// WithDefaults fills in the zero fields.
func (l Limits) WithDefaults() Limits {
	return Limits{
		Players: cmp.Or(l.Players, 300),
		Memory:  cmp.Or(l.Memory, 1<<30),
		Search:  cmp.Or(l.Search, 10*time.Second),
		// This includes a first-time student reading and accepting the host key.
		Handshake: cmp.Or(l.Handshake, 2*time.Minute),
		Idle:      cmp.Or(l.Idle, time.Hour),
		Stall:     cmp.Or(l.Stall, time.Minute),
	}
}

// Remote is a remote user's command, with all that it may touch.
type Remote struct {
	Args     []string
	In       io.Reader
	Out, Err io.Writer
	// Getenv reads the few variables that the client may send.
	Getenv func(string) string
	// Profile is how many colours the client's terminal shows.
	Profile colorprofile.Profile
	// Width is that of the client's terminal, or 0 without one.
	Width  int
	Budget host.Budget
	// Reach is [classroom.Room.Reach], or nil for a teacher.
	Reach func(lesson string, slides []course.Slide) int
	// Play runs the game in the client's terminal. It takes only the config's
	// Start and Flags, and is nil without a terminal.
	Play func(context.Context, *host.Config) error
}

// grace is how long a session that has been told to end may take to say goodbye.
const grace = 3 * time.Second

var errStopping = errors.New("the server is stopping")

// Server is an SSH server that has not yet started, or is running.
type Server struct {
	config Config
	ssh    *ssh.Server
	gate   *gate
	budget *budget.Budget
	frames *paint.Cache
	tidier tidier

	// Set by Serve.
	ctx    context.Context
	room   *classroom.Room
	phones host.Phones
}

// New checks the key files, and reads or makes the host key.
func New(config Config) (*Server, error) {
	config.Limits = config.Limits.WithDefaults()
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	for _, path := range []string{config.Teachers, config.AuthorizedKeys} {
		if keys, err := readKeys(path); err != nil {
			return nil, err
		} else if path != "" && len(keys) == 0 {
			return nil, i18n.Errorf("%s holds no public key", path)
		}
	}
	s := &Server{config: config, gate: newGate(config.Limits.Players), frames: paint.NewCache()}
	s.tidier.tidy = func() {
		s.frames.Clear()
		if config.Tidy != nil {
			config.Tidy()
		}
	}
	s.budget = budget.New(config.Limits.Memory, config.Limits.Search, s.gate.count)
	key, err := hostKey(config.Dir, config.Log)
	if err != nil {
		return nil, err
	}
	s.ssh = &ssh.Server{Version: "puzzlescope"}
	s.ssh.AddHostKey(key)
	s.ssh.ConnCallback = s.connect
	s.ssh.ServerConfigCallback = s.authConfig
	s.ssh.Handler = handle
	// Sessions are all there is: no forwarding of ports, and no subsystems.
	s.ssh.ChannelHandlers = map[string]ssh.ChannelHandler{"session": s.openSession}
	s.ssh.RequestHandlers = map[string]ssh.RequestHandler{}
	s.ssh.SubsystemHandlers = map[string]ssh.SubsystemHandler{}
	return s, nil
}

// Fingerprint returns the host key's, as ssh shows it.
func (s *Server) Fingerprint() string {
	return gossh.FingerprintSHA256(s.ssh.HostSigners[0].PublicKey())
}

// Serve seats players in a room until ctx ends. It then ends every game, restoring its
// terminal. Phones may be nil. It may be called once.
func (s *Server) Serve(ctx context.Context, listener net.Listener, room *classroom.Room, phones host.Phones) error {
	var stop context.CancelCauseFunc
	s.ctx, stop = context.WithCancelCause(context.WithoutCancel(ctx))
	s.room, s.phones = room, phones
	s.config.Log.Info("listening", "address", listener.Addr().String(), "fingerprint", s.Fingerprint())

	unwatch := context.AfterFunc(ctx, func() { _ = listener.Close() })
	defer unwatch()
	err := s.ssh.Serve(listener)
	if ctx.Err() != nil {
		err = nil
	}

	s.config.Log.Info("stopping")
	stop(errStopping)
	// Clients hang up once told that their session has ended. Cutting them off
	// sooner could discard the output that restores their terminals.
	wait, cancel := context.WithTimeout(context.Background(), grace)
	defer cancel()
	_ = s.ssh.Shutdown(wait)
	s.gate.closeAll()
	return err
}

// early words a message that is sent before a client has said what it reads.
// English always comes with it, since ssh garbles what its locale cannot show.
func (s *Server) early(m i18n.Msg, args ...any) string {
	text := i18n.English.T(m, args...)
	if local := s.config.Lang.T(m, args...); local != text {
		text += " / " + local
	}
	return text
}
