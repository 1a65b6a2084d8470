package widget

import (
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/theme"
)

// ClearScale is the least [board.View] Scale at which a full board is easier to
// read than a miniature.
const ClearScale = 3

// Picture draws a board centred in exactly a room: in full if that is clear, and
// otherwise in miniature.
func Picture(t *theme.Theme, pic board.Picture, room Size) string {
	view := boards.For(pic.Position)
	if view.Scale(pic.Position, room) >= ClearScale {
		return view.Still(t, pic, room)
	}
	return Centre(view.Mini(t, pic, room), room)
}

// Preview is [Picture] for a board that is drawn in full whenever it fits at all.
func Preview(t *theme.Theme, pic board.Picture, room Size) string {
	view := boards.For(pic.Position)
	if room.Holds(view.MinSize(pic.Position, room)) {
		return view.Still(t, pic, room)
	}
	return Centre(view.Mini(t, pic, room), room)
}
