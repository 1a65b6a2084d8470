package screenshot

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// measureWalls finds each tube's height, and drops the false tubes that balls
// and curved layers make inside true ones.
func (s *survey) measureWalls() {
	weakest := s.weakestWall()
	slices.SortStableFunc(s.tubes, func(a, b *tube) int { return b.Y - a.Y })
	var kept []*tube
	for _, t := range s.tubes {
		inside := slices.ContainsFunc(kept, func(u *tube) bool {
			return abs(u.X-t.X) <= 2*s.outline.radius && t.Y > u.Y-u.height && t.Y < u.Y-s.part(0.4)
		})
		if inside {
			continue
		}
		contrast, limit := max(faintest, 0.35*weakest), t.Y
		for _, u := range s.tubes {
			above := abs(u.X-t.X) < 2*s.outline.radius && u.Y < t.Y-s.width
			if above && (s.parted(t.X, u.Y, contrast) || s.seeded(t) && s.seeded(u) && u.Y < t.Y-s.part(2.5)) {
				limit = min(limit, t.Y-u.Y-s.outline.depth-2)
			}
		}
		t.height = max(t.height, s.wallHeight(t.Point, limit, contrast))
		kept = append(kept, t)
	}
	s.tubes = kept
}

// weakestWall returns the contrast of the glass alone, which is that of the
// emptiest tube on a known floor, or 0 if there is none.
func (s *survey) weakestWall() float64 {
	var contrasts []int
	for _, t := range s.tubes {
		if s.seeded(t) {
			contrasts = append(contrasts, s.wallContrast(t))
		}
	}
	if len(contrasts) == 0 {
		return 0
	}
	return float64(slices.Min(contrasts))
}

// parted reports whether the walls break off at a floor, as they do between one
// tube and the next below it.
func (s *survey) parted(x, floor int, contrast float64) bool {
	bare := 0
	for y := floor - s.part(0.15); y <= floor+s.outline.depth+2; y++ {
		if !s.hasWalls(x, y, contrast) {
			bare++
		}
	}
	return bare >= 3
}

// wallContrast returns the contrast of a tube's fainter wall, near its floor.
func (s *survey) wallContrast(t *tube) int {
	var contrasts []int
	if s.kind == Balls { // whose own rims are near the walls, and stronger
		for _, m := range s.outline.marks {
			if m.side == leftWall || m.side == rightWall {
				contrasts = append(contrasts, int(m.near(s.edges, t.Point)))
			}
		}
		return quantile(contrasts, 0.5)
	}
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
func (s *survey) wallHeight(p image.Point, limit int, contrast float64) int {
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
func (s *survey) hasWalls(x, y int, contrast float64) bool {
	o := &s.outline
	return s.walled(x, y, o.radius-s.part(0.17), min(o.radius+s.part(0.08), o.reach), contrast) ||
		s.walled(x, y, o.radius-1, o.radius, max(8, 1.5*s.noise))
}

// walled reports whether there are mirrored upright edges on both sides of a
// point, at one distance between near and far.
func (s *survey) walled(x, y, near, far int, contrast float64) bool {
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

// usualHeight returns the height that most of the glass has.
func (s *survey) usualHeight() int {
	usual, most := 0, 0
	for _, t := range s.tubes {
		same := slices.DeleteFunc(slices.Clone(s.tubes), func(u *tube) bool { return abs(u.height-t.height) > s.part(0.15) })
		if glass := len(same) * min(t.height, 4*s.width); glass > most {
			usual, most = medianOf(same, func(t *tube) int { return t.height }), glass
		}
	}
	return usual
}

// proveHeights gives every tube the usual height, unless it has the mouth of the
// usual tubes somewhere else. Walls are lost in glare and run on into scenery,
// and that must not make tubes unequal.
func (s *survey) proveHeights() {
	usual, slack := s.usualHeight(), s.part(0.25)
	var tops []image.Point
	for _, t := range s.tubes {
		if abs(t.height-usual) <= slack {
			tops = append(tops, above(t.Point, usual))
		}
	}
	if len(tops) == len(s.tubes) {
		return
	}
	mouth := s.mouth(tops)
	// At a mouth the glass is as the others', and further up it has ended.
	likeness := func(t *tube, height, reach int) float64 {
		best, contrast := 0.0, max(s.noise, 0.25*float64(min(s.wallContrast(t), 120)))
		for h := height - reach; h <= height+reach; h++ {
			here, higher := mouth.share(s.edges, above(t.Point, h), contrast), mouth.share(s.edges, above(t.Point, h+s.part(0.7)), contrast)
			best = max(best, here-higher/2)
		}
		return best
	}
	for _, t := range s.tubes {
		if abs(t.height-usual) <= slack {
			continue
		}
		plain, own := likeness(t, usual, 2), likeness(t, t.height, slack)
		switch {
		case plain >= 0.4 && plain > own-0.1:
			t.height = usual
		case own < 0.45:
			t.unsure = true
		}
	}
}

// mouth returns the edges that some tubes share about the tops of their walls.
func (s *survey) mouth(tops []image.Point) shape {
	var mouth shape
	for y := -s.part(0.15); y <= s.part(0.45); y++ {
		for x := s.outline.radius * 3 / 4; x <= min(s.outline.radius+s.part(0.15), s.outline.reach); x++ {
			mouth = append(mouth, shared(s.edges, tops, image.Pt(x, y)), shared(s.edges, tops, image.Pt(-x, y)))
		}
	}
	strongest := slices.MaxFunc(mouth, func(a, b mark) int { return cmp.Compare(a.strength, b.strength) }).strength
	return slices.DeleteFunc(mouth, func(m mark) bool { return m.strength < max(s.noise, strongest/4) })
}

// extraLevels returns how many units more than usual a tube holds. Tubes differ
// by whole units; a part of one is a cork, a lid or a faint rim.
func (s *survey) extraLevels(t *tube, usual int) int {
	extra := float64(t.height-usual) / s.lattice.unit
	return int(extra + math.Copysign(0.27, extra))
}
