package server

import (
	"bytes"
	"encoding/csv"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"puzzlescope/internal/classroom"
	. "puzzlescope/internal/server/sshtest"
)

func taught(t *testing.T, command string) (*served, *Terminal) {
	key := NewKey(t)
	s := serve(t, Config{Teachers: KeyFile(t, key)})
	teacher := s.open(User{Name: "Li", Key: key}, command)
	teacher.Expect("You are the teacher")
	return s, teacher
}

func TestFollowingSteppingOffAndRejoining(t *testing.T) {
	t.Parallel()
	s, teacher := taught(t, "watch classic")
	ann := s.open(User{Name: "ann"}, "play water-2")
	ann.Type("13:") // only the teacher may present
	ann.Expect("moves 1")
	teacher.Expect("0 / 81")
	teacher.Type(":\x1b[C\x1b[C")
	ann.Expect("2 / 81", "live")

	late := s.dial(User{Name: "late"}).Open("", Options{Width: 120, Height: 40, Env: map[string]string{"LANG": "zh_CN"}})
	late.Expect("2 / 81", "横刀立马", "跟随 Li")
	teacher.Expect("live to 2")

	ann.Type("<\x1b[D")
	ann.Expect("1 / 81")
	teacher.Type("\x1b[C")
	late.Expect("3 / 81")
	teacher.Expect("live to 1")
	ann.Expect("1 / 81", "< rejoin")
	ann.Type("<")
	ann.Expect("3 / 81")

	teacher.Close()
	ann.Expect("The presentation is over", "1 / 81")
	ann.Type("\x1b")
	ann.Expect("moves 1")
}

func TestVoting(t *testing.T) {
	t.Parallel()
	s, teacher := taught(t, "lab classic")
	ann, bob := s.open(User{Name: "ann"}, ""), s.open(User{Name: "bob"}, "")
	teacher.Expect("event 0")
	teacher.Type(":p")
	ann.Expect("Vote: press")
	bob.Expect("Vote: press")
	ann.Type("21")
	bob.Type("2")
	ann.Expect("Your vote: [1] new")
	teacher.Expect("2 of 2 voted ━━━")
	bob.Close() // his vote stands
	s.awaitSeats(2)
	teacher.Type("\x1b[6~") // PgDn reveals
	ann.Expect("You were right", "2 votes", "✓ [1] new ███", "█ 1 · 50%")
	teacher.Expect("2 votes", "[2] duplicate ▒▒▒")
	teacher.Type("\x1b[6~")
	teacher.Expect("0 of 1 voted")
	ann.Expect("Vote: press")
	ann.Type("3")
	teacher.Expect("1 of 1 voted")
	s.expectCSV(classroom.WriteVotes, []int{0, 4, 5, 6, 7, 8},
		"name status vote vote_text answer answer_text", "ann right 1 new 1 new", "bob wrong 2 duplicate 1 new", "ann unrevealed 3 symmetric  ")
}

func TestARaceKeepsItsQuestionDuringTheVote(t *testing.T) {
	t.Parallel()
	s, teacher := taught(t, "race water-11")
	ann := s.open(User{Name: "ann"}, "")
	teacher.Expect("tick 0")
	teacher.Type(":")
	ann.Expect("answer first? Vote: press")
	teacher.Expect("answer first? 0 of 1 voted")
}

// expectCSV waits until some columns of an export have the rows given.
func (s *served) expectCSV(write func(io.Writer, string) (int, error), columns []int, want ...string) {
	s.t.Helper()
	var file strings.Builder
	if !Eventually(func() bool {
		file.Reset()
		_, err := write(&file, s.config.Dir)
		text, marked := strings.CutPrefix(file.String(), "\ufeff")
		rows, _ := csv.NewReader(strings.NewReader(text)).ReadAll()
		return err == nil && marked && slices.EqualFunc(rows, want, func(row []string, want string) bool {
			var cells []string
			for _, column := range columns {
				cells = append(cells, row[column])
			}
			return strings.Join(cells, " ") == want
		})
	}) {
		s.t.Errorf("the export is:\n%s", &file)
	}
}

func TestTheProjectorNeitherVotesNorShowsTheTally(t *testing.T) {
	t.Parallel()
	li, ann := User{Name: "Li", Key: NewKey(t)}, User{Name: "ann", Key: NewKey(t)}
	s := serve(t, Config{Teachers: KeyFile(t, li.Key)})
	teacher, projector, student, second := s.open(li, "lab classic"), s.open(li, ""), s.open(ann, ""), s.open(ann, "")
	teacher.Expect("event 0")
	teacher.Type(":p")
	projector.Expect("< rejoin")
	projector.Type("<1")
	student.Expect("Vote: press")
	second.Expect("Vote: press")
	student.Type("2")
	second.Expect("Your vote: [2]")
	teacher.Expect("live to 1", "1 of 1 voted [1] new: 0 [2] duplicate: 1")
	projector.Expect("1 of 1 voted ━━━")
	teacher.Type("\x1b[6~")
	projector.Expect("1 vote", "▒ 1 · 100%")
}

func TestSeveralSetLevels(t *testing.T) {
	t.Parallel()
	li, ann := User{Name: "Li", Key: NewKey(t)}, User{Name: "ann", Key: NewKey(t)}
	config := Config{Dir: t.TempDir(), Teachers: KeyFile(t, li.Key)}
	s := serve(t, config)
	teacher, student := s.open(li, "play water-2"), s.open(ann, "")
	teacher.Expect("moves 0")
	student.Expect("You are ann")
	teacher.Type("&/water-1 classic\r")
	student.Expect("set 2 levels, and this is number 1")
	student.Type(winningKeys + "\x0e")
	student.Expect("this is number 2", "par 81")
	teacher.Type("+")
	student.Expect("set 3 levels, and this is number 2")
	teacher.Expect("ann playing ★★★", "0 of 1 solved")
	s.stop()

	s = serve(t, config)
	teacher, student = s.open(li, ""), s.open(ann, "")
	student.Expect("set 3 levels, and this is number 2")
	student.Type("&\x1b[B\r")
	student.Expect("this is number 3")
	teacher.Expect("You are the teacher")
	teacher.Type("&\x1b[C")
	teacher.Expect("First Pour · par 3", "ann ✓ solved 3 0", "1 of 1 solved")
	teacher.Type("\x1b[C--")
	teacher.Expect("Set level ─", "ann ✓ solved 3 0")
	s.expectCSV(classroom.WriteResults, []int{0, 4, 6}, "name status par", "ann solved 3", "ann unsolved 81", "ann unsolved 7")
}

func TestMarksOfNamesakesAndSecondWindows(t *testing.T) {
	t.Parallel()
	s, teacher := taught(t, "play water-1")
	ann, other := User{Name: "ann", Key: NewKey(t)}, User{Name: "Ann", Key: NewKey(t)}
	tagOf := func(u User) string { return "#" + ssh.FingerprintSHA256(u.Key.PublicKey())[len("SHA256:"):][:4] }
	teacher.Type("&S")
	one, two, namesake := s.open(ann, ""), s.open(ann, ""), s.open(other, "")
	for _, term := range []*Terminal{one, two, namesake} {
		term.Expect("The teacher has set this level")
	}
	one.Type("\x14")
	teacher.Expect("ann "+tagOf(ann)+" playing 0 1", "Ann "+tagOf(other)+" not started")
	two.Type(winningKeys + "&")
	two.Expect("ann " + tagOf(ann))
	teacher.Expect("✓ solved 3 1")

	// The results outlive both the student's connection and the file.
	namesake.Close()
	s.awaitSeats(3)
	want := []string{"name status hints", "Ann unsolved 0", "ann solved 1"}
	s.expectCSV(classroom.WriteResults, []int{0, 4, 8}, want...)
	Must(t, os.WriteFile(filepath.Join(s.config.Dir, "progress.db"), bytes.Repeat([]byte("x"), 9999), 0o600))
	s.expectCSV(classroom.WriteResults, []int{0, 4, 8}, want...)
}

func TestAFollowerWhoStopsReadingHoldsUpNobody(t *testing.T) {
	t.Parallel()
	s, teacher := taught(t, "watch classic")
	flood = make(chan struct{})
	stuck, output := io.Pipe()
	defer stuck.Close()
	s.dial(User{Name: "stuck"}).Start("flood-in-game", Options{}, output)
	ann := s.open(User{Name: "ann"}, "")
	teacher.Expect("0 / 81")
	teacher.Type(":")
	teacher.Expect("live to 2")

	// Fill the stuck client's SSH window, so that its game blocks on the next frame.
	close(flood)

	for _, frame := range []string{"1 / 81", "2 / 81", "3 / 81", "4 / 81", "5 / 81"} {
		teacher.Type("\x1b[C")
		teacher.Expect(frame)
		ann.Expect(frame)
	}
}

func TestASetLevelFromTableToSpreadsheet(t *testing.T) {
	t.Parallel()
	s, teacher := taught(t, "play water-1")
	ming := s.open(User{Name: "ming"}, "class")
	ming.Type("#小明\r&")
	evil := s.dial(User{Name: "=1+1\x1b[2J\a"})
	evilTerm := evil.Open("play classic", Options{})
	teacher.Type("&")
	teacher.Expect("小明 connected", "=1+1 connected")
	teacher.Type("S")
	ming.Expect("The teacher has set this level")
	evilTerm.Expect("The teacher has set this level")
	s.open(User{Name: "late"}, "").Expect("The teacher has set this level")

	ming.Type("\x14")
	teacher.Expect("小明 playing 0 1")
	ming.Type(winningKeys)
	evilTerm.Type(winningKeys[:2])
	teacher.Expect("小明 ✓ solved 3 1", "=1+1 playing 1 0", "late not started", "1 of 3 solved")
	evil.Drop()
	teacher.Expect("=1+1 offline 1 0")

	s.expectCSV(classroom.WriteResults, []int{0, 4, 5, 8}, "name status moves hints", "'=1+1 unsolved 1 0", "late unsolved 0 0", "小明 solved 3 1")
}

func TestASetLevelSurvivesARestart(t *testing.T) {
	t.Parallel()
	li, ann, bob := User{Name: "Li", Key: NewKey(t)}, User{Name: "ann", Key: NewKey(t)}, User{Name: "bob", Key: NewKey(t)}
	config := Config{Dir: t.TempDir(), Teachers: KeyFile(t, li.Key)}
	s := serve(t, config)
	teacher := s.open(li, "play water-1")
	teacher.Expect("moves 0")
	teacher.Type("&")
	teacher.Expect("S sets")
	teacher.Type("S")
	for student, keys := range map[User]string{ann: winningKeys, bob: winningKeys[:2]} {
		term := s.open(student, "")
		term.Expect("The teacher has set this level")
		term.Type(keys)
	}
	teacher.Expect("ann ✓ solved 3 0", "bob playing 1 0")
	s.stop()

	s = serve(t, config)
	teacher = s.open(li, "class")
	teacher.Expect("First Pour · par 3", "1 of 2 solved", "ann ✓ solved 3 0", "bob offline 1 0")
	teacher.Type("!")
	teacher.Expect("ann won in 3", "bob at move 1")
	teacher.Type("\r")
	teacher.Expect("ann · First Pour", "every move was a best one")
	teacher.Type("&")
	term := s.open(bob, "")
	term.Expect("The teacher has set this level", "moves 1")
	term.Type("&")
	term.Expect("play the set level")
	term.Type("\r") // which must not restart it
	term.Expect("The teacher has set this level", "moves 1")
	term.Type(winningKeys[2:])
	teacher.Expect("2 of 2 solved")
	teacher.Type("-")
	teacher.Expect("None yet")
	s.stop()

	serve(t, config).open(li, "class").Expect("None yet")
	if rows, err := classroom.WriteResults(io.Discard, config.Dir); rows != 2 {
		t.Errorf("the results have %d rows (%v)", rows, err)
	}
}
