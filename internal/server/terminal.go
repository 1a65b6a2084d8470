package server

import (
	"cmp"

	gossh "golang.org/x/crypto/ssh"
)

// The most that is drawn. Every frame costs time and memory for each cell.
const maxWidth, maxHeight = 300, 100

// window is the part of a client's terminal that the game uses.
type window struct {
	width, height int
	// clamped means that the terminal is larger.
	clamped bool
}

// newWindow takes a size of 0 as unknown.
func newWindow(width, height uint32) window {
	return window{
		width:   int(min(cmp.Or(width, 80), maxWidth)),
		height:  int(min(cmp.Or(height, 24), maxHeight)),
		clamped: width > maxWidth || height > maxHeight,
	}
}

func (s *session) size() window {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.window
}

// terminalRequest reads a "pty-req" (RFC 4254, section 6.2).
func (s *session) terminalRequest(payload []byte) {
	var request struct {
		Term          string
		Width, Height uint32
		Rest          []byte `ssh:"rest"`
	}
	if gossh.Unmarshal(payload, &request) != nil {
		return
	}
	s.setenv("TERM", request.Term)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.window = newWindow(request.Width, request.Height)
}

// resizeRequest reads a "window-change" (RFC 4254, section 6.7).
func (s *session) resizeRequest(payload []byte) bool {
	var request struct {
		Width, Height uint32
		Rest          []byte `ssh:"rest"`
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if gossh.Unmarshal(payload, &request) != nil || s.window == (window{}) {
		return false
	}
	s.window = newWindow(request.Width, request.Height)
	signal(s.resized)
	return true
}

// signal wakes the receiver of a channel with room for one, and never waits.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
