package class

import (
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/course"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// slide is a scene that needs 48x15, and counts its drawings.
type slide struct {
	caption  string
	question course.Question
	drawn    *int
}

func (slide) Start() route.Start                            { return route.Start{} }
func (slide) MinSize(*theme.Theme, screen.Size) screen.Size { return screen.Size{W: 48, H: 15} }
func (s slide) Caption(i18n.Lang) string                    { return s.caption }
func (s slide) Question() (course.Question, bool)           { return s.question, true }

func (s slide) Draw(_ *theme.Theme, size screen.Size) screen.Page {
	*s.drawn++
	return screen.Page{Body: strings.Repeat("board\n", size.H-1) + "foot"}
}

func plain(text string) i18n.Phrase { return i18n.Func(func(i18n.Lang) string { return text }) }

func asking(caption string, choices int) slide {
	return slide{caption, course.Question{
		Text: plain("Which goes first?"), Choices: slices.Repeat([]i18n.Phrase{plain("最早 the one that has waited the longest of all")}, choices), Answer: -1,
	}, new(int)}
}

func TestAPhoneGetsTheWords(t *testing.T) {
	look, phone := theme.For(theme.Look{}), screen.Size{W: 40, H: 17}
	scene := followed{shared: sharedOf(asking("A queue holds the frontier. Which goes first?", 3))}
	text := strings.Join(strings.Fields(ansi.Strip(scene.Draw(look, phone).Body)), " ")
	if !phone.Holds(scene.MinSize(look, phone)) || !strings.HasPrefix(text, "A queue holds the frontier. Which goes first? [1] 最早") ||
		!strings.HasSuffix(text, "[3] 最早 the one that has waited the longest of all") {
		t.Errorf("the phone shows %q", text)
	}
}

func TestEveryPollFitsAndShowsItsLastChoice(t *testing.T) {
	look := theme.For(theme.Look{})
	for choices := 2; choices <= 9; choices++ {
		for _, size := range []screen.Size{wordsSize, {W: 40, H: 17}, {W: 48, H: 15}, {W: 80, H: 21}, {W: 200, H: 52}} {
			for _, tally := range [][]int{nil, {500, 0, 1, 2, 3, 4, 5, 6, 7}} {
				s := asking(strings.Repeat("A long caption. ", 99), choices)
				if tally != nil {
					s.question.Answer, tally = 0, tally[:choices]
				}
				body := ansi.Strip(followed{sharedOf(s), tally}.Draw(look, size).Body)
				listed := tally == nil && size.W >= 48 || strings.Contains(body, widget.ChoiceKey(choices-1))
				if !size.Holds(widget.Measure(body)) || !listed {
					t.Fatalf("%d choices in %v:\n%s", choices, size, body)
				}
			}
		}
	}
}

func TestFollowersWhoAreAlikeShareADrawing(t *testing.T) {
	s := asking("", 2)
	scene := sharedOf(s)
	for range 10 {
		followed{shared: scene}.Draw(theme.For(theme.Look{}), screen.Size{W: 80, H: 21})
		followed{shared: scene}.Draw(theme.For(theme.Look{Lang: i18n.Chinese}), screen.Size{W: 80, H: 21})
	}
	if *s.drawn != 2 {
		t.Errorf("two kinds of terminal took %d drawings", *s.drawn)
	}
}

func sharedOf(s slide) *shared { return share(s).Scene.(*shared) }

// onBoard is a slide with a level.
type onBoard struct{ slide }

func (onBoard) Start() route.Start {
	level, _ := levels.Builtin("classic")
	return route.Start{Level: &level}
}

func TestASlideNeedsNoTerminal(t *testing.T) {
	s := share(onBoard{asking("A caption", 3)})
	picture := string(s.Figure(i18n.Chinese, true))
	if s.Caption.In(i18n.English) != "A caption" || !s.Question.Open() || !strings.Contains(picture, "<svg") || !strings.Contains(picture, "横刀立马") {
		t.Errorf("the slide is %+v, and its figure %.200s", s, picture)
	}
	if share(asking("", 2)).Figure != nil {
		t.Error("words alone have a figure")
	}
}
