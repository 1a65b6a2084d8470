package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	"github.com/anmitsu/go-shlex"
	"github.com/charmbracelet/colorprofile"
	gossh "golang.org/x/crypto/ssh"

	"puzzlescope/i18n"
	"puzzlescope/internal/classroom"
)

// Why a session may end, besides errStopping.
var (
	errGone  = errors.New("the client has gone")
	errIdle  = errors.New("idle for too long")
	errFull  = errors.New("the server is full")
	errHeld  = errors.New("a question is open")
	errPanic = errors.New("panic")
)

// session is one SSH channel: one command, or one game.
//
// Wish's Bubble Tea middleware would not do: it trusts the client's window size,
// and does not notice a channel that closes while its connection stays.
type session struct {
	server *Server
	conn   *gossh.ServerConn
	link   *link
	log    *slog.Logger

	// ctx ends with the channel, or when end is called.
	ctx     context.Context
	end     context.CancelCauseFunc
	idle    *time.Timer
	full    bool
	resized chan struct{}
	playing atomic.Bool                    // a game has the keyboard
	seat    atomic.Pointer[classroom.Seat] // that game's

	// Set by the time the command starts. On a terminal, out makes "\n" begin a
	// line, and raw does not.
	channel  ssh.Session
	out, raw io.Writer
	writing  sync.Mutex

	mu     sync.Mutex
	env    map[string]string
	window window // zero without a terminal
}

// sessionContext gives the library's callbacks a channel's session. Their own
// context is the connection's.
type sessionContext struct {
	ssh.Context
	session *session
}

func (s *session) teacher() bool { return s.conn.Permissions.Extensions[teacherExtension] != "" }

func (s *session) visitor() classroom.Visitor {
	return classroom.Visitor{Address: s.link.address, Key: s.conn.Permissions.Extensions[keyExtension], Teacher: s.teacher(), User: s.conn.User()}
}

// openSession returns when the channel has closed.
func (s *Server) openSession(srv *ssh.Server, conn *gossh.ServerConn, channel gossh.NewChannel, ctx ssh.Context) {
	sess := &session{server: s, conn: conn, link: linkOf(ctx), env: map[string]string{}, resized: make(chan struct{}, 1)}
	sess.log = s.config.Log.With("address", conn.RemoteAddr().String())
	entered, full := s.gate.enter(sess.link, sess.teacher())
	sess.full = full
	if !entered {
		_ = channel.Reject(gossh.ResourceShortage, s.early("Too many sessions on one connection."))
		return
	}
	s.tidier.note(s.gate.count())
	defer func() {
		s.gate.leave(sess.link, sess.teacher(), s.config.Limits.Idle)
		s.tidier.note(s.gate.count())
	}()

	sess.ctx, sess.end = context.WithCancelCause(s.ctx)
	defer sess.end(errGone)
	// The wait for a command is part of signing in.
	sess.idle = time.AfterFunc(s.config.Limits.Handshake, sess.idled)
	defer sess.idle.Stop()

	closed := make(chan struct{})
	defer close(closed)
	defer context.AfterFunc(sess.ctx, func() {
		select {
		case <-closed:
		case <-time.After(grace):
			_ = sess.link.Close()
		}
	})()
	ssh.DefaultSessionHandler(srv, conn, filteredChannel{channel, sess}, sessionContext{ctx, sess})
}

// idled ends the session, unless it may be listening to a presentation.
func (s *session) idled() {
	if seat := s.seat.Load(); s.ctx.Err() == nil && seat != nil && seat.Watching() {
		s.active()
		return
	}
	s.end(errIdle)
}

func (s *session) active() {
	if s.ctx.Err() == nil {
		s.idle.Reset(s.server.config.Limits.Idle)
	}
}

// handle runs the client's command.
func handle(channel ssh.Session) {
	s := channel.Context().(sessionContext).session
	s.channel, s.out = channel, watchedWriter{channel, s}
	s.active()
	// A terminal has one stream, or a message could overtake the end of the game.
	began, stderr := time.Now(), s.out
	if s.size() == (window{}) {
		stderr = watchedWriter{channel.Stderr(), s}
	}

	status := 2
	if s.full {
		s.end(errFull)
	} else {
		s.protect(func() { status = s.run(stderr) })
	}

	cause := context.Cause(s.ctx)
	if words := s.farewell(cause); words != "" {
		fmt.Fprintln(stderr, words)
		status = 3
	}
	s.log.Info("session ended", "status", status, "seconds", int(time.Since(began).Seconds()), "cause", cause)
	_ = channel.Exit(status)
	s.end(nil)
}

func (s *session) run(stderr io.Writer) int {
	args, err := shlex.Split(s.channel.RawCommand(), true)
	if err != nil {
		fmt.Fprintln(stderr, i18n.FromEnv(s.getenv).T("The command has a quote that is not closed."))
		return 2
	}
	if _, err := s.server.room.Admit(s.visitor()); err != nil {
		fmt.Fprintln(stderr, i18n.FromEnv(s.getenv).Err(err))
		return 2
	}
	ctx, interrupt := context.WithCancel(s.ctx)
	defer interrupt()
	input := s.readInput(ctx, interrupt)
	remote := Remote{
		Args: args, In: input, Out: s.out, Err: stderr,
		Getenv: s.getenv, Profile: colorprofile.NoTTY, Width: s.size().width,
		Budget: s.server.budget.Share(s.teacher()),
	}
	if !s.teacher() {
		remote.Out, remote.Err, remote.Reach = heldWriter{s.out, s}, heldWriter{stderr, s}, s.server.room.Reach
	}
	if remote.Width > 0 {
		// Detection would consult the server's terminfo and tmux.
		remote.Profile = colorprofile.Env(s.environ())
		remote.In = newLineEditor(input, s.out)
		remote.Play = (&game{session: s, input: input, profile: remote.Profile}).play
	}
	return s.server.config.Run(ctx, remote)
}

// protect keeps a panic to this session.
func (s *session) protect(run func()) {
	defer func() {
		if fault := recover(); fault != nil {
			s.log.Error("panic", "error", fmt.Sprint(fault), "stack", string(debug.Stack()))
			s.end(errPanic)
		}
	}()
	run()
}

// farewell says why the server ended a session, if it did.
func (s *session) farewell(cause error) string {
	lang := i18n.FromEnv(s.getenv)
	switch cause {
	case errStopping:
		return lang.T("The server is stopping. Connect again later to carry on.")
	case errIdle:
		return lang.T("Disconnected after %v without input. Connect again to carry on.", s.server.config.Limits.Idle)
	case errFull:
		return lang.N(s.server.config.Limits.Players, "The server is full, with %d player. Try again later.", "The server is full, with %d players. Try again later.", s.server.config.Limits.Players)
	case errHeld:
		return lang.T("The teacher has asked a question. Commands work again once it is answered.")
	case errPanic:
		return lang.T("Something went wrong in this session. Connect again to carry on.")
	}
	return ""
}

// watchedWriter hangs up on a client that has stopped reading. Until then only
// that client's own game waits.
type watchedWriter struct {
	writer  io.Writer
	session *session
}

func (w watchedWriter) Write(p []byte) (int, error) {
	w.session.writing.Lock()
	defer w.session.writing.Unlock()
	stalled := time.AfterFunc(w.session.server.config.Limits.Stall, func() {
		w.session.log.Warn("the client stopped reading")
		_ = w.session.link.Close()
	})
	defer stalled.Stop()
	return w.writer.Write(p)
}

// heldWriter ends a student's command that prints while a question is open, whenever
// it began. A game needs no ending, since it shows the presentation then.
type heldWriter struct {
	writer  io.Writer
	session *session
}

func (w heldWriter) Write(p []byte) (int, error) {
	if !w.session.playing.Load() && w.session.server.room.Held() {
		w.session.end(errHeld)
		return 0, errHeld
	}
	return w.writer.Write(p)
}
