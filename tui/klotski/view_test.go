package klotski

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/klotski/cast"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

const classic = "BAAC\nBAAC\nDEEF\nDGHF\nI..J"

var room = board.Size{W: 80, H: 21}

func read(t *testing.T, text string) *klotski.Position {
	t.Helper()
	l, _, err := levels.Read(strings.NewReader("game: klotski\n"+text), levels.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return l.Start.(*klotski.Position)
}

// drag presses on the first square, moves through the rest and lets go on the last.
func drag(l klotski.Layout, send func(tea.MouseMsg, board.Point), squares ...[2]int) {
	left := tea.Mouse{Button: tea.MouseLeft}
	var at board.Point
	for i, square := range squares {
		block := fit(l, room).square(klotski.Cell{Row: square[0], Col: square[1]})
		if at = (board.Point{X: block.X + 2, Y: block.Y + 1}); i == 0 {
			send(tea.MouseClickMsg(left), at)
		} else {
			send(tea.MouseMotionMsg(left), at)
		}
	}
	send(tea.MouseReleaseMsg(left), at)
}

func TestCasting(t *testing.T) {
	for level, want := range map[string]string{
		classic: "曹操a 张飞b 赵云c 马超d 关羽e 黄忠f 卒g 卒h 卒i 卒j",
		"names: B=關羽, C=Kongming\n" + classic: "曹操a 关羽b Kongmingc 张飞d 赵云e 马超f 卒g 卒h 卒i 卒j",
		"UAAa\nUAAa\n1bF.\n1bF.\n....":        "张飞1 曹操a 赵云f 马超u 黄忠a 关羽b",
	} {
		var got []string
		for _, a := range castFor(read(t, level).Layout()) {
			got = append(got, a.Chinese+a.key)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("cast %v, want %s", got, want)
		}
	}
}

func TestEveryPieceShowsItsTagAtEverySize(t *testing.T) {
	p := read(t, "hero: X\nQXXR\nQXXR\nSUUV\nSWKV\nO..P")
	for _, look := range []theme.Look{{}, {ASCII: true}, {Depth: theme.TrueColour, Lang: i18n.Chinese}} {
		look.Lang = i18n.Chinese // so that no name or sign has a capital in it
		for rows := smallest; rows <= largest; rows++ {
			size := newGrid(p.Layout(), rows).size()
			picture := View.Still(theme.For(look), board.Picture{Position: p, Letters: true}, board.Size{W: size.W, H: size.H + 4})
			for _, piece := range p.Layout().Pieces {
				if !strings.ContainsRune(picture, piece.Letter) {
					t.Fatalf("%c is missing:\n%s", piece.Letter, picture)
				}
			}
		}
	}
}

func TestDragging(t *testing.T) {
	for _, c := range []struct {
		name    string
		squares [][2]int
		want    engine.Move
	}{
		{"round a corner", [][2]int{{3, 1}, {4, 1}, {4, 2}}, "G-dr"},
		{"in one jump", [][2]int{{3, 1}, {4, 2}}, "G-dr"},
		{"and part of the way back", [][2]int{{4, 0}, {4, 2}, {4, 1}}, "I-r"},
		{"and all the way back", [][2]int{{4, 0}, {4, 2}, {4, 0}}, ""},
		{"off the board", [][2]int{{4, 0}, {9, 12}}, "I-rr"},
		{"a piece that is hemmed in", [][2]int{{0, 1}, {3, 1}}, ""},
	} {
		p := read(t, classic)
		table, history := View.NewTable(board.Picture{Position: p}), engine.NewHistory(p)
		drag(p.Layout(), func(msg tea.MouseMsg, at board.Point) {
			for _, move := range table.Mouse(msg, at, room) {
				if err := history.Play(move); err != nil {
					t.Fatal(err)
				}
			}
		}, c.squares...)
		if got := fmt.Sprint(history.Moves()); got != "["+string(c.want)+"]" {
			t.Errorf("dragging %s made %s, want %s", c.name, got, c.want)
		}
	}
}

func TestADragStopsAtTheGoal(t *testing.T) {
	p := read(t, "hero: A\ngoal: 1 2\nA...\n...B")
	table := View.NewTable(board.Picture{Position: p})
	var moves []engine.Move
	drag(p.Layout(), func(msg tea.MouseMsg, at board.Point) { moves = append(moves, table.Mouse(msg, at, room)...) }, [2]int{0, 0}, [2]int{0, 3})
	if !slices.Equal(moves, []engine.Move{"A-r"}) {
		t.Errorf("made %v", moves)
	}
}

func TestKeys(t *testing.T) {
	table := View.NewTable(board.Picture{Position: read(t, classic)})
	for _, c := range []struct {
		key   rune
		moves string
		says  string
	}{
		{tea.KeyDown, "[]", "Pick a piece first"},
		{'E', "[]", "Guan Yu is hemmed in"},
		{tea.KeyDown, "[]", "Guan Yu is blocked by Soldier G."},
		{tea.KeyTab, "[]", "Soldier G is picked"},
		{tea.KeyDown, "[G-d]", ""},
		{tea.KeyDown, "[]", "at the edge"},
		{tea.KeyRight, "[G-r]", ""},
	} {
		moves, used := table.Key(tea.KeyPressMsg{Code: c.key}, room)
		if text, _ := table.Status(i18n.English); !used || fmt.Sprint(moves) != c.moves || !strings.Contains(text, c.says) {
			t.Fatalf("made %v and said %q, want %s and %q", moves, text, c.moves, c.says)
		}
	}
}

func TestTheArrowsFollowAHint(t *testing.T) {
	table := View.NewTable(board.Picture{Position: read(t, classic)})
	table.Key(tea.KeyPressMsg{Code: 'c'}, room)
	table.Mark("G-dr", false)
	moves, _ := table.Key(tea.KeyPressMsg{Code: tea.KeyDown}, room)
	if table.Settle(); fmt.Sprint(moves) != "[G-d]" || !strings.Contains(table.Draw(theme.For(theme.Look{}), room), "▶") {
		t.Errorf("made %v, and shows\n%s", moves, table.Draw(theme.For(theme.Look{}), room))
	}
}

func TestWords(t *testing.T) {
	p := read(t, classic)
	for lang, want := range map[i18n.Lang]string{i18n.English: "Soldier I goes right 2 cells, then up", i18n.Chinese: "卒 I 向右 2 格，再向上"} {
		if got := puzzles.For(p).Words(lang, p, "I-rru"); got != want {
			t.Errorf("said %q, want %q", got, want)
		}
	}
}

func TestTypingADraft(t *testing.T) {
	for keys, want := range map[string]string{
		"2 4 2 2 3 2 1 1 1 right right 1":     "ABBC/ABBC/DEEF/DGHF/I..J {3 1}",
		"- - 4 b down left left space down":   "..#./AA../AA.. {1 1}",
		"3 left shift+right r ) down e":       "AAA../...../...../...../..... {1 0}",
		"1 left 4 1 left backspace ( ( - - -": "AA/AA {0 0}",
		"4 left left e backspace 4":           "AA../AA../..../..../.... {0 0}", // a chosen goal outlasts its hero
		"1":                                   "There is no hero yet",
		"4 down down down down b":             "A wall is on the goal",
	} {
		d := newDraft(nil)
		for key := range strings.FieldsSeq(keys) {
			d, _ = d.Key(key)
		}
		p, err := d.Position()
		if got := fmt.Sprint(p, " ", d.(draft).layout.Hero().Cell); got != want && !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%s: made %s, %v; want %s", keys, got, err, want)
		}
	}
}

func TestDrawingADraft(t *testing.T) {
	d := newDraft(nil)
	send := func(msg tea.MouseMsg, at board.Point) { d = d.Mouse(msg, at, room) }
	l := d.(draft).layout
	drag(l, send, [2]int{4, 2}, [2]int{3, 1}, [2]int{3, 0}) // 2x2 only in passing
	drag(l, send, [2]int{0, 1}, [2]int{1, 2})
	drag(l, send, [2]int{1, 1}, [2]int{3, 1}, [2]int{2, 2}) // carried, but not onto the first
	if p, err := d.Position(); err != nil || p.String() != "..../..BB/..BB/AAA./AAA." || d.(draft).layout.Hero().Piece != 'B' {
		t.Errorf("drew %s, %v", d.Text(), err)
	}
}

// background returns the colour behind the middle of a square.
func background(t *testing.T, look theme.Look, row, col int) canvas.Colour {
	t.Helper()
	s := newTray(board.Picture{Position: read(t, classic)})
	p := s.paint(theme.For(look), canvas.New(room.W, room.H), fit(s.layout, room))
	square := p.square(klotski.Cell{Row: row, Col: col})
	return p.finish().BG(square.X+square.W/2, square.Y+square.H/2)
}

func TestPiecesAreSolidAndTheEmptyGoalIsBareFloor(t *testing.T) {
	for _, ascii := range []bool{false, true} {
		look := theme.Look{Depth: theme.Colours256, ASCII: ascii}
		p := newPainter(theme.For(look), canvas.New(room.W, room.H), cast.Kingdoms)
		if got := background(t, look, 0, 1); got != p.pick(heroRed) {
			t.Errorf("ASCII %v: the hero is %x, want %x", ascii, got, p.pick(heroRed))
		}
		if got := background(t, look, 4, 1); got != p.well {
			t.Errorf("ASCII %v: the goal is %x, want %x", ascii, got, p.well)
		}
	}
}

func TestTinyOutlinesShowOnWhite(t *testing.T) {
	th := theme.For(theme.Look{Depth: theme.Colours16, ASCII: true})
	drawn := View.Mini(th, board.Picture{Position: read(t, classic)}, board.Size{W: 8, H: 5})
	if !strings.Contains(drawn, "\x1b[90m()") || strings.Contains(drawn, "\x1b[37m") {
		t.Errorf("the soldiers are not grey: %q", drawn)
	}
}
