package server

import (
	"cmp"
	"crypto/sha256"
	"crypto/subtle"
	"os"
	"slices"
	"strings"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"puzzlescope/i18n"
	"puzzlescope/internal/classroom"
	"puzzlescope/internal/roster"
	"puzzlescope/levels/source"
)

// What signing in established, as extensions of the connection's permissions.
const (
	keyExtension     = "key" // the fingerprint; a guest has none
	teacherExtension = "teacher"
)

// anonymous is the user name of a guest whose client can answer no prompt.
const anonymous = "anonymous"

// authConfig decides who gets in:
//
//	a listed key   always
//	anyone else    with the password, if there is one;
//	               otherwise only if there is no list of authorized keys
func (s *Server) authConfig(ctx ssh.Context) *gossh.ServerConfig {
	l := linkOf(ctx)
	closed := s.config.AuthorizedKeys != "" && s.config.Password == ""
	config := &gossh.ServerConfig{
		MaxAuthTries: 6,
		PreAuthConnCallback: func(conn gossh.ServerPreAuthConn) {
			s.gate.mu.Lock()
			defer s.gate.mu.Unlock()
			l.signIn = conn
		},
		PublicKeyCallback: func(_ gossh.ConnMetadata, key gossh.PublicKey) (*gossh.Permissions, error) {
			if listed, _ := s.lookUp(key); closed && !listed {
				return nil, ssh.ErrPermissionDenied
			}
			return new(gossh.Permissions), nil
		},
		// Anyone can offer a public key, so nothing is concluded until it has signed.
		VerifiedPublicKeyCallback: func(_ gossh.ConnMetadata, key gossh.PublicKey, _ *gossh.Permissions, _ string) (*gossh.Permissions, error) {
			who := &gossh.Permissions{Extensions: map[string]string{keyExtension: gossh.FingerprintSHA256(key)}}
			listed, teacher := s.lookUp(key)
			if teacher {
				who.Extensions[teacherExtension] = "yes"
			}
			if !listed && s.config.Password != "" {
				return nil, &gossh.PartialSuccessError{Next: s.askPassword(l, who)}
			}
			return who, nil
		},
		// A client without a key falls back on this method. It asks nothing.
		KeyboardInteractiveCallback: func(gossh.ConnMetadata, gossh.KeyboardInteractiveChallenge) (*gossh.Permissions, error) {
			if closed {
				return nil, s.refuse(l, i18n.Errorf("This class is open only to the keys on its list."))
			}
			return new(gossh.Permissions), nil
		},
	}
	if !closed && s.config.Password == "" {
		// Some clients always ask for a password. Any will do.
		config.PasswordCallback = func(gossh.ConnMetadata, []byte) (*gossh.Permissions, error) {
			return new(gossh.Permissions), nil
		}
		// Every client tries no method at all first, and one that got in so would never
		// show its key. Only a user name that asks to be a guest, or is a code, may.
		config.NoClientAuth = true
		config.NoClientAuthCallback = func(conn gossh.ConnMetadata) (*gossh.Permissions, error) {
			user := strings.ToLower(conn.User())
			_, isCode := roster.Code(user)
			if user != anonymous && !classroom.IsLogin(user) && !(isCode && s.config.Roster != nil) {
				return nil, ssh.ErrPermissionDenied
			}
			return new(gossh.Permissions), nil
		}
	}
	if s.config.Password != "" {
		ask := s.askPassword(l, new(gossh.Permissions))
		config.PasswordCallback, config.KeyboardInteractiveCallback = ask.PasswordCallback, ask.KeyboardInteractiveCallback
	}
	return config
}

// askPassword returns both of SSH's ways to give a password.
func (s *Server) askPassword(l *link, who *gossh.Permissions) gossh.ServerAuthCallbacks {
	check := func(_ gossh.ConnMetadata, password []byte) (*gossh.Permissions, error) {
		got, want := sha256.Sum256(password), sha256.Sum256([]byte(s.config.Password))
		right := subtle.ConstantTimeCompare(got[:], want[:]) == 1
		if err := s.room.Guess(l.address, right, i18n.Errorf("Wrong password.")); err != nil {
			return nil, s.refuse(l, err)
		}
		return who, nil
	}
	return gossh.ServerAuthCallbacks{
		PasswordCallback: check,
		KeyboardInteractiveCallback: func(conn gossh.ConnMetadata, ask gossh.KeyboardInteractiveChallenge) (*gossh.Permissions, error) {
			answers, err := ask("", "", []string{s.early("Class password") + ": "}, []bool{false})
			if err != nil {
				return nil, err
			}
			return check(conn, []byte(answers[0]))
		},
	}
}

func (s *Server) refuse(l *link, why error) error {
	s.config.Log.Warn("refused", "address", l.address, "reason", why)
	return &gossh.BannerError{Err: ssh.ErrPermissionDenied, Message: s.early("%v", why) + "\n"}
}

// lookUp reports whether a key is in either file, and whether it is a teacher's.
func (s *Server) lookUp(key gossh.PublicKey) (listed, teacher bool) {
	in := func(path string) bool {
		keys, err := readKeys(path)
		if err != nil {
			s.config.Log.Error("bad key file", "error", err)
		}
		return slices.ContainsFunc(keys, func(k gossh.PublicKey) bool { return ssh.KeysEqual(k, key) })
	}
	teacher = in(s.config.Teachers)
	return teacher || in(s.config.AuthorizedKeys), teacher
}

// readKeys reads a file in the form of authorized_keys, or none for an empty
// path. It returns the good keys even beside an error, so that a slip of the
// editor does not lock out a class.
func readKeys(path string) ([]gossh.PublicKey, error) {
	if path == "" {
		return nil, nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text, _ := source.Decode(data, "") // a comment in another encoding spoils no key
	if strings.Contains(text, "PRIVATE KEY-----") {
		return nil, i18n.Errorf("%s is a private key; give the public one, whose name ends in .pub", path)
	}
	var keys []gossh.PublicKey
	var fault error
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		key, _, options, _, err := gossh.ParseAuthorizedKey([]byte(line))
		if err != nil {
			fault = cmp.Or(fault, i18n.Errorf("%s, line %d: this is not a public key", path, i+1))
		} else if len(options) > 0 {
			// Ignoring from= or expiry-time= would let in more than the file says.
			fault = cmp.Or(fault, i18n.Errorf("%s, line %d: options before a key are not supported", path, i+1))
		} else {
			keys = append(keys, key)
		}
	}
	return keys, fault
}
