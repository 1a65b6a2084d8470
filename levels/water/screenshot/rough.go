package screenshot

import (
	"image"
)

// findBalls decides whether tubes that were found by their patches hold balls
// all the same, too rough to be found as circles. If so it takes their width for
// the contents', and returns the heights of their tops.
func (s *survey) findBalls() []surface {
	var best []image.Point
	var tops []surface
	radius, most := 0, 0.0
	for r := s.outline.radius / 2; r <= s.outline.radius; r++ {
		var centres []image.Point
		var found []surface
		sum, ring := 0.0, ringOf(float64(r))
		for _, t := range s.tubes {
			// The lowest circle is left out: a round bottom is half of one.
			for h := 2 * r; h < t.height-r/2; h++ {
				if s.roundness(ring, t.Sub(image.Pt(0, h))) == 0 {
					continue
				}
				at, score := h, 0.0
				for i := h; i < h+r/3; i++ {
					if roundness := s.roundness(ring, t.Sub(image.Pt(0, i))); roundness > score {
						at, score = i, roundness
					}
				}
				centres, found = append(centres, t.Sub(image.Pt(0, at))), append(found, surface{at + r, 1})
				sum, h = sum+score, at+r*3/2
			}
		}
		if sum > most {
			best, tops, radius, most = centres, found, r, sum
		}
	}
	if len(best) <= len(s.tubes) { // a tube's mouth may pass for one
		return nil
	}
	// Only a ball fills the top and the side of its square and not the corner.
	// So does a round icon, but in that corner is water of every colour, not air.
	var corners, bare []rgb
	dx, dy := round(0.75*float64(radius)), round(0.86*float64(radius))
	for _, c := range best {
		for _, x := range [...]int{c.X - dx, c.X + dx} {
			corner := s.picture.at(x, c.Y-dy)
			corners = append(corners, corner)
			if min(corner.contrast(s.picture.at(x, c.Y)), corner.contrast(s.picture.at(c.X, c.Y-dy))) > 35 {
				bare = append(bare, corner)
			}
		}
	}
	air := medianColour(corners)
	if 5*count(bare, func(c rgb) bool { return c.contrast(air) < 60 }) <= 2*len(corners) {
		return nil
	}
	s.kind, s.width = Balls, 2*radius
	return tops
}

// roundness is the contrast of a circle about a point, or 0 if there is none.
func (s *survey) roundness(ring shape, centre image.Point) float64 {
	if ring[:4].share(s.edges, centre, 14) < 0.75 || ring.share(s.edges, centre, 14) < 0.8 {
		return 0
	}
	return ring.contrast(s.edges, centre)
}
