package klotski

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"puzzlescope/engine"
)

func TestMovesFollowTheRules(t *testing.T) {
	bent := under(t, RuleMove, drawn("AA.B/A.BB/....", "..../AA../A..."))
	gated := under(t, RuleMove, drawn("AB/==/..", "../../A."))
	lines := under(t, RuleLine, drawn("A../...", ".../..A"))
	road := drawn("AA.B/C..B/DD../DD..", "..AA/..../..../....")
	road.Lengthwise = true
	cars := under(t, RuleLine, road)
	for _, c := range []struct {
		from *Position
		move engine.Move
		want string
		err  error
	}{
		{bent, "B-l", "AAB./ABB./....", nil}, // the boxes overlap, but not the pieces
		{bent, "B-ll", "", ErrOverlap},
		{gated, "A-dd", ".B/==/A.", nil},
		{gated, "B-d", "", ErrGate},
		{lines, "A-rr", "..A/...", nil},
		{lines, "A-rd", "", ErrOneLine},
		{cars, "A-r", ".AAB/C..B/DD../DD..", nil},
		{cars, "B-l", "", ErrAxis},
		{cars, "C-r", "AA.B/.C.B/DD../DD..", nil},
		{cars, "D-r", "", ErrAxis},
	} {
		got, err := c.from.Apply(c.move)
		if !errors.Is(err, c.err) || err == nil && got.String() != c.want {
			t.Errorf("%s, %q: got %v, %v; want %q, %v", c.from, c.move, got, err, c.want, c.err)
		}
	}
}

func TestAlikePiecesMayTakeEachOthersPlaces(t *testing.T) {
	l := drawn("AB/..", "BA/..")
	if under(t, RuleMove, l).Solved() {
		t.Error("solved with the pieces swapped")
	}
	l.Alike = []string{"AB"}
	if !under(t, RuleMove, l).Solved() {
		t.Error("not solved, though the pieces are alike")
	}
}

func TestSlidesAlongOneLineAreOneLine(t *testing.T) {
	h := engine.NewHistory(under(t, RuleLine, drawn("A.../....", "..../...A")))
	for _, move := range []engine.Move{"A-r", "A-rr", "A-l", "A-d"} {
		if err := h.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	if got := h.Moves(); !slices.Equal(got, []engine.Move{"A-rr", "A-d"}) {
		t.Errorf("joined as %v", got)
	}
	if got, want := h.Start().Tally(h.Moves()), []engine.Count{{Rule: RuleLine, Moves: 2}, {Rule: RuleStep, Moves: 3}}; !slices.Equal(got, want) {
		t.Errorf("counted %v, want %v", got, want)
	}
}

// numbered returns tiles, 0 for the blank, with their goal.
func numbered(cols int, tiles, goal []int) Layout {
	l := Layout{Rows: len(tiles) / cols, Cols: cols}
	for cell, n := range tiles {
		if n > 0 {
			home := slices.Index(goal, n)
			l.Pieces = append(l.Pieces, PieceOn(Tile(n), []Cell{{cell / cols, cell % cols}}))
			l.Targets = append(l.Targets, Target{Tile(n), Cell{home / cols, home % cols}})
		}
	}
	return l
}

// inOrder returns 1 to n-1, and then the blank.
func inOrder(n int) []int {
	tiles := make([]int, n)
	for i := range n - 1 {
		tiles[i] = i + 1
	}
	return tiles
}

func TestTilesAreCalledByTheirNumbers(t *testing.T) {
	p := under(t, RuleStep, numbered(16, inOrder(256), inOrder(256)))
	if got := p.Moves(); !p.Solved() || !slices.Equal(got, []engine.Move{"240-d", "255-r"}) {
		t.Fatalf("the moves are %v", got)
	}
	next, err := p.Apply("255-r")
	if err != nil || next.Solved() || !strings.HasSuffix(next.String(), " 254 . 255") {
		t.Fatal(next, err)
	}
	wantOptimum(t, next, engine.Options{Algorithm: engine.AStar}, 1)
	for _, move := range []engine.Move{"012-u", "+12-u", "257-u", "12"} {
		if _, err := ParseSlide(move); err == nil {
			t.Errorf("%q was read", move)
		}
	}
}

func TestAFaultNamesItsPiece(t *testing.T) {
	for want, change := range map[error]func(*Layout){
		ErrSplit:       func(l *Layout) { l.Pieces[1] = PieceOn('B', []Cell{{0, 2}, {1, 3}}) },
		ErrShape:       func(l *Layout) { l.Pieces[1].Shape = "x./x." },
		ErrGate:        func(l *Layout) { l.Gates = []Cell{{0, 3}} },
		ErrAxis:        func(l *Layout) { l.Pieces[1].Axis = Fixed + 1 },
		ErrGoalFit:     func(l *Layout) { l.Targets = append(l.Targets, []Target{{'B', Cell{2, 3}}}...) },
		ErrGoalTwice:   func(l *Layout) { l.Targets = append(l.Targets, []Target{{'B', Cell{0, 3}}, {'B', Cell{0, 2}}}...) },
		ErrGoalOverlap: func(l *Layout) { l.Targets = append(l.Targets, []Target{{'B', Cell{1, 0}}}...) },
		ErrGoalAxis:    func(l *Layout) { l.Pieces[1].Axis, l.Targets = Vertical, append(l.Targets, Target{'B', Cell{0, 2}}) },
		ErrAlikeTwice:  func(l *Layout) { l.Alike = []string{"AB", "CB"} },
		ErrAlikeAxis:   func(l *Layout) { l.Alike, l.Pieces[1].Axis = []string{"CB"}, Vertical },
	} {
		l := drawn("AA.B/..CB/..C.", "..../..../AA..")
		change(&l)
		_, err := New(l)
		if fault, ok := errors.AsType[*LayoutError](err); !ok || fault.Err != want || fault.Letter != 'B' || !strings.Contains(err.Error(), "(B)") {
			t.Errorf("got %v, want piece B: %v", err, want)
		}
	}
	l := drawn("A./..", ".A/.Z")
	if _, err := New(l); !errors.Is(err, ErrNoPiece) || !strings.Contains(err.Error(), "Z") {
		t.Errorf("got %v for a goal with an unknown piece", err)
	}
}
