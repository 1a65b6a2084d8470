package screenshot

import (
	"image"
	"math"
)

// cell is the look of one place for a unit.
type cell struct {
	colour   rgb
	outside  rgb   // the background beside it
	ink      int   // the contrast of what is drawn in its middle
	question bool  // and whether that has the shape of a question mark
	uneven   bool  // its upper and lower parts differ, so it may not be one unit
	icon     point // its middle, in a few greys
	air      bool
	hidden   bool
}

func (c cell) marked() bool { return c.ink > 0 }

// sample looks at a tube's cell, counted from the bottom.
func (s *survey) sample(t *tube, i int) cell {
	width := float64(s.width)
	tall := s.lattice.unit
	if s.kind == Balls {
		tall = width
	} else if i == 0 {
		tall = s.lattice.first
	}
	middle := image.Pt(t.X, t.Y-round(s.lattice.end(i)-tall/2))
	// The colour is taken round the middle, where games put their icons.
	var upper, lower, outside []rgb
	rx, ry := s.part(0.42), round(0.36*tall)
	beside := min(s.outline.reach, s.outline.radius+s.part(0.2))
	for dy := -ry; dy <= ry; dy++ {
		y := middle.Y + dy
		outside = append(outside, s.picture.at(t.X-beside, y), s.picture.at(t.X+beside, y))
		for dx := -rx; dx <= rx; dx++ {
			x := float64(dx) / width
			out := math.Hypot(x, float64(dy)/tall)
			underFloor := math.Hypot(x, max(0, 0.5-float64(t.Y-y)/width)) > 0.43
			switch {
			case s.kind == Balls && (out < 0.2 || out > 0.42), s.kind != Balls && (out < 0.33 || underFloor):
			case dy < 0:
				upper = append(upper, s.picture.at(t.X+dx, y))
			default:
				lower = append(lower, s.picture.at(t.X+dx, y))
			}
		}
	}
	c := cell{colour: medianColour(append(upper, lower...)), outside: medianColour(outside)}
	c.uneven = s.kind != Balls && len(lower) > 0 && medianColour(upper).contrast(medianColour(lower)) > 60
	c.ink, c.question = s.glyph(middle, min(round(0.45*tall), t.Y-middle.Y-s.part(0.1)), c.colour)
	c.icon = s.thumbnail(middle)
	return c
}

// thumbnail returns the middle of a cell as a few blurred greys.
func (s *survey) thumbnail(middle image.Point) point {
	const size = 7
	greys := make(point, size*size)
	for i := range greys {
		x, y := middle.X+s.part(0.06*float64(i%size-size/2)), middle.Y+s.part(0.06*float64(i/size-size/2))
		for j := range 9 {
			greys[i] += float64(s.picture.at(x+j%3-1, y+j/3-1).luma()) / 9 / size
		}
	}
	return greys
}

// glyph returns the contrast of the ink in the middle of a cell, or 0. A question
// mark is told from an icon by being upright, thin, and wide only at the top.
func (s *survey) glyph(middle image.Point, ry int, paper rgb) (contrast int, question bool) {
	rx := s.part(0.3)
	ink := newGrid[int](2*rx+1, 2*ry+1)
	darkest := 0
	for i := range ink.values {
		dx, dy := i%ink.w-rx, i/ink.w-ry
		ink.values[i] = abs(s.picture.at(middle.X+dx, middle.Y+dy).luma() - paper.luma())
		if abs(dx) <= rx/2 && abs(dy) <= ry/2 {
			darkest = max(darkest, ink.values[i])
		}
	}
	if darkest < 35 {
		return 0, false
	}
	var box image.Rectangle
	points := islands(ink, darkest/2)
	for _, p := range points {
		box = box.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
	}
	if box.Dy() < ry*2/3 || box.Dx() < s.part(0.12) || 4*abs(box.Min.X+box.Max.X-ink.w) > 3*rx ||
		6*len(points) < box.Dx()*box.Dy() {
		return 0, false
	}
	var hook, stem image.Rectangle
	lean := 0 // of the hook, which comes down on the right
	for _, p := range points {
		dot := image.Rect(p.X, p.Y, p.X+1, p.Y+1)
		down := float64(p.Y-box.Min.Y) / float64(box.Dy())
		if down > 0.17 && down < 0.48 {
			lean += 2*p.X + 1 - box.Min.X - box.Max.X
		}
		switch {
		case down < 0.4:
			hook = hook.Union(dot)
		case down > 0.58:
			stem = stem.Union(dot)
		}
	}
	return darkest, lean > 0 && 10*box.Dy() >= 12*box.Dx() && 10*stem.Dx() <= 7*hook.Dx() && 4*hook.Dx() > box.Dy()
}

// islands returns the points with at least some ink that are not joined to the
// border, as a wall, a streak of light or the next layer would be.
func islands(ink *grid[int], least int) []image.Point {
	var erase func(x, y int)
	erase = func(x, y int) {
		if x < 0 || y < 0 || x >= ink.w || y >= ink.h || ink.at(x, y) < least {
			return
		}
		ink.row(y)[x] = 0
		erase(x-1, y)
		erase(x+1, y)
		erase(x, y-1)
		erase(x, y+1)
	}
	for y := range ink.h {
		erase(0, y)
		erase(ink.w-1, y)
	}
	var points []image.Point
	for i, v := range ink.values {
		if v >= least {
			points = append(points, image.Pt(i%ink.w, i/ink.w))
		}
	}
	return points
}
