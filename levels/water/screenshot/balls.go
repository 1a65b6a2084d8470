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
		s := newScene(v, 2*found.radius)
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

// sharpen finds the exact size and places of circles in the scene's own view.
func (s *scene) sharpen(found circles) []image.Point {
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
func (s *scene) stackBalls(centres []image.Point) bool {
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

// findHolders learns what is drawn round the balls, and finds the empty ones of
// it. That may be a tube, a stand or nothing.
func (s *scene) findHolders() {
	fullest := slices.MaxFunc(s.tubes, func(a, b *tube) int { return a.height - b.height }).height
	s.learnOutline(0.5 + 0.5/float64(s.width))
	for _, t := range s.tubes {
		t.X += s.outline.shift
	}
	if len(s.outline.marks) > 0 {
		s.search()
	}
	if s.outline.walled {
		s.measureWalls()
		s.proveHeights()
	}
	if !s.outline.walled || s.usualHeight() < fullest/2 {
		for _, t := range s.tubes {
			t.height = fullest
		}
	}
	s.arrange()
	if len(s.outline.marks) == 0 {
		s.fillGaps()
	}
}

// fillGaps puts an empty tube in each place that a row skips.
func (s *scene) fillGaps() {
	pitch := s.pitch()
	for i, row := range s.rows {
		for j := 1; j < len(row) && pitch > 0; j++ {
			if gap := row[j].X - row[j-1].X; 2*gap > 3*pitch && abs(gap-pitch*round(float64(gap)/float64(pitch))) < s.width/4 {
				row = slices.Insert(row, j, &tube{Point: row[j-1].Add(image.Pt(pitch, 0)), height: row[j].height})
			}
		}
		s.rows[i] = row
	}
	s.tubes = slices.Concat(s.rows...)
}

// mayHideTubes reports whether a picture in which empty tubes are invisible has
// room for more of them. It has not if the level already has the usual two
// spare tubes, or if the rows are alike and in the middle of the picture.
func (s *scene) mayHideTubes(r Reading) bool {
	centred := !slices.ContainsFunc(s.rows, func(row []*tube) bool { return abs(row[0].X+row[len(row)-1].X-s.picture.w) > s.pitch()/2 })
	return len(r.Tubes)-r.units()/r.usualCapacity() < 2 && !centred
}

// fillBalls looks at each place for a ball, and above each tube for a lifted one.
func (s *scene) fillBalls(centres []image.Point) {
	ring, radius, usual := ringOf(float64(s.width)/2), s.width/2, s.usualHeight()
	levels := 1 + int((float64(usual)-0.6*float64(s.width))/s.lattice.unit)
	if !s.outline.walled {
		levels += 2 // nothing shows how high a stack may grow
	}
	middle := func(t *tube, i int) image.Point {
		return above(t.Point, round(s.lattice.end(i))-radius).Sub(image.Pt(s.outline.shift, 0))
	}
	look := func(centre image.Point) cell { return s.sample(&tube{Point: above(centre, -radius)}, 0) }
	var sure []cell
	for _, t := range s.tubes {
		t.capacity = max(1, levels+s.extraLevels(t, usual))
		t.covered = s.outline.walled && s.isCovered(t)
		for i := 0; i < t.capacity || i < levels+2 && !t.cells[i-1].air; i++ {
			j := slices.IndexFunc(centres, func(c image.Point) bool { return within(c, middle(t, i), radius/2) })
			if j < 0 {
				t.cells = append(t.cells, look(middle(t, i)))
				t.cells[i].air = true
			} else {
				t.cells = append(t.cells, look(centres[j]))
				t.capacity, sure = max(t.capacity, i+1), append(sure, t.cells[i])
			}
		}
	}
	for _, t := range s.tubes {
		// Less of a circle is enough for a colour that other balls have, or under another ball.
		held := 0
		for i, c := range t.cells {
			known := slices.ContainsFunc(sure, func(d cell) bool { return d.colour.contrast(c.colour) < 20 })
			share := ring.share(s.edges, ring.centred(s.edges, middle(t, i), 1), s.noise)
			seen := share >= 0.8 && (known || i > 0) || known && share >= 0.4 && c.colour.contrast(c.outside) > 25
			if i == held && (seen || !c.air) || !c.air && i == held+1 && t.cells[held].colour.contrast(t.cells[held].outside) > 12 {
				held = i + 1
			}
		}
		for i := range t.cells {
			t.cells[i].air = i >= held
		}
		t.capacity = max(t.capacity, held)
		for _, c := range centres {
			rise := middle(t, held).Y - c.Y
			beyond := slices.ContainsFunc(s.tubes, func(u *tube) bool { return abs(u.X-c.X) < radius && u.Y < t.Y && c.Y < u.Y && c.Y > u.Y-u.height })
			if abs(c.X-t.X) < radius && rise > radius/2 && t.Y-c.Y < t.height+3*s.width && !beyond && t.lifted == nil {
				t.lifted = new(look(c))
			}
		}
	}
	s.dropSockets()
	s.findLocks()
}

// dropSockets is for games that draw a circle in each empty place too: those
// have the dull look that tops every tube with room, and that bears nothing else.
func (s *scene) dropSockets() {
	if s.countCells(func(c cell) bool { return !c.air }) < len(s.tubes)*len(slices.DeleteFunc(slices.Clone(s.tubes[0].cells), func(c cell) bool { return c.air })) {
		return
	}
	for _, t := range s.tubes {
		socket := func(c cell) bool { return c.air || c.colour.contrast(t.cells[0].colour) < 15 }
		bears := func(u *tube) bool {
			i := slices.IndexFunc(u.cells, socket)
			return i >= 0 && count(u.cells, socket) < len(u.cells)-i
		}
		if c := t.cells[0]; !c.air && c.colour.chroma() < 30+c.outside.chroma() && !slices.ContainsFunc(s.tubes, bears) {
			for _, u := range s.tubes {
				for i := range u.cells {
					u.cells[i].air = socket(u.cells[i])
				}
			}
			return
		}
	}
}
