package water

import (
	"fmt"
	"slices"
	"strconv"

	"puzzlescope/engine/water"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/svg"
)

// The measures of a tube in a figure.
const (
	unitSide  = 40.0
	tubePitch = 64.0
	tubeNeck  = 14.0
	tubeFoot  = 46.0 // below it, for its number
)

// The tubes of a marked move, on any background.
const fromInk, intoInk svg.Colour = 0xf0a820, 0x2fc27a

func figure(pic board.Picture) svg.Drawing {
	s := newShelf(pic)
	p, dyes := s.position, s.dyes
	rows := ownRows(p)
	for n := 1; rows == nil; n++ {
		if p.Len() <= 8*n*n {
			rows = evenRows(p.Len(), n)
		}
	}
	rise := float64(p.Capacity())*unitSide + tubeNeck + tubeFoot
	d := svg.Drawing{W: float64(slices.Max(rows)) * tubePitch, H: float64(len(rows)) * rise}
	for i, capacity := range p.Capacities() {
		row, column := rowOf(rows, i)
		x, bottom := d.W/2+(float64(column)+0.5-float64(rows[row])/2)*tubePitch, float64(row+1)*rise-tubeFoot+8
		neck := bottom - float64(capacity)*unitSide - tubeNeck
		for height, colour := range p.Tube(i) {
			fill, symbol := dyes[colour].RGB, dyes[colour].Symbol
			if i < len(s.hidden) && height < s.hidden[i] || p.Colours()[colour] == water.Unseen {
				fill, symbol = 0x8a909c, "?"
			}
			if slices.Contains(p.Look().Doubtful, water.Place{Tube: i, Height: height}) {
				symbol += "!"
			}
			top, paint := bottom-float64(height+1)*unitSide, svg.Paint{Fill: svg.Colour(fill)}
			switch {
			case p.Rule() == water.RuleBall:
				d.Circle(x, top+unitSide/2, unitSide/2-2, paint)
			case height == 0:
				d.Path(glassPath(x, top, bottom)+"z", paint)
			default:
				d.Rect(x-unitSide/2, top, unitSide, unitSide+0.5, 0, paint)
			}
			d.Text(x, top+unitSide/2, 17, svg.Middle, svg.Colour(canvas.InkOn(fill)), symbol)
		}
		glass, number := svg.Line(0x7d8796, 3), svg.Colour(0x7d8796)
		if mark, marked := map[int]svg.Colour{s.marked.From: fromInk, s.marked.To: intoInk}[i]; marked {
			glass, number = svg.Line(mark, 6), 0x14161a
			d.Rect(x-unitSide/2, bottom+7, unitSide, 26, 13, svg.Paint{Fill: mark})
		}
		d.Path(glassPath(x, neck, bottom), glass)
		d.Text(x, bottom+20, 19, svg.Middle, number, strconv.Itoa(i+1))
	}
	return d
}

// glassPath goes down one side of a tube, round its bottom and up the other.
func glassPath(middle, top, bottom float64) string {
	const radius = unitSide / 2
	return fmt.Sprintf("M%g %gV%ga%g %g 0 0 0 %g 0V%g", middle-radius, top, bottom-radius, radius, radius, unitSide, top)
}
