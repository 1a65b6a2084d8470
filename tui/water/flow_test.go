package water

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine/water"
	"puzzlescope/tui/board"
	"puzzlescope/tui/theme"
)

var trueColour = theme.For(theme.Look{Dark: true, Depth: theme.TrueColour})

// film returns every frame of what a table is doing, and the still that follows.
func film(table board.Table, th *theme.Theme, room board.Size) []string {
	frames := []string{table.Draw(th, room)}
	for table.Moving() {
		table.Advance(time.Second / 30)
		frames = append(frames, table.Draw(th, room))
	}
	return frames
}

// A pour must look the same whatever is hidden under it.
func TestAPourShowsNothingOfHiddenLayers(t *testing.T) {
	for _, rule := range position("r").Rules() {
		for depth := range theme.TrueColour + 1 {
			var films [2]string
			for i, text := range []string{"gybr/ygrb/", "ygbr/gyrb/"} {
				start, _ := position(text).WithRule(rule)
				table, th := View.NewTable(board.Picture{Position: start, Mystery: true}), theme.For(theme.Look{Depth: depth})
				typed(table, "13")
				frames := film(table, th, room)
				table.Set(start)
				films[i] = strings.Join(append(frames, film(table, th, room)...), "\n")
			}
			if films[0] != films[1] {
				t.Errorf("under the %s rule at depth %d, hidden layers change the picture", rule, depth)
			}
		}
	}
}

func TestEveryAnimationEndsOnTheStill(t *testing.T) {
	short, _ := water.New([]int{4, 4, 1}, [][]string{{"r", "r", "r"}, {"b", "b", "b", "b"}, {"r"}})
	for _, room := range []board.Size{{W: 9, H: 7}, {W: 12, H: 21}, room, {W: 200, H: 60}} {
		table := View.NewTable(board.Picture{Position: short, Letters: true})
		won, _ := short.Apply("3-1")
		table.Set(won)
		table.Celebrate(board.Cheer)
		frames := film(table, trueColour, room)
		if last := frames[len(frames)-1]; last != View.Still(trueColour, board.Picture{Position: won}, room) {
			t.Errorf("in %v it ends on\n%s", room, last)
		}
	}
}

func TestAGreaterFeatIsCelebratedForLongerAndUndoEndsIt(t *testing.T) {
	start, shorter := position("rrr/r"), 0
	for feat := board.Nod; feat <= board.Triumph; feat++ {
		table := View.NewTable(board.Picture{Position: start})
		before := table.Draw(trueColour, room)
		typed(table, "21")
		table.Celebrate(feat)
		frames := len(film(table, trueColour, room))
		if frames <= shorter {
			t.Errorf("feat %d has %d frames, and the one below it %d", feat, frames, shorter)
		}
		shorter = frames
		table.Set(start)
		table.Settle()
		if table.Draw(trueColour, room) != before {
			t.Errorf("feat %d left its mark after an undo", feat)
		}
	}
}

func TestLettersGoOnlyWhereColourTellsUnitsApart(t *testing.T) {
	few, many := position("gybr/rybb/"), position("abcd/efgh/ijkl/mnop/qrsb/")
	for _, c := range []struct {
		p       *water.Position
		depth   theme.Depth
		letters bool
	}{{few, theme.TrueColour, false}, {few, theme.Colours16, false}, {few, theme.NoColour, true}, {many, theme.Colours16, true}} {
		th := theme.For(theme.Look{Depth: c.depth, NoLetters: true})
		picture := ansi.Strip(View.Still(th, board.Picture{Position: c.p, Mystery: true}, room))
		if strings.Contains(picture, "B") != c.letters || !strings.Contains(picture, "?") {
			t.Errorf("at depth %d:\n%s", c.depth, picture)
		}
	}
}

func TestAMarkBetweenRowsIsInsideItsTube(t *testing.T) {
	pic := board.Picture{Position: position(strings.Repeat("rb/", 13)), Move: "1-14"}
	picture := View.Still(theme.For(theme.Look{}), pic, board.Size{W: 50, H: 16})
	if !strings.Contains(ansi.Strip(picture), "│ ▼ │") {
		t.Errorf("drew\n%s", picture)
	}
}

func TestAShortTubeIsShortInMiniature(t *testing.T) {
	p, _ := water.New([]int{3, 1}, [][]string{{"r"}, {}})
	got := View.Mini(theme.For(theme.Look{}), board.Picture{Position: p}, board.Size{W: 3, H: 4})
	if want := "·  \n·  \nR ·\n▔ ▔"; got != want {
		t.Errorf("drew\n%s\nwant\n%s", got, want)
	}
}

// BenchmarkPour draws every frame of a pour, at the rate of play.
func BenchmarkPour(b *testing.B) {
	start := position(strings.Repeat("gybr/", 12) + "/")
	for _, room := range []board.Size{room, {W: 160, H: 45}} {
		b.Run(fmt.Sprintf("%dx%d", room.W, room.H), func(b *testing.B) {
			frames := 0
			for b.Loop() {
				table := View.NewTable(board.Picture{Position: start})
				typed(table, "5d")
				frames = len(film(table, trueColour, room))
			}
			b.ReportMetric(float64(frames), "frames")
		})
	}
}
