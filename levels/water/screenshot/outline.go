package screenshot

import (
	"image"
	"math"
	"slices"
)

// outline is the lower end of a tube's glass, which all tubes share whatever
// their height and contents.
type outline struct {
	marks    []mark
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
	sides
)

// mark is a point on an outline, relative to the middle of the floor.
type mark struct {
	at       image.Point
	side     side
	nx, ny   float64     // the direction across the edge
	step     image.Point // the same, as a step to the next pixel
	strength float64
}

// faintest is the least contrast that is taken for an edge.
const faintest = 3

// learnOutline looks outwards from the lowest unit for edges that the seeds share.
func (s *scene) learnOutline() bool {
	const perWall, inBase = 10, 24
	o := &s.outline
	o.reach = s.part(1.1)
	for _, a := range s.seeds {
		for _, b := range s.seeds {
			if abs(a.Y-b.Y) < s.width && a.X-b.X > s.width {
				o.reach = min(o.reach, (a.X-b.X)/2)
			}
		}
	}
	look := func(part side, rise, dx, dy float64) {
		if m, ok := s.outermost(rise*float64(s.width), dx, dy); ok {
			m.side = part
			o.marks = append(o.marks, m)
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
	var by [sides][]mark
	for _, m := range o.marks {
		by[m.side] = append(by[m.side], m)
	}
	if len(by[leftWall]) < perWall/2 || len(by[rightWall]) < perWall/2 || len(by[base]) < inBase/3 {
		return false
	}
	x := func(m mark) int { return m.at.X }
	left, right := medianOf(by[leftWall], x), medianOf(by[rightWall], x)
	o.radius = (right - left) / 2
	o.strength = medianOf(o.marks, func(m mark) float64 { return m.strength })
	// Shading on one side pushes the patches off the tube's axis.
	for i := range o.marks {
		o.marks[i].at.X -= (left + right) / 2
	}
	var depths []int
	for _, m := range by[base] {
		depths = append(depths, m.at.Y)
	}
	o.depth = max(0, quantile(depths, 0.85)) // not the lowest, which may be a label's
	for i := range s.seeds {
		s.seeds[i].X += (left + right) / 2
	}
	return true
}

// outermost follows a ray from a height on the tubes' axis, and returns the
// last clear edge that the seeds share. That is the glass, if any is drawn, and
// else the rim of the contents, where an empty tube has its own rim.
func (s *scene) outermost(rise, dx, dy float64) (mark, bool) {
	var ray []mark
	for r := 0.4 * float64(s.width); r < float64(s.width) && abs(r*dx) < float64(s.outline.reach); r++ {
		ray = append(ray, s.shared(image.Pt(round(r*dx), round(r*dy-rise))))
	}
	var peaks []mark
	for i, m := range ray {
		if m.strength >= faintest && m.strength >= ray[max(i-1, 0)].strength && (i+1 == len(ray) || m.strength > ray[i+1].strength) {
			peaks = append(peaks, m)
		}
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

// shared returns the edge that most seeds have at a place.
func (s *scene) shared(at image.Point) mark {
	var cos, sin float64 // of twice the angle, so that opposite gradients agree
	for _, seed := range s.seeds {
		g := s.edges.at(seed.X+at.X, seed.Y+at.Y)
		x, y := float64(g.x), float64(g.y)
		cos += (x*x - y*y) / (1 + g.length())
		sin += 2 * x * y / (1 + g.length())
	}
	m := mark{at: at}
	m.ny, m.nx = math.Sincos(math.Atan2(sin, cos) / 2)
	m.step = image.Pt(round(m.nx), round(m.ny))
	strengths := make([]float64, len(s.seeds))
	for i, seed := range s.seeds {
		strengths[i] = m.across(s.edges, seed)
	}
	m.strength = quantile(strengths, 0.35)
	return m
}

// across returns the contrast at the mark for a tube at p, or 0 if the edge
// there runs another way.
func (m *mark) across(edges *grid[gradient], p image.Point) float64 {
	g := edges.at(p.X+m.at.X, p.Y+m.at.Y)
	if g == (gradient{}) {
		return 0
	}
	x, y := float64(g.x), float64(g.y)
	if across := math.Abs(x*m.nx + y*m.ny); across >= 1.8*math.Abs(x*m.ny-y*m.nx) {
		return across
	}
	return 0
}

// near is [mark.across] with a pixel to spare on each side.
func (m *mark) near(edges *grid[gradient], p image.Point) float64 {
	return max(m.across(edges, p), m.across(edges, p.Add(m.step)), m.across(edges, p.Sub(m.step)))
}

// fits reports whether a tube at p has a share of its outline, in edges of
// some contrast, and most of each side.
func (o *outline) fits(edges *grid[gradient], p image.Point, contrast, share float64) bool {
	var all, missed [sides]int
	spare := int((1 - share) * float64(len(o.marks)))
	for i := range o.marks {
		// A prime stride visits every side early, so most places fail at once.
		m := &o.marks[i*61%len(o.marks)]
		all[m.side]++
		if m.near(edges, p) < contrast {
			missed[m.side]++
			spare--
			if spare < 0 || 2*(missed[0]+missed[1]+missed[2]) > i+5 {
				return false
			}
		}
	}
	for part := range sides {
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
