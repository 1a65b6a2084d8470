package mapview

import (
	"math"

	"puzzlescope/tui/canvas"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// A braille character has two dots across and four down, which makes them square.
const dotsAcross, dotsDown = 2, 4

// spot is a place on the screen, in dots.
type spot struct{ x, y float32 }

type cell struct {
	dots uint8
	ink  ink
	// glyph, if there is one, is shown in place of the dots.
	glyph rune
	// states counts those of a landscape that lie here, and waiting those on the frontier.
	states, waiting int32
}

// raster is a grid of braille cells, each in one ink.
type raster struct {
	widget.Size
	t     *theme.Theme
	inks  *inks
	cells []cell
}

func newRaster(t *theme.Theme, size widget.Size) *raster {
	return &raster{size, t, inksFor(t), make([]cell, size.W*size.H)}
}

// brailleBits has a dot's bit at 2*row + column.
var brailleBits = [8]uint8{0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80}

// at returns the cell at a spot and the bit of its dot, or nil if that is outside.
func (r *raster) at(p spot) (*cell, uint8) {
	if !(p.x >= 0 && p.y >= 0 && p.x < float32(r.W*dotsAcross) && p.y < float32(r.H*dotsDown)) {
		return nil, 0
	}
	x, y := uint(p.x), uint(p.y)
	return &r.cells[y/dotsDown*uint(r.W)+x/dotsAcross], brailleBits[y%dotsDown*2+x%dotsAcross]
}

// plotState adds a state's dot. The frontier's ink is left for [raster.lightFrontier].
func (r *raster) plotState(p spot, i ink) {
	c, bit := r.at(p)
	if c == nil {
		return
	}
	c.dots |= bit
	c.states++
	if i == frontierInk {
		c.waiting++
	} else {
		c.ink = max(c.ink, i)
	}
}

// lightFrontier lights the cells that have well over their share of the frontier. If
// one state were enough, a crowded region would be alight for dozens of layers.
func (r *raster) lightFrontier() {
	var states, waiting float32
	for _, c := range r.cells {
		states, waiting = states+float32(c.states), waiting+float32(c.waiting)
	}
	enough := min(3*waiting/max(states, 1), 0.25)
	for i := range r.cells {
		if c := &r.cells[i]; c.waiting > 0 && (c.ink < doneInk || float32(c.waiting) >= enough*float32(c.states)) {
			c.ink = frontierInk
		}
	}
}

// stroke is a way to draw a line.
type stroke uint8

const (
	// blended adds its dots to those that are there.
	blended stroke = iota
	// solid and dotted clear the dots of lesser inks from their cells, to stay thin.
	solid
	dotted
)

func (r *raster) line(from, to spot, i ink, how stroke) {
	dx, dy := to.x-from.x, to.y-from.y
	steps := int(max(dx, -dx, dy, -dy)) + 1
	if steps > 8*(r.W+r.H) { // it comes from far outside, and says little
		return
	}
	for step := range steps + 1 {
		along := float32(step) / float32(steps)
		c, bit := r.at(spot{from.x + dx*along, from.y + dy*along})
		switch {
		case c == nil, how == dotted && step%3 != 0, how != blended && c.ink > i:
			continue
		case how != blended && c.ink < i:
			c.dots, c.glyph = 0, 0
		}
		c.dots, c.ink = c.dots|bit, max(c.ink, i)
		if how != blended {
			c.glyph = r.lineGlyph(dx, dy, how, i)
		}
	}
}

// noGlyph asks for braille, whatever the ink.
const noGlyph = -1

func (r *raster) lineGlyph(dx, dy float32, how stroke, i ink) rune {
	switch {
	case i >= pathInk && i.dot(r.t) != 0:
		return i.dot(r.t)
	case !r.t.ASCII:
		return noGlyph
	case how == dotted:
		return '.'
	}
	eighth := int(math.Round(math.Atan2(float64(dy), float64(dx))*4/math.Pi)) + 4
	return rune(`-\|/`[eighth%4])
}

// mark puts a character in the cell at a spot.
func (r *raster) mark(p spot, glyph rune, i ink) {
	if c, _ := r.at(p); c != nil {
		*c = cell{ink: i, glyph: glyph}
	}
}

func (r *raster) canvas() *canvas.Canvas {
	picture := canvas.New(r.W, r.H)
	for at, c := range r.cells {
		if c.ink == noInk {
			continue
		}
		if c.glyph == 0 {
			c.glyph = c.ink.dot(r.t)
		}
		if c.glyph <= 0 {
			c.glyph = 0x2800 + rune(c.dots)
		}
		picture.Set(at%r.W, at/r.W, c.glyph, canvas.Style{FG: r.inks[c.ink], Bold: c.ink >= frontierInk})
	}
	return picture
}
