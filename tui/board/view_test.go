package board_test

import (
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

// plainest is the least that a board can be: it writes a position's rows.
var plainest = board.View{Game: "klotski", Full: func(pic board.Picture, _ board.Size) board.Sketch {
	rows := strings.Split(pic.Position.String(), "/")
	return board.Sketch{Size: board.Size{W: len(rows[0]), H: len(rows)}, Paint: func(_ *theme.Theme, c *canvas.Canvas) {
		for y, row := range rows {
			c.Text(0, y, row, canvas.Style{})
		}
	}}
}}

func picture(t *testing.T) board.Picture {
	level, _, err := levels.Read(strings.NewReader("game: klotski\nhero: A\ngoal: 2 1\nAA.\n.B.\n"), levels.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return board.Picture{Position: level.Start}
}

func TestOneFunctionMakesABoard(t *testing.T) {
	th, pic, tiny := theme.For(theme.Look{}), picture(t), board.Size{W: 2, H: 1}
	for want, got := range map[string]string{
		"     \n AA. \n .B. \n     ": plainest.Still(th, pic, board.Size{W: 5, H: 4}),
		"AA.\n.B.":                   plainest.Plain(th, pic, 80),
		"AA":                         plainest.Mini(th, pic, tiny),
		"B-r":                        plainest.Brief(th, pic.Position, "B-r"),
	} {
		if got != want {
			t.Errorf("drew %q, want %q", got, want)
		}
	}
	need := plainest.MinSize(pic.Position, tiny)
	if need != (board.Size{W: 3, H: 2}) || plainest.Scale(pic.Position, tiny) != 0 || plainest.Scale(pic.Position, need) != 1 {
		t.Errorf("it needs %v, or has the wrong scale", need)
	}
	if figure := plainest.Vector(pic); !strings.Contains(string(figure.File("")), ">B<") {
		t.Errorf("no piece B in %s", figure.File(""))
	}
}

func TestABoardWithNoTableCanBePlayed(t *testing.T) {
	table := plainest.NewTable(picture(t))
	press := func(code rune) []engine.Move {
		moves, _ := table.Key(tea.KeyPressMsg{Code: code}, board.StandardRoom)
		return moves
	}
	if moves := press(tea.KeySpace); moves != nil {
		t.Errorf("made %v with no move marked", moves)
	}
	press(tea.KeyRight)
	press(tea.KeyRight)
	frozen := table.Freeze()
	if moves := press(tea.KeySpace); !slices.Equal(moves, []engine.Move{"B-l"}) {
		t.Errorf("made %v", moves)
	}
	if got := table.Draw(theme.For(theme.Look{}), board.Size{W: 3, H: 2}); got != "AA.\nB.." {
		t.Errorf("drew %q", got)
	}
	if said, _ := frozen.Status(i18n.English); said != "Soldier goes left" {
		t.Errorf("said %q", said)
	}
}
