package play

import (
	"testing"

	"puzzlescope/levels/play"
	"puzzlescope/tui/board"
)

func TestFeats(t *testing.T) {
	for name, c := range map[string]struct {
		moves, hints, par int
		want              board.Feat
	}{
		"a tutorial at par":             {5, 0, 5, board.Nod},
		"a middling level":              {25, 1, 18, board.Cheer},
		"a long level at par":           {39, 0, 39, board.Triumph},
		"a long level over par":         {45, 0, 39, board.Cheer},
		"a very long level, unaided":    {300, 0, 81, board.Triumph},
		"a very long level, all hinted": {81, 81, 81, board.Nod},
	} {
		r := play.Result{Moves: c.moves, Hints: c.hints}
		r.Stars = play.Stars(r, c.par)
		if got := featOf(r, c.par); got != c.want {
			t.Errorf("%s is feat %d, want %d", name, got, c.want)
		}
	}
}
