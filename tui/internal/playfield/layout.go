package playfield

import (
	"cmp"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/catalog"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/board"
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

// Subtitle is the Chinese name of a traditional level, for a player who is shown its English one.
func Subtitle(t *theme.Theme, level levels.Level) string {
	if t.ASCII || level.Chinese == Title(t, level) || !catalog.Traditional(level) {
		return ""
	}
	return level.Chinese
}

// FullTitle is a level's title and its subtitle.
func FullTitle(t *theme.Theme, level levels.Level) string {
	return strings.TrimSpace(Title(t, level) + " " + Subtitle(t, level))
}

// Picture shows a level at a position, with what the level hides and the ornament that it has.
func Picture(level levels.Level, p engine.Position, seen []engine.Position) board.Picture {
	return board.Picture{Position: p, Mystery: level.Hidden, Seen: seen, Traditional: catalog.Traditional(level)}
}
