package server

import (
	"encoding/csv"
	"io"
	"slices"
	"strings"
	"testing"

	. "puzzlescope/internal/app/server/sshtest"
	"puzzlescope/internal/app/store"
	"puzzlescope/internal/host"
	"puzzlescope/internal/i18n"
	"puzzlescope/internal/route"
	"puzzlescope/levels"
)

func classroom(t *testing.T, command string) (*served, *Terminal) {
	key := NewKey(t)
	s := serve(t, Config{Teachers: KeyFile(t, key)})
	teacher := s.open(User{Name: "Li", Key: key}, command)
	teacher.Expect("You are the teacher")
	return s, teacher
}

func TestFollowingSteppingOffAndRejoining(t *testing.T) {
	t.Parallel()
	s, teacher := classroom(t, "watch classic")
	ann := s.open(User{Name: "ann"}, "play water-2")
	ann.Type("13P") // P is not hers
	ann.Expect("moves 1")
	teacher.Expect("0 / 81")
	teacher.Type("P\x1b[C\x1b[C")
	ann.Expect("2 / 81", "live")

	late := s.dial(User{Name: "late"}).Open("", Options{Width: 120, Height: 40, Env: map[string]string{"LANG": "zh_CN"}})
	late.Expect("2 / 81", "横刀立马", "跟随 Li")
	teacher.Expect("live to 2")

	ann.Type("F\x1b[D")
	ann.Expect("1 / 81")
	teacher.Type("\x1b[C")
	late.Expect("3 / 81")
	teacher.Expect("live to 1")
	ann.Expect("1 / 81", "F rejoin")
	ann.Type("F")
	ann.Expect("3 / 81")

	teacher.Close()
	ann.Expect("The presentation is over", "1 / 81")
	ann.Type("\x1b")
	ann.Expect("moves 1")
}

func TestVoting(t *testing.T) {
	t.Parallel()
	s, teacher := classroom(t, "lab classic")
	ann, bob := s.open(User{Name: "ann"}, ""), s.open(User{Name: "bob"}, "")
	teacher.Expect("event 0")
	teacher.Type("Pp")
	ann.Expect("Vote: press")
	bob.Expect("Vote: press")
	ann.Type("21")
	bob.Type("2")
	ann.Expect("Your vote: 1, new")
	teacher.Expect("2 of 2 voted new █ 1 duplicate █ 1")
	teacher.Type("\x1b[6~") // PgDn reveals
	ann.Expect("You were right", "✓ new █ 1")
	bob.Expect("You chose 2")
	teacher.Type("\x1b[6~")
	teacher.Expect("0 of 2 voted")
	ann.Expect("Vote: press")
}

func TestAFollowerWhoStopsReadingHoldsUpNobody(t *testing.T) {
	t.Parallel()
	s, teacher := classroom(t, "watch classic")
	stuck, output := io.Pipe()
	defer stuck.Close()
	s.dial(User{Name: "stuck"}).Start("", Options{}, output)
	ann := s.open(User{Name: "ann"}, "")
	teacher.Expect("0 / 81")
	teacher.Type("P")
	teacher.Expect("live to 2")

	// Fill the stuck client's SSH window, so that its game blocks on the next frame.
	var out io.Writer
	s.class.mu.Lock()
	for session, seat := range s.class.seats {
		if seat.member.name == "stuck" {
			out = session.out
		}
	}
	s.class.mu.Unlock()
	go out.Write(make([]byte, 8<<20))

	for _, frame := range []string{"1 / 81", "2 / 81", "3 / 81", "4 / 81", "5 / 81"} {
		teacher.Type("\x1b[C")
		teacher.Expect(frame)
		ann.Expect(frame)
	}
}

func TestASetLevelFromTableToSpreadsheet(t *testing.T) {
	t.Parallel()
	s, teacher := classroom(t, "play water-1")
	ming := s.open(User{Name: "ming"}, "class")
	ming.Type("N小明\rC")
	evil := s.dial(User{Name: "=1+1\x1b[2J\a"})
	evilTerm := evil.Open("play classic", Options{})
	teacher.Type("C")
	teacher.Expect("小明 connected", "=1+1 connected")
	teacher.Type("s")
	ming.Expect("The teacher has set this level")
	evilTerm.Expect("The teacher has set this level")
	s.open(User{Name: "late"}, "").Expect("The teacher has set this level")

	ming.Type("i")
	teacher.Expect("小明 playing 0 1")
	ming.Type(winningKeys)
	evilTerm.Type(winningKeys[:2])
	teacher.Expect("小明 ✓ solved 3 1", "=1+1 playing 1 0", "late not started", "1 of 3 solved")
	evil.Drop()
	teacher.Expect("=1+1 offline 1 0")

	want := []string{"name status moves hints", "'=1+1 unsolved 1 0", "late unsolved 0 0", "小明 solved 3 1"}
	var file strings.Builder
	if !Eventually(func() bool {
		file.Reset()
		_, err := WriteResults(&file, s.config.Dir)
		Must(t, err)
		text, marked := strings.CutPrefix(file.String(), "\ufeff")
		rows, _ := csv.NewReader(strings.NewReader(text)).ReadAll()
		return marked && slices.EqualFunc(rows, want, func(row []string, want string) bool {
			return strings.Join([]string{row[0], row[4], row[5], row[8]}, " ") == want
		})
	}) {
		t.Errorf("the results are:\n%s", &file)
	}
}

func TestASetLevelSurvivesARestart(t *testing.T) {
	t.Parallel()
	li, ann, bob := User{Name: "Li", Key: NewKey(t)}, User{Name: "ann", Key: NewKey(t)}, User{Name: "bob", Key: NewKey(t)}
	config := Config{Dir: t.TempDir(), Teachers: KeyFile(t, li.Key)}
	s := serve(t, config)
	teacher := s.open(li, "play water-1")
	teacher.Expect("moves 0")
	teacher.Type("C")
	teacher.Expect("s sets")
	teacher.Type("s")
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
	term := s.open(bob, "")
	term.Expect("The teacher has set this level", "moves 1")
	term.Type("C")
	term.Expect("play the set level")
	term.Type("\r") // which must not restart it
	term.Expect("The teacher has set this level", "moves 1")
	term.Type(winningKeys[2:])
	teacher.Expect("2 of 2 solved")
	teacher.Type("w")
	teacher.Expect("None yet")
	s.stop()

	serve(t, config).open(li, "class").Expect("None yet")
	if rows, err := WriteResults(io.Discard, config.Dir); rows != 2 {
		t.Errorf("the results have %d rows (%v)", rows, err)
	}
}

func TestNamesStayText(t *testing.T) {
	for name, want := range map[string]string{
		"  王\u3000小明\n":               "王 小明",
		"\x1b]52;c;aGk=\a\x1b[31mred": "red",
		"a\u202eb\u200b\xff":          "ab",
		"\u0301x":                     "x",
		strings.Repeat("长", 999):      strings.Repeat("长", 10),
		"@SUM(A1)":                    "'@SUM(A1)",
		"\t-2+3":                      "'-2+3",
		"＝1":                          "'＝1",
		"a; =1":                       "a;' =1",
	} {
		if got := asText(cleanName(name)); got != want {
			t.Errorf("%q became %q, want %q", name, got, want)
		}
	}
}

type asking host.Question

func (asking) Start() route.Start                { return route.Start{} }
func (a asking) Question() (host.Question, bool) { return host.Question(a), true }

func TestTheRulesOfTheHub(t *testing.T) {
	db := store.Open(t.TempDir())
	defer db.Close()
	h := newHub(db)
	join := func(id string) *seat {
		return h.join(new(session), identity{id: id, teacher: id == "teacher"}, db.Player(id))
	}
	teacher, ann, annAgain, bob := join("teacher"), join("ann"), join("ann"), join("bob")
	question := asking{ID: "first", Choices: make([]i18n.Phrase, 3), Answer: -1}
	level, _ := levels.Builtin("water-1")

	ann.Present(question)
	ann.SetLevel(&level)
	if state := bob.State(); state.Scene != nil || state.Task != nil || ann.Roster() != nil {
		t.Error("a student acted as a teacher")
	}

	teacher.Present(question)
	ann.Vote("first", 0)
	annAgain.Vote("first", 2) // one vote for each player, however many windows
	bob.Vote("earlier", 1)
	bob.Vote("first", 3)
	if got := teacher.State().Tally; !slices.Equal(got, []int{0, 0, 1}) || ann.State().Tally != nil {
		t.Errorf("the tally is %v, and a student sees %v", got, ann.State().Tally)
	}
	question.Answer = 1
	teacher.Show(question)
	bob.Vote("first", 1)
	if got := bob.State().Tally; !slices.Equal(got, []int{0, 0, 1}) {
		t.Errorf("after the reveal the tally is %v", got)
	}
	teacher.Show(asking{ID: "second", Choices: make([]i18n.Phrase, 3), Answer: -1})
	if ann.State().Vote != -1 {
		t.Error("a vote outlived its question")
	}

	teacher.SetLevel(&level)
	id := levels.ID(level)
	bob.report(host.Result{ID: id, Moves: 5, Stars: 2})
	bob.report(host.Result{ID: id, Moves: 1}) // trying again does not undo a win
	bob.report(host.Result{ID: "another level", Moves: 1, Stars: 3})
	ann.report(host.Result{ID: id, Moves: 4, Stars: 2})
	ann.report(host.Result{ID: id, Moves: 3, Stars: 3})
	roster, state := teacher.Roster(), teacher.State()
	if len(roster) != 2 || roster[0].Result.Moves != 3 || roster[1].Result.Moves != 5 || state.Solvers != 2 || state.Scene != nil {
		t.Errorf("the roster is %v, and the state %v", roster, state)
	}
}
