package screenshot

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// shelf is a row of stacks of hoops or nuts.
type shelf struct {
	floor  int
	scale  float64 // of its pieces, against the survey's width
	stacks []stack // those that begin on the floor
}

func (sh shelf) foot(st stack) image.Point { return image.Pt(round(st[len(st)-1].middle()), sh.floor) }

// shelvesOf finds the floors of the stacks of several pieces that have a peg in
// their top. One that begins a little above a floor only lacks its lower pieces.
func (s *survey) shelvesOf(stacks []stack) []shelf {
	several := slices.DeleteFunc(slices.Clone(stacks), func(st stack) bool { return len(st) < 2 })
	slices.SortStableFunc(several, func(a, b stack) int { return b.bottom() - a.bottom() })
	var shelves []shelf
	ceiling := math.MaxInt
	for _, st := range several {
		width := medianOf(st, patch.Dx)
		row := slices.DeleteFunc(slices.Clone(stacks), func(t stack) bool {
			return abs(t.bottom()-st.bottom()) > width/8 || !alike(t[0].Dx(), width)
		})
		if st.bottom() >= ceiling || len(row) == 0 || 2*count(row, s.pierced) <= len(row) {
			continue
		}
		scale := float64(medianOf(slices.Concat(row...), patch.Dx)) / float64(s.width)
		shelves = append(shelves, shelf{medianOf(row, stack.bottom), scale, row})
		ceiling = slices.MinFunc(row, func(a, b stack) int { return a.top() - b.top() }).top()
	}
	return shelves
}

// pierced reports whether a peg, or its hole, shows at the top of a stack.
func (s *survey) pierced(st stack) bool {
	rows := 0
	for y := st.top() - s.part(0.1); y < st.top()+s.part(0.4); y++ {
		if s.hasPeg(image.Pt(round(st[0].middle()), y)) {
			rows++
		}
	}
	return rows > s.part(0.12)
}

// withoutStands removes the stands, where they are as wide as the pieces: a
// colour that is under every stack of a row, and is also seen with nothing on it.
func withoutStands(stacks []stack) []stack {
	tallest := slices.MaxFunc(stacks, func(a, b stack) int { return len(a) - len(b) })
	stand := tallest[len(tallest)-1]
	onStand := func(s stack) bool { return s[len(s)-1].colour.contrast(stand.colour) < 25 }
	beside := slices.DeleteFunc(slices.Clone(stacks), func(s stack) bool { return abs(s.bottom()-stand.Max.Y) > stand.Dx()/8 })
	if len(beside) < 2 || count(beside, onStand) < len(beside) || count(stacks, onStand) < 4 {
		return stacks
	}
	var bare []stack
	for _, s := range stacks {
		if onStand(s) {
			s = s[:len(s)-1]
		}
		if len(s) > 0 {
			bare = append(bare, s)
		}
	}
	return bare
}

// stand is the look of what the pegs of a row stand on, about a lowest piece's foot.
type stand struct {
	rim     shape
	colours []rgb // just inside each mark of the rim
}

// standUnder learns the stand that some stacks share.
func (s *survey) standUnder(feet []image.Point, scale float64) stand {
	const rays = 24
	width := scale * float64(s.width)
	s.seeds, s.outline.reach = feet, s.width
	var st stand
	for i := range rays {
		dy, dx := math.Sincos(math.Pi * (float64(i) + 0.5) / rays)
		if m, ok := s.outermost(0.15*width, (0.17+0.33*dx*dx)*width, dx, dy); ok {
			var inside []rgb
			for _, foot := range feet {
				inside = append(inside, s.inside(foot, m))
			}
			st.rim, st.colours = append(st.rim, m), append(st.colours, medianColour(inside))
		}
	}
	return st
}

func (s *survey) inside(foot image.Point, m mark) rgb {
	return s.picture.at(foot.X+m.at.X*15/16, foot.Y+m.at.Y-2)
}

// standsAt reports whether a stand has its edges and its colours at a point.
func (s *survey) standsAt(st stand, p image.Point) bool {
	like := 0
	for i, m := range st.rim {
		if s.inside(p, m).contrast(st.colours[i]) < 40 {
			like++
		} else if 3*(i+1-like) > len(st.rim) {
			return false
		}
	}
	return st.rim.share(s.edges, p, s.noise+2) >= 0.7
}

// findPegs finds the stands, and how high the pieces reach on each.
func (s *survey) findPegs(shelves []shelf) []peg {
	var pegs []peg
	tallest := 0
	places := s.placesOfStands(shelves)
	for _, sh := range shelves {
		// The background between two stacks can pass for a third, but has no stand.
		standing := func(st stack) bool {
			return slices.ContainsFunc(places, func(p peg) bool { return within(p.Point, sh.foot(st), s.part(0.15)) })
		}
		for _, st := range sh.stacks {
			crowds := func(t stack) bool { return within(sh.foot(t), sh.foot(st), s.part(1.2)) && standing(t) }
			if !standing(st) && slices.ContainsFunc(sh.stacks, crowds) {
				continue
			}
			p := peg{&tube{Point: sh.foot(st)}, sh.scale}
			p.height = s.stackHeight(p, p.Y-st[0].Max.Y+s.part(0.3))
			pegs, tallest = append(pegs, p), max(tallest, p.height)
		}
	}
	for _, p := range places {
		onShelf := slices.ContainsFunc(shelves, func(sh shelf) bool { return abs(sh.floor-p.Y) <= s.part(0.15) })
		taken := func(q peg) bool {
			near := abs(q.Y-p.Y) < tallest
			return near && (abs(q.X-p.X) < s.part(1.2*p.scale) || !onShelf && abs(q.Y-p.Y) > s.part(0.15))
		}
		if slices.ContainsFunc(pegs, taken) || !onShelf && !s.barePeg(p) {
			continue
		}
		// On a bare stand, its own top is where the lowest piece's front would be.
		front := medianColour(s.pixels(above(p.Point, s.part(0.08)), s.part(0.3), 1))
		if front.contrast(s.picture.at(p.X, p.Y+2)) > 22 {
			p.height = s.stackHeight(p, s.part(0.5))
		}
		if p.height <= s.part(0.55) {
			p.height = 0
		}
		pegs = append(pegs, p)
	}
	for _, p := range pegs {
		s.tubes = append(s.tubes, p.tube)
	}
	s.rows = rowsOf(s.tubes, func(*tube) int { return tallest })
	s.tubes = slices.Concat(s.rows...)
	return pegs
}

// placesOfStands returns where each row's stand fits, at about its size, the best first.
func (s *survey) placesOfStands(shelves []shelf) []peg {
	var places []peg
	for _, sh := range shelves {
		var feet []image.Point
		reach := 0 // to the next row
		for _, st := range sh.stacks {
			feet = append(feet, sh.foot(st))
			reach = max(reach, 3*(sh.floor-st.top()))
		}
		learnt := s.standUnder(feet, sh.scale)
		if len(learnt.rim) < 12 {
			continue
		}
		for _, scale := range [...]float64{1, 0.9, 1.1} {
			st := stand{learnt.rim.scaled(scale), learnt.colours}
			for y := max(0, sh.floor-reach); y < min(s.picture.h, sh.floor+reach); y += 2 {
				for x := s.width / 2; x < s.picture.w-s.width/2 && len(places) < 50*mostTubes; x += 2 {
					if p := image.Pt(x, y); s.standsAt(st, p) {
						p = st.rim.centred(s.edges, p, 1)
						places = append(places, peg{&tube{Point: p, agreement: st.rim.contrast(s.edges, p)}, sh.scale * scale})
					}
				}
			}
		}
	}
	slices.SortStableFunc(places, func(a, b peg) int { return cmp.Compare(b.agreement, a.agreement) })
	return places
}

// barePeg reports whether a peg rises from a stand with nothing on it.
func (s *survey) barePeg(p peg) bool {
	for h := s.part(0.55); h < s.part(1.1); h++ {
		left, right := s.picture.at(p.X-s.part(0.4), p.Y-h), s.picture.at(p.X+s.part(0.4), p.Y-h)
		if !s.hasPeg(above(p.Point, h)) || left.contrast(right) > 60 {
			return false
		}
	}
	return true
}
