package stage

import (
	"puzzlescope/internal/host"
	"puzzlescope/internal/view/board"
	"puzzlescope/internal/view/theme"
	"puzzlescope/tui/internal/shelf"
	"puzzlescope/tui/internal/ui"
)

// Samples draws the first level of each game in miniature, side by side. It draws
// nothing if they do not fit.
func Samples(t *theme.Theme, room ui.Size) string {
	room.W /= len(board.Games())
	var minis []string
	for _, game := range board.Games() {
		view, start := board.Of(game), shelf.Suggest(new(host.Memory), game).Start
		if !room.Holds(view.MiniSize(t, start, room)) {
			return ""
		}
		minis = append(minis, ui.Centre(view.Mini(t, board.Picture{Position: start}, room), room))
	}
	return ui.Beside(minis...)
}
