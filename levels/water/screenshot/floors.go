package screenshot

import (
	"image"
	"slices"
)

// findFloors turns stacks into seeds. A stack lacks its lowest unit when that
// is dark, glossy or a question mark, and then the walls go on below it.
func (s *survey) findFloors(stacks []stack) {
	factor := s.factor
	var lowered []image.Point
	for len(stacks) > 0 {
		first := stacks[0]
		row := slices.DeleteFunc(slices.Clone(stacks), func(t stack) bool { return !first.beside(t) })
		stacks = slices.DeleteFunc(slices.Clone(stacks), first.beside)
		reach := s.part(0.95)
		for _, a := range row {
			for _, b := range row {
				if half := int(a.middle()-b.middle()) / factor / 2; half > s.width/2 {
					reach = min(reach, half)
				}
			}
		}
		var seeds []image.Point
		for _, st := range row {
			x := s.axis(int(st.middle()+0.5)/factor, st.top()/factor, st.bottom()/factor, reach)
			seeds = append(seeds, image.Pt(x, floorOf(row, s.width*factor)/factor))
		}
		drop := s.dropToGlass(seeds)
		for _, p := range seeds {
			if drop == 0 {
				s.seeds = append(s.seeds, p)
			} else {
				lowered = append(lowered, p.Add(image.Pt(0, drop)))
			}
		}
	}
	// The two kinds may be a few pixels apart, so they are not mixed.
	if len(s.seeds) < 3 && len(lowered) > len(s.seeds) {
		s.seeds = lowered
	}
}

// axis returns the line near x about which the walls mirror each other. A glint
// on one side pushes a stack off it.
func (s *survey) axis(x, top, bottom, reach int) int {
	best, most := x, 0
	for i := range 2*s.part(0.25) + 1 {
		at, sum := x+(i+1)/2*(1-2*(i%2)), 0
		for y := top; y < bottom; y += 2 {
			for d := s.part(0.4); d < reach; d++ {
				if left, right := s.edges.at(at-d, y).x, s.edges.at(at+d, y).x; left < 0 != (right < 0) {
					sum += min(abs(int(left)), abs(int(right)))
				}
			}
		}
		sum -= sum * i / s.width // the next tube's wall can mirror one too
		if sum > most {
			best, most = at, sum
		}
	}
	return best
}

// floorOf returns the lowest end on which some of a row's stacks agree.
func floorOf(row []stack, width int) int {
	var ends []int
	for _, s := range row {
		ends = append(ends, s.bottom())
	}
	slices.Sort(ends)
	for _, end := range slices.Backward(ends) {
		agreeing := slices.DeleteFunc(slices.Clone(ends), func(e int) bool { return abs(e-end) > 1+width/8 })
		if len(agreeing) >= 2 && 5*len(agreeing) >= len(ends) {
			return quantile(agreeing, 0.5)
		}
	}
	return ends[len(ends)-1]
}

// dropToGlass returns how far below a row of seeds their true floor is.
func (s *survey) dropToGlass(seeds []image.Point) int {
	shared := func(dx, dy int, upright bool) int {
		return medianOf(seeds, func(p image.Point) int {
			g := s.edges.at(p.X+dx, p.Y+dy)
			if upright {
				return abs(int(g.x))
			}
			return abs(int(g.y))
		})
	}
	// A wall that goes on is as strong well below the floor as just above it.
	drop := 0
	for _, sign := range [...]int{-1, 1} {
		longest := 0
		for d := s.part(0.4); d < s.width; d++ {
			above := shared(sign*d, -s.part(0.6), true)
			down := -s.part(0.6)
			for above >= 12 && down < 6*s.width && 3*shared(sign*d, down, true) >= min(above, 90) {
				down++
			}
			if down < 6*s.width { // else it is the background's
				longest = max(longest, down)
			}
		}
		if sign < 0 || longest < drop {
			drop = longest
		}
	}
	if drop < s.part(0.25) {
		return 0
	}
	bottom, strongest := drop, 0
	for dy := drop - s.part(0.1); dy < drop+s.part(0.75); dy++ {
		if edge := shared(0, dy, false); 3*edge > strongest {
			bottom, strongest = dy, max(edge, strongest)
		}
	}
	return bottom - s.part(0.12)
}
