package engine_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/engine/water"
)

func TestMovesFollowTheRules(t *testing.T) {
	pours := tubes(t, 4, "a b b b/c b/a a a c/-")
	balls := must(pours.WithRule(water.RuleBall))(t)
	slides := grid(t, "AAB#/AA../C...", 2, 3)
	steps := must(slides.WithRule(klotski.RuleStep))(t)
	for _, c := range []struct {
		from engine.Position
		move engine.Move
		want string
		err  error
	}{
		{pours, "1-4", "a/c b/a a a c/b b b", nil},
		{pours, "1-2", "a b/c b b b/a a a c/-", nil}, // only as much as fits
		{balls, "1-4", "a b b/c b/a a a c/b", nil},
		{pours, "2-1", "", water.ErrFull},
		{pours, "3-2", "", water.ErrMismatch},
		{pours, "4-1", "", water.ErrEmpty},
		{pours, "2-2", "", water.ErrSameTube},
		{pours, "0-1", "", water.ErrNoTube},
		{pours, "1-5", "", water.ErrNoTube},
		{pours, "1--2", "", engine.ErrNotation},
		{pours, "", "", engine.ErrNotation},
		{slides, "B-drd", "AA.#/AA../C..B", nil},
		{steps, "B-d", "AA.#/AAB./C...", nil},
		{steps, "B-dr", "", klotski.ErrOneCell},
		{slides, "B-r", "", klotski.ErrWall},
		{slides, "B-u", "", klotski.ErrOffBoard},
		{slides, "A-d", "", klotski.ErrOverlap},
		{slides, "C-urr", "", klotski.ErrOverlap}, // it cannot pass through
		{slides, "Z-d", "", klotski.ErrNoPiece},
		{slides, "B-dxd", "", engine.ErrNotation},
		{slides, "B-", "", engine.ErrNotation},
		{slides, "", "", engine.ErrNotation},
	} {
		before := c.from.String()
		got, err := c.from.Apply(c.move)
		if !errors.Is(err, c.err) || err == nil && got.String() != c.want {
			t.Errorf("%s, %q: got %v, %v; want %q, %v", before, c.move, got, err, c.want, c.err)
		}
		if c.from.String() != before {
			t.Errorf("%q changed the position that it was made from", c.move)
		}
	}
}

func TestWaterIsSolvedInAnyTubesButAsFewAsPossible(t *testing.T) {
	for board, want := range map[string]bool{
		"b b/-/a a": true, "a/a a/b": true, "a/a/b b": false, "a b/-": false, "-/-": true,
	} {
		if got := tubes(t, 2, board).Solved(); got != want {
			t.Errorf("%s: solved is %v", board, got)
		}
	}
}

func TestInvalidLevelsAreRefused(t *testing.T) {
	many := make([][]string, water.MaxColours+1)
	for i := range many {
		many[i] = []string{strings.Repeat("x", i+1)}
	}
	tubes := func(capacity int, list [][]string) error { _, err := water.New(capacity, list); return err }
	board := func(change func(*klotski.Layout)) error {
		l := classic(t).Layout()
		change(&l)
		_, err := klotski.New(l)
		return err
	}
	for want, got := range map[error]error{
		water.ErrCapacity:   tubes(17, [][]string{nil}),
		water.ErrTubes:      tubes(4, make([][]string, 129)),
		water.ErrColours:    tubes(4, many),
		water.ErrOverfull:   tubes(1, [][]string{{"a", "a"}}),
		water.ErrUnnamed:    tubes(2, [][]string{{"a", ""}}),
		klotski.ErrBoard:    board(func(l *klotski.Layout) { l.Rows = 17 }),
		klotski.ErrHero:     board(func(l *klotski.Layout) { l.Targets[0].Piece = 'Z' }),
		klotski.ErrGoal:     board(func(l *klotski.Layout) { l.Targets[0].Row = 4 }),
		klotski.ErrLetter:   board(func(l *klotski.Layout) { l.Pieces[2].Letter = 'A' }),
		klotski.ErrSize:     board(func(l *klotski.Layout) { l.Pieces[0].Width = 0 }),
		klotski.ErrOffBoard: board(func(l *klotski.Layout) { l.Pieces[2].Height = int(^uint(0) >> 1) }),
		klotski.ErrWall:     board(func(l *klotski.Layout) { l.Walls = []klotski.Cell{{}} }),
		klotski.ErrOverlap:  board(func(l *klotski.Layout) { l.Pieces[0].Width = 2 }),
	} {
		if !errors.Is(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func play(t *testing.T, h *engine.History, moves ...engine.Move) {
	t.Helper()
	for _, move := range moves {
		if err := h.Play(move); err != nil {
			t.Fatal(err)
		}
	}
}

func wantMoves(t *testing.T, h *engine.History, want ...engine.Move) {
	t.Helper()
	frames := must(engine.Replay(h.Start(), want))(t)
	if !slices.Equal(h.Moves(), want) || len(h.Positions()) != len(frames) || h.Position().String() != frames[len(want)].String() {
		t.Fatalf("at %s after %v, want %v", h.Position(), h.Moves(), want)
	}
}

func TestSlidesOfOnePieceAreOneMove(t *testing.T) {
	h := engine.NewHistory(classic(t))
	play(t, h, "G-d", "G-r")
	wantMoves(t, h, "G-dr")
	play(t, h, "G-l")
	wantMoves(t, h, "G-d")
	play(t, h, "G-u")
	wantMoves(t, h)

	steps := engine.NewHistory(must(classic(t).WithRule(klotski.RuleStep))(t))
	play(t, steps, "G-d", "G-r", "I-r")
	want := []engine.Count{{Rule: klotski.RuleStep, Moves: 3}, {Rule: klotski.RuleMove, Moves: 2}}
	if got := steps.Position().Tally(steps.Moves()); !slices.Equal(got, want) {
		t.Fatalf("counted %v, want %v", got, want)
	}
}

func TestRestartCanBeUndoneAndSurvivesResuming(t *testing.T) {
	h := engine.NewHistory(classic(t))
	if h.Undo() || h.Redo() || h.Restart() {
		t.Fatal("a new game has something to undo, redo or restart")
	}
	play(t, h, "G-d", "H-d")
	h.Restart()
	play(t, h, "H-d")
	wantMoves(t, h, "H-d")
	h.Undo()

	log, cursor := h.Log()
	h = must(engine.ResumeHistory(h.Start(), log, cursor))(t)
	wantMoves(t, h)
	h.Undo()
	wantMoves(t, h, "G-d", "H-d")
	if redone := [...]bool{h.Redo(), h.Redo(), h.Redo()}; redone != [...]bool{true, true, false} {
		t.Fatal("want exactly two entries to redo")
	}
	wantMoves(t, h, "H-d")

	_, err := engine.ResumeHistory(h.Start(), []engine.Move{"G-d", "A-d"}, 0)
	if refused, ok := errors.AsType[*engine.MoveError](err); !ok || refused.Number != 2 {
		t.Fatalf("got %v, want an error at move 2", err)
	}
}

func TestOddColourNamesKeepPositionsApart(t *testing.T) {
	for _, name := range []string{`""`, "-", "a/b", "x_y"} {
		p := must(water.New(1, [][]string{{name}, {"x y"}, {}}))(t)
		frames := must(engine.Replay(p, []engine.Move{"1-3", "2-1", "3-2"}))(t)
		if p.String() == frames[1].String() || p.String() == frames[3].String() {
			t.Errorf("with %q, different positions are both written %s", name, p)
		}
	}
}
