package screenshot

import (
	"cmp"
	"math"
	"slices"
)

// lattice is the heights at which units end.
type lattice struct {
	first float64 // where the lowest unit ends; a round bottom makes it odd
	unit  float64
}

// end returns the height of the top of a unit, counted from 0.
func (l lattice) end(i int) float64 { return l.first + float64(i)*l.unit }

// surface is a height at which a unit seems to end.
type surface struct {
	height int
	weight float64 // up to 1; the glass's own lines are fainter than a change of colour
}

// lattices returns the few lattices that best have lines where the colours
// change, and question marks or icons halfway between; the likeliest first.
func (s *survey) lattices() []lattice {
	ends, middles := s.findBalls(), []surface(nil)
	if s.kind != Balls {
		// Shading makes patches narrower than the water is.
		s.width = max(s.width, s.outline.radius*8/5)
		for _, t := range s.tubes {
			ends, middles = append(ends, s.surfaces(t)...), append(middles, s.blots(t)...)
		}
	}
	if len(ends) < 2 {
		return nil
	}
	width, total, highest := float64(s.width), 0.0, 0
	for _, f := range slices.Concat(ends, middles) {
		total, highest = total+f.weight, max(highest, f.height)
	}
	blur := 0.07 * width
	tally := func(surfaces []surface) []float64 {
		votes := make([]float64, highest+4*s.width)
		for _, f := range surfaces {
			for y := max(0, f.height-s.width/2); y < f.height+s.width/2; y++ {
				off := float64(y-f.height) / blur
				votes[y] += f.weight / total * math.Exp(-off*off/2)
			}
		}
		return votes
	}
	atEnd, atMiddle := tally(ends), tally(middles)
	type fit struct {
		lattice
		score float64
	}
	var fits []fit
	least := 0.33 * width
	if s.kind == Balls {
		least = 0.8 * width
	}
	for unit := least; unit < 2.2*width; unit += 0.25 {
		from, to := 0.6*unit, 1.5*unit
		if s.kind == Balls {
			from, to = 0.75*width, 1.3*width
		}
		var best fit
		for first := from; first < to; first += 0.5 {
			l := lattice{first, unit}
			// A fine lattice catches votes by chance, and half the true unit catches them all.
			score := 1 - 3.5*blur/unit - 0.2*abs(first/unit-1) - 0.4*max(0, unit/width-1.2)
			for i := 0; l.end(i)-unit/2 < float64(highest)+blur; i++ {
				score += atEnd[round(l.end(i))] + atMiddle[max(0, round(l.end(i)-unit/2))] - 0.01
			}
			if score > best.score {
				best = fit{l, score}
			}
		}
		fits = append(fits, best)
	}
	slices.SortStableFunc(fits, func(a, b fit) int { return cmp.Compare(b.score, a.score) })
	var distinct []lattice
	for _, f := range fits {
		known := slices.ContainsFunc(distinct, func(l lattice) bool { return abs(l.unit-f.unit) < 0.15*l.unit })
		if !known && f.score > 0.8*fits[0].score && len(distinct) < 2 {
			distinct = append(distinct, f.lattice)
		}
	}
	return distinct
}

// surfaces returns the heights at which a tube's colour changes from wall to
// wall, as it does between layers and does not at an icon.
func (s *survey) surfaces(t *tube) []surface {
	span, half := s.part(0.1), s.part(0.42)
	steps := make([]int, max(0, t.height-s.part(0.2)))
	across := make([]int, 2*half+1)
	for h := s.part(0.35); h < len(steps); h++ {
		for i := range across {
			x := t.X - half + i
			across[i] = s.picture.at(x, t.Y-h-span).contrast(s.picture.at(x, t.Y-h+span))
		}
		steps[h] = quantile(across, 0.2)
	}
	var found []surface
	for h := slices.Index(steps, maxOf(steps)); h >= 0 && steps[h] >= 16; h = slices.Index(steps, maxOf(steps)) {
		from, to := h, h
		for from > 0 && h-from < 2*span && 10*steps[from-1] > 7*steps[h] {
			from--
		}
		for to+1 < len(steps) && to-h < 2*span && 10*steps[to+1] > 7*steps[h] {
			to++
		}
		if to+1 < len(steps) { // else it is the tube's mouth
			found = append(found, surface{(from + to) / 2, min(1, float64(steps[h])/120)})
		}
		clear(steps[max(0, from-span-1):min(len(steps), to+span+2)])
	}
	return found
}

// blots returns the heights of the middles of whatever is drawn on a tube's axis.
func (s *survey) blots(t *tube) []surface {
	var found []surface
	from, to := 0, 0
	for h := s.part(0.12); h < t.height; h++ {
		y := t.Y - h
		left, right := s.picture.at(t.X-s.part(0.28), y), s.picture.at(t.X+s.part(0.28), y)
		for x := t.X - s.part(0.15); x <= t.X+s.part(0.15); x++ {
			if ink := s.picture.at(x, y); min(ink.contrast(left), ink.contrast(right)) > 70 {
				from, to = cmp.Or(from, h), h
			}
		}
		if from > 0 && h-to > s.part(0.13) {
			if to-from > s.part(0.25) && to-from < s.width {
				found = append(found, surface{(from + to) / 2, 1})
			}
			from = 0
		}
	}
	return found
}

func maxOf(values []int) int {
	if len(values) == 0 {
		return 0
	}
	return slices.Max(values)
}
