package screenshot

import (
	"image"
	"math"
	"slices"
)

// readBalls starts from the balls, which are clearer than their tubes: a ball is
// a circle whatever its colour, and the glass may be faint or not drawn at all.
func readBalls(v views) (partial finding) {
	for _, found := range stackedCircles(v) {
		s := newSurvey(v, 2*found.radius)
		s.kind = Balls
		centres := s.sharpen(found)
		if !s.stackBalls(centres) {
			continue
		}
		s.findHolders()
		if len(s.tubes) < 3 || len(s.tubes) > mostTubes {
			continue
		}
		s.fillBalls(centres)
		if f := s.judgeLifted(); f.sound() && !f.overlooks(partial) {
			return f
		} else if partial.Tubes == nil {
			partial = f
		}
	}
	return partial
}

// sharpen finds the exact size and places of circles in the survey's own view.
func (s *survey) sharpen(found circles) []image.Point {
	var best []image.Point
	most, slack, width := 0.0, (found.blur+s.factor-1)/s.factor, s.width
	for w := width - slack - 1; w <= width+slack+1; w++ {
		ring, sum := ringOf(float64(w)/2), 0.0
		centres := make([]image.Point, len(found.centres))
		for i, c := range found.centres {
			centres[i] = ring.centred(s.edges, c.Div(s.factor), slack)
			sum += ring.contrast(s.edges, centres[i])
		}
		if sum > most {
			best, most, s.width = centres, sum, w
		}
	}
	return best
}

// stackBalls makes a tube of each column of circles, if they are balls.
func (s *survey) stackBalls(centres []image.Point) bool {
	radius := s.width / 2
	var rises []int
	icons := 0
	for _, upper := range centres {
		for _, lower := range centres {
			if restsOn(upper, lower, radius) {
				rises = append(rises, lower.Y-upper.Y)
				// Between two balls is air, and between round icons the water changes.
				dx, dy := s.part(0.43), s.part(0.42)
				differs := func(x int) bool { return s.picture.at(x, upper.Y+dy).contrast(s.picture.at(x, lower.Y-dy)) > 45 }
				if differs(upper.X-dx) && differs(upper.X+dx) {
					icons++
				}
			}
		}
	}
	if len(rises) < 3 || 5*icons > 2*len(rises) {
		return false
	}
	usual := quantile(rises, 0.5)
	rises = slices.DeleteFunc(rises, func(rise int) bool { return !alike(rise, usual) })
	s.lattice = lattice{first: float64(s.width), unit: mean(rises)}

	columns := columnsOf(centres, usual, radius)
	longest := len(slices.MaxFunc(columns, func(a, b []image.Point) int { return len(a) - len(b) }))
	for _, column := range columns {
		foot := image.Pt(medianOf(column, func(p image.Point) int { return p.X }), column[0].Y+radius)
		// Columns come lowest first, so one that starts above a floor lacks a ball.
		level := func(other []image.Point) bool { return abs(other[0].Y-column[0].Y) <= radius/2 }
		over := func(t *tube) bool { return abs(t.X-foot.X) < s.width && t.Y-foot.Y < (longest+1)*usual }
		if slices.ContainsFunc(s.tubes, over) || !slices.ContainsFunc(columns, func(c []image.Point) bool { return level(c) && len(c) > 1 }) {
			continue
		}
		top := column[len(column)-1].Y - radius
		for _, t := range s.tubes {
			rise := float64(t.Y-foot.Y) / s.lattice.unit
			if rise > 0.5 && rise < float64(longest)-0.5 && abs(rise-math.Round(rise)) < 0.15 && count(columns, level) < 3 {
				foot.Y = t.Y
			}
		}
		s.seeds = append(s.seeds, foot)
		s.tubes = append(s.tubes, &tube{Point: foot, height: foot.Y - top, agreement: 1})
	}
	return len(s.tubes) >= 2
}

// columnsOf strings up the circles that are a step apart, each column from the
// bottom, and the lowest column first.
func columnsOf(centres []image.Point, step, radius int) [][]image.Point {
	slices.SortStableFunc(centres, func(a, b image.Point) int { return b.Y - a.Y })
	var columns [][]image.Point
	for _, c := range centres {
		i := slices.IndexFunc(columns, func(column []image.Point) bool { return within(above(column[len(column)-1], step), c, radius/3+1) })
		if i < 0 {
			columns = append(columns, []image.Point{c})
		} else {
			columns[i] = append(columns[i], c)
		}
	}
	return columns
}

// fillBalls looks at each place for a ball, and above each tube for a lifted one.
func (s *survey) fillBalls(centres []image.Point) {
	usual := s.usualHeight()
	levels := 1 + int((float64(usual)-0.6*float64(s.width))/s.lattice.unit)
	if !s.outline.walled {
		levels += 2 // nothing shows how high a stack may grow
	}
	var sure []cell
	for _, t := range s.tubes {
		t.capacity = max(1, levels+s.extraLevels(t, usual))
		t.covered = s.outline.walled && s.isCovered(t)
		for i := range t.capacity {
			j := slices.IndexFunc(centres, func(c image.Point) bool { return within(c, s.socket(t, i), s.width/4) })
			if j < 0 {
				t.cells = append(t.cells, s.sampleBall(s.socket(t, i)))
				t.cells[i].air = true
			} else {
				t.cells = append(t.cells, s.sampleBall(centres[j]))
				sure = append(sure, t.cells[i])
			}
		}
	}
	for _, t := range s.tubes {
		held := s.ballsIn(t, sure)
		for i := range t.cells {
			t.cells[i].air = i >= held
		}
		t.lifted = s.ballOver(t, held, centres)
	}
	s.dropSockets()
	s.findLocks()
}

// socket returns the middle of a tube's place for a ball, counted from the bottom.
func (s *survey) socket(t *tube, i int) image.Point {
	return image.Pt(t.X-s.outline.shift, t.Y-round(s.lattice.end(i))+s.width/2)
}

func (s *survey) sampleBall(centre image.Point) cell {
	return s.sample(&tube{Point: above(centre, -s.width/2)}, 0)
}

// ballsIn counts a tube's balls. Where no clear circle was found, less of one is
// enough for a colour that other balls have, and none for what bears a ball.
func (s *survey) ballsIn(t *tube, sure []cell) int {
	ring := ringOf(float64(s.width) / 2)
	for i, c := range t.cells {
		known := slices.ContainsFunc(sure, func(d cell) bool { return d.colour.contrast(c.colour) < 20 })
		share := ring.share(s.edges, ring.centred(s.edges, s.socket(t, i), 1), s.noise)
		off := c.colour.contrast(c.outside)
		switch {
		case !c.air:
		case share >= 0.8 && (known || i > 0): // a round bottom is half of a circle
		case share >= 0.4 && known && off > 25:
		case off > 12 && i+1 < len(t.cells) && !t.cells[i+1].air:
		default:
			return i
		}
	}
	return len(t.cells)
}

// ballOver returns the ball that hangs above some that a tube holds, or nil.
func (s *survey) ballOver(t *tube, held int, centres []image.Point) *cell {
	for _, c := range centres {
		owned := slices.ContainsFunc(s.tubes, func(u *tube) bool { return abs(u.X-c.X) < s.width/2 && c.Y < u.Y && u.Y < t.Y })
		if abs(c.X-t.X) < s.width/2 && c.Y < s.socket(t, held).Y-s.width/4 && t.Y-c.Y < t.height+3*s.width && !owned {
			return new(s.sampleBall(c))
		}
	}
	return nil
}

// dropSockets is for games that draw a circle in each empty place too, so that
// every tube seems full. Those circles are dull, and bear no other.
func (s *survey) dropSockets() {
	held := func(t *tube) int { return count(t.cells, func(c cell) bool { return !c.air }) }
	if slices.ContainsFunc(s.tubes, func(t *tube) bool { return held(t) == 0 || held(t) != held(s.tubes[0]) }) {
		return
	}
	for _, t := range s.tubes {
		top := t.cells[held(t)-1]
		empty := func(c cell) bool { return c.air || c.colour.contrast(top.colour) < 15 }
		bears := func(u *tube) bool {
			i := slices.IndexFunc(u.cells, empty)
			return i >= 0 && count(u.cells, empty) < len(u.cells)-i
		}
		if top.colour.chroma() > 30+top.outside.chroma() || slices.ContainsFunc(s.tubes, bears) {
			continue
		}
		for _, u := range s.tubes {
			for i, c := range u.cells {
				u.cells[i].air = empty(c)
			}
		}
		return
	}
}
