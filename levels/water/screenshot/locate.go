package screenshot

import (
	"cmp"
	"image"
	"slices"
)

// mostTubes is more than any level has. Beyond it the picture is a pattern.
const mostTubes = 100

// locate finds every tube and sorts them into rows.
func (s *survey) locate() bool {
	s.search()
	if len(s.tubes) < 2 || len(s.tubes) > 4*mostTubes {
		return false
	}
	s.measureWalls()
	s.proveHeights()
	s.arrange()
	return len(s.tubes) >= 2 && len(s.tubes) <= mostTubes
}

// search adds a tube wherever the outline fits.
func (s *survey) search() {
	o := &s.outline
	var clear, dim []image.Point
	// Balls do not colour their glass, so a far fainter tube than theirs is scenery.
	least := max(faintest, s.weakestWall()/4)
	strong := max(least, 0.3*o.strength)
	weak := min(strong, max(8, s.noise, least))
	for y := s.width; y < s.picture.h; y += 2 {
		for x := s.width / 2; x < s.picture.w-s.width/2; x += 2 {
			switch p := image.Pt(x, y); {
			case !o.fits(s.edges, p, weak, 0.75):
			case o.fits(s.edges, p, strong, 0.75):
				clear = append(clear, p)
			case o.fits(s.edges, p, weak, 0.88):
				dim = append(dim, p)
			}
		}
	}
	s.settle(clear, max(2*o.radius-2, s.leastPitch()))
	// An empty tube may be far fainter than a full one. That is most readily
	// believed on a floor where others stand.
	floors := map[int]bool{}
	for _, t := range s.tubes {
		if floors[t.Y] || count(s.tubes, func(u *tube) bool { return abs(u.Y-t.Y) <= 1 }) < 2 {
			continue
		}
		floors[t.Y-1], floors[t.Y], floors[t.Y+1] = true, true, true
		for x := s.width / 2; x < s.picture.w-s.width/2; x++ {
			if p := image.Pt(x, t.Y); o.fits(s.edges, p, least, 0.8) {
				dim = append(dim, p)
			}
		}
	}
	s.settle(dim, max(2*o.radius+2, s.leastPitch()))
}

// leastPitch returns how near a tube may be to those found so far. The gap
// between two tubes has walls too, but it is out of step with them.
func (s *survey) leastPitch() int {
	pitch := s.pitch()
	if pitch > 4*s.outline.radius { // there may be room for one between them
		pitch /= 2
	}
	return pitch * 4 / 5
}

// pitch returns the least distance between neighbours found so far, or 0.
func (s *survey) pitch() int {
	least := 0
	for _, t := range s.tubes {
		for _, u := range s.tubes {
			if abs(t.Y-u.Y) <= 2 && t.X > u.X && (least == 0 || t.X-u.X < least) {
				least = t.X - u.X
			}
		}
	}
	return least
}

// settle adds a tube at the best of each cluster of places, if it is far
// enough from those beside it.
func (s *survey) settle(places []image.Point, apart int) {
	type candidate struct {
		image.Point
		agreement float64
	}
	var candidates []candidate
	for _, p := range places[:min(len(places), 50*mostTubes)] {
		best := candidate{p, 0}
		for i := range 9 {
			q := p.Add(image.Pt(i%3-1, i/3-1))
			if a := s.outline.agreement(s.edges, q); a > best.agreement {
				best = candidate{q, a}
			}
		}
		candidates = append(candidates, best)
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.agreement, a.agreement) })
	for _, c := range candidates {
		taken := slices.ContainsFunc(s.tubes, func(t *tube) bool {
			return abs(t.X-c.X) < apart && abs(t.Y-c.Y) < s.part(0.45)
		})
		if !taken {
			// A thin wall has two edges, and the outline fits either.
			x := s.axis(c.X, c.Y-s.width, c.Y-s.width/2, s.outline.radius+4)
			if abs(x-c.X) <= 2 {
				c.X = x
			}
			s.tubes = append(s.tubes, &tube{Point: c.Point, agreement: c.agreement})
		}
	}
}

// seeded reports whether a tube stands on a floor that the guess knew.
func (s *survey) seeded(t *tube) bool {
	return slices.ContainsFunc(s.seeds, func(p image.Point) bool { return abs(p.Y-t.Y) <= s.part(0.2) })
}

// rowsOf sorts tubes into rows, from the top left.
func rowsOf(tubes []*tube, height func(*tube) int) [][]*tube {
	var rows [][]*tube
	for _, t := range slices.SortedStableFunc(slices.Values(tubes), func(a, b *tube) int { return a.Y - b.Y }) {
		if last := len(rows) - 1; last >= 0 && t.Y-height(t)/2 < rows[last][len(rows[last])-1].Y {
			rows[last] = append(rows[last], t)
		} else {
			rows = append(rows, []*tube{t})
		}
	}
	for _, row := range rows {
		slices.SortFunc(row, func(a, b *tube) int { return a.X - b.X })
	}
	return rows
}

// arrange sorts the tubes into rows, and drops look-alikes away from the board.
func (s *survey) arrange() {
	rows := rowsOf(s.tubes, func(t *tube) int { return t.height })
	usual := s.usualHeight()
	tall := func(t *tube) bool { return 5*t.height > 3*usual && 2*t.height > 3*s.width }
	board := slices.DeleteFunc(s.tubes, func(t *tube) bool { return !tall(t) || !s.seeded(t) })
	s.tubes = nil
	for _, row := range rows {
		// A short tube on a row of its own must be nearer and truer than a button is.
		belongs := slices.ContainsFunc(row, func(t *tube) bool {
			return slices.ContainsFunc(board, func(u *tube) bool {
				if tall(t) {
					return abs(u.Y-t.Y) < 3*usual
				}
				return t.agreement > 0.85*u.agreement && t.Y > u.Y && t.Y-t.height-u.Y < usual && t.height > s.part(1.1)
			})
		})
		if belongs {
			floor, top := medianOf(row, func(t *tube) int { return t.Y }), medianOf(row, func(t *tube) int { return t.Y - t.height })
			row = slices.DeleteFunc(row, func(t *tube) bool {
				off := min(abs(t.Y-floor), abs(t.Y-t.height-top), abs(t.Y-t.height/2-(floor+top)/2))
				return !tall(t) && off > s.part(0.2)
			})
			for _, t := range row {
				if abs(t.Y-floor) <= s.part(0.2) {
					t.Y, t.height = floor, t.height+floor-t.Y
				}
			}
			if len(row) > 0 {
				s.rows, s.tubes = append(s.rows, row), append(s.tubes, row...)
			}
		}
	}
}
