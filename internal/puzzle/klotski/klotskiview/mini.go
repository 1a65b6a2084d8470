package klotskiview

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/internal/view/board"
	"puzzlescope/internal/view/canvas"
	"puzzlescope/internal/view/theme"
)

// MiniSize implements [board.View].
func (View) MiniSize(th *theme.Theme, p engine.Position, room board.Size) board.Size {
	size, _ := planMini(th, p.(*klotski.Position).Layout(), room)
	return size
}

// planMini chooses the largest miniature that fits: the smallest real board, plain
// blocks, or two characters to a square.
func planMini(th *theme.Theme, l klotski.Layout, room board.Size) (board.Size, func(*scene, *painter)) {
	if framed := newGrid(l, smallest).size(); room.Holds(framed) {
		return framed, (*scene).draw
	}
	for _, side := range blockSides {
		if size := blocksSize(l, side); room.Holds(size) && board.Solid(th) {
			return size, func(s *scene, p *painter) { s.drawBlocks(p, side) }
		}
	}
	return board.Size{W: 2 * l.Cols, H: l.Rows}, (*scene).drawTiny
}

// Mini implements [board.View].
func (View) Mini(th *theme.Theme, pic board.Picture, room board.Size) string {
	s := newScene(pic)
	size, draw := planMini(th, s.layout, room)
	p := newPainter(th, canvas.New(min(size.W, room.W), min(size.H, room.H)), newGrid(s.layout, smallest))
	s.bare = false // or the framed board would be dimmed twice
	s.dim(p)
	draw(&s, p)
	return th.Plain(p.finish().String())
}

// miniColour is a piece's colour in a miniature.
func (s *scene) miniColour(p *painter, i int) canvas.Colour {
	piece := s.layout.Pieces[i]
	colour := p.ranks[s.rank(piece)]
	if s.rank(piece) == general && piece.Width > piece.Height {
		colour = colour.Lighter(28) // shape is hard to read at this size
	}
	if i == s.active() {
		return p.gleam()
	}
	return colour
}

func (s *scene) drawTiny(p *painter) {
	home, _ := heroAtHome(s.layout)
	p.solid = board.Solid(p.th) // pieces this small need their fine edges
	if !p.solid && !p.th.Dark && p.th.Depth == theme.Colours16 {
		p.ranks[private], p.gold = p.stone, canvas.Pick(p.th, canvas.Hue(0, 0, 5)) // white and yellow lines vanish on white
	}
	for _, c := range squares(klotski.Piece{Height: s.layout.Rows, Width: s.layout.Cols}) {
		text, style := " .", canvas.Style{FG: p.stone}
		if p.solid {
			text, style = "  ", canvas.Style{FG: p.wood, BG: p.well}
			if home.Covers(c) {
				text = "· "
			}
		}
		if slices.Contains(s.layout.Walls, c) {
			text = "▒▒"
		}
		p.Text(2*c.Col, c.Row, text, style)
	}
	for _, sign := range s.trail() {
		p.Text(2*sign.Col, sign.Row, arrowFor(sign.direction)+" ", canvas.Style{FG: p.gleam(), Bold: true})
	}
	for i, piece := range s.layout.Pieces {
		block := canvas.Rect{X: 2 * piece.Col, Y: piece.Row, W: 2 * piece.Width, H: piece.Height}
		colour := s.miniColour(p, i)
		switch style := (canvas.Style{FG: colour, Reverse: i == s.active()}); {
		case p.solid:
			p.tinySolid(block, colour)
			if s.letters {
				p.Text(block.X, block.Y, string(piece.Letter), canvas.Style{FG: colour.Ink(), BG: colour})
			}
		case s.letters:
			for _, c := range squares(piece) {
				p.Text(2*c.Col, c.Row, "  ", style)
				p.Text(2*c.Col, c.Row, string(piece.Letter), style)
			}
		default:
			p.tinyOutline(block, s.rank(piece), style)
		}
	}
}

// tinySolid rules a line under a piece and down its right side. No one character
// has both, so the corner borrows an underline.
func (p *painter) tinySolid(block canvas.Rect, colour canvas.Colour) {
	edge := canvas.Style{FG: p.well, BG: colour}
	right, bottom := block.X+block.W-1, block.Y+block.H-1
	p.Fill(block, ' ', edge)
	p.Fill(canvas.Rect{X: right, Y: block.Y, W: 1, H: block.H}, '▕', edge)
	p.Fill(canvas.Rect{X: block.X, Y: bottom, W: block.W, H: 1}, '▁', edge)
	edge.Underline = true
	p.Set(right, bottom, '▕', edge)
}

// tinyOutline gives each shape its own characters:
//
//	####  /\  <==>  ()
//	####  \/
func (p *painter) tinyOutline(block canvas.Rect, r rank, style canvas.Style) {
	left, right, top, bottom := block.X, block.X+block.W-1, block.Y, block.Y+block.H-1
	switch {
	case r == hero:
		p.Fill(block, '#', style)
	case r == private:
		p.Text(left, top, "()", style)
	case block.H == 1:
		p.Fill(block, '=', style)
		p.Set(left, top, '<', style)
		p.Set(right, top, '>', style)
	default:
		p.Fill(block, '-', style)
		p.Fill(block.Grow(0, -1), '|', style)
		p.Fill(block.Grow(-1, -1), ' ', style)
		p.Set(left, top, '/', style)
		p.Set(right, top, '\\', style)
		p.Set(left, bottom, '\\', style)
		p.Set(right, bottom, '/', style)
	}
}
