package server

import (
	"cmp"
	"slices"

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
	select {
	case s.resized <- struct{}{}:
	default: // the game has yet to see the last one
	}
	return true
}

// filteredChannel takes over the requests that the library handles badly: it
// keeps every variable that it is sent, and blocks on a resize that nobody reads.
type filteredChannel struct {
	gossh.NewChannel
	session *session
}

func (c filteredChannel) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	channel, requests, err := c.NewChannel.Accept()
	if err != nil {
		return nil, nil, err
	}
	c.session.raw = watchedWriter{channel, c.session}
	rest := make(chan *gossh.Request)
	go func() {
		defer close(rest)
		for request := range requests {
			switch request.Type {
			case "env":
				_ = request.Reply(c.session.setenvRequest(request.Payload), nil)
			case "window-change":
				_ = request.Reply(c.session.resizeRequest(request.Payload), nil)
			case "pty-req":
				// The library only needs to know that line ends are to be translated.
				c.session.terminalRequest(request.Payload)
				rest <- request
			case "shell", "exec":
				rest <- request
			default:
				_ = request.Reply(false, nil)
			}
		}
	}()
	return channel, rest, nil
}

func (s *session) setenvRequest(payload []byte) bool {
	var variable struct{ Name, Value string }
	return gossh.Unmarshal(payload, &variable) == nil && s.setenv(variable.Name, variable.Value)
}

// setenv keeps only what says how to draw, and in which language.
func (s *session) setenv(name, value string) bool {
	wanted := []string{"TERM", "TERM_PROGRAM", "COLORTERM", "NO_COLOR", "LANGUAGE", "LANG", "LC_ALL", "LC_MESSAGES", "LC_CTYPE"}
	if !slices.Contains(wanted, name) || len(value) > 64 {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.env[name] = value
	return true
}

func (s *session) getenv(name string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.env[name]
}

func (s *session) environ() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	list := []string{} // Bubble Tea takes nil to mean the server's own
	for name, value := range s.env {
		list = append(list, name+"="+value)
	}
	return list
}
