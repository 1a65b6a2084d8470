package lesson_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/course"
	"puzzlescope/levels/prose"
	"puzzlescope/levels/route"
	"puzzlescope/tui/figure"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
	"puzzlescope/tui/internal/lab"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/screentest"
	"puzzlescope/tui/internal/widget"
)

func open(t *testing.T, name string, slide int) *screentest.Game {
	t.Helper()
	return screentest.Start(t, host.Config{Start: route.Start{Screen: route.Lesson{Name: name, Slide: slide}}})
}

func expectSlide(t *testing.T, g *screentest.Game, name string, slide int) {
	t.Helper()
	if start := g.Screen().Scene().Start().Screen.(route.Lesson); start.Name != name || start.Slide != slide {
		t.Fatalf("at slide %d of %q, want %d of %q:\n%s", start.Slide, start.Name, slide, name, g.Text())
	}
}

func question(g *screentest.Game) (course.Question, bool) {
	return g.Screen().Scene().(interface {
		Question() (course.Question, bool)
	}).Question()
}

func TestAClickerGivesTheWholeCourse(t *testing.T) {
	g := open(t, "", 0)
	var planned []*course.Lesson
	for _, part := range course.Plan() {
		for _, name := range part.Lessons {
			planned = append(planned, course.Find(name))
		}
	}
	var counts []int
	for _, lesson := range planned {
		g.Expect(lesson.Hook.In(i18n.English))
		g.Reject(lesson.Point.In(i18n.English))
		slides, _ := lesson.Slides(t.Context(), engine.Options{})
		counts = append(counts, len(slides))
		for i, slide := range slides {
			g.Press("pgdown")
			expectSlide(t, g, lesson.Name, i)
			for range 2 { // once in each language
				checkSlide(t, g, slide)
				g.Press("ctrl+l")
			}
			if q, ok := question(g); ok != (slide.Question.Open() || slide.Question.Revealed()) || q.ID != slide.Question.ID || q.Answer != slide.Question.Answer {
				t.Errorf("%s %d puts %+v to the class", lesson.Name, i, q)
			}
		}
		g.Press("pgdown")
		g.Expect(strings.Split(widget.Wrap(lesson.Point.In(i18n.English), 74), "\n")...)
		if lesson.Name == "deepening" {
			g.Expect("To finish the lecture")
			g.Press("pgdown")
			g.Expect("which lane will answer first?")
			g.Press("esc")
		}
	}
	g.Expect("That is the whole course")

	for _, at := range []int{len(counts) - 1, len(counts) - 2} {
		for slide := counts[at] - 1; slide >= 0; slide-- {
			g.Press("pgup")
			expectSlide(t, g, planned[at].Name, slide)
		}
		g.Press("pgup")
		expectSlide(t, g, "", 0)
	}
}

// checkSlide checks that the whole caption is shown, and that at 80x24 it leaves
// the stage its full room.
func checkSlide(t *testing.T, g *screentest.Game, slide course.Slide) {
	t.Helper()
	lang := g.Session().Theme.Lang
	for _, row := range slide.Text(lang).Layout(prose.Page{Width: 76}) {
		g.Expect(row.String())
	}
	for _, choice := range slide.Question.Choices {
		if slide.Question.Open() {
			g.Expect(choice.In(lang))
		}
	}
	if bottom := g.Find("╰").Y; bottom != 5 && slide.Stage.Level != nil {
		t.Errorf("the caption ends on line %d:\n%s", bottom, g.Text())
	}
	scene, theme := g.Screen().Scene(), g.Session().Theme
	for _, size := range []screen.Size{{W: 50, H: 15}, {W: 160, H: 42}} {
		if got := widget.Measure(scene.Draw(theme, size).Body); got != size {
			t.Errorf("drawn at %v in a body of %v", got, size)
		}
	}
}

func TestTheLabShowsTheNumbersOfTheCaption(t *testing.T) {
	g := open(t, "seen", 4)
	if strings.Count(g.Text(), "32,888") < 2 {
		t.Errorf("the caption and the lab differ:\n%s", g.Text())
	}
	g.Press("%")
	if frame := g.Screen().(*lab.Lab).Frame(); frame.Layers[6].Queued != 32888 || !frame.Options.NoTable {
		t.Errorf("the lab opened on layers %v", frame.Layers)
	}
	g.Press("esc")
	expectSlide(t, g, "seen", 4)
}

func TestAnswersAreMarkedAndCountOnce(t *testing.T) {
	g := open(t, "states", 1)
	g.Press("9")
	expectSlide(t, g, "states", 1)
	g.Press("3")
	g.Expect("Not quite", "✓  3 moves", "✗  12 moves")
	g.Press("pgup", "2")
	g.Expect("Right!")
	g.Press("pgdown", "pgdown")
	g.Click(g.Find("about 10"))
	g.Expect("Right!")
	g.Press("esc")
	g.Expect("predicted rightly: 1 of 2")
}

func TestTheStageDoesNotGiveTheAnswerAway(t *testing.T) {
	g := open(t, "bfs", 5)
	g.Expect("Could a")
	g.Reject("none is shorter", "PgDn or Enter")
}

func TestTheLabIsLive(t *testing.T) {
	g := open(t, "states", 2)
	before := g.View()
	g.Press("right", "right")
	g.Expect("Exploring", "Take #1")
	g.Press("ctrl+r")
	if g.View() != before {
		t.Errorf("r did not return to the slide:\n%s", g.Text())
	}
	g.Press("a", "end", "pgdown", "pgup")
	if g.View() != before {
		t.Errorf("a slide kept the switches of the one before:\n%s", g.Text())
	}
}

func TestClicksWhileALessonOpensAreKept(t *testing.T) {
	g := open(t, "", 0)
	g.Hasty = true
	g.Press("down", "enter", "pgdown", "pgdown")
	g.Settle()
	expectSlide(t, g, "states", 2)
}

func TestASceneIsImmutableAndReopens(t *testing.T) {
	g := open(t, "symmetry", 3)
	scene, session := g.Screen().Scene(), g.Session()
	want := scene.Draw(session.Theme, session.Size)
	g.Press("left", "pgdown", "1", "esc")
	if scene.Draw(session.Theme, session.Size) != want {
		t.Error("the scene changed with its screen")
	}
	if again := screentest.Start(t, host.Config{Start: scene.Start()}); again.Screen().View() != want {
		t.Errorf("reopened as\n%s", again.Text())
	}
}

type spent struct{ local.Unshared }

func (spent) Acquire(context.Context, int64) (host.Grant, error) {
	return host.Grant{}, errors.New("the server is busy")
}

func TestARefusedSearchLeavesTheList(t *testing.T) {
	g := screentest.Start(t, host.Config{Start: route.Start{Screen: route.Lesson{}}, Budget: spent{}, Flags: host.Flags{Lang: i18n.English}})
	g.Press("pgdown")
	g.Expect("Could not open the lesson: the server is busy", "States and moves")
}

func TestEveryBoardThatACaptionCountsIsOnScreen(t *testing.T) {
	open(t, "symmetry", 0).Expect("1-3", "1-4", "2-3", "2-4")
	open(t, "bfs", 1).Expect("#1", "#2", "#3")
	open(t, "states", 6).Expect("→ #10", "start")
}

func TestEstimatesThatShareARowAreAllNamed(t *testing.T) {
	open(t, "relax", 2).Expect("0-1│", "2-3│")
}

func TestASlidePointsAtWhatItsCaptionNames(t *testing.T) {
	open(t, "bfs", 9).Expect("Layer 41: 1,084", "Layer 58: 140", "Layer 81: goal")
	g := open(t, "states", 2)
	g.Reject("while queue")
	g.Press("right")
	g.Expect("while queue")
}

func TestARaceShowsBytesOnlyWhereTheyMatter(t *testing.T) {
	g := open(t, "overestimate", 5)
	g.Expect("Results")
	g.Reject("KiB")
	g.Press("tab")
	g.Expect("KiB")
	open(t, "deepening", 0).Expect("KiB")
}

// heldBudget grants searches until it is held, and then keeps each waiting.
type heldBudget struct {
	local.Unshared
	held    atomic.Bool
	waiting chan context.Context
}

func (b *heldBudget) Acquire(ctx context.Context, memory int64) (host.Grant, error) {
	if !b.held.Load() {
		return b.Unshared.Acquire(ctx, memory)
	}
	b.waiting <- ctx
	<-ctx.Done()
	return host.Grant{}, ctx.Err()
}

func TestLeavingALessonCancelsItsLabsWork(t *testing.T) {
	budget := &heldBudget{waiting: make(chan context.Context, 8)}
	g := screentest.Start(t, host.Config{Budget: budget, Start: route.Start{Screen: route.Lesson{Name: "overestimate", Slide: 2}}})
	g.Settle()
	budget.held.Store(true)
	g.Hasty = true
	g.Press("pgdown")
	survey := <-budget.waiting
	if g.Press("esc"); survey.Err() == nil {
		t.Error("the survey of the heuristic goes on")
	}
}

// folder is a teacher's one file, which a test can save again.
type folder struct{ text atomic.Value }

func (*folder) Names() []string               { return []string{"mine.md"} }
func (f *folder) Read(string) ([]byte, error) { return []byte(f.text.Load().(string)), nil }

func TestATeachersFileIsListedAndReloads(t *testing.T) {
	const file = "# My title\n\n---\nJust words.\n\n---\nIt has {states} states.\n\n    puzzlescope map water-1\n"
	files := new(folder)
	files.text.Store(file)
	g := screentest.Start(t, host.Config{Lessons: files, Start: route.Start{Screen: route.Lesson{}}})
	g.Press("end")
	g.Expect("My title", "mine.md")
	g.Press("enter", "%", "P", "right")
	g.Expect("My title", "Just words.")
	g.Press("pgdown")
	g.Expect("My title", "It has 6 states.")

	files.text.Store(strings.Replace(file, "{states}", "{stats}", 1))
	g.Await("the fault", func() bool { return g.Shows("line 7: {stats}") })
	g.Expect("It has 6 states.")
	files.text.Store(strings.Replace(file, "water-1", "water-2", 1))
	g.Await("the new slide", func() bool { return g.Shows("It has 16 states.") })
}

func TestTheLabAddsItsMomentsToALesson(t *testing.T) {
	dir := t.TempDir()
	level, _ := levels.Builtin("water-2")
	lab := route.Lab{Options: engine.Options{Algorithm: engine.AStar, Weight: 2, NoTable: true}}
	g := screentest.Start(t, host.Config{Files: local.Folder(dir), Start: route.Start{Screen: lab, Level: &level}})
	var want []route.Screen
	for _, keys := range [][]string{{"down"}, {"down", "3"}} {
		g.Press(keys...)
		want = append(want, g.Screen().Scene().Start().Screen)
		g.Press("N", "enter")
		g.Await("the slide", func() bool { return g.Shows("Added a slide") })
	}
	data, _ := os.ReadFile(filepath.Join(dir, "lesson.md"))
	lesson, err := course.Parse("lesson.md", data)
	if err != nil {
		t.Fatal(err)
	}
	slides, err := lesson.Slides(t.Context(), engine.Options{})
	if err != nil || len(slides) != 2 {
		t.Fatalf("%d slides, %v:\n%s", len(slides), err, data)
	}
	for i, slide := range slides {
		got, want := slide.Stage.Screen.(route.Lab), want[i].(route.Lab)
		if got.Moment.At != want.Moment.At || got.Options.Weight != 2 || !got.Options.NoTable || i == 1 && got.Moment.View != route.TreeView {
			t.Errorf("slide %d is %+v, want %+v", i+1, got, want)
		}
	}
}

func TestMarkdownIsDrawnWithAndWithoutABoard(t *testing.T) {
	const text = "- one\n- two\n\n| a | b |\n|---|--:|\n| c | 10 |\n\n```py\nif x:\n  y()\n```\n"
	files := new(folder)
	files.text.Store("# A*与IDA*\n\n---\n" + text + "\n---\n" + text + "\n- [x] 2 moves\n- [ ] 3 moves\n\n```\npuzzlescope show water-2\n```\n")
	g := screentest.Start(t, host.Config{Lessons: files, Start: route.Start{Screen: route.Lesson{Name: "mine.md"}}})
	for range 2 {
		g.Expect("A*与IDA*", "• one", "• two", "a    b", "c   10", "│ if x:", "│   y()")
		g.Press("pgdown")
	}
	g.Press("pgup")
	g.Expect("[1] 2 moves", "Stripes")
	g.Click(g.Find("3 moves"))
	g.Expect("Not quite")
}

func TestAPhoneGetsEachKindOfStageAsAFigure(t *testing.T) {
	for _, c := range []struct {
		lesson string
		slide  int
		want   string
	}{{"relax", 2, "h is too high at 0 of"}, {"astar", 7, ">1,757<"}, {"greedy", 5, "Greedy · expanded 43"}, {"bfs", 1, ">#3<"}} {
		scene := open(t, c.lesson, c.slide).Screen().Scene()
		if drawn := screen.FigureOf(scene, *scene.Start().Level, figure.Style{Lang: i18n.English, Phone: true}); !strings.Contains(string(drawn), c.want) {
			t.Errorf("the figure of %s %d lacks %q", c.lesson, c.slide, c.want)
		}
	}
}
