package klotski

import (
	"puzzlescope/engine/klotski"
	"puzzlescope/levels/klotski/cast"
	"puzzlescope/tui/canvas"
)

// heading returns where a car points, or 0 for a piece that is none. The red car faces
// the exit, and the others are parked either way round.
func (s *tray) heading(i int) byte {
	piece := s.layout.Pieces[i]
	if s.kind != cast.Traffic || !cast.Drives(s.layout, piece) {
		return 0
	}
	if way := wayOut(s.layout); piece.Letter == s.layout.Hero().Piece && way != 0 {
		return way
	}
	if piece.Height == 1 {
		return "rl"[i%2]
	}
	return "du"[i%2]
}

// band returns a part of a car's length as a block as wide as room. It is counted in
// percent from the tail, and is at least one cell long.
func (t sprite) band(room canvas.Rect, from, to int) canvas.Rect {
	length := t.W
	if t.upright {
		length = t.H
	}
	start := from * length / 100
	size := max(to*length/100-start, 1)
	if t.heading == 'l' || t.heading == 'u' {
		start = length - start - size
	}
	if t.upright {
		return canvas.Rect{X: room.X, Y: t.Y + start, W: room.W, H: size}
	}
	return canvas.Rect{X: t.X + start, Y: room.Y, W: size, H: room.H}
}

// car draws a car from above, or a truck with its load.
func (p *painter) car(t sprite) {
	var face canvas.Colour
	cabin := p.writingRoom(t)
	if t.upright {
		cabin = t.Grow(-1-t.W/10, 0)
	}
	if p.gapAbove() || p.th.ASCII {
		face = p.body(t)
	} else {
		face = p.chassis(t)
	}
	glass := face.Darker(72)
	if glass == face {
		glass = p.ink
	}
	glaze := func(from, to int, thin bool) {
		window, pane := t.band(cabin, from, to), '█'
		if thin && t.upright {
			pane = '▄'
			if t.heading == 'u' && !p.th.ASCII {
				pane = '▀'
			}
		}
		if !t.upright && p.gapAbove() && !p.th.ASCII {
			pane = '▀' // the sill is below it
		}
		p.Fill(window, pane, canvas.Style{FG: glass, BG: face})
	}
	var roof canvas.Rect
	switch short := t.upright && t.H < 6; {
	case cast.IsTruck(t.piece):
		roof = t.band(cabin, 17, 67)
		p.Fill(roof, ' ', canvas.Style{BG: face.Lighter(45)})
		if short || t.upright && t.H < 9 {
			glaze(70, 80, true)
		} else {
			glaze(78, 88, false)
		}
	case short:
		roof = t.band(cabin, 25, 50)
		glaze(50, 75, true)
	case t.upright:
		roof = t.band(cabin, 34, 67)
		p.Fill(roof, ' ', canvas.Style{BG: face.Lighter(16)})
		glaze(17, 30, t.H < 12)
		glaze(67, 80, false)
	default:
		roof = t.band(cabin, 24, 62)
		p.Fill(roof, ' ', canvas.Style{BG: face.Lighter(16)})
		glaze(16, 24, false)
		glaze(62, 78, false)
	}
	ink := canvas.Style{FG: p.BG(roof.X, roof.Y).Ink(), Bold: true}
	p.inscribe(roof, t, ink, ink)
}

// chassis draws a car's body, with wheels in the margin along its sides and lamps at its
// corners, and returns its colour. The active car stands in a pool of light.
func (p *painter) chassis(t sprite) canvas.Colour {
	face, ground := t.face, p.BG
	if t.active {
		ground = func(int, int) canvas.Colour { return p.gleam() }
		if p.dimmed {
			face, ground = p.gleam(), p.BG
		}
	}
	tyre, lamp := p.pick(canvas.Hue(0x0b0c0e, 16, 8)), p.pick(canvas.Hue(0xfff3b8, 230, 15))
	rear, front, nose := t.band(t.Rect, 17, 32), t.band(t.Rect, 70, 85), t.band(t.Rect, 99, 100)
	t.each(func(x, y int) {
		top, bottom, left, right := y == t.Y, y == t.Y+t.H-1, x == t.X, x == t.X+t.W-1
		style, glyph := canvas.Style{FG: face, BG: ground(x, y)}, '█'
		flank := t.upright && (left || right) || !t.upright && (top || bottom)
		if flank && (rear.Has(x, y) || front.Has(x, y)) {
			style.BG = tyre
		}
		switch corner := (top || bottom) && (left || right); {
		case corner && t.upright:
			glyph = canvas.Quadrant(bottom && right, bottom && left, top && right, top && left)
		case corner:
			glyph = canvas.Quadrant(bottom, bottom, top, top)
		case top:
			glyph = '▆'
		case bottom:
			glyph, style.FG, style.BG = '▂', style.BG, style.FG
		case t.upright && (left || right):
			glyph = canvas.Quadrant(right, left, right, left)
		default:
			glyph, style.BG = ' ', face
		}
		if flank && nose.Has(x, y) {
			style.FG = lamp
		}
		p.Set(x, y, glyph, style)
		if t.active && !p.dimmed && left {
			p.Over(x-1, y, '▐', p.gleam())
		}
		if t.active && !p.dimmed && right {
			p.Over(x+1, y, '▌', p.gleam())
		}
	})
	return face
}

// windscreen tells a car from a box where there are only outlines.
func (p *painter) windscreen(t sprite) {
	switch room := t.Grow(-1, -1); {
	case t.upright && t.H >= 6:
		p.Fill(t.band(room, 70, 70), '▒', canvas.Style{})
	case !t.upright:
		p.Fill(t.band(room, 75, 75), '▒', canvas.Style{})
	}
}

// bays paints the lines of a car park, and the red car's lane.
func (p *painter) bays(l klotski.Layout) {
	if p.cell.H == flat {
		return
	}
	paint := p.well.Lighter(14)
	for col := 1; col < l.Cols && !p.th.ASCII; col++ {
		p.Fill(canvas.Rect{X: p.floor.X + col*p.cell.W, Y: p.floor.Y, W: 1, H: p.floor.H}, '╎', canvas.Style{FG: paint, BG: p.well})
	}
	home, way := l.Hero(), wayOut(l)
	for _, c := range squares(l) {
		if (way == 'l' || way == 'r') && c.Row == home.Row || (way == 'u' || way == 'd') && c.Col == home.Col {
			square := p.square(c)
			p.Centre(square.X, square.Y+square.H/2, square.W, smallArrow(way), canvas.Style{FG: p.well.Lighter(40)})
		}
	}
}

func smallArrow(direction byte) string {
	return map[byte]string{'u': "▴", 'd': "▾", 'l': "◂", 'r': "▸"}[direction]
}

// road opens a stretch of the kerb, and leads from it to the edge of the picture.
func (p *painter) road(stretch canvas.Rect, way byte) {
	sideways := way == 'l' || way == 'r'
	switch {
	case !p.roomy:
	case way == 'r':
		stretch.W = p.room.W - stretch.X
	case way == 'l':
		stretch.X, stretch.W = 0, stretch.X+stretch.W
	case way == 'd':
		stretch.H = p.room.H - stretch.Y
	default:
		stretch.Y, stretch.H = 0, stretch.Y+stretch.H
	}
	sign := canvas.Style{FG: p.gleam(), Bold: true}
	if p.solid {
		sign.BG = p.well
		p.kerbs(stretch, sideways)
	}
	p.Fill(stretch, ' ', sign)
	word, arrow := p.exitWord(), arrowFor(way)
	signs := []string{word + " " + arrow, word, arrow}
	if way == 'l' {
		signs[0] = arrow + " " + word
	}
	p.Centre(stretch.X, stretch.Y+stretch.H/2, stretch.W, canvas.Fitting(stretch.W, signs...), sign)
}

// kerbs edges a road where it is outside the frame.
func (p *painter) kerbs(road canvas.Rect, sideways bool) {
	edge := func(x, y int, glyph rune) {
		if !p.frame().Has(x, y) {
			p.Over(x, y, glyph, p.wood)
		}
	}
	for x := road.X; sideways && x < road.X+road.W; x++ {
		edge(x, road.Y-1, '▄')
		edge(x, road.Y+road.H, '▀')
	}
	for y := road.Y; !sideways && y < road.Y+road.H; y++ {
		edge(road.X-1, y, '█')
		edge(road.X+road.W, y, '█')
	}
}
