package classroom

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/course"
	"puzzlescope/levels/play"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
)

// openRoom returns a function that seats the owner of a key. One key is "teacher".
func openRoom(t *testing.T, config Config) func(key string) *Seat {
	config.Dir = cmp.Or(config.Dir, t.TempDir())
	r := Open(config)
	t.Cleanup(func() { _ = r.Close() })
	return func(key string) *Seat { return join(t, r, Visitor{Key: key, Teacher: key == "teacher"}) }
}

func join(t *testing.T, r *Room, v Visitor) *Seat {
	t.Helper()
	seat, err := r.Join(t.Context(), v)
	if err != nil {
		t.Fatal(err)
	}
	return seat
}

// ask returns a slide with a question of three choices.
func ask(id string, answer int) *host.Slide {
	return &host.Slide{Question: course.Question{ID: id, Choices: slices.Repeat([]i18n.Phrase{i18n.Text("new")}, 3), Answer: answer}}
}

func TestTheRulesOfTheRoom(t *testing.T) {
	join := openRoom(t, Config{})
	teacher, ann, annAgain, bob := join("teacher"), join("ann"), join("ann"), join("bob")
	question := ask("first", -1)
	level, _ := levels.Builtin("water-1")

	ann.Present(question)
	ann.SetLevels([]levels.Level{level})
	if state := bob.State(); state.Slide != nil || state.Tasks != nil || ann.Table(0) != nil {
		t.Error("a student acted as a teacher")
	}

	teacher.Present(question)
	ann.Vote("first", 0)
	annAgain.Vote("first", 2) // one vote for each player, however many windows
	bob.Vote("earlier", 1)
	bob.Vote("first", 3)
	join("teacher").Vote("first", 0)
	if got := teacher.State().Tally; !slices.Equal(got, []int{0, 0, 1}) || ann.State().Tally != nil {
		t.Errorf("the tally is %v, and a student sees %v", got, ann.State().Tally)
	}
	teacher.Show(ask("first", 1))
	bob.Vote("first", 1)
	if got := bob.State().Tally; !slices.Equal(got, []int{0, 0, 1}) {
		t.Errorf("after the reveal the tally is %v", got)
	}
	for _, id := range []string{"first", "second"} { // asked again, and then another
		teacher.Show(ask(id, -1))
		if ann.State().Vote != -1 {
			t.Error("a vote outlived its poll")
		}
		ann.Vote(id, 0)
	}

	teacher.SetLevels([]levels.Level{level, level})
	id := levels.ID(level)
	progress := ann.Progress()
	progress.SaveGame(play.Saved{ID: id, Name: "begun", Hints: 2})
	progress.DeleteGame(id)
	if game, _ := progress.Game(id); game.Hints != 2 || len(progress.Games()) > 0 {
		t.Errorf("deleting a game left %+v", game)
	}
	bob.Progress().Record(play.Result{ID: id, Moves: 5, Stars: 2})
	bob.Progress().Record(play.Result{ID: id, Moves: 1}) // trying again does not undo a win
	bob.Progress().Record(play.Result{ID: "another level", Moves: 1, Stars: 3})
	ann.Progress().Record(play.Result{ID: id, Moves: 4, Stars: 2})
	ann.Progress().Record(play.Result{ID: id, Moves: 3, Stars: 3})
	table, state := teacher.Table(0), teacher.State()
	if len(table) != 2 || table[0].Marks[0].Moves != 3 || table[1].Marks[0].Moves != 5 ||
		state.Count.Finished != 2 || len(state.Tasks) != 1 || state.Slide != nil {
		t.Errorf("the table is %v, and the state %v", table, state)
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

func TestLookingBackKeepsTheVotes(t *testing.T) {
	join := openRoom(t, Config{})
	teacher, student := join("teacher"), join("student-a")
	teacher.Present(ask("first", 0))
	teacher.Show(ask("second", -1))
	student.Vote("second", 2)
	for _, earlier := range []*host.Slide{{}, ask("first", 0), ask("first", -1), ask("first", 0)} {
		teacher.Show(earlier)
		if err := student.Vote("second", 0); err == nil || !student.State().Held {
			t.Errorf("at %+v the student is free, or can vote", earlier.Question)
		}
	}
	teacher.Show(ask("second", -1))
	if state := student.State(); state.Vote != 2 || state.Tally != nil {
		t.Errorf("the student sees %+v", state)
	}
	teacher.Show(ask("second", 2))
	if state := student.State(); state.Held || !slices.Equal(state.Tally, []int{0, 0, 1}) {
		t.Errorf("after the reveal the student sees %+v", state)
	}
	teacher.Show(ask("second", -1))
	teacher.Show(ask("second", 2))
	if state := student.State(); state.Held || state.Vote != 2 || !slices.Equal(state.Tally, []int{0, 0, 1}) {
		t.Errorf("after a look back from the reveal the student sees %+v", state)
	}
}

func TestGuestsOfOneNameAndAddressHaveOneVote(t *testing.T) {
	teacher := openRoom(t, Config{})("teacher")
	teacher.Present(ask("first", -1))
	guest := func(address, name string) *Seat { return join(t, teacher.room, Visitor{Address: address, User: name}) }
	first, second := guest("here", "student-a"), guest("here", "Student-A")
	if first.Vote("first", 0) != nil || second.Vote("first", 1) == nil || first.Vote("first", 2) != nil {
		t.Error("the first window must keep the vote")
	}
	guest("there", "student-a").Vote("first", 0)
	second.Rename("student-b") // who was someone else after all
	second.Vote("first", 1)
	if got := teacher.State().Tally; !slices.Equal(got, []int{1, 1, 1}) {
		t.Errorf("the tally is %v", got)
	}
}

func TestARevealOutlivesARestart(t *testing.T) {
	config := Config{Dir: t.TempDir(), Taught: true}
	slides := []course.Slide{{}, {Question: ask("first", -1).Question}, {}, {Question: ask("second", -1).Question}, {}}
	r := Open(config)
	reveal := ask("first", 0)
	reveal.Start.Screen = route.Lesson{Name: "quiz.md", Slide: 2}
	before := r.Reach("quiz.md", slides)
	join(t, r, Visitor{Key: "teacher", Teacher: true}).Present(reveal)
	if err := r.Close(); err != nil {
		t.Fatal(err)
	}
	after := openRoom(t, config)("student-a").Reach("quiz.md", slides)
	untaught := openRoom(t, Config{})("student-a").Reach("quiz.md", slides)
	if before != 1 || after != 3 || untaught != 5 {
		t.Errorf("a student reaches %d slides, then %d, and %d with no teacher", before, after, untaught)
	}
}
