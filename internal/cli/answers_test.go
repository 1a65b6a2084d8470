package cli_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"puzzlescope/internal/cli"
	"puzzlescope/internal/server/sshtest"
)

const (
	pageDown, pageUp = "\x1b[6~", "\x1b[5~"
	quiz             = "# Quiz\n\n---\n\nWelcome\n\n---\n\nWhich is it?\n\n- [ ] this\n- [x] that\n\n---\n\nThe secret\n\n---\n\nGoodbye\n"
)

// taught is a server with the quiz, and its teacher.
type taught struct {
	*testing.T
	dir, address string
	teacher      sshtest.User
}

func teachQuiz(t *testing.T, dir string, flags ...string) taught {
	lessons, key := t.TempDir(), sshtest.NewKey(t)
	sshtest.Must(t, os.WriteFile(filepath.Join(lessons, "quiz.md"), []byte(quiz), 0o600))
	flags = append(flags, "--lessons", lessons, "--teacher", sshtest.KeyFile(t, key))
	return taught{t, dir, startServer(t, dir, flags...), sshtest.User{Name: "teacher", Key: key}}
}

func (c taught) dial(name string) *sshtest.Client {
	if name == c.teacher.Name {
		return sshtest.Dial(c, c.address, c.teacher)
	}
	return sshtest.Dial(c, c.address, sshtest.User{Name: name})
}

func (c taught) open(name, command string) *sshtest.Terminal {
	return c.dial(name).Open(command, sshtest.Options{})
}

// expectRun runs a command, which must print something and end with a status.
func (c taught) expectRun(name, command string, status int, want string) {
	c.Helper()
	out, errs, got := c.dial(name).Run(command, "")
	if got != status || !strings.Contains(out+errs, want) || status != 0 && out != "" {
		c.Errorf("%s: status %d\n%s%s", command, got, out, errs)
	}
}

func TestAnAnswerStaysWithTheTeacher(t *testing.T) {
	t.Parallel()
	c := teachQuiz(t, t.TempDir())
	c.expectRun("student-a", "lesson quiz --export", 2, "not revealed yet")
	c.expectRun("teacher", "lesson quiz --export", 0, "[x] that")
	early := c.open("student-a", "lesson quiz --slide 3")
	early.Expect("Welcome", "A question comes next")

	teacher := c.open("teacher", "lesson quiz")
	teacher.Expect("Welcome")
	teacher.Type(":")
	early.Expect("live")
	early.Type("<")
	early.Expect("exploring on your own")
	early.Type(pageDown + pageDown)
	early.Expect("< rejoin", "A question comes next")

	teacher.Type(pageDown)
	early.Expect("Vote: press") // brought back
	for _, keys := range []string{"<", "\x1b"} {
		early.Type("1")
		early.Expect("Your vote: [1]")
		early.Type(keys)
		early.Expect("Everyone stays")
	}
	late := c.open("student-b", "play classic")
	late.Expect("Vote: press")
	late.Type(pageDown + "2")
	teacher.Expect("2 of 2 voted")

	teacher.Type(pageUp)
	teacher.Expect("Welcome", "a question is still open")
	for _, command := range []string{"lesson quiz --export", "solve classic", "levels", "lab classic --svg -", "check classic --max-states 9"} {
		c.expectRun("student-a", command, 3, "has asked a question")
	}
	c.expectRun("teacher", "solve classic", 0, "81 moves")
	teacher.Type(pageDown)
	teacher.Expect("2 of 2 voted")
	for _, term := range []*sshtest.Terminal{early, late} {
		if raw := term.Raw.String(); strings.Contains(raw, "secret") || strings.Contains(raw, "Sword") {
			t.Errorf("a student was sent %q", raw)
		}
	}

	teacher.Type(pageDown)
	late.Expect("The secret", "You were right", "2 votes")
	early.Expect("You chose [1]")
	late.Type("<")
	late.Expect("exploring on your own", "< rejoin")
	late.Type(pageDown)
	late.Expect("Goodbye")
	c.expectRun("student-a", "lesson quiz --export", 0, "[x] that")
}

func TestNobodyReadsAheadOfTheTeacher(t *testing.T) {
	t.Parallel()
	c := teachQuiz(t, t.TempDir())
	c.expectRun("student-a", "lesson bfs --export", 0, "[x]")
	teacher := c.open("teacher", "lesson bfs")
	teacher.Expect("PgUp")
	teacher.Type(":")
	teacher.Expect("live to 0")
	c.expectRun("student-a", "lesson bfs --export", 2, "not revealed yet")
	c.expectRun("student-a", "lesson astar --export", 0, "[x]")
}

func TestPredictModeHoldsTheClassBetweenItsQuestions(t *testing.T) {
	t.Parallel()
	c := teachQuiz(t, t.TempDir())
	teacher, student := c.open("teacher", "lab classic"), c.open("student-a", "")
	teacher.Expect("event 0")
	teacher.Type(":p")
	student.Expect("Vote: press")
	student.Type("1")
	teacher.Expect("1 of 1 voted")
	teacher.Type(pageDown)
	student.Expect("You were right")
	student.Type("<")
	student.Expect("Everyone stays")
	teacher.Type("\x1b")
	teacher.Until("predict mode ends", func(screen string) bool { return !strings.Contains(screen, "vote") })
	c.expectRun("student-a", "solve classic", 0, "81 moves")
}

func TestARosterMakesAStudentOneIdentity(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	list := filepath.Join(dir, "class.csv")
	sshtest.Must(t, os.WriteFile(list, []byte("Name;Student ID\r\nstudent-a;0042\r\nstudent-b;0043\r\n"), 0o600))
	printed := func(args ...string) string {
		var out strings.Builder
		cli.Run(t.Context(), hostEnv(dir, &out, &out), args)
		return out.String()
	}
	code := regexp.MustCompile(`student-a,0042,,(\S+)`).FindStringSubmatch(printed("codes", list))[1]

	c := teachQuiz(t, dir, "--roster", list)
	c.expectRun("student-a", "solve classic", 2, "needs the code")
	c.expectRun("guest-k7qm2xhd", "", 2, "needs the code")
	c.expectRun("2222-2222", "solve classic", 2, "No student of this class")
	teacher := c.open("teacher", "lesson quiz --slide 2")
	teacher.Expect("Which is it?")
	keyed := sshtest.Dial(t, c.address, sshtest.User{Name: code, Key: sshtest.NewKey(t)}).Open("", sshtest.Options{})
	windows := []*sshtest.Terminal{c.open(code, ""), c.open(strings.ToUpper(code), ""), keyed}
	keyed.Expect("You are student-a, with the student ID 0042")
	teacher.Type(":")
	for i, choice := range []string{"2", "1", "2"} {
		windows[i].Expect("Which is it?")
		windows[i].Type(choice)
		keyed.Expect("Your vote: [" + choice)
	}
	teacher.Expect("1 of 1 voted")
	teacher.Type(pageDown + "&/water-1\r")
	keyed.Expect("The teacher has set this level")
	keyed.Type("132123")
	teacher.Expect("student-b offline", "1 of 2 solved")
	for want, args := range map[string][]string{
		`,student_id\r\nstudent-a,student:0042,Which is it\?,.*,right,2,.*,0042\r\n$`:                                  {"results", "--votes"},
		`,student_id\r\nstudent-a,student:0042,First Pour,.*,solved,3,.*,0042\r\nstudent-b,.*,unsolved,0,.*,0043\r\n$`: {"results"},
	} {
		if !sshtest.Eventually(func() bool { return regexp.MustCompile(want).MatchString(printed(args...)) }) {
			t.Errorf("%s printed %s", args, printed(args...))
		}
	}

	printed("codes", list, "--renew", "42")
	c.expectRun(code, "solve classic", 2, "No student of this class")
}
