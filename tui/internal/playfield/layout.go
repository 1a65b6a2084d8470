package playfield

import (
	"cmp"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// Layout divides a body between a board and a column on its right.
type Layout struct {
	Board screen.Size
	// Side is zero if the board needs the room. It has a margin on its right.
	Side screen.Size
}

// Divide gives the board its room, the same in play and in watch, so that it keeps
// its arrangement. If the side column would cost the board much of its size, there
// is at most a row under it.
func Divide(p engine.Position, body screen.Size) Layout {
	const (
		rowWidth = 80 // holds the longest row of buttons
		ample    = 21 // a board of this scale has little to gain from more room
	)
	view, side := boards.For(p), min(max(body.W/5, 24), 34)
	beside, above := screen.Size{W: body.W - side - 1, H: body.H}, screen.Size{W: body.W, H: body.H - 1}
	// A board at its very smallest is cramped, so it must fit with some to spare.
	snug := screen.Size{W: beside.W * 4 / 5, H: body.H}
	switch scale := view.Scale(p, above); {
	case body.W >= 72 && snug.Holds(view.MinSize(p, snug)) && 3*view.Scale(p, beside) > 2*min(scale, ample):
		return Layout{beside, screen.Size{W: side, H: body.H}}
	case body.W >= rowWidth && scale > 0 && scale == view.Scale(p, body):
		return Layout{Board: above}
	}
	return Layout{Board: body}
}

// Title names a level, or failing that its game.
func Title(t *theme.Theme, level levels.Level) string {
	return cmp.Or(widget.LevelName(t, level), t.T(puzzles.KindOf(level.Start).Title))
}

// FullTitle is Title with the Chinese name too, for a built-in level that is known by it.
func FullTitle(t *theme.Theme, level levels.Level) string {
	title := Title(t, level)
	if level.Key != "" && puzzles.KindOf(level.Start).Classical && !t.ASCII && level.Chinese != "" && level.Chinese != title {
		return title + " " + level.Chinese
	}
	return title
}
