package klotski

import (
	"encoding/xml"
	"fmt"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/board"
	"puzzlescope/tui/theme"
)

const (
	cars    = "slide: lengthwise\nrule: line\ngoal: ...../...AA/...../.....\n..B.C\nAAB.C\n....C\nDDD.."
	eight   = "4 1 3/0 2 5/7 8 6"
	fifteen = "1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15"
	bent    = "goal: ...AA/...BA/...BB/.....\nalike: CD\nAA.C.\n.AD..\nB....\nBB.EE"
	gated   = "goal: ..../..../..../AA..\nAABB\n....\n==##\n...."
)

var huge = "shapes: any\nhero: A\ngoal: 16 15\nAA..BB.........C\n....B..........C" + strings.Repeat("\n................", 14)

var family = []string{classic, cars, eight, fifteen, bent, gated, huge}

func TestEachKindHasItsOwnWords(t *testing.T) {
	for _, c := range []struct{ level, move, want string }{
		{classic, "G-d", "Klotski; 5x4, 10 pieces; Soldier G goes down"},
		{cars, "D-rr", "Traffic; 4x5, 4 cars; Truck D goes right 2 cells"},
		{fifteen, "13-l", "Number tiles; 4x4, 15 tiles; Tile 13 goes left"},
		{bent, "B-r", "Sliding blocks; 4x5, 5 pieces; Piece B goes right"},
	} {
		p, en := read(t, c.level), i18n.English
		view := puzzles.For(p)
		if got := en.T(puzzles.KindOf(p).Title) + "; " + view.Summary(en, p) + "; " + view.Words(en, p, engine.Move(c.move)); got != c.want {
			t.Errorf("said %q, want %q", got, c.want)
		}
	}
}

func TestEveryKindFitsAndShowsItsLettersInEveryLook(t *testing.T) {
	looks := []theme.Look{{}, {ASCII: true}, {Depth: theme.Colours16, ASCII: true}, {Depth: theme.Colours256}, {Depth: theme.TrueColour}}
	for _, level := range family {
		p := read(t, level)
		if need := View.MinSize(p, room); !board.StandardRoom.Holds(need) {
			t.Errorf("%s needs %v", p, need)
		}
		for _, look := range looks {
			th, pic := theme.For(look), board.Picture{Position: p, Letters: true}
			pictures := []string{View.Plain(th, pic, 80), View.Still(th, pic, leastGrid(p.Layout()).size())}
			for _, size := range []board.Size{{W: 48, H: 16}, {W: 80, H: 40}, tinyGrid(p.Layout()).floorSize()} {
				pictures = append(pictures, View.Mini(th, pic, size))
			}
			for _, picture := range pictures {
				for _, piece := range p.Layout().Pieces {
					if !strings.Contains(ansi.Strip(picture), klotski.Label(piece.Letter)) {
						t.Fatalf("%s is missing:\n%s", klotski.Label(piece.Letter), picture)
					}
				}
				if look.ASCII && strings.ContainsFunc(picture, func(r rune) bool { return r > '~' }) {
					t.Fatalf("not ASCII:\n%s", picture)
				}
			}
		}
		drawing := View.Vector(board.Picture{Position: p})
		if err := xml.Unmarshal(drawing.File("figure"), new(struct{})); err != nil {
			t.Error(err)
		}
	}
}

func TestABentPieceIsOneOutline(t *testing.T) {
	drawn := View.Plain(theme.For(theme.Look{}), board.Picture{Position: read(t, "shapes: any\nhero: A\ngoal: 2 3\nBBA\nB..")}, 24)
	for _, want := range []string{"╭─B──────╮", "│   ╭────╯", "╰───╯"} {
		if !strings.Contains(drawn, want) {
			t.Fatalf("no %s in\n%s", want, drawn)
		}
	}
}

func TestAGoalOfSeveralPiecesIsPictured(t *testing.T) {
	drawn := View.Still(theme.For(theme.Look{}), board.Picture{Position: read(t, bent)}, board.Size{W: 55, H: 21})
	if !strings.Contains(drawn, "GOAL") || !strings.Contains(drawn, "B A") {
		t.Errorf("drew\n%s", drawn)
	}
}

func TestKeysOfEachKind(t *testing.T) {
	for _, c := range []struct {
		level       string
		keys        []rune
		moves, says string
	}{
		{eight, []rune{tea.KeyDown, tea.KeyLeft, tea.KeyUp}, "[4-d 1-l 2-u]", ""},
		{eight, []rune{tea.KeyRight}, "[]", "No tile can slide that way"},
		{eight, []rune{'5'}, "[2-l 5-l]", ""},
		{eight, []rune{'3'}, "[]", "Tile 3 is not in line"},
		{fifteen, []rune{'1', tea.KeyLeft, tea.KeyLeft}, "[13-l 14-l]", ""},
		{cars, []rune{'d', tea.KeyUp}, "[]", "Truck D goes only left and right."},
		{cars, []rune{'a', tea.KeyRight}, "[]", "Red car is blocked by Car B."},
		{bent, []rune{'a', tea.KeyRight}, "[]", "Piece A is blocked by Piece D."},
		{"goal: ..../..../..../AA..\nBBAA\n....\n==##\n....", []rune{'B', tea.KeyDown, tea.KeyDown}, "[B-d]", "may not pass the gate"},
	} {
		table := View.NewTable(board.Picture{Position: read(t, c.level)})
		var made []engine.Move
		for _, key := range c.keys {
			moves, _ := table.Key(tea.KeyPressMsg{Code: key}, room)
			made = append(made, moves...)
		}
		if text, _ := table.Status(i18n.English); fmt.Sprint(made) != c.moves || !strings.Contains(text, c.says) {
			t.Errorf("made %v and said %q, want %s and %q", made, text, c.moves, c.says)
		}
	}
}

func TestDraggingEachKind(t *testing.T) {
	for _, c := range []struct {
		level   string
		squares [][2]int
		want    string
	}{
		{cars, [][2]int{{3, 0}, {1, 2}}, "[D-r D-r]"},
		{bent, [][2]int{{3, 1}, {3, 2}}, "[B-r]"},
		{fifteen, [][2]int{{3, 2}, {3, 1}}, "[13-l 14-l]"},
	} {
		p := read(t, c.level)
		table := View.NewTable(board.Picture{Position: p})
		var made []engine.Move
		drag(p.Layout(), func(msg tea.MouseMsg, at board.Point) { made = append(made, table.Mouse(msg, at, room)...) }, c.squares...)
		if fmt.Sprint(made) != c.want {
			t.Errorf("made %v, want %s", made, c.want)
		}
	}
}

func TestTheHeroLeavesAndComesBackOnUndo(t *testing.T) {
	for level, key := range map[string]rune{"hero: Z\ngoal: 2 1\nZZ.\nZZ.\n..B": tea.KeyDown, "slide: lengthwise\ngoal: .ZZ/...\nZZ.\nBB.": tea.KeyRight} {
		start, th := read(t, level), theme.For(theme.Look{})
		table := View.NewTable(board.Picture{Position: start})
		table.Key(tea.KeyPressMsg{Code: 'z'}, room)
		table.Key(tea.KeyPressMsg{Code: key}, room)
		table.Celebrate(board.Cheer)
		var took time.Duration
		for ; table.Moving(); took += 50 * time.Millisecond {
			table.Advance(50 * time.Millisecond)
		}
		if took <= board.Cheer.Length() || strings.Contains(table.Draw(th, room), "Z") {
			t.Errorf("after %v:\n%s", took, table.Draw(th, room))
		}
		table.Set(start)
		if table.Settle(); !strings.Contains(table.Draw(th, room), "Z") {
			t.Errorf("after undo:\n%s", table.Draw(th, room))
		}
	}
}

func TestTheWavesOfAWinChangeInSteps(t *testing.T) {
	const frame = 40 * time.Millisecond
	th, table := theme.For(theme.Look{Depth: theme.TrueColour}), View.NewTable(board.Picture{Position: read(t, classic)})
	table.Celebrate(board.Triumph)
	table.Advance(leavingTime)
	frames, pictures := 0, map[string]bool{}
	for ; table.Moving(); frames++ {
		pictures[table.Draw(th, room)] = true
		table.Advance(frame)
	}
	if len(pictures) > frames/2+2 {
		t.Errorf("%d of %d frames differ, and each repaints the pieces", len(pictures), frames)
	}
}

func TestAFigureNamesTheCast(t *testing.T) {
	drawing := View.Vector(board.Picture{Position: read(t, "BAAC\nBAAC\nDEEF\nDGHF\nI..J")})
	for _, name := range []string{"曹操", "关羽", "卒"} {
		if file := string(drawing.File("figure")); !strings.Contains(file, ">"+name+"<") {
			t.Errorf("no %s in %s", name, file)
		}
	}
}

func TestPiecesThatShareAKeyTakeTurns(t *testing.T) {
	table := View.NewTable(board.Picture{Position: read(t, "hero: A\nAA.a\nAA..\n....\n....")})
	var made []engine.Move
	for _, key := range []rune{'a', tea.KeyDown, 'a', tea.KeyDown} {
		moves, _ := table.Key(tea.KeyPressMsg{Code: key}, room)
		made = append(made, moves...)
	}
	if fmt.Sprint(made) != "[A-d a-d]" {
		t.Errorf("made %v", made)
	}
}
