package screenshot

import (
	"cmp"
	"image"
	"math"
	"math/bits"
	"slices"
)

// circles is the circles of one size in a picture.
type circles struct {
	radius  int
	centres []image.Point
	blur    int // how many pixels these may be off
	score   float64
}

// stackedCircles returns the few sizes of circle that are most often found on
// top of each other, the likeliest first. Large ones are sought in small views.
func stackedCircles(v views) []circles {
	const least, most = narrowest / 2, 15 // radii, in a view
	var all []circles
	for factor := 1; 8*factor*least < min(v[1].picture.w, v[1].picture.h); factor *= 2 {
		small := v.shrunk(factor)
		points, votes := ridges(small.edges), newGrid[uint16](small.edges.w, small.edges.h)
		for r := min(least*factor, (most+1)/2); r <= most; r++ {
			centres, ring := centresOf(small.edges, points, votes, r), ringOf(float64(r))
			found := circles{radius: r * factor, blur: factor}
			for _, c := range centres {
				found.centres = append(found.centres, c.Mul(factor).Add(image.Pt(factor/2, factor/2)))
				if slices.ContainsFunc(centres, func(d image.Point) bool { return restsOn(c, d, r) || restsOn(d, c, r) }) {
					found.score += ring.contrast(small.edges, c) * float64(found.radius)
				}
			}
			if found.score > 0 && len(centres) >= 5 {
				all = append(all, found)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b circles) int { return cmp.Compare(b.score, a.score) })
	var distinct []circles
	for _, c := range all {
		if len(distinct) < 2 && !slices.ContainsFunc(distinct, func(d circles) bool { return alike(c.radius, d.radius) }) {
			distinct = append(distinct, c)
		}
	}
	return distinct
}

// restsOn reports whether one ball is the next above another.
func restsOn(upper, lower image.Point, radius int) bool {
	rise := lower.Y - upper.Y
	return 3*abs(upper.X-lower.X) <= radius && 2*rise >= 3*radius && 10*rise <= 33*radius
}

// ridge is a point on the crest of an edge.
type ridge struct {
	x, y   float32
	nx, ny float32 // the direction across the edge
	sector uint16  // the same, as one of 16 bits
}

func ridges(edges *grid[gradient]) []ridge {
	const least = 8
	var all []ridge
	for y := range edges.h {
		for x, g := range edges.row(y) {
			if abs(int(g.x))+abs(int(g.y)) < least {
				continue
			}
			length := g.length()
			nx, ny := float64(g.x)/length, float64(g.y)/length
			dx, dy := round(nx), round(ny)
			along := func(h gradient) float64 { return float64(h.x)*nx + float64(h.y)*ny }
			if length >= along(edges.at(x+dx, y+dy)) && length >= along(edges.at(x-dx, y-dy)) {
				sector := int((math.Atan2(ny, nx)/math.Pi+1)*8+0.5) % 16
				all = append(all, ridge{float32(x) + 0.5, float32(y) + 0.5, float32(nx), float32(ny), 1 << sector})
			}
		}
	}
	return all
}

// centresOf finds the circles of one radius by a Hough transform. It counts the
// directions that votes come from, not their strength, so that a white ball on
// white is found as surely as a red one.
func centresOf(edges *grid[gradient], points []ridge, votes *grid[uint16], radius int) []image.Point {
	clear(votes.values)
	var busy []image.Point
	vote := func(x, y int, sector uint16) {
		if x < 1 || y < 1 || x >= votes.w-1 || y >= votes.h-1 {
			return
		}
		if v := &votes.values[y*votes.w+x]; *v&sector == 0 {
			*v |= sector
			if bits.OnesCount16(*v) == 3 {
				busy = append(busy, image.Pt(x, y))
			}
		}
	}
	r := float32(radius)
	for _, p := range points {
		vote(int(p.x+r*p.nx), int(p.y+r*p.ny), p.sector)
		vote(int(p.x-r*p.nx), int(p.y-r*p.ny), bits.RotateLeft16(p.sector, 8))
	}
	ring := ringOf(float64(radius))
	var centres []image.Point
	for _, p := range busy {
		var sectors uint16
		for i := range 9 {
			sectors |= votes.at(p.X+i%3-1, p.Y+i/3-1)
		}
		if bits.OnesCount16(sectors) < 11 || slices.ContainsFunc(centres, func(c image.Point) bool { return within(c, p, radius) }) {
			continue
		}
		if p = ring.centred(edges, p, 1); ring.share(edges, p, 8) >= 0.75 {
			centres = append(centres, p)
		}
		if len(centres) > 2*mostUnits { // a pattern
			return nil
		}
	}
	return centres
}

func within(p, q image.Point, distance int) bool {
	return abs(p.X-q.X) <= distance && abs(p.Y-q.Y) <= distance
}

// ringOf returns the slanting parts of a circle, which walls and layers lack.
func ringOf(radius float64) shape {
	var ring shape
	for i := range 20 {
		ny, nx := math.Sincos((float64(i%4)*90 + 31 + 7*float64(i/4)) * math.Pi / 180)
		ring = append(ring, mark{at: image.Pt(round(radius*nx), round(radius*ny)), nx: nx, ny: ny, step: image.Pt(round(nx), round(ny))})
	}
	return ring
}
