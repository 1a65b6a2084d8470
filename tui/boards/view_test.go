package boards_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/theme"
)

const classic = "BAAC\nBAAC\nDEEF\nDGHF\nI..J"

func read(t testing.TB, text string) engine.Position {
	t.Helper()
	level, _, err := levels.Read(strings.NewReader(text), levels.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return level.Start
}

// rack deals colours round the tubes, and adds two empty ones.
func rack(colours, capacity int) engine.Position {
	tubes := make([][]string, colours+2)
	for i := range colours * capacity {
		tubes[i/capacity] = append(tubes[i/capacity], fmt.Sprint("c", i%colours+1))
	}
	p, _ := water.New(capacity, tubes)
	return p
}

// samples has ordinary and extreme levels of each game, under each rule.
func samples(t testing.TB) []engine.Position {
	var all []engine.Position
	for _, p := range []engine.Position{
		rack(2, 4), rack(12, 4), rack(5, 16), rack(30, 3), read(t, classic),
		read(t, "game: klotski\nhero: A\ngoal: 1 2\nA.\n.B"),
		read(t, "game: klotski\nhero: A\ngoal: 3 5\nnames: B=A very long name indeed, C=🐼, D=诸葛孔明\n"+
			"AA.BBB.C\nAA.#..DC\nEE.#..DC\nFG....HH\nFG.##.HH\nI.JJJ..K\nL.MM.N.K\nOO.PQ.RR"),
	} {
		for _, rule := range p.Rules() {
			ruled, _ := p.WithRule(rule)
			all = append(all, ruled)
		}
	}
	return all
}

func looks() []*theme.Theme {
	var themes []*theme.Theme
	for depth := range theme.TrueColour + 1 {
		themes = append(themes,
			theme.For(theme.Look{Depth: depth, Dark: true, Lang: i18n.Chinese}),
			theme.For(theme.Look{Depth: depth, ASCII: true}))
	}
	return append(themes, theme.For(theme.Look{Depth: theme.TrueColour}))
}

func checkSize(t *testing.T, picture string, want board.Size) {
	t.Helper()
	lines := strings.Split(picture, "\n")
	for _, line := range lines {
		if len(lines) != want.H || ansi.StringWidth(line) != want.W {
			t.Fatalf("want %v, but drew %d lines and one of %d cells:\n%s", want, len(lines), ansi.StringWidth(line), ansi.Strip(picture))
		}
	}
}

func TestPicturesHaveTheSizePromised(t *testing.T) {
	for _, p := range samples(t) {
		view, pic := boards.For(p), board.Picture{Position: p, Move: p.Moves()[0]}
		for _, th := range looks() {
			for _, room := range []board.Size{{W: 3, H: 2}, {W: 11, H: 6}, {W: 50, H: 15}, {W: 80, H: 21}, {W: 160, H: 42}} {
				checkSize(t, view.Still(th, pic, room), room)
				mini := view.MiniSize(th, p, room)
				checkSize(t, view.Mini(th, pic, room), board.Size{W: min(mini.W, room.W), H: min(mini.H, room.H)})
			}
		}
	}
}

func TestASCIIHasNoSigns(t *testing.T) {
	th := theme.For(theme.Look{ASCII: true, Depth: theme.TrueColour})
	for _, p := range []engine.Position{rack(3, 4), read(t, classic)} {
		view, pic := boards.For(p), board.Picture{Position: p, Move: p.Moves()[0]}
		all := view.Still(th, pic, board.Size{W: 160, H: 42}) + view.Mini(th, pic, board.Size{W: 10, H: 5}) +
			view.Plain(th, pic, 80) + view.Brief(th, p, pic.Move) + view.NewDraft(p).Draw(th, board.Size{W: 80, H: 21})
		if i := strings.IndexFunc(all, func(r rune) bool { return r > unicode.MaxASCII }); i >= 0 {
			t.Errorf("%s draws %.1q", p.Game(), all[i:])
		}
	}
}

func TestOrdinaryLevelsFitSmallWindows(t *testing.T) {
	small, usual := board.Size{W: 50, H: 15}, board.Size{W: 80, H: 21}
	for _, c := range []struct {
		p    engine.Position
		room board.Size
	}{{rack(12, 4), small}, {rack(18, 4), small}, {read(t, classic), small}, {rack(12, 16), usual}, {samples(t)[12], usual}} {
		if need := boards.For(c.p).MinSize(c.p, c.room); !c.room.Holds(need) {
			t.Errorf("%s needs %v, more than %v", c.p, need, c.room)
		}
	}
}

func TestTheLeastSizeIsEnough(t *testing.T) {
	th := theme.For(theme.Look{})
	for _, p := range []engine.Position{rack(12, 4), rack(120, 4), rack(40, 16)} {
		view := boards.For(p)
		need := view.MinSize(p, board.Size{W: 40, H: 10})
		picture := view.Still(th, board.Picture{Position: p}, need)
		if drawn := strings.Count(picture, "╯"); drawn != p.(*water.Position).Len() || !need.Holds(view.MinSize(p, need)) {
			t.Errorf("%v shows %d tubes:\n%s", need, drawn, picture)
		}
	}
}

func TestPlainPictures(t *testing.T) {
	th := theme.For(theme.Look{ASCII: true})
	for _, c := range []struct {
		level string
		move  engine.Move
		want  string
	}{
		{"red blue\nblue red\n-", "1-3", `
  ^           v
#BBB# |RRR| |   |
#RRR# |BBB| |   |
\===/ \___/ \___/
  1     2     3`},
		{"game: klotski\nhero: A\ngoal: 2 2\nAB\n..", "B-dl", `
  +==============+
  |*******+=====+|
  |*  A  *#  B  #|
  |*******+=====+|
  |              |
  |  <<     vv   |
  |              |
  +======= EXIT  +`},
	} {
		p := read(t, c.level)
		if got := boards.For(p).Plain(th, board.Picture{Position: p, Move: c.move}, 80); got != c.want[1:] {
			t.Errorf("drew\n%s\nwant%s", got, c.want)
		}
	}
}

// input is a random key, or a random mouse message and where it happens.
func input(r *rand.Rand, keys []string, room board.Size) (key string, mouse tea.MouseMsg, at board.Point) {
	at = board.Point{X: r.IntN(room.W+8) - 4, Y: r.IntN(room.H+4) - 2}
	left := tea.Mouse{Button: tea.MouseLeft}
	mice := []tea.MouseMsg{tea.MouseClickMsg(left), tea.MouseClickMsg(left), tea.MouseMotionMsg(left), tea.MouseMotionMsg(left),
		tea.MouseReleaseMsg(left), tea.MouseClickMsg{Button: tea.MouseRight}}
	if r.IntN(2) == 0 {
		return "", mice[r.IntN(len(mice))], at
	}
	return keys[r.IntN(len(keys))], nil, at
}

func press(name string) tea.KeyPressMsg {
	named := map[string]rune{"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight, "tab": tea.KeyTab, "space": tea.KeySpace, "esc": tea.KeyEscape}
	if code, ok := named[name]; ok {
		return tea.KeyPressMsg{Code: code}
	}
	return tea.KeyPressMsg{Code: rune(name[0]), Text: name}
}

func TestTablesYieldOnlyLegalMoves(t *testing.T) {
	keys := strings.Fields("up down left right up down left right tab tab space esc 1 2 3 4 a s d f c g")
	room, themes := board.Size{W: 80, H: 21}, looks()
	for seed, start := range samples(t) {
		r, played := rand.New(rand.NewPCG(uint64(seed), 1)), 0
		history, table := engine.NewHistory(start), boards.For(start).NewTable(board.Picture{Position: start, Mystery: true})
		for step := range 400 {
			var moves []engine.Move
			if key, mouse, at := input(r, keys, room); mouse != nil {
				moves = table.Mouse(mouse, at, room)
			} else {
				moves, _ = table.Key(press(key), room)
			}
			for _, move := range moves {
				if err := history.Play(move); err != nil {
					t.Fatalf("%s: %v", history.Position(), err)
				}
				played++
			}
			if r.IntN(12) == 0 && history.Undo() {
				table.Set(history.Position())
			}
			if table.Advance(time.Duration(r.IntN(60)) * time.Millisecond); table.Moving() && step%3 == 0 {
				checkSize(t, table.Draw(themes[r.IntN(len(themes))], room), room)
			}
		}
		if played == 0 {
			t.Errorf("%s: no move was ever made", start)
		}
	}
}

func TestAFrozenTableStaysAsItWas(t *testing.T) {
	th, room := theme.For(theme.Look{Depth: theme.TrueColour}), board.Size{W: 80, H: 21}
	for _, p := range samples(t) {
		table := boards.For(p).NewTable(board.Picture{Position: p, Mystery: true})
		next, _ := p.Apply(p.Moves()[0])
		table.Set(next)
		table.Advance(50 * time.Millisecond)
		frozen, want := table.Freeze(), table.Draw(th, room)
		last, _ := next.Apply(next.Moves()[0])
		table.Set(last)
		table.Advance(time.Second)
		if frozen.Draw(th, room) != want || table.Moving() {
			t.Errorf("%s: the copy changed, or the table is still moving", p)
		}
	}
}

// Whatever the editor calls valid must survive being saved, and whatever it holds
// must survive being kept as a draft.
func TestDraftsSurviveStorage(t *testing.T) {
	keys := strings.Fields("up down left right shift+up shift+down shift+left shift+right space tab backspace delete home end " +
		"1 2 3 4 4 w h g r r r b b b y + + - > > < [ ]")
	room, themes := board.Size{W: 80, H: 21}, looks()
	for seed, start := range append(samples(t), nil, nil, nil, nil) {
		r := rand.New(rand.NewPCG(uint64(seed), 2))
		view := boards.Of(puzzles.Games()[seed%2])
		if start != nil {
			view = boards.For(start)
		}
		draft := view.NewDraft(start)
		for step := range 300 {
			before, text := draft, draft.Text()
			if key, mouse, at := input(r, keys, room); mouse != nil {
				draft = draft.Mouse(mouse, at, room)
			} else {
				draft, _ = draft.Key(key)
			}
			if before.Text() != text {
				t.Fatalf("an edit changed the earlier draft %s", text)
			}
			if kept, err := view.ParseDraft(draft.Text()); err != nil || kept.Text() != draft.Text() {
				t.Fatalf("%s does not read back: %v", draft.Text(), err)
			}
			if p, err := draft.Position(); err == nil && draft.Text() != text {
				if file := levels.Text(levels.Level{Start: p}); read(t, file).String() != p.String() {
					t.Fatalf("%s reads back as %s", p, read(t, file))
				}
			}
			if step%20 == 0 {
				checkSize(t, draft.Draw(themes[r.IntN(len(themes))], room), room)
			}
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	for _, p := range []engine.Position{rack(12, 4), read(b, classic)} {
		for _, depth := range []theme.Depth{theme.Colours256, theme.TrueColour} {
			b.Run(fmt.Sprint(p.Game(), "/depth", depth), func(b *testing.B) {
				th, table := theme.For(theme.Look{Depth: depth}), boards.For(p).NewTable(board.Picture{Position: p})
				b.ReportAllocs()
				for b.Loop() {
					table.Draw(th, board.Size{W: 80, H: 21})
				}
			})
		}
	}
}
