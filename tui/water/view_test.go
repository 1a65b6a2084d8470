package water

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/levels/water/dye"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

var room = board.Size{W: 80, H: 21}

// position reads tubes of capacity 4, written like "rbrb/brbr/".
func position(text string) *water.Position {
	var tubes [][]string
	for tube := range strings.SplitSeq(text, "/") {
		tubes = append(tubes, strings.Split(tube, ""))
	}
	p, _ := water.New(4, tubes)
	return p
}

func typed(table board.Table, keys string) (moves []engine.Move) {
	for _, r := range keys {
		made, _ := table.Key(tea.KeyPressMsg{Code: r, Text: string(r)}, room)
		moves = append(moves, made...)
	}
	return moves
}

func TestEveryColourCanBeToldApart(t *testing.T) {
	names := strings.Fields("red 红色 🔴 R r G g #e03c42 #e03c43 dark-green")
	for i := len(names); i < water.MaxColours; i++ {
		names = append(names, fmt.Sprint("c", i))
	}
	for depth, colours := range map[theme.Depth]int{theme.Colours16: 15, theme.Colours256: 120, theme.TrueColour: 120} {
		symbols, bodies := map[string]bool{}, map[canvas.Colour]bool{}
		for _, paint := range paintsFor(theme.For(theme.Look{Depth: depth}), dye.Of(oneOfEach(names[len(names)-colours:]))) {
			symbols[paint.symbol], bodies[paint.body] = true, true
			if len(paint.symbol) > dye.SymbolWidth(colours) {
				t.Errorf("%q is too wide among %d colours", paint.symbol, colours)
			}
		}
		// In true colour a hex value is drawn exactly, even if it is also a stock colour.
		if len(symbols) != colours || len(bodies) < colours-1 {
			t.Errorf("depth %d has %d symbols and %d colours for %d names", depth, len(symbols), len(bodies), colours)
		}
	}
}

func TestKeysPourWithoutWaitingForTheAnimation(t *testing.T) {
	table := View.NewTable(board.Picture{Position: position("rbrb/brbr/")})
	if moves := typed(table, "132123"); !slices.Equal(moves, []engine.Move{"1-3", "2-1", "2-3"}) || !table.Moving() {
		t.Errorf("poured %v", moves)
	}
	if table.Advance(pourTime); table.Moving() {
		t.Error("the pour never ends")
	}
}

func TestARefusalSaysWhyAndPutsTheTubeDown(t *testing.T) {
	for keys, want := range map[string]string{"4": "Tube 4 is empty.", "21": "Tube 1 is full.", "13": "Tube 3 has red on top, not blue."} {
		table := View.NewTable(board.Picture{Position: position("rbrb/brb/r/")})
		moves := typed(table, keys)
		if text, refused := table.Status(i18n.English); text != want || !refused || moves != nil {
			t.Errorf("%s: said %q and poured %v", keys, text, moves)
		}
		if moves := typed(table, "14"); !slices.Equal(moves, []engine.Move{"1-4"}) {
			t.Errorf("after %s, 14 poured %v", keys, moves)
		}
	}
}

func TestArrowsGoByTheRowsAsDrawn(t *testing.T) {
	table := View.NewTable(board.Picture{Position: position(strings.Repeat("rb/", 13))})
	var moves []engine.Move
	for _, code := range []rune{tea.KeyRight, tea.KeySpace, tea.KeyDown, tea.KeyLeft, tea.KeyUp, tea.KeyEnter} {
		moves, _ = table.Key(tea.KeyPressMsg{Code: code}, room)
	}
	if !slices.Equal(moves, []engine.Move{"1-14"}) {
		t.Errorf("poured %v", moves)
	}
}

func TestMouseClicksAndDrags(t *testing.T) {
	p, left := position("rbrb/brbr/"), tea.Mouse{Button: tea.MouseLeft}
	table, l := View.NewTable(board.Picture{Position: p}), fit(p, room)
	var moves []engine.Move
	for _, event := range []struct {
		msg  tea.MouseMsg
		tube int
	}{
		{tea.MouseClickMsg(left), 0}, {tea.MouseReleaseMsg(left), 0}, {tea.MouseClickMsg(left), 2}, {tea.MouseReleaseMsg(left), 2},
		{tea.MouseClickMsg(left), 1}, {tea.MouseMotionMsg(left), 2}, {tea.MouseReleaseMsg(left), 0},
	} {
		place := l.place(event.tube)
		moves = append(moves, table.Mouse(event.msg, board.Point{X: place.X + 1, Y: place.Y + 3}, room)...)
	}
	if !slices.Equal(moves, []engine.Move{"1-3", "2-1"}) {
		t.Errorf("poured %v", moves)
	}
}

func TestMysteryLayersShowOnceUncovered(t *testing.T) {
	th, room, start := theme.For(theme.Look{}), board.Size{W: 20, H: 8}, position("gybr/rybb/")
	table := View.NewTable(board.Picture{Position: start, Mystery: true})
	hidden := func() int { return strings.Count(table.Draw(th, room), "???") }
	if hidden() != 5 {
		t.Errorf("at the start:\n%s", table.Draw(th, room))
	}
	typed(table, "13")
	table.Set(start)
	if table.Settle(); hidden() != 4 {
		t.Errorf("an undo hid what was seen:\n%s", table.Draw(th, room))
	}
	for range 20 {
		table.Advance(30 * time.Millisecond)
		if picture := table.Draw(th, room) + View.Mini(th, board.Picture{Position: start, Mystery: true}, room); strings.ContainsAny(picture, "GY") {
			t.Fatalf("a hidden colour shows:\n%s", picture)
		}
	}
}

func TestTypingADraft(t *testing.T) {
	for keys, want := range map[string]string{
		"r b r b b r b r":                         "red blue red blue/blue red blue red/-/-",
		"tab r r r b r b b b -":                   "blue red red red/blue blue blue red/-",
		"r b r b y backspace backspace b b r b r": "red blue red blue/blue red blue red/-/-",
		"( ( r b b b left up r":                   "red blue/blue red/-/-",
		"r b r b b r b":                           "Too little red.",
		"r b g y":                                 "Too little red, blue, green and others.",
		"r b r b b r b b":                         "Too much blue; too little red.",
	} {
		draft := newDraft(nil)
		for key := range strings.FieldsSeq(keys) {
			draft, _ = draft.Key(key)
		}
		p, err := draft.Position()
		if got := fmt.Sprint(p); got != want && fmt.Sprint(err) != want {
			t.Errorf("%s: made %v, %v; want %s", keys, got, err, want)
		}
	}
}

// oneOfEach has a tube for each colour.
func oneOfEach(names []string) *water.Position {
	p, _ := water.New(1, slices.Collect(slices.Chunk(names, 1)))
	return p
}
