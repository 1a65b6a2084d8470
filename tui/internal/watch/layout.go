package watch

import (
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
)

// The last row has the progress bar between these margins.
const barLeft, barRight = 4, 13

// layout divides the body. The chapter is told beside the board, or else in a strip under
// it; with room for neither, it has the header and the status line.
type layout struct {
	board, side, strip screen.Size
	bar                int // its width, or 0 if the board needs its row
}

// layout takes room from the board only while it keeps the width that it has in play, and
// so its arrangement.
func (s scene) layout(body screen.Size) layout {
	const widestSide, tallestStrip, margins = 44, 9, 6
	p := s.path.Frames[0]
	view, play := boards.For(p), playfield.Divide(p, body)
	inPlay := view.Full(board.Picture{Position: p}, play.Board)
	keeps := func(room screen.Size, share int) bool {
		sketch := view.Full(board.Picture{Position: p}, room)
		return room.Holds(sketch.Size) && sketch.W == inPlay.W && share*sketch.Scale >= inPlay.Scale
	}

	l := layout{board: play.Board, side: play.Side}
	if above := (screen.Size{W: play.Board.W, H: body.H - 1}); body.H >= 18 && keeps(above, 1) {
		l.board, l.side.H, l.bar = above, min(l.side.H, above.H), body.W-barLeft-barRight
	}
	if l.side.W > 0 {
		for l.side.W < min(widestSide, body.W*2/5) && l.board.W > inPlay.W+margins && keeps(screen.Size{W: l.board.W - 1, H: l.board.H}, 1) {
			l.board.W, l.side.W = l.board.W-1, l.side.W+1
		}
		return l
	}
	// A board that is its own map has only one arrangement, so it may grow narrower.
	shrinks := func(room screen.Size) bool {
		return view.Ground != nil && 3*view.Scale(p, room) >= max(inPlay.Scale, 1)
	}
	for rows := min(tallestStrip, (body.H+3)/4); rows >= 2; rows-- {
		if above := (screen.Size{W: l.board.W, H: l.board.H - rows}); keeps(above, 2) || shrinks(above) {
			l.board, l.strip = above, screen.Size{W: body.W, H: rows}
			break
		}
	}
	return l
}
