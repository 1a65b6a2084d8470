package stage

import (
	"cmp"

	"puzzlescope/engine"
	"puzzlescope/internal/view/board"
	"puzzlescope/internal/view/theme"
	"puzzlescope/levels"
	"puzzlescope/tui/internal/ui"
)

// Layout divides a body between a board and a column on its right.
type Layout struct {
	Board ui.Size
	// Side is zero if the board needs the room. It has a margin on its right.
	Side ui.Size
}

// Divide gives the side column room only when the board can spare it.
func Divide(p engine.Position, body ui.Size) Layout {
	side := min(max(body.W/5, 24), 34)
	rest := ui.Size{W: body.W - side - 1, H: body.H}
	// A board at its very smallest is cramped, so it must fit with some to spare.
	snug := ui.Size{W: rest.W * 4 / 5, H: rest.H}
	if body.W < 72 || !snug.Holds(board.For(p).MinSize(p, snug)) {
		return Layout{Board: body}
	}
	return Layout{rest, ui.Size{W: side, H: body.H}}
}

// Title names a level, or failing that its game.
func Title(t *theme.Theme, level levels.Level) string {
	return cmp.Or(ui.LevelName(t, level), t.T(board.For(level.Start).Title()))
}

// FullTitle is Title with the Chinese name too, for a built-in level that is known by it.
func FullTitle(t *theme.Theme, level levels.Level) string {
	title := Title(t, level)
	if level.Key != "" && board.For(level.Start).Classical() && !t.ASCII && level.Chinese != "" && level.Chinese != title {
		return title + " " + level.Chinese
	}
	return title
}
