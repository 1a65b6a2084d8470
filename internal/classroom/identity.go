package classroom

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/i18n"
	"puzzlescope/internal/store"
)

// A guest resumes by signing in under a user name such as guest-k7qm2xhd, which
// needs no prompt and works in every client.
const (
	guestPrefix = "guest-"
	codeLength  = 8
	// codeLetters has no two that look alike.
	codeLetters = "23456789abcdefghjkmnpqrstuvwxyz"
)

// IsLogin reports whether a user name is meant as a resume code. A mistyped one
// must not become a new player, nor a name for all to see.
func IsLogin(user string) bool {
	return strings.HasPrefix(user, guestPrefix) && len(user) >= len(guestPrefix)+codeLength-1
}

// Visitor is what a front end knows of someone who has come to its door.
type Visitor struct {
	Address string
	// Key is the fingerprint of a key that they have shown to be theirs, if any, and
	// Teacher says that it is a teacher's.
	Key     string
	Teacher bool
	// User is a login, or else suggests a new player's display name.
	User string
}

// identity is who a seat belongs to.
type identity struct {
	// id is a key's fingerprint, or for a guest a hash of the login.
	id      string
	login   string // a guest's
	teacher bool
}

func (who identity) isGuest() bool { return who.login != "" }

func guest(login string) identity {
	hash := sha256.Sum256([]byte(login))
	return identity{id: "guest:" + base64.RawURLEncoding.EncodeToString(hash[:12]), login: login}
}

// label tells players apart in logs and exports. A guest's is too short to find
// the login from by trying them all.
func label(id string) string {
	if strings.HasPrefix(id, "guest:") {
		return id[:min(len(id), len("guest:")+4)]
	}
	return id
}

// tag tells apart two players of one name. It is how their [label] begins, after the colon.
func tag(id string) string {
	_, hash, _ := strings.Cut(id, ":")
	return hash[:min(len(hash), 4)]
}

func newLogin() string {
	login := []byte(guestPrefix)
	for len(login) < len(guestPrefix)+codeLength {
		var b [1]byte
		rand.Read(b[:])
		if i := int(b[0] % 32); i < len(codeLetters) {
			login = append(login, codeLetters[i])
		}
	}
	return string(login)
}

// identify returns who is playing, with their progress loaded. The caller
// releases it.
func (r *Room) identify(ctx context.Context, v Visitor) (identity, *store.Player, error) {
	login := strings.ToLower(v.User)
	who := identity{id: v.Key, teacher: v.Teacher}
	if IsLogin(login) {
		who = guest(login)
	} else if v.Key == "" {
		who = guest(newLogin())
	}
	player := r.store.Player(who.id)
	select {
	case <-player.Loaded():
	case <-ctx.Done():
		player.Release()
		return who, nil, context.Cause(ctx)
	}
	known := player.Setting(store.NameSetting) != ""
	if IsLogin(login) {
		wrong := i18n.Errorf("No guest has that resume code. Check it, or sign in under your own name to start afresh.")
		if trouble := r.store.Trouble(); trouble != nil { // the code may well be right
			wrong = i18n.Errorf("That resume code was not found, perhaps because %v", trouble)
		}
		if err := r.Guess(v.Address, known, wrong); err != nil {
			player.Release()
			return who, nil, err
		}
	}
	if !known {
		player.SetSetting(store.NameSetting, cmp.Or(cleanName(v.User), "?"))
	}
	return who, player, nil
}

// cleanName makes a display name short, and safe to show.
func cleanName(name string) string {
	const maxBytes, maxWidth = 256, 20
	name = ansi.Truncate(printable(name[:min(len(name), maxBytes)]), maxWidth, "")
	// A leading mark would combine with whatever is drawn before the name.
	return strings.TrimLeftFunc(strings.TrimSpace(name), func(r rune) bool { return r == ' ' || unicode.IsMark(r) })
}

// printable reduces text to one line of printing characters.
func printable(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.IsPrint(r) {
			return r
		}
		return -1
	}, ansi.Strip(strings.ToValidUTF8(text, "")))), " ")
}
