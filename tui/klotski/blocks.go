package klotski

import (
	"slices"

	"puzzlescope/engine/klotski"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

// blockSides are the sizes of miniature between the framed board and the tiny one,
// as the pixels from one square to the next. A pixel is half a character.
var blockSides = [...]int{4, 3}

func blocksSize(l klotski.Layout, side int) board.Size {
	return board.Size{W: l.Cols*side - 1, H: l.Rows * side / 2}
}

// drawBlocks draws the pieces as plain blocks, a pixel apart.
func (s *tray) drawBlocks(p *painter, side int) {
	size := blocksSize(s.layout, side)
	if p.th.Depth == theme.Colours256 { // there is no frame to set the board off from a dark window
		p.well = canvas.Pick(p.th, canvas.Hue(0, 236, 0))
	}
	p.Fill(canvas.Rect{W: size.W, H: size.H}, ' ', canvas.Style{BG: p.well})
	// A square also fills the gap towards the next, if one piece covers both.
	paint := func(cells []klotski.Cell, colour canvas.Colour) {
		has := func(row, col int) bool { return slices.Contains(cells, klotski.Cell{Row: row, Col: col}) }
		for _, c := range cells {
			for i := range side * side {
				x, y := c.Col*side+i%side, c.Row*side+i/side
				across, down := (x+1)/side, (y+1)/side
				if has(down, across) && has(c.Row, across) && has(down, c.Col) {
					p.Half(x, y, colour)
				}
			}
		}
	}
	paint(s.layout.Walls, p.stone)
	paint(s.layout.Gates, p.pick(heroRed).Darker(55))
	goal, colours := s.layout.Homes(), make([]canvas.Colour, len(s.layout.Pieces))
	for i, piece := range s.layout.Pieces {
		colours[i], _ = s.miniColour(p, i, goal)
		paint(piece.Cells(), colours[i])
	}

	write := func(c klotski.Cell, text string, style canvas.Style) {
		p.Text(c.Col*side+(side-2)/2, (c.Row*side+side%2)/2, text, style)
	}
	for _, sign := range s.trail() {
		write(sign.Cell, arrowFor(sign.direction), canvas.Style{FG: p.gleam(), BG: p.well, Bold: true})
	}
	for i, piece := range s.layout.Pieces {
		if s.labelled(i) {
			write(piece.Cells()[0], s.actors[i].Label, canvas.Style{FG: colours[i].Ink(), BG: colours[i]})
		}
	}
}
