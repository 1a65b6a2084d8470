package classroom

import (
	"cmp"
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base64"
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/i18n"
	"puzzlescope/internal/roster"
	"puzzlescope/internal/store"
)

// A guest resumes by signing in under a user name such as guest-k7qm2xhd, which
// needs no prompt and works in every client.
const (
	guestPrefix = "guest-"
	codeLength  = 8
)

// studentPrefix begins the player of a student on the roster, and their ID follows it.
const studentPrefix = "student:"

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
	// User is a student's code or a guest's login, or else suggests a new player's display name.
	User string
	// Browser says that they can only follow and vote. A browser keeps its login, so
	// it need not be told from others by its name and address.
	Browser bool
	// Returning says that the door has let this User in before, so it is no guess.
	Returning bool
}

// guess is [Room.Guess] for a visitor's code. One who is returning is not shut out by
// the wrong guesses of others at their address.
func (r *Room) guess(v Visitor, right bool, wrong error) error {
	if v.Returning && right {
		return nil
	}
	return r.Guess(v.Address, right, wrong)
}

// identity is who a seat belongs to.
type identity struct {
	// id is a key's fingerprint, a student's ID, or for a guest a hash of the login.
	id      string
	login   string // a guest's
	teacher bool
}

func (who identity) isGuest() bool { return who.login != "" }

func guest(login string) identity {
	hash := sha256.Sum256([]byte(login))
	return identity{id: "guest:" + base64.RawURLEncoding.EncodeToString(hash[:12]), login: login}
}

// studentID is empty for a player who did not come by the roster.
func studentID(player string) string {
	if id, is := strings.CutPrefix(player, studentPrefix); is {
		return id
	}
	return ""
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
	if student := studentID(id); student != "" {
		return ansi.Truncate(student, 12, "")
	}
	_, hash, _ := strings.Cut(id, ":")
	return hash[:min(len(hash), 4)]
}

// students lists the roster, if there is one, as it last was without a fault.
func (r *Room) students() []roster.Student {
	if r.config.Roster == nil {
		return nil
	}
	students, err := r.config.Roster.Students()
	if err != nil {
		r.config.Log.Error("bad roster", "error", err)
	}
	return students
}

// Admit returns the student whose code a visitor gave. Where there is a roster, it
// refuses all others but teachers. Its error is fit to show to the visitor.
func (r *Room) Admit(v Visitor) (roster.Student, error) {
	code, isCode := roster.Code(v.User)
	if r.config.Roster == nil || v.Teacher && !isCode {
		return roster.Student{}, nil
	}
	if !isCode {
		return roster.Student{}, i18n.Errorf("This class needs the code that the teacher gave you, in place of your name. It looks like 7kqm-2xhd.")
	}
	students := r.students()
	at := slices.IndexFunc(students, func(s roster.Student) bool { return subtle.ConstantTimeCompare([]byte(s.Code), []byte(code)) == 1 })
	if err := r.guess(v, at >= 0, i18n.Errorf("No student of this class has that code. Check it, or ask the teacher.")); err != nil {
		return roster.Student{}, err
	}
	return students[at], nil
}

// identify returns who is playing, with their progress loaded. The caller
// releases it.
func (r *Room) identify(ctx context.Context, v Visitor) (identity, *store.Player, error) {
	student, err := r.Admit(v)
	if err != nil {
		return identity{}, nil, err
	}
	login := strings.ToLower(v.User)
	resuming := IsLogin(login) && r.config.Roster == nil
	who := identity{id: v.Key, teacher: v.Teacher}
	switch {
	case student.ID != "":
		who = identity{id: studentPrefix + student.ID}
	case resuming:
		who = guest(login)
	case v.Key == "":
		who = guest(guestPrefix + roster.Random(roster.Letters, codeLength))
	}
	player := r.store.Player(who.id)
	select {
	case <-player.Loaded():
	case <-ctx.Done():
		player.Release()
		return who, nil, context.Cause(ctx)
	}
	known := player.Setting(store.NameSetting) != ""
	if resuming {
		wrong := i18n.Errorf("No guest has that resume code. Check it, or sign in under your own name to start afresh.")
		if trouble := r.store.Trouble(); trouble != nil { // the code may well be right
			wrong = i18n.Errorf("That resume code was not found, perhaps because %v", trouble)
		}
		if err := r.guess(v, known, wrong); err != nil {
			player.Release()
			return who, nil, err
		}
	}
	if student.ID != "" {
		player.SetSetting(store.NameSetting, student.Name)
	} else if !known {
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
