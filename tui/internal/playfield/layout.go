package playfield

import (
	"cmp"

	"puzzlescope/engine"
	"puzzlescope/internal/puzzle"
	"puzzlescope/internal/view/theme"
	"puzzlescope/levels"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// Layout divides a body between a board and a column on its right.
type Layout struct {
	Board screen.Size
	// Side is zero if the board needs the room. It has a margin on its right.
	Side screen.Size
}

// Divide gives the side column room only when the board can spare it.
func Divide(p engine.Position, body screen.Size) Layout {
	side := min(max(body.W/5, 24), 34)
	rest := screen.Size{W: body.W - side - 1, H: body.H}
	// A board at its very smallest is cramped, so it must fit with some to spare.
	snug := screen.Size{W: rest.W * 4 / 5, H: rest.H}
	if body.W < 72 || !snug.Holds(puzzle.For(p).MinSize(p, snug)) {
		return Layout{Board: body}
	}
	return Layout{rest, screen.Size{W: side, H: body.H}}
}

// Title names a level, or failing that its game.
func Title(t *theme.Theme, level levels.Level) string {
	return cmp.Or(widget.LevelName(t, level), t.T(puzzle.For(level.Start).Title()))
}

// FullTitle is Title with the Chinese name too, for a built-in level that is known by it.
func FullTitle(t *theme.Theme, level levels.Level) string {
	title := Title(t, level)
	if level.Key != "" && puzzle.For(level.Start).Classical() && !t.ASCII && level.Chinese != "" && level.Chinese != title {
		return title + " " + level.Chinese
	}
	return title
}
