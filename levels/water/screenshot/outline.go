package screenshot

import (
	"image"
	"math"
	"slices"
)

// outline is the lower end of a tube's glass, which all tubes share whatever
// their height and contents.
type outline struct {
	marks    shape
	walled   bool    // else there is at most a stand
	shift    int     // from the middle of the contents to that of the glass
	radius   int     // from the middle to a wall
	depth    int     // from the floor to the glass below it
	reach    int     // from the middle to halfway to the next tube
	strength float64 // the usual contrast of its edges
}

// side is a part of an outline.
type side int

const (
	leftWall side = iota
	rightWall
	base
	corner // upright, beside the base
	sides
)

// learnOutline looks outwards from the lowest unit for edges that the seeds
// share, and reports whether they make a tube. It starts at some distance from
// the unit's middle, in widths.
func (s *survey) learnOutline(from float64) bool {
	const perWall, inBase = 10, 24
	o := &s.outline
	*o = outline{reach: s.part(1.1), radius: s.width / 2}
	for _, a := range s.seeds {
		for _, b := range s.seeds {
			if abs(a.Y-b.Y) < s.width && a.X-b.X > s.width {
				o.reach = min(o.reach, (a.X-b.X)/2)
			}
		}
	}
	var by [sides]shape
	look := func(part side, rise, dx, dy float64) {
		if m, ok := s.outermost(rise*float64(s.width), from*float64(s.width), dx, dy); ok {
			m.side = part
			if part == base && abs(m.ny) < 0.3 { // it must not vouch for a floor
				m.side = corner
			}
			by[part] = append(by[part], m)
		}
	}
	for i := range inBase {
		dy, dx := math.Sincos(math.Pi * (float64(i) + 0.5) / inBase)
		look(base, 0.5, dx, dy)
	}
	for i := range perWall {
		look(leftWall, 0.5+0.55*float64(i)/perWall, -1, 0)
		look(rightWall, 0.5+0.55*float64(i)/perWall, 1, 0)
	}
	if len(by[base]) >= inBase/3 {
		o.marks = by[base]
		var depths []int
		for _, m := range by[base] {
			depths = append(depths, m.at.Y)
		}
		o.depth = max(0, quantile(depths, 0.85)) // not the lowest, which may be a label's
	}
	o.walled = len(by[leftWall]) >= perWall/2 && len(by[rightWall]) >= perWall/2
	if o.walled {
		o.marks = slices.Concat(o.marks, by[leftWall], by[rightWall])
		x := func(m mark) int { return m.at.X }
		left, right := medianOf(by[leftWall], x), medianOf(by[rightWall], x)
		o.radius = (right - left) / 2
		// Shading on one side pushes the patches off the tube's axis.
		o.shift = (left + right) / 2
		for i := range o.marks {
			o.marks[i].at.X -= o.shift
		}
		for i := range s.seeds {
			s.seeds[i].X += o.shift
		}
	}
	if len(o.marks) > 0 {
		o.strength = medianOf(o.marks, func(m mark) float64 { return m.strength })
	}
	return o.walled && len(by[base]) >= inBase/3
}

// outermost follows a ray from a height on the tubes' axis, and returns the
// last clear edge that the seeds share. That is the glass, if any is drawn, and
// else the rim of the contents, where an empty tube has its own rim.
func (s *survey) outermost(rise, from, dx, dy float64) (mark, bool) {
	var ray []mark
	for r := from; r < float64(s.width) && abs(r*dx) < float64(s.outline.reach); r++ {
		ray = append(ray, shared(s.edges, s.seeds, image.Pt(round(r*dx), round(r*dy-rise))))
	}
	var peaks []mark
	for i, m := range ray {
		if i > 0 && m.strength >= faintest && m.strength >= ray[i-1].strength && (i+1 == len(ray) || m.strength > ray[i+1].strength) {
			peaks = append(peaks, m)
		}
	}
	if s.kind == Balls {
		peaks = slices.DeleteFunc(peaks, s.isBallsOwn)
	}
	if len(peaks) == 0 {
		return mark{}, false
	}
	most := 0.0
	for _, m := range peaks {
		most = max(most, m.strength)
	}
	peaks = slices.DeleteFunc(peaks, func(m mark) bool { return m.strength < min(0.25*most, 30) })
	return peaks[len(peaks)-1], true
}

// fits reports whether a tube at p has a share of its outline, in edges of
// some contrast, and most of each side.
func (o *outline) fits(edges *grid[gradient], p image.Point, contrast, share float64) bool {
	var all, missed [sides]int
	allowed := int((1 - share) * float64(len(o.marks)))
	spare := allowed
	for i := range o.marks {
		// A prime stride visits every side early, so most places fail at once.
		m := &o.marks[i*61%len(o.marks)]
		all[m.side]++
		if m.near(edges, p) < contrast {
			missed[m.side]++
			spare--
			if spare < 0 || 2*(allowed-spare) > i+5 {
				return false
			}
		}
	}
	for part := range corner {
		if 5*missed[part] > 2*all[part] {
			return false
		}
	}
	return true
}

// agreement is highest where a tube is placed exactly.
func (o *outline) agreement(edges *grid[gradient], p image.Point) float64 {
	sum := 0.0
	for i := range o.marks {
		m := &o.marks[i]
		sum += math.Sqrt(min(m.across(edges, p)/m.strength, 1))
	}
	return sum / float64(len(o.marks))
}
