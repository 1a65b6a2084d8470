package watch

import (
	"puzzlescope/tui/board"
	"puzzlescope/tui/figure"
)

// Figure is the frame for a class's page, with the move that led to it.
func (s scene) Figure(style figure.Style) []byte {
	picture := board.Picture{Position: s.path.Position()}
	if s.path.At > 0 {
		picture.Move, picture.Made = s.path.Moves[s.path.At-1], true
	}
	return style.Board(picture)
}
