package mapview

import (
	"math"

	"puzzlescope/internal/view/canvas"
	"puzzlescope/internal/view/theme"
	"puzzlescope/tui/internal/widget"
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

// plot adds a dot to those in its cell.
func (r *raster) plot(p spot, i ink) {
	if c, bit := r.at(p); c != nil {
		c.dots, c.ink = c.dots|bit, max(c.ink, i)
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
