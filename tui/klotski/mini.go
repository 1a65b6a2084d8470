package klotski

import (
	"slices"

	"puzzlescope/engine/klotski"
	"puzzlescope/levels/klotski/cast"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

// tinyGrid has one row to a square, and just the columns that its label needs.
func tinyGrid(l klotski.Layout) grid {
	cell := board.Size{W: max(labelWidth(l), 2), H: 1}
	if cast.KindOf(l) == cast.Numbers {
		cell.W = labelWidth(l) + 1
	}
	return grid{cell: cell, floor: canvas.Rect{W: l.Cols * cell.W, H: l.Rows}}
}

func (g grid) floorSize() board.Size { return board.Size{W: g.floor.W, H: g.floor.H} }

// miniature chooses the largest miniature that fits: the smallest real board, plain
// blocks, or a few characters to a square.
func miniature(th *theme.Theme, pic board.Picture, room board.Size) board.Sketch {
	l := pic.Position.(*klotski.Position).Layout()
	dimmed := func(size board.Size, g grid, draw func(*tray, *painter)) board.Sketch {
		return sketch(pic, size, g, func(s *tray, p *painter) {
			p.dimmed = s.justMoved()
			draw(s, p)
		})
	}
	if g := newGrid(l, smallest); room.Holds(g.size()) {
		return dimmed(g.size(), g, (*tray).draw)
	}
	for _, side := range blockSides {
		legible := cast.KindOf(l) != cast.Numbers || side%2 == 0 && labelWidth(l) < side-1
		if size := blocksSize(l, side); room.Holds(size) && board.Solid(th) && legible {
			return dimmed(size, grid{}, func(s *tray, p *painter) { s.drawBlocks(p, side) })
		}
	}
	g := tinyGrid(l)
	return dimmed(g.floorSize(), g, (*tray).drawTiny)
}

// miniColour is a piece's colour in a miniature, and whether it stands out.
func (s *tray) miniColour(p *painter, i int, goal []klotski.Piece) (canvas.Colour, bool) {
	hue, standsOut := s.hue(i, goal)
	switch pale := !p.solid && !p.th.Dark; { // pale lines vanish on white
	case i == s.active() && pale:
		return p.pick(canvas.Hue(0x966a00, 94, 5)), standsOut
	case i == s.active():
		return p.gleam(), standsOut
	case pale && hue.ANSI16 == 7:
		return p.stone, standsOut
	case !p.solid:
		return p.pick(hue), standsOut
	}
	return p.face(hue), standsOut
}

// labelled reports whether a piece has its letter in a miniature.
func (s *tray) labelled(i int) bool { return s.letters || s.kind == cast.Numbers || i == s.active() }

func (s *tray) drawTiny(p *painter) {
	p.solid = board.Solid(p.th) // pieces this small need their fine edges
	goal := s.layout.Homes()
	at := func(c klotski.Cell) canvas.Rect {
		return canvas.Rect{X: p.floor.X + c.Col*p.cell.W, Y: p.floor.Y + c.Row, W: p.cell.W, H: 1}
	}
	floor := canvas.Style{FG: p.stone}
	if p.solid {
		floor = canvas.Style{FG: p.wood, BG: p.well}
	}
	p.Fill(p.floor, ' ', floor)
	for _, c := range squares(s.layout) {
		switch square := at(c); {
		case slices.Contains(s.layout.Walls, c):
			p.Fill(square, '▒', floor)
		case slices.Contains(s.layout.Gates, c):
			p.Fill(square, '═', floor)
		case !p.solid && s.kind != cast.Numbers && (s.letters || s.kind == cast.Shapes): // under the letters
			p.Set(square.X, square.Y, '.', floor)
		case !p.solid:
			p.Set(square.X+square.W-1, square.Y, '.', floor)
		case s.kind != cast.Numbers && slices.ContainsFunc(goal, func(home klotski.Piece) bool { return home.Covers(c) }):
			p.Set(square.X, square.Y, '·', floor)
		}
	}
	for _, sign := range s.trail() {
		p.Fill(at(sign.Cell), ' ', floor)
		p.Text(at(sign.Cell).X, at(sign.Cell).Y, arrowFor(sign.direction), canvas.Style{FG: p.gleam(), Bold: true})
	}
	for i, piece := range s.layout.Pieces {
		colour, standsOut := s.miniColour(p, i, goal)
		cells, label := piece.Cells(), s.actors[i].Label
		indent := 0
		if s.kind == cast.Numbers {
			indent = p.cell.W - 1 - len(label)
		}
		switch style := (canvas.Style{FG: colour, Reverse: i == s.active()}); {
		case p.solid && s.kind == cast.Numbers:
			p.chequer(at(piece.Cell), piece.Cell, colour, indent, label)
		case p.solid:
			for _, c := range cells {
				p.tinySolid(at(c), colour, !piece.Covers(step(c, 'r')), !piece.Covers(step(c, 'd')))
			}
			if first := at(cells[0]); s.labelled(i) {
				p.Text(first.X, first.Y, label, canvas.Style{FG: colour.Ink(), BG: colour})
			}
		case s.letters || s.kind == cast.Numbers || s.kind == cast.Shapes || piece.Shape != "":
			if s.kind == cast.Numbers {
				indent, style.Bold, style.Underline = indent+1, standsOut, standsOut
			}
			for _, c := range cells {
				p.Fill(at(c), ' ', canvas.Style{FG: colour, Reverse: style.Reverse})
				p.Text(at(c).X+indent, at(c).Y, label, style)
			}
		default:
			block := at(piece.Cell)
			block.W, block.H = block.W*piece.Width, piece.Height
			p.tinyOutline(block, standsOut, cast.Single(piece), style)
		}
	}
}

// chequer draws a tile of one row. A rule under its number would crowd it, so every
// other tile is darker instead.
func (p *painter) chequer(tile canvas.Rect, at klotski.Cell, colour canvas.Colour, indent int, label string) {
	if (at.Row+at.Col)%2 == 1 && colour != p.gleam() {
		colour = colour.Darker(14)
	}
	p.Fill(tile, ' ', canvas.Style{BG: colour})
	p.Text(tile.X+indent, tile.Y, label, canvas.Style{FG: colour.Ink()})
}

// tinySolid fills a square, and may rule a line down its right side and under it. No
// one character has both, so the corner borrows an underline.
func (p *painter) tinySolid(square canvas.Rect, colour canvas.Colour, right, under bool) {
	edge, fill := canvas.Style{FG: p.well, BG: colour}, ' '
	if under {
		fill = '▁'
	}
	p.Fill(square, fill, edge)
	if right {
		edge.Underline = under
		p.Set(square.X+square.W-1, square.Y, '▕', edge)
	}
}

// tinyOutline gives each shape its own characters:
//
//	####  /\  <==>  ()
//	####  \/
func (p *painter) tinyOutline(block canvas.Rect, hero, soldier bool, style canvas.Style) {
	left, right, top, bottom := block.X, block.X+block.W-1, block.Y, block.Y+block.H-1
	switch {
	case hero:
		p.Fill(block, '#', style)
	case soldier:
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
