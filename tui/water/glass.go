package water

import (
	"strings"

	"puzzlescope/engine/water"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

// painter draws tubes in one theme.
type painter struct {
	*canvas.Canvas
	layout
	th         *theme.Theme
	solid      bool // glass is drawn with blocks, and not as an outline
	balls      bool
	unlettered bool // units have no symbols
	paints     []paint
	fog        paint // of a unit that is still hidden

	glass, air, cork       canvas.Colour
	gold, good, key, muted canvas.Colour
}

func newPainter(th *theme.Theme, c *canvas.Canvas, s *shelf) *painter {
	hue := canvas.Hue
	p := &painter{
		Canvas: c, th: th, solid: board.Solid(th), balls: s.position.Rule() == water.RuleBall,
		paints: paintsFor(th, s.dyes),
		glass:  canvas.Shade(th, hue(0xa3b8c7, 247, 8), hue(0x62788c, 243, 7)),
		cork:   canvas.Pick(th, hue(0xc4935a, 137, 3)),
		gold:   canvas.Shade(th, hue(0xc98f0a, 172, 3), hue(0xf2c14e, 221, 11)),
		good:   canvas.Shade(th, hue(0x22964a, 28, 2), hue(0x7fdc95, 114, 10)),
		key:    canvas.Shade(th, hue(0x0f6f86, 24, 4), hue(0x6cc7d9, 80, 14)),
		muted:  canvas.Shade(th, hue(0x77736a, 243, 8), hue(0x7f8797, 244, 7)),
		fog:    paint{symbol: "?"},
	}
	if th.Depth >= theme.Colours256 {
		fog := canvas.Shade(th, hue(0xcdd4dc, 252, 0), hue(0x39414f, 238, 0))
		p.fog = paint{"?", fog, fog.Lighter(15), fog.Darker(12), p.muted}
		if p.solid {
			p.air = canvas.Shade(th, hue(0xedf3f8, 255, 0), hue(0x212833, 235, 0))
		}
	}
	for i, d := range s.dyes {
		if d.Name == water.Unseen {
			p.paints[i] = p.fog
		}
	}
	p.unlettered = unlettered(th, p.paints) && !s.uncapped // the editor's keys are the symbols
	return p
}

func (p *painter) accent(r role) canvas.Colour {
	return [...]canvas.Colour{idle: p.glass, source: p.gold, target: p.good}[r]
}

func (p *painter) glassOf(t tube) canvas.Colour {
	if t.golden {
		return p.gold
	}
	return p.accent(t.role)
}

func (p *painter) paintOf(t tube, unit int) paint {
	if unit < t.hidden {
		return p.fog
	}
	return p.paints[t.units[unit]]
}

// tube draws a tube in its place on the shelf.
func (p *painter) tube(place canvas.Rect, t tube) {
	short := (p.capacity - t.capacity) * p.unit
	place.Y, place.H = place.Y+short, place.H-short
	body := canvas.Rect{X: place.X, Y: place.Y + 1, W: place.W, H: place.H - 2}
	if t.lifted {
		body.Y--
	}
	inside := canvas.Rect{X: body.X + 1, Y: body.Y, W: p.inner, H: body.H - 1}
	p.Fill(inside, ' ', canvas.Style{BG: p.air})
	switch {
	case !p.solid:
		p.wholeUnits(inside, t)
		p.wireGlass(body, t)
	case p.balls:
		p.wholeUnits(inside, t)
		p.blownGlass(body, t)
	default:
		p.liquid(inside, t)
		p.blownGlass(body, t)
	}
	if t.capped {
		p.stopper(body)
	}
	if t.role != idle && !t.lifted {
		sign, y := [...]string{source: "▲", target: "▼"}[t.role], place.Y
		// Between rows it could be taken for the tube above, so it goes in the mouth.
		if len(p.rows) > 1 && (p.mouth > 0 || len(t.units) < t.capacity) {
			y++
		}
		p.Centre(place.X, y, place.W, strings.Repeat(sign, 2-p.inner%2), canvas.Style{FG: p.accent(t.role), Bold: true})
	}
}

// blownGlass draws walls that hug the liquid, a lip, and a round base.
func (p *painter) blownGlass(body canvas.Rect, t tube) {
	glass := p.glassOf(t)
	lit := glass.Lighter(22)
	left, right, base := body.X, body.X+body.W-1, body.Y+body.H-1
	for y := body.Y; y < base; y++ {
		p.Over(left, y, '▐', lit)
		p.Over(right, y, '▌', glass)
	}
	if p.mouth > 0 && p.gap > 0 {
		p.Over(left, body.Y, '▜', lit)
		p.Over(right, body.Y, '▛', glass)
	}
	floor := canvas.Rect{X: left + 1, Y: base, W: p.inner, H: 1}
	if p.inner < 3 || p.balls {
		p.Fill(floor, '▀', canvas.Style{FG: glass})
		return
	}
	// The lowest unit runs on into the base.
	dregs := p.air
	if t.level > 0 {
		dregs = p.paintOf(t, 0).body
	}
	p.Fill(floor, ' ', canvas.Style{BG: dregs})
	p.roundOff(body, lit, glass)
}

// roundOff bends the walls into half an ellipse, a quarter of a cell at a time.
func (p *painter) roundOff(body canvas.Rect, lit, glass canvas.Colour) {
	rows := min((p.inner+2)/3, p.unit+1)
	within := func(qx, qy int, inset float64) bool {
		dx := (float64(qx) + 0.5 - float64(body.W)) / (float64(body.W) - 1 - inset)
		dy := (float64(qy) + 0.5) / (2*float64(rows) - inset*0.9)
		return max(dx*dx, dy) <= 1 && dx*dx+dy*dy <= 1.12
	}
	outer := func(qx, qy int) bool { return within(qx, qy, 0) }
	wall := func(qx, qy int) bool {
		return !within(qx, qy, 1) || !outer(qx-1, qy) || !outer(qx+1, qy) || !outer(qx, qy+1)
	}
	for row := range rows {
		for col := range body.W {
			x, y, colour := body.X+col, body.Y+body.H-rows+row, glass
			if col < body.W/3 {
				colour = lit
			}
			// A cell has two colours, so one that shows the outside cannot show liquid.
			if glyph := canvas.Quarters(col, row, outer); glyph != '█' {
				p.Set(x, y, glyph, canvas.Style{FG: colour})
			} else if glyph := canvas.Quarters(col, row, wall); glyph != ' ' {
				p.Over(x, y, glyph, colour)
			}
		}
	}
}

// wireGlass draws an outline, heavy if the tube is the one to pour from.
func (p *painter) wireGlass(body canvas.Rect, t tube) {
	strokes := []rune("│╰─╯")
	switch {
	case p.th.ASCII && t.role == source:
		strokes = []rune(`#\=/`)
	case p.th.ASCII:
		strokes = []rune(`|\_/`)
	case t.role == source:
		strokes = []rune("┃┗━┛")
	}
	style := canvas.Style{FG: p.glassOf(t)}
	left, right, base := body.X, body.X+body.W-1, body.Y+body.H-1
	p.Fill(canvas.Rect{X: left, Y: body.Y, W: 1, H: body.H}, strokes[0], style)
	p.Fill(canvas.Rect{X: right, Y: body.Y, W: 1, H: body.H}, strokes[0], style)
	p.Fill(canvas.Rect{X: left, Y: base, W: body.W, H: 1}, strokes[2], style)
	p.Set(left, base, strokes[1], style)
	p.Set(right, base, strokes[3], style)
}

// unitRect returns the block that a unit fills.
func (p *painter) unitRect(inside canvas.Rect, unit int) canvas.Rect {
	return canvas.Rect{X: inside.X, Y: inside.Y + inside.H - (unit+1)*p.unit, W: inside.W, H: p.unit}
}

// liquid fills the tube column by column, to an eighth of a row.
func (p *painter) liquid(inside canvas.Rect, t tube) {
	if len(t.units) == 0 {
		return
	}
	for column := range inside.W {
		x, surface := inside.X+column, min(t.surface(column, p.shape), 8*inside.H)
		for row := 0; 8*row < surface; row++ {
			y, paint := inside.Y+inside.H-1-row, p.paintOf(t, min(row/p.unit, len(t.units)-1))
			switch depth := surface - 8*row; {
			case depth < 8:
				p.Set(x, y, '▁'+rune(depth-1), canvas.Style{FG: paint.body, BG: p.air})
			case inside.W < 3 || paint.shine == paint.body:
				p.Set(x, y, ' ', canvas.Style{BG: paint.body})
			case column == 0 && inside.W < 5:
				p.Set(x, y, '▎', canvas.Style{FG: paint.shine, BG: paint.body})
			case column == 0:
				p.Set(x, y, '▋', canvas.Style{FG: paint.body, BG: paint.shine})
			case column == inside.W-1:
				p.Set(x, y, '▐', canvas.Style{FG: paint.shade, BG: paint.body})
			default:
				p.Set(x, y, ' ', canvas.Style{BG: paint.body})
			}
		}
		if row := surface / 8; surface%8 == 0 && row > 0 && row < inside.H {
			top := p.paintOf(t, min((row-1)/p.unit, len(t.units)-1))
			p.Set(x, inside.Y+inside.H-1-row, '▁', canvas.Style{FG: top.shine, BG: p.air})
		}
	}
	for unit := range int(t.level) {
		p.symbol(p.unitRect(inside, unit), p.paintOf(t, unit))
	}
}

func (p *painter) symbol(block canvas.Rect, paint paint) {
	if !p.unlettered || paint == p.fog {
		p.Centre(block.X, block.Y+(block.H-1)/2, block.W, paint.symbol, paint.chip())
	}
}

// wholeUnits draws units that are either there or not, with no surface between.
func (p *painter) wholeUnits(inside canvas.Rect, t tube) {
	for unit := range int(t.level + 0.5) {
		p.wholeUnit(p.unitRect(inside, unit), p.paintOf(t, unit))
	}
}

func (p *painter) wholeUnit(block canvas.Rect, paint paint) {
	if p.solid && p.balls {
		p.ball(block, paint)
	} else {
		p.flatUnit(block, paint)
	}
	p.symbol(block, paint)
}

// ball keeps a unit apart from the next, since under the ball rule they move one by one.
func (p *painter) ball(ball canvas.Rect, paint paint) {
	left, right, top, bottom := ball.X, ball.X+ball.W-1, ball.Y, ball.Y+ball.H-1
	edge := canvas.Style{FG: paint.body, BG: p.BG(left, top)}
	p.Fill(ball, ' ', canvas.Style{BG: paint.body})
	switch {
	case ball.W < 3 || paint.body == 0:
	case ball.H == 1:
		p.Set(left, top, '▐', edge)
		p.Set(right, top, '▌', edge)
	default:
		corners := []rune("▟▙▜▛")
		if ball.W > 3 && ball.H > 2 {
			corners = []rune("▗▖▝▘")
			p.Fill(canvas.Rect{X: left, Y: top, W: ball.W, H: 1}, '▆', edge)
			p.Set(left+1, top+1, '▘', canvas.Style{FG: paint.shine, BG: paint.body})
		}
		p.Fill(canvas.Rect{X: left, Y: bottom, W: ball.W, H: 1}, '▂', canvas.Style{FG: paint.shade, BG: paint.body})
		p.Set(left, top, corners[0], edge)
		p.Set(right, top, corners[1], edge)
		p.Set(left, bottom, corners[2], edge)
		p.Set(right, bottom, corners[3], edge)
	}
}

// flatUnit uses no blocks. With no colour either, the symbol itself is the liquid.
func (p *painter) flatUnit(block canvas.Rect, paint paint) {
	switch {
	case paint.body != 0:
		p.Fill(block, ' ', canvas.Style{BG: paint.body})
	case p.balls && block.W >= 3:
		p.Centre(block.X, block.Y+(block.H-1)/2, block.W, "("+paint.symbol+")", canvas.Style{})
	case p.unit == 1 && p.inner%2 == 1:
		p.Fill(block, rune(paint.symbol[0]), canvas.Style{})
	case p.th.ASCII:
		p.Fill(block, ':', canvas.Style{})
	default:
		p.Fill(block, '░', canvas.Style{})
	}
	if paint.body == 0 && p.unit > 1 && p.inner >= 5 && !p.balls {
		p.Centre(block.X, block.Y+(block.H-1)/2, block.W, " "+paint.symbol+" ", canvas.Style{})
	}
}

// stopper caps a finished tube.
func (p *painter) stopper(body canvas.Rect) {
	cork := canvas.Style{FG: p.cork}
	if !p.solid {
		corners, y := []rune("╒═╕"), body.Y-1+min(p.mouth, 1)
		if p.th.ASCII {
			corners = []rune(".=.")
		}
		p.Fill(canvas.Rect{X: body.X, Y: y, W: body.W, H: 1}, corners[1], cork)
		p.Set(body.X, y, corners[0], cork)
		p.Set(body.X+body.W-1, y, corners[2], cork)
		return
	}
	p.Fill(canvas.Rect{X: body.X + 1, Y: body.Y - 1, W: p.inner, H: 1}, '▄', cork)
	p.Set(body.X, body.Y-1, '▗', cork)
	p.Set(body.X+body.W-1, body.Y-1, '▖', cork)
	if p.mouth > 0 {
		p.Fill(canvas.Rect{X: body.X + 1, Y: body.Y, W: p.inner, H: 1}, '▀', canvas.Style{FG: p.cork.Darker(25), BG: p.air})
	}
}
