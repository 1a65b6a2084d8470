package screenshot

import (
	"image"
	"math"
	"slices"
)

// readPegs reads hoops or nuts on pegs. They are seen a little from above and
// in perspective, so the top piece shows its upper face too, and each row has a
// size of its own.
func readPegs(v views) (partial finding) {
	const enough = 400_000 // pixels
	small := v.shrunk(min(2, 1+len(v[1].picture.values)/enough))
	for _, tolerance := range [...]int{42, 28, 60} {
		stacks := piles(findPieces(small, tolerance))
		if len(stacks) < 2 {
			continue
		}
		s := newSurvey(v, small.factor*medianOf(slices.Concat(stacks...), patch.Dx))
		s.kind = Hoops
		for _, st := range stacks {
			for i, p := range st {
				st[i].Rectangle = image.Rectangle{p.Min.Mul(small.factor).Div(s.factor), p.Max.Mul(small.factor).Div(s.factor)}
			}
		}
		if f := s.readStacks(withoutStands(stacks)); f.sound() && !f.overlooks(partial) {
			return f
		} else if partial.Tubes == nil {
			partial = f
		}
	}
	return partial
}

// peg is a peg in a survey. Its height is that of the pieces on it, upper face included.
type peg struct {
	*tube
	scale float64 // of its row, against the survey's width
}

func (p peg) scaledHeight() float64 { return float64(p.height) / p.scale }

func (s *survey) readStacks(stacks []stack) (partial finding) {
	shelves := s.shelvesOf(stacks)
	unit := thickness(shelves, float64(s.width))
	if unit == 0 {
		return finding{}
	}
	s.lattice = lattice{unit, unit}
	pegs := s.findPegs(shelves)
	filled := slices.DeleteFunc(slices.Clone(pegs), func(p peg) bool { return p.height == 0 })
	if len(filled) < 2 || len(pegs) > mostTubes || !s.showPegs(pegs) {
		return finding{}
	}
	// Stacks differ by whole pieces, which gives the face but for a multiple of those.
	var sin, cos float64
	for _, p := range filled {
		y, x := math.Sincos(2 * math.Pi * p.scaledHeight() / unit)
		sin, cos = sin+y, cos+x
	}
	face := math.Atan2(sin, cos) / (2 * math.Pi) * unit
	// The largest face that hides no other colour is the plainest.
	for face += unit * math.Floor((0.75*float64(s.width)-face)/unit); face > -0.1*float64(s.width); face -= unit {
		if !s.fillPegs(pegs, face, stacks) {
			continue
		}
		f := s.judgeLifted()
		if f.sound() {
			return f
		}
		if partial.Tubes == nil {
			partial = f
		}
	}
	return partial
}

// thickness returns the height of one piece, which divides the distance from
// any piece's lower edge to the next, or 0 if nothing of a piece's proportions does.
func thickness(shelves []shelf, width float64) float64 {
	var steps []float64
	for _, sh := range shelves {
		for _, st := range sh.stacks {
			for i := 1; i < len(st); i++ {
				if step := float64(st[i].Max.Y-st[i-1].Max.Y) / sh.scale; step > 0.18*width {
					steps = append(steps, step)
				}
			}
		}
	}
	if len(steps) < 2 {
		return 0
	}
	shortest, pieces := quantile(steps, 0.3), 0.0
	for _, step := range steps {
		pieces += math.Round(step / shortest)
	}
	unit := mean(steps) * float64(len(steps)) / pieces
	odd := count(steps, func(step float64) bool { return abs(step/unit-math.Round(step/unit)) > 0.3 })
	if unit > 0.8*width || 5*odd > len(steps) {
		return 0
	}
	return unit
}

// stackHeight follows the pieces on a peg up from a height that they are known
// to reach. It looks beside the peg, for what is not the background.
func (s *survey) stackHeight(p peg, from int) int {
	height, flank, beside := from, s.part(0.33*p.scale), s.part(0.68*p.scale)
	for h := from; h-height < s.part(0.12) && h < p.Y; h++ {
		y := p.Y - h
		solid := func(x int) bool {
			c := s.picture.at(x, y)
			return min(c.contrast(s.picture.at(p.X-beside, y)), c.contrast(s.picture.at(p.X+beside, y))) > 24
		}
		if solid(p.X-flank) && solid(p.X+flank) {
			height = h
		}
	}
	return height
}

// showPegs reports whether the holders are pegs and not bottles: something
// narrow, and no glass, rises from the stacks that have room. It notes the pegs
// that end too soon.
func (s *survey) showPegs(pegs []peg) bool {
	tallest := slices.MaxFunc(pegs, func(a, b peg) int { return round(a.scaledHeight() - b.scaledHeight()) }).scaledHeight()
	roomy, shown := 0, 0
	for _, p := range pegs {
		top := round(tallest*p.scale) - s.part(0.3)
		from := min(max(p.height, s.part(0.6)), top) - s.part(0.1)
		if tallest-p.scaledHeight() < s.lattice.unit/2 {
			continue
		}
		roomy++
		pegged, glassy := 0, 0
		for h := from; h <= top; h++ {
			if s.hasPeg(above(p.Point, h)) {
				pegged++
			}
			if h > p.height && s.walled(p.X, p.Y-h, s.part(0.45), s.part(0.62), 15) {
				glassy++
			}
		}
		whole := 4*pegged >= 3*(top-from+1)
		p.unsure = !whole && top-from > s.part(0.3)
		if whole && 2*glassy <= top-from {
			shown++
		}
	}
	return 2*shown >= roomy && shown > 0
}

// hasPeg reports whether something narrow is at a point, give or take a lean.
func (s *survey) hasPeg(p image.Point) bool {
	for x := p.X - s.part(0.1); x <= p.X+s.part(0.1); x++ {
		middle := s.picture.at(x, p.Y)
		left, right := s.picture.at(x-s.part(0.35), p.Y), s.picture.at(x+s.part(0.35), p.Y)
		if min(middle.contrast(left), middle.contrast(right)) > 20 {
			return true
		}
	}
	return false
}

// fillPegs samples the front of each piece, given how much of a stack's height
// is its upper face. It reports whether the faces have the top pieces' colours.
func (s *survey) fillPegs(pegs []peg, face float64, stacks []stack) bool {
	fullest, tallest, odd := 0, 0, 0
	for _, p := range pegs {
		p.cells, p.lifted = nil, nil
		if p.height == 0 {
			continue
		}
		n := round((p.scaledHeight() - face) / s.lattice.unit)
		if n < 1 {
			return false
		}
		unit := p.scale * (s.lattice.unit + (p.scaledHeight()-face)/float64(n)) / 2
		for i := range n {
			middle := above(p.Point, round(unit*(float64(i)+0.5)))
			c := cell{colour: medianColour(s.pixels(middle, s.part(0.25), round(0.25*unit)))}
			if ink, question := s.glyph(middle, round(0.45*unit), c.colour); question { // else a glint or a facet
				c.ink, c.question = ink, true
			}
			p.cells = append(p.cells, c)
		}
		rim, flank := above(p.Point, p.height-round(p.scale*face/3)), image.Pt(s.part(0.33), 0)
		top := medianColour(append(s.pixels(rim.Sub(flank), 1, 1), s.pixels(rim.Add(flank), 1, 1)...))
		if hueOf(top).contrast(hueOf(p.cells[n-1].colour)) > 70 {
			odd++
		}
		fullest, tallest = max(fullest, n), max(tallest, p.height)
	}
	for _, p := range pegs {
		p.capacity = fullest + 2 // if no peg is full, the counts tell how many it holds
		for _, st := range stacks {
			rise := p.Y - st.bottom()
			if len(st) == 1 && abs(st.middle()-float64(p.X)) < float64(s.width)/4 && rise > p.height && rise < tallest+s.width {
				p.lifted = &cell{colour: st[0].colour}
			}
		}
	}
	return 6*odd <= len(pegs)
}
