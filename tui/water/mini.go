package water

import (
	"puzzlescope/engine/water"
	"puzzlescope/levels/water/dye"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

// mini is the plan of a miniature: bars of colour with no glass, each over a
// row for its base or its mark.
type mini struct {
	width, gap   int
	halves       bool // two units to a row, so there is no room for symbols
	perRow, rows int
	tall         int // rows of a full tube
}

func (m mini) size() board.Size {
	return board.Size{W: m.perRow*(m.width+m.gap) - m.gap, H: m.rows * (m.tall + 1)}
}

// planMini chooses the roomiest plan that fits, or else the nearest to fitting.
func planMini(th *theme.Theme, p *water.Position, room board.Size) mini {
	symbol := dye.SymbolWidth(len(p.Colours()))
	plans := []mini{{width: symbol + 2, gap: 1}, {width: symbol, gap: 1}, {width: symbol}}
	if board.Solid(th) {
		plans = append(plans, mini{width: 1, gap: 1, halves: true}, mini{width: 1, halves: true})
	}
	var best mini
	for _, m := range plans {
		m.tall = p.Capacity()
		if m.halves {
			m.tall = (m.tall + 1) / 2
		}
		for m.rows = 1; m.rows <= p.Len(); m.rows++ {
			m.perRow = (p.Len() + m.rows - 1) / m.rows
			if best.rows == 0 || room.Shortfall(m.size()) < room.Shortfall(best.size()) {
				best = m
			}
			if m.size().H >= room.H {
				break
			}
		}
	}
	return best
}

func miniature(th *theme.Theme, pic board.Picture, room board.Size) board.Sketch {
	m := planMini(th, pic.Position.(*water.Position), room)
	return board.Sketch{Size: m.size(), Paint: func(th *theme.Theme, c *canvas.Canvas) { newShelf(pic).drawMini(th, c, m) }}
}

func (s *shelf) drawMini(th *theme.Theme, c *canvas.Canvas, m mini) {
	p := newPainter(th, c, s)
	if p.air != 0 {
		p.air = canvas.Shade(th, canvas.Hue(0xe2e9f0, 254, 0), canvas.Hue(0x2a323f, 236, 0))
	}
	for i := range s.position.Len() {
		x, base := i%m.perRow*(m.width+m.gap), i/m.perRow*(m.tall+1)+m.tall
		t := s.tube(i)
		for row := range m.tall {
			p.miniRow(m, canvas.Rect{X: x, Y: base - 1 - row, W: m.width, H: 1}, t, row)
		}
		style := canvas.Style{FG: p.accent(t.role), Bold: t.role != idle}
		switch {
		case t.role != idle:
			c.Centre(x, base, m.width, [...]string{source: "▲", target: "▼"}[t.role], style)
		case th.ASCII:
			c.Fill(canvas.Rect{X: x, Y: base, W: m.width, H: 1}, '-', style)
		default:
			c.Fill(canvas.Rect{X: x, Y: base, W: m.width, H: 1}, '▔', style)
		}
	}
}

func (p *painter) miniRow(m mini, block canvas.Rect, t tube, row int) {
	if m.halves {
		row *= 2
	}
	switch {
	case row >= t.capacity: // above a short tube
	case row >= len(t.units) && p.air == 0:
		p.Centre(block.X, block.Y, block.W, "·", canvas.Style{FG: p.muted})
	case m.halves:
		for unit := row; unit < min(row+2, t.capacity); unit++ {
			colour := p.air
			if unit < len(t.units) {
				colour = p.layer(t, unit)
			}
			p.Half(block.X, 2*block.Y+1-unit%2, colour)
		}
	case row >= len(t.units):
		p.Fill(block, ' ', canvas.Style{BG: p.air})
	default:
		p.Fill(block, ' ', canvas.Style{BG: p.paintOf(t, row).body})
		p.symbol(block, p.paintOf(t, row))
	}
}
