package lesson_test

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"testing"

	"puzzlescope/internal/course"
	"puzzlescope/internal/host"
	"puzzlescope/internal/host/local"
	"puzzlescope/internal/i18n"
	"puzzlescope/internal/route"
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

func question(g *screentest.Game) (host.Question, bool) {
	return g.Screen().Scene().(interface{ Question() (host.Question, bool) }).Question()
}

func TestAClickerGivesTheWholeCourse(t *testing.T) {
	g := open(t, "", 0)
	var counts []int
	for _, lesson := range course.Lessons() {
		g.Expect(string(lesson.Hook))
		g.Reject(string(lesson.Point))
		slides, _ := lesson.Slides(t.Context(), 0)
		counts = append(counts, len(slides))
		for i, slide := range slides {
			g.Press("pgdown")
			expectSlide(t, g, lesson.Name, i)
			for range 2 { // once in each language
				checkSlide(t, g, slide)
				g.Press("L")
			}
			if q, ok := question(g); ok != (slide.Asks() || slide.Reveals()) || q.ID != slide.Question.ID || q.Answer != slide.Question.Answer {
				t.Errorf("%s %d puts %+v to the class", lesson.Name, i, q)
			}
		}
		g.Press("pgdown")
		g.Expect(string(lesson.Point))
	}
	g.Expect("That is the whole course")
	g.Press("pgdown")
	g.Expect("which lane will answer first?")
	g.Press("esc")

	for _, at := range []int{len(counts) - 1, len(counts) - 2} {
		for slide := counts[at] - 1; slide >= 0; slide-- {
			g.Press("pgup")
			expectSlide(t, g, course.Lessons()[at].Name, slide)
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
	g.Expect(strings.Split(widget.Wrap(slide.Caption.In(lang), 76), "\n")...)
	for _, choice := range slide.Question.Choices {
		g.Expect(choice.In(lang))
	}
	if bottom := g.Find("╰").Y; bottom != 5 {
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
	g.Press("b")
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
	g.Click(g.Find("about 40"))
	g.Expect("Right!")
	g.Press("esc")
	g.Expect("predicted rightly: 1 of 2")
}

func TestTheStageDoesNotGiveTheAnswerAway(t *testing.T) {
	g := open(t, "bfs", 6)
	g.Expect("Could a")
	g.Reject("none is shorter", "PgDn or Enter")
}

func TestTheLabIsLive(t *testing.T) {
	g := open(t, "states", 2)
	before := g.View()
	g.Press("right", "right")
	g.Expect("Exploring", "Take #1")
	g.Press("r")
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
	g.Press("2", "pgdown", "pgdown")
	g.Settle()
	expectSlide(t, g, "bfs", 2)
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
	open(t, "seen", 0).Expect("H-l", "H-d", "G-u", "G-r", "J-l")
	open(t, "bfs", 1).Expect("G-d #1", "J-l #8")
	open(t, "states", 6).Expect("→ #10", "start")
}

func TestASlidePointsAtWhatItsCaptionNames(t *testing.T) {
	open(t, "bfs", 5).Expect("Layer 41: 1,084", "Layer 58: 140", "Layer 81: goal")
	open(t, "overestimate", 5).Expect("through #7", "▸#7")
	open(t, "astar", 2).Expect("g=2 h=14", "g=3 h=12", "g=9 h=7")
	g := open(t, "states", 2)
	g.Reject("while queue")
	g.Press("right")
	g.Expect("while queue")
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
	g := screentest.Start(t, host.Config{Budget: budget, Start: route.Start{Screen: route.Lesson{Name: "overestimate", Slide: 1}}})
	g.Settle()
	budget.held.Store(true)
	g.Hasty = true
	g.Press("pgdown")
	survey := <-budget.waiting
	if g.Press("esc"); survey.Err() == nil {
		t.Error("the survey of the heuristic goes on")
	}
}
