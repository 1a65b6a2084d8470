package screenshot

import (
	"image"
	"math"
	"slices"
)

// mark is a point on an edge, relative to some place such as the middle of a floor.
type mark struct {
	at       image.Point
	side     side
	nx, ny   float64     // the direction across the edge
	step     image.Point // the same, as a step to the next pixel
	strength float64
}

// faintest is the least contrast that is taken for an edge.
const faintest = 3

// shared returns the edge that most seeds have at a place.
func shared(edges *grid[gradient], seeds []image.Point, at image.Point) mark {
	var cos, sin float64 // of twice the angle, so that opposite gradients agree
	for _, seed := range seeds {
		g := edges.at(seed.X+at.X, seed.Y+at.Y)
		x, y := float64(g.x), float64(g.y)
		cos += (x*x - y*y) / (1 + g.length())
		sin += 2 * x * y / (1 + g.length())
	}
	m := mark{at: at}
	m.ny, m.nx = math.Sincos(math.Atan2(sin, cos) / 2)
	m.step = image.Pt(round(m.nx), round(m.ny))
	strengths := make([]float64, len(seeds))
	for i, seed := range seeds {
		strengths[i] = m.across(edges, seed)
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

// shape is some edges that belong together.
type shape []mark

// share returns how much of a shape is at p, in edges of some contrast.
func (s shape) share(edges *grid[gradient], p image.Point, contrast float64) float64 {
	found := 0
	for i := range s {
		if s[i].near(edges, p) >= contrast {
			found++
		}
	}
	return float64(found) / float64(max(len(s), 1))
}

// contrast is highest where a shape is placed exactly. No one strong edge decides it.
func (s shape) contrast(edges *grid[gradient], p image.Point) float64 {
	sum := 0.0
	for i := range s {
		sum += math.Sqrt(s[i].across(edges, p))
	}
	return sum
}

// centred returns the best place for a shape within some reach of p.
func (s shape) centred(edges *grid[gradient], p image.Point, reach int) image.Point {
	best, most := p, s.contrast(edges, p)
	for y := p.Y - reach; y <= p.Y+reach; y++ {
		for x := p.X - reach; x <= p.X+reach; x++ {
			if c := s.contrast(edges, image.Pt(x, y)); c > most {
				best, most = image.Pt(x, y), c
			}
		}
	}
	return best
}

func (s shape) scaled(scale float64) shape {
	sized := slices.Clone(s)
	for i, m := range s {
		sized[i].at = image.Pt(round(scale*float64(m.at.X)), round(scale*float64(m.at.Y)))
	}
	return sized
}
