package water

import (
	"fmt"
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine/water"
	"puzzlescope/levels/water/dye"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

// swatch is the room for one colour: its symbol over its count.
var swatch = board.Size{W: 4, H: 2}

// workbench places a draft's shelf, and under it the swatches.
type workbench struct {
	layout
	swatches []dye.Dye
	across   int // swatches in a row
	corner   board.Point
}

func swatchRows(colours, width int) int {
	across := max(width/swatch.W, 1)
	return max((colours+across-1)/across, 1) * swatch.H
}

// workbench shows every colour in use, and as many others as fill the row.
func (d draft) workbench(room board.Size) workbench {
	counts := d.counts()
	tall := swatchRows(len(counts), room.W)
	w := workbench{layout: fit(d.position(), board.Size{W: room.W, H: room.H - tall}), across: max(room.W/swatch.W, 1)}
	spare := w.across*tall/swatch.H - len(counts)
	w.swatches = slices.DeleteFunc(dye.Palette(d.position()), func(colour dye.Dye) bool {
		if counts[colour.Name] > 0 {
			return false
		}
		spare--
		return spare < 0
	})
	w.corner = board.Point{X: (room.W - min(len(w.swatches), w.across)*swatch.W + 1) / 2, Y: room.H - tall}
	return w
}

func (w workbench) swatch(i int) canvas.Rect {
	return canvas.Rect{X: w.corner.X + i%w.across*swatch.W, Y: w.corner.Y + i/w.across*swatch.H, W: swatch.W - 1, H: swatch.H}
}

// floor is the row of a tube's lowest liquid.
func (w workbench) floor(tube int) int { return w.place(tube).Y + w.height() - 3 }

func (d draft) MinSize(room board.Size) board.Size {
	tall := swatchRows(len(d.counts()), room.W)
	size := least(d.position(), board.Size{W: room.W, H: room.H - tall})
	return board.Size{W: size.W, H: size.H + tall}
}

func (d draft) Draw(th *theme.Theme, room board.Size) string {
	s, w := newShelf(board.Picture{Position: d.position()}), d.workbench(room)
	s.cursor, s.uncapped = d.tube, true
	p := s.draw(th, canvas.New(room.W, room.H), w.layout)

	place, caret := w.place(d.tube), canvas.Style{FG: p.gold, Bold: true}
	y := min(w.floor(d.tube)-d.unit(d.slot)*w.unit-w.unit/2, w.floor(d.tube)+1)
	p.Set(place.X, y, '▶', caret)
	p.Set(place.X+place.W-1, y, '◀', caret)

	counts, bad := d.counts(), canvas.Shade(th, canvas.Hue(0xb92d20, 124, 1), canvas.Hue(0xf28078, 210, 9))
	for i, paint := range paintsFor(th, w.swatches) {
		block, n := w.swatch(i), counts[w.swatches[i].Name]
		p.Fill(canvas.Rect{X: block.X, Y: block.Y, W: block.W, H: 1}, ' ', paint.chip())
		p.Centre(block.X, block.Y, block.W, paint.symbol, paint.chip())
		text, style := fmt.Sprintf("%d/%d", n, d.wanted(n)), canvas.Style{FG: p.gold, Bold: true}
		if len(text) > block.W {
			text = fmt.Sprintf("%+d", n-d.wanted(n))
		}
		switch {
		case n == 0:
			continue
		case w.swatches[i].Name == water.Unseen || d.position().Uneven():
			text, style = strconv.Itoa(n), canvas.Style{FG: p.muted}
		case n == d.wanted(n) && th.ASCII:
			text, style = "ok", canvas.Style{FG: p.good}
		case n == d.wanted(n):
			text, style = strconv.Itoa(n)+th.Check, canvas.Style{FG: p.good}
		case n > d.wanted(n):
			style.FG, style.Reverse = bad, true
		}
		p.Centre(block.X, block.Y+1, block.W, text, style)
	}
	return th.Plain(p.String())
}

// Mouse types the colour of a swatch, or moves the cursor. The right button rubs out.
func (d draft) Mouse(msg tea.MouseMsg, at board.Point, room board.Size) board.Draft {
	if _, clicked := msg.(tea.MouseClickMsg); !clicked {
		return d
	}
	d.Remark, d.wrapped = board.Remark{}, false
	w := d.workbench(room)
	for i, colour := range w.swatches {
		if w.swatch(i).Has(at.X, at.Y) {
			return d.mend(colour.Name).clamped()
		}
	}
	if i := w.at(at); i != none {
		d.tube = i
		height, units := max(w.floor(i)-at.Y, 0)/w.unit, len(d.Tubes[i])
		switch {
		case height < units:
			d.slot = d.unit(height)
		case units == d.capacity(i):
			d.slot = d.unit(units - 1)
		default:
			d.slot = units
		}
		if msg.Mouse().Button == tea.MouseRight {
			d = d.erase()
		}
	}
	return d.clamped()
}
