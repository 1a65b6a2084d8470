package server

import (
	"context"
	"encoding/binary"
	"io"
	"net"
	"sync"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
)

const (
	// sessionsPerConnection is the cap that OpenSSH has too.
	sessionsPerConnection = 10
	// spare is how many connections an address may have beyond the players.
	spare = 8
)

// gate counts connections and sessions. A whole class may share
// one address, so each cap on an address is as large as the class.
type gate struct {
	players int

	mu       sync.Mutex
	links    map[*link]struct{}
	sessions int
}

func newGate(players int) *gate {
	return &gate{players: players, links: map[*link]struct{}{}}
}

// link is one connection.
type link struct {
	net.Conn
	address string
	// timer hangs up on a connection that has no session.
	timer *time.Timer

	// Guarded by gate.mu.
	sessions int
	signIn   gossh.ServerPreAuthConn // non-nil once messages can be sent
}

type linkKey struct{}

func linkOf(ctx context.Context) *link { return ctx.Value(linkKey{}).(*link) }

// connect admits a connection, or returns nil.
func (s *Server) connect(ctx ssh.Context, conn net.Conn) net.Conn {
	address, _, _ := net.SplitHostPort(conn.RemoteAddr().String())
	l := &link{Conn: conn, address: address}
	if !s.gate.add(l) {
		s.config.Log.Warn("refused", "address", address, "reason", "too many connections")
		turnAway(conn, s.early("Too many connections. Try again in a minute."))
		return nil
	}
	l.timer = time.AfterFunc(s.config.Limits.Handshake, func() {
		s.config.Log.Info("timed out", "address", address)
		s.gate.mu.Lock()
		signIn := l.signIn
		s.gate.mu.Unlock()
		_ = conn.SetWriteDeadline(time.Now().Add(grace))
		if signIn != nil {
			_ = signIn.SendAuthBanner(s.early("Signing in took too long. Connect again.") + "\n") // refused once signed in
		}
		_ = conn.Close()
	})
	ctx.SetValue(linkKey{}, l)
	context.AfterFunc(ctx, func() { s.gate.remove(l) })
	return conn
}

// turnAway sends SSH's disconnect message (RFC 4253, section 11.1), which ssh
// prints, without spending a key exchange on it.
func turnAway(conn net.Conn, why string) {
	const tooManyConnections, block = 12, 8
	payload := gossh.Marshal(struct {
		Reason            uint32 `sshtype:"1"`
		Message, Language string
	}{Reason: tooManyConnections, Message: why})
	padding := 2*block - (5+len(payload))%block
	packet := binary.BigEndian.AppendUint32([]byte("SSH-2.0-puzzlescope\r\n"), uint32(1+len(payload)+padding))
	packet = append(append(append(packet, byte(padding)), payload...), make([]byte, padding)...)
	_ = conn.SetDeadline(time.Now().Add(time.Second))
	_, _ = conn.Write(packet)
	// Closing with input unread would reset the connection, and lose the message.
	_, _ = io.CopyN(io.Discard, conn, 1<<16)
}

// add leaves room beyond the players, so that those who find the server full are
// told so in their own language, and a teacher still gets in. One address cannot
// take all of that room.
func (g *gate) add(l *link) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	waiting := 0
	for other := range g.links {
		if other.address == l.address && other.sessions == 0 {
			waiting++
		}
	}
	if waiting >= g.players+spare || len(g.links) >= 3*(g.players+spare) {
		return false
	}
	g.links[l] = struct{}{}
	return true
}

func (g *gate) remove(l *link) {
	g.mu.Lock()
	defer g.mu.Unlock()
	l.timer.Stop()
	delete(g.links, l)
}

func (g *gate) closeAll() {
	g.mu.Lock()
	defer g.mu.Unlock()
	for l := range g.links {
		_ = l.Close()
	}
}

// count returns the number of sessions, teachers aside.
func (g *gate) count() int {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.sessions
}

// enter counts a session. It is not ok if its connection has too many, and full
// if the server has.
func (g *gate) enter(l *link, teacher bool) (ok, full bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if l.sessions == sessionsPerConnection {
		return false, false
	}
	l.timer.Stop()
	l.sessions++
	if teacher {
		return true, false
	}
	g.sessions++
	return true, g.sessions > g.players
}

// leave undoes an enter that was ok. A connection that is left without sessions
// may linger, as ssh's ControlMaster does.
func (g *gate) leave(l *link, teacher bool, linger time.Duration) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if !teacher {
		g.sessions--
	}
	l.sessions--
	if _, open := g.links[l]; open && l.sessions == 0 {
		l.timer.Reset(linger)
	}
}
