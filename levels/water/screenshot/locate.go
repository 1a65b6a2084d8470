package screenshot

import (
	"cmp"
	"image"
	"slices"
)

// mostTubes is more than any level has. Beyond it the picture is a pattern.
const mostTubes = 100

// locate finds every tube and sorts them into rows.
func (s *scene) locate() bool {
	o := &s.outline
	var clear, dim []image.Point
	strong := max(faintest, 0.3*o.strength)
	weak := min(strong, max(8, s.noise))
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
	s.settle(clear, 2*o.radius-2)
	// An empty tube may be far fainter than a full one. That is most readily
	// believed on a floor where others stand.
	floors := map[int]bool{}
	for _, t := range s.tubes {
		if floors[t.Y] || count(s.tubes, func(u *tube) bool { return abs(u.Y-t.Y) <= 1 }) < 2 {
			continue
		}
		floors[t.Y-1], floors[t.Y], floors[t.Y+1] = true, true, true
		for x := s.width / 2; x < s.picture.w-s.width/2; x++ {
			if p := image.Pt(x, t.Y); o.fits(s.edges, p, faintest, 0.8) {
				dim = append(dim, p)
			}
		}
	}
	s.settle(dim, max(2*o.radius+2, s.pitch()*2/3))
	if len(s.tubes) < 2 || len(s.tubes) > 4*mostTubes {
		return false
	}
	s.measureWalls()
	s.arrange()
	return len(s.tubes) >= 2 && len(s.tubes) <= mostTubes
}

// pitch returns the least distance between neighbours found so far, or 0.
func (s *scene) pitch() int {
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
func (s *scene) settle(places []image.Point, apart int) {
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
func (s *scene) seeded(t *tube) bool {
	return slices.ContainsFunc(s.seeds, func(p image.Point) bool { return abs(p.Y-t.Y) <= s.part(0.2) })
}

// measureWalls finds each tube's height, and drops the false tubes that balls
// and curved layers make inside true ones.
func (s *scene) measureWalls() {
	// The glass alone is as strong as the walls of the emptiest tube.
	weakest := 255
	for _, t := range s.tubes {
		if s.seeded(t) {
			weakest = min(weakest, s.wallContrast(t))
		}
	}
	slices.SortStableFunc(s.tubes, func(a, b *tube) int { return b.Y - a.Y })
	var kept []*tube
	for _, t := range s.tubes {
		inside := slices.ContainsFunc(kept, func(u *tube) bool {
			return abs(u.X-t.X) <= 2*s.outline.radius && t.Y > u.Y-u.height && t.Y < u.Y-s.part(0.4)
		})
		if inside {
			continue
		}
		contrast, limit := max(faintest, 0.35*float64(weakest)), t.Y
		for _, u := range s.tubes {
			above := abs(u.X-t.X) < 2*s.outline.radius && u.Y < t.Y-s.width
			if above && (s.parted(t.X, u.Y, contrast) || s.seeded(t) && s.seeded(u) && u.Y < t.Y-s.part(2.5)) {
				limit = min(limit, t.Y-u.Y-s.outline.depth-2)
			}
		}
		t.height = s.wallHeight(t.Point, limit, contrast)
		kept = append(kept, t)
	}
	s.tubes = kept
}

// parted reports whether the walls break off at a floor, as they do between one
// tube and the next below it.
func (s *scene) parted(x, floor int, contrast float64) bool {
	bare := 0
	for y := floor - s.part(0.15); y <= floor+s.outline.depth+2; y++ {
		if !s.hasWalls(x, y, contrast) {
			bare++
		}
	}
	return bare >= 3
}

// wallContrast returns the contrast of a tube's fainter wall, near its floor.
func (s *scene) wallContrast(t *tube) int {
	var contrasts []int
	for h := s.part(0.5); h < s.width; h++ {
		left, right := 0, 0
		for d := s.part(0.36); d <= s.outline.radius+1; d++ {
			left = max(left, abs(int(s.edges.at(t.X-d, t.Y-h).x)))
			right = max(right, abs(int(s.edges.at(t.X+d, t.Y-h).x)))
		}
		contrasts = append(contrasts, min(left, right))
	}
	return quantile(contrasts, 0.5)
}

// wallHeight follows a pair of walls up from p, over short gaps, until they end.
func (s *scene) wallHeight(p image.Point, limit int, contrast float64) int {
	height, debt := s.part(0.7), 0
	for h := height; h < limit && debt <= s.part(0.4); h++ {
		if !s.hasWalls(p.X, p.Y-h, contrast) {
			debt++
			continue
		}
		debt = max(0, debt-1)
		if debt == 0 {
			height = h
		}
	}
	return height
}

// hasWalls lets clear walls wave a little. Faint ones count only where they should be.
func (s *scene) hasWalls(x, y int, contrast float64) bool {
	o := &s.outline
	return s.walled(x, y, o.radius-s.part(0.17), min(o.radius+s.part(0.08), o.reach), contrast) ||
		s.walled(x, y, o.radius-1, o.radius, max(8, 1.5*s.noise))
}

// walled reports whether there are mirrored upright edges on both sides of a
// point, at one distance between near and far.
func (s *scene) walled(x, y, near, far int, contrast float64) bool {
	slope := func(x int) int {
		g := s.edges.at(x, y)
		if abs(float64(g.x)) < max(contrast, 0.7*abs(float64(g.y))) {
			return 0
		}
		return int(g.x)
	}
	for d := far; d >= near; d-- {
		if left := slope(x - d); left*slope(x+d) < 0 || left*slope(x+d-1) < 0 || left*slope(x+d+1) < 0 {
			return true
		}
	}
	return false
}

// arrange sorts the tubes into rows, and drops look-alikes away from the board.
func (s *scene) arrange() {
	slices.SortStableFunc(s.tubes, func(a, b *tube) int { return a.Y - b.Y })
	var rows [][]*tube
	for _, t := range s.tubes {
		if last := len(rows) - 1; last >= 0 && t.Y-t.height/2 < rows[last][len(rows[last])-1].Y {
			rows[last] = append(rows[last], t)
		} else {
			rows = append(rows, []*tube{t})
		}
	}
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
			slices.SortFunc(row, func(a, b *tube) int { return a.X - b.X })
			if len(row) > 0 {
				s.rows, s.tubes = append(s.rows, row), append(s.tubes, row...)
			}
		}
	}
}

// usualHeight returns the height that most of the glass has.
func (s *scene) usualHeight() int {
	usual, most := 0, 0
	for _, t := range s.tubes {
		same := slices.DeleteFunc(slices.Clone(s.tubes), func(u *tube) bool { return abs(u.height-t.height) > s.part(0.15) })
		if glass := len(same) * min(t.height, 4*s.width); glass > most {
			usual, most = medianOf(same, func(t *tube) int { return t.height }), glass
		}
	}
	return usual
}
