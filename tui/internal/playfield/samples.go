package playfield

import (
	"puzzlescope/levels/catalog"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// Samples draws the first level of each game in miniature, side by side. It draws
// nothing if they do not fit.
func Samples(t *theme.Theme, room screen.Size) string {
	room.W /= len(puzzles.Played())
	var minis []string
	for _, game := range puzzles.Played() {
		view, start := boards.Of(game), catalog.All().Of(game)[0].Start
		if !room.Holds(view.MiniSize(t, start, room)) {
			return ""
		}
		minis = append(minis, widget.Centre(view.Mini(t, board.Picture{Position: start}, room), room))
	}
	return widget.Beside(minis...)
}
