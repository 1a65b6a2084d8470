// Package sshtest plays the game through a real SSH client and a terminal
// emulator, for tests and benchmarks.
package sshtest

import (
	"bytes"
	"crypto/ed25519"
	"errors"
	"image/color"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"golang.org/x/crypto/ssh"
)

// Patience is how long anything is waited for. Only a failing test waits so long.
const Patience = 30 * time.Second

// Must fails the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Eventually reports whether a condition came to hold in time.
func Eventually(holds func() bool) bool {
	for deadline := time.Now().Add(Patience); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// NewKey makes a private key.
func NewKey(t testing.TB) ssh.Signer {
	_, private, err := ed25519.GenerateKey(nil)
	Must(t, err)
	key, err := ssh.NewSignerFromKey(private)
	Must(t, err)
	return key
}

// KeyFile writes a key's public half to a new file, and returns its path.
func KeyFile(t testing.TB, key ssh.Signer) string {
	path := filepath.Join(t.TempDir(), "keys")
	Must(t, os.WriteFile(path, ssh.MarshalAuthorizedKey(key.PublicKey()), 0o600))
	return path
}

// Buffer is a bytes.Buffer that goroutines can share.
type Buffer struct {
	mu   sync.Mutex
	data bytes.Buffer
}

func (b *Buffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.data.Write(p)
}

func (b *Buffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.data.String()
}

// User is how to sign in. Without a key it is a guest.
type User struct {
	Name     string
	Key      ssh.Signer
	Password string
}

// Client is a connection.
type Client struct {
	*ssh.Client
	t    testing.TB
	conn *net.TCPConn
}

// TryDial signs in to a server on this machine. An error includes what the server said.
func TryDial(t testing.TB, address string, user User) (*Client, error) {
	var said string
	config := &ssh.ClientConfig{
		User:            user.Name,
		HostKeyCallback: ssh.InsecureIgnoreHostKey(),
		BannerCallback:  func(message string) error { said += message; return nil },
	}
	if user.Key != nil {
		config.Auth = append(config.Auth, ssh.PublicKeys(user.Key))
	}
	config.Auth = append(config.Auth, ssh.KeyboardInteractive(func(_, _ string, questions []string, _ []bool) ([]string, error) {
		return []string{user.Password}[:len(questions)], nil
	}))
	conn, err := net.Dial("tcp", address)
	if err != nil {
		return nil, err
	}
	t.Cleanup(func() { conn.Close() })
	link, channels, requests, err := ssh.NewClientConn(conn, address, config)
	if err != nil {
		return nil, errors.Join(err, errors.New(said))
	}
	return &Client{ssh.NewClient(link, channels, requests), t, conn.(*net.TCPConn)}, nil
}

// Dial is [TryDial] for a sign-in that must work.
func Dial(t testing.TB, address string, user User) *Client {
	t.Helper()
	client, err := TryDial(t, address, user)
	Must(t, err)
	return client
}

// Drop resets the connection without a word, as a failing network does.
func (c *Client) Drop() {
	_ = c.conn.SetLinger(0)
	_ = c.conn.Close()
}

// Run runs a command without a terminal.
func (c *Client) Run(command, input string) (stdout, stderr string, status int) {
	c.t.Helper()
	session, err := c.NewSession()
	Must(c.t, err)
	defer session.Close()
	var out, errs bytes.Buffer
	session.Stdin, session.Stdout, session.Stderr = strings.NewReader(input), &out, &errs
	status = exitStatus(session.Run(command))
	return out.String(), errs.String(), status
}

// exitStatus is -1 for a session that ended without one.
func exitStatus(err error) int {
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		return exit.ExitStatus()
	} else if err != nil {
		return -1
	}
	return 0
}

// Options describe a terminal. The zero value is a dark xterm that gives its size
// as 0x0, and so is drawn at 80x24.
type Options struct {
	Width, Height int
	Env           map[string]string
	Light         bool
}

// Start runs a command, or with "" the shell, on a terminal whose input and output
// are the caller's to handle.
func (c *Client) Start(command string, o Options, out io.Writer) (*ssh.Session, io.Writer) {
	c.t.Helper()
	session, err := c.NewSession()
	Must(c.t, err)
	for name, value := range o.Env {
		_ = session.Setenv(name, value) // like ssh, carry on if it is refused
	}
	Must(c.t, session.RequestPty("xterm-256color", o.Height, o.Width, nil))
	in, err := session.StdinPipe()
	Must(c.t, err)
	session.Stdout, session.Stderr = out, out
	if command == "" {
		Must(c.t, session.Shell())
	} else {
		Must(c.t, session.Start(command))
	}
	return session, in
}

// Terminal is a session on an emulated terminal.
type Terminal struct {
	*ssh.Session
	// Raw is all that was received.
	Raw Buffer

	t      testing.TB
	status chan int

	inMu sync.Mutex
	in   io.Writer

	mu       sync.Mutex
	emulator *vt.Emulator
}

// Open is [Client.Start] on an emulated terminal.
func (c *Client) Open(command string, o Options) *Terminal {
	c.t.Helper()
	term := &Terminal{t: c.t, status: make(chan int, 1), emulator: vt.NewEmulator(80, 24)}
	if o.Width > 0 {
		term.emulator.Resize(min(o.Width, 320), min(o.Height, 110))
	}
	if o.Light {
		term.emulator.SetBackgroundColor(color.White)
	}
	term.Session, term.in = c.Start(command, o, term)
	go func() { // the terminal's answers to queries
		answer := make([]byte, 256)
		for {
			n, err := term.emulator.Read(answer)
			if err != nil {
				return
			}
			term.Type(string(answer[:n]))
		}
	}()
	go func() {
		status := exitStatus(term.Session.Wait())
		_ = term.emulator.InputPipe().(io.Closer).Close()
		term.status <- status
	}()
	return term
}

func (term *Terminal) Write(p []byte) (int, error) {
	term.mu.Lock()
	defer term.mu.Unlock()
	_, _ = term.Raw.Write(p)
	return term.emulator.Write(p)
}

// Type sends keys.
func (term *Terminal) Type(keys string) {
	term.inMu.Lock()
	defer term.inMu.Unlock()
	_, _ = io.WriteString(term.in, keys) // a closed session shows in what is expected next
}

// Resize changes the window.
func (term *Terminal) Resize(width, height int) {
	term.mu.Lock()
	term.emulator.Resize(min(width, 320), min(height, 110))
	term.mu.Unlock()
	Must(term.t, term.WindowChange(height, width))
}

// Text returns what is on screen.
func (term *Terminal) Text() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.emulator.String()
}

// Until waits for the screen to meet a condition.
func (term *Terminal) Until(what string, holds func(screen string) bool) {
	term.t.Helper()
	if !Eventually(func() bool { return holds(term.Text()) }) {
		term.t.Fatalf("waited in vain for %s on:\n%s", what, term.Text())
	}
}

// Expect waits for each text to be on screen. Any run of spaces matches one.
func (term *Terminal) Expect(texts ...string) {
	term.t.Helper()
	for _, text := range texts {
		term.Until(text, func(screen string) bool { return strings.Contains(strings.Join(strings.Fields(screen), " "), text) })
	}
}

// Ended waits for the session to end, and returns its exit status.
func (term *Terminal) Ended() int {
	term.t.Helper()
	select {
	case status := <-term.status:
		return status
	case <-time.After(Patience):
		term.t.Fatalf("the session did not end:\n%s", term.Text())
		return 0
	}
}
