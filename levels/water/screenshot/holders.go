package screenshot

import (
	"image"
	"math"
	"slices"
)

// findHolders learns what is drawn round the balls, and finds the empty ones of
// it. That may be a tube, a mere stand or label, or nothing.
func (s *survey) findHolders() {
	fullest := slices.MaxFunc(s.tubes, func(a, b *tube) int { return a.height - b.height }).height
	whole := s.learnOutline(0.5 + 0.5/float64(s.width))
	for _, t := range s.tubes {
		t.X += s.outline.shift
	}
	if whole {
		s.search()
	}
	if s.outline.walled {
		s.extendRows(s.hasGlass)
		s.measureWalls()
		s.proveHeights()
	} else {
		s.extendRows(s.standTest())
		for _, t := range s.tubes {
			t.height = fullest
		}
	}
	s.arrange()
}

// isBallsOwn reports whether an edge round the lowest ball is only its rim or
// its glow, which an empty tube has not. The next ball has that too, while a wall
// goes on between the two.
func (s *survey) isBallsOwn(m mark) bool {
	var tall []image.Point
	for _, t := range s.tubes {
		if t.height > s.part(1.5) {
			tall = append(tall, t.Point)
		}
	}
	at := func(dx, rise int) float64 {
		return medianOf(tall, func(p image.Point) float64 { return m.across(s.edges, p.Add(image.Pt(dx, -rise))) })
	}
	switch {
	case len(tall) == 0 || !s.nearBall(m.at):
		return false
	case abs(m.ny) < 0.4:
		waist := m.at.Y + round((float64(s.width)+s.lattice.unit)/2)
		return max(at(-1, waist), at(0, waist), at(1, waist)) < max(faintest, m.strength/8)
	case abs(m.nx) < 0.3: // where the next ball has the top of this one
		return m.strength < 2*s.noise
	}
	return at(0, round(s.lattice.unit)) > m.strength/2
}

// nearBall reports whether a point, taken from the floor, is close to one of the
// two lowest balls.
func (s *survey) nearBall(at image.Point) bool {
	radius := float64(s.width) / 2
	x, height := float64(at.X), -float64(at.Y)-radius
	return min(math.Hypot(x, height), math.Hypot(x, height-s.lattice.unit)) < radius+4
}

// extendRows adds a tube wherever a test finds one in step with those of a row.
// Without a test, it fills only the places that a row skips.
func (s *survey) extendRows(holds func(image.Point) bool) {
	pitch := s.pitch()
	for i := 0; i < len(s.tubes) && pitch > s.width; i++ {
		t := s.tubes[i]
		for _, step := range [...]int{-pitch, pitch} {
			p := t.Add(image.Pt(step, 0))
			near := func(u *tube) bool { return abs(u.Y-p.Y) < s.width && 5*abs(u.X-p.X) < 4*pitch }
			beyond := func(u *tube) bool { return abs(u.Y-p.Y) < s.width/4 && (u.X-p.X)*step > 0 }
			if p.X < s.width/2 || p.X > s.picture.w-s.width/2 || slices.ContainsFunc(s.tubes, near) {
				continue
			}
			if holds == nil && slices.ContainsFunc(s.tubes, beyond) || holds != nil && holds(p) {
				s.tubes = append(s.tubes, &tube{Point: p})
			}
		}
	}
}

// hasGlass reports whether even a faint tube stands about a point.
func (s *survey) hasGlass(p image.Point) bool {
	contrast := max(faintest, s.weakestWall()/4, min(s.noise, s.outline.strength/2))
	for dx := -2; dx <= 2; dx++ {
		if s.outline.fits(s.edges, p.Add(image.Pt(dx, 0)), contrast, 0.7) {
			return true
		}
	}
	return false
}

// standTest returns a test for something under a place, if every stack has a
// stand or a label there. A shelf that runs along the row is neither.
func (s *survey) standTest() func(image.Point) bool {
	half := s.pitch() / 2
	ink := func(p image.Point) int {
		most := 0
		for y := p.Y + 3; y < p.Y+s.width; y++ {
			left, right := s.picture.at(p.X-half, y), s.picture.at(p.X+half, y)
			for _, c := range s.pixels(image.Pt(p.X, y), s.part(0.2), 0) {
				most = max(most, min(c.contrast(left), c.contrast(right)))
			}
		}
		return most
	}
	least := ink(slices.MinFunc(s.seeds, func(a, b image.Point) int { return ink(a) - ink(b) }))
	if least < 40 {
		return nil
	}
	return func(p image.Point) bool { return 3*ink(p) > 2*least }
}

// mayHideTubes reports whether a picture without glass may have empty tubes that
// cannot be seen. It is trusted if the level has the usual two spare tubes, or has
// one and stands in the middle of the picture.
func (s *survey) mayHideTubes(r Reading) bool {
	spare := len(r.Tubes) - r.units()/r.usualCapacity()
	centred := !slices.ContainsFunc(s.rows, func(row []*tube) bool { return abs(row[0].X+row[len(row)-1].X-s.picture.w) > s.pitch()/2 })
	return spare < 1 || spare == 1 && !centred
}
