package server

import (
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	. "puzzlescope/internal/server/sshtest"
)

// borrowed offers one key, and has only another to sign with.
type borrowed struct {
	ssh.Signer
	public ssh.PublicKey
}

func (b borrowed) PublicKey() ssh.PublicKey { return b.public }

func TestWhoGetsIn(t *testing.T) {
	t.Parallel()
	teacher, listed, stranger := NewKey(t), NewKey(t), NewKey(t)
	const password = "open sesame"
	users := []User{
		{Key: teacher}, {Key: listed}, {Key: stranger}, {},
		{Key: stranger, Password: password}, {Password: password}, {Password: "wrong"},
		{Key: borrowed{stranger, teacher.PublicKey()}},
	}
	// T is a teacher, k a player with a key, g a guest and - a refusal.
	for want, config := range map[string]Config{
		"Tkkgkggg": {},
		"T---kg--": {Password: password},
		"Tk------": {AuthorizedKeys: KeyFile(t, listed)},
		"Tk--kg--": {AuthorizedKeys: KeyFile(t, listed), Password: password},
	} {
		config.Teachers = KeyFile(t, teacher)
		s, got := serve(t, config), ""
		for _, user := range users {
			user.Name = "x"
			client, err := TryDial(t, s.address, user)
			if err != nil {
				got += "-"
				continue
			}
			term := client.Open("class", Options{})
			term.Expect("change my name")
			switch screen := term.Text(); {
			case strings.Contains(screen, "Students"):
				got += "T"
			case strings.Contains(screen, "Resume code"):
				got += "g"
			default:
				got += "k"
			}
			client.Close()
		}
		// A failed signature may end the attempt, or fall back on being a guest.
		if last := len(want) - 1; got[:last] != want[:last] || got[last] != '-' && got[last] != want[last] {
			t.Errorf("got %s, want %s", got, want)
		}
		if strings.Contains(s.log.String(), password) {
			t.Error("the password is in the log")
		}
	}
}

func TestAKeyCanBeAddedDuringAClass(t *testing.T) {
	t.Parallel()
	list, late := KeyFile(t, NewKey(t)), User{Name: "x", Key: NewKey(t)}
	s := serve(t, Config{AuthorizedKeys: list})
	if _, err := TryDial(t, s.address, late); err == nil || !strings.Contains(err.Error(), "only to the keys on its list") {
		t.Error("before:", err)
	}
	Must(t, os.WriteFile(list, append([]byte("a slip\n"), ssh.MarshalAuthorizedKey(late.Key.PublicKey())...), 0o600))
	s.dial(late)
}

func TestBadKeyFiles(t *testing.T) {
	t.Parallel()
	key := string(ssh.MarshalAuthorizedKey(NewKey(t).PublicKey()))
	for text, want := range map[string]string{
		"# nobody\n":                          "holds no public key",
		key + "\nssh-ed25519 AAAA\n":          "line 3: this is not",
		`from="10.0.0.1" ` + key:              "line 1: options",
		"-----BEGIN OPENSSH PRIVATE KEY-----": "is a private key",
	} {
		path := filepath.Join(t.TempDir(), "keys")
		Must(t, os.WriteFile(path, []byte(text), 0o600))
		if _, err := New(Config{Dir: t.TempDir(), Teachers: path}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestGuessingIsThrottled(t *testing.T) {
	t.Parallel()
	teacher := NewKey(t)
	s := serve(t, Config{Password: "right", Teachers: KeyFile(t, teacher), Limits: Limits{Players: 2}})
	for try := 1; ; try++ {
		_, err := TryDial(t, s.address, User{Name: "x", Password: "wrong"})
		if strings.Contains(err.Error(), "Too many wrong tries") && try > 4 {
			break
		} else if !strings.Contains(err.Error(), "Wrong password") || try == 50 {
			t.Fatalf("try %d: %v", try, err)
		}
	}
	s.dial(User{Name: "x", Key: teacher})
}

func TestAFullServerSaysSo(t *testing.T) {
	t.Parallel()
	teacher := NewKey(t)
	s := serve(t, Config{Teachers: KeyFile(t, teacher), Limits: Limits{Players: 2}})
	first := s.open(User{Name: "a"}, "")
	s.open(User{Name: "b"}, "")
	s.awaitSeats(2)
	s.open(User{Name: "c"}, "").Expect("The server is full, with 2 players")
	s.open(User{Name: "t", Key: teacher}, "").Expect("You are the teacher")
	first.Type("\x03")
	if !Eventually(func() bool { _, _, status := s.dial(User{Name: "c"}).Run("env", ""); return status == 0 }) {
		t.Error("the place that was left is not free")
	}
}

func TestTooManyConnections(t *testing.T) {
	t.Parallel()
	s := serve(t, Config{Limits: Limits{Players: 1}})
	for range 1 + spare {
		s.dial(User{Name: "x"})
	}
	if _, err := TryDial(t, s.address, User{Name: "x"}); !strings.Contains(fmt.Sprint(err), "Too many connections") {
		t.Error(err)
	}
}

func TestASlowSignInTimesOut(t *testing.T) {
	t.Parallel()
	s := serve(t, Config{Limits: Limits{Handshake: 200 * time.Millisecond}})
	conn, err := net.Dial("tcp", s.address)
	Must(t, err)
	defer conn.Close()
	conn.SetDeadline(time.Now().Add(Patience))
	_, err = io.ReadAll(conn)
	Must(t, err)
}

func TestClientsThatCannotAnswerAPrompt(t *testing.T) {
	t.Parallel()
	password := []ssh.AuthMethod{ssh.Password("anything")}
	for _, c := range []struct {
		config Config
		open   bool
	}{{Config{}, true}, {Config{Password: "right"}, false}, {Config{AuthorizedKeys: KeyFile(t, NewKey(t))}, false}} {
		s := serve(t, c.config)
		for user, methods := range map[string][]ssh.AuthMethod{"ann": password, "anonymous": nil, "guest-k7qm2xhd": nil} {
			client, err := ssh.Dial("tcp", s.address, &ssh.ClientConfig{User: user, Auth: methods, HostKeyCallback: ssh.InsecureIgnoreHostKey()})
			if err == nil {
				client.Close()
			}
			if (err == nil) != c.open {
				t.Errorf("%s on %+v: %v", user, c.config, err)
			}
		}
	}
}
