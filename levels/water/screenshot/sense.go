package screenshot

import (
	"slices"

	"puzzlescope/i18n"
)

// plausible reports whether a reading is near enough to a level to be mended.
// Any other is of something else, and its faults would be no true cause.
func (r Reading) plausible() bool {
	if len(r.Tubes) < 3 || len(r.Colours) < 2 {
		return false
	}
	capacity, counts := r.usualCapacity(), r.counts()
	usual := count(r.Tubes, func(t Tube) bool { return abs(t.Capacity-capacity) <= 1 })
	nearly := count(counts, func(n int) bool { return n > 1 && (abs(n-capacity) <= 1 || n == 2*capacity) })
	if capacity < 3 || 2*usual <= len(r.Tubes) || capacity >= 6 && r.paired() {
		return false
	}
	if r.hidden() > 0 {
		return 4*len(counts) <= 3*r.units()
	}
	return 2*nearly >= len(counts)
}

// paired reports whether every unit has its like next to it, as when the units
// were taken to be half as high as they are.
func (r Reading) paired() bool {
	for _, t := range r.Tubes {
		for i := 1; i < len(t.Units); i += 2 {
			if t.Units[i].Colour != t.Units[i-1].Colour {
				return false
			}
		}
	}
	return true
}

func (r Reading) units() int {
	n := 0
	for _, t := range r.Tubes {
		n += len(t.Units)
	}
	return n
}

// counts returns how many units each colour has.
func (r Reading) counts() []int {
	counts := make([]int, len(r.Colours))
	for _, t := range r.Tubes {
		for _, u := range t.Units {
			if u.Colour != Hidden {
				counts[u.Colour]++
			}
		}
	}
	return counts
}

// check returns why a reading cannot be trusted, and marks the units to blame.
func (s *survey) check(r *Reading) error {
	counts := r.checkCounts()
	if i := slices.IndexFunc(r.Tubes, func(t Tube) bool { return t.Covered }); i >= 0 {
		return i18n.Errorf("tube %d is covered, so its colours cannot be seen", i+1)
	}
	tubes := slices.DeleteFunc(slices.Clone(s.tubes), s.isOffer)
	if i := slices.IndexFunc(tubes, func(t *tube) bool { return t.locked }); i >= 0 {
		return i18n.Errorf("tube %d carries a sign and may be locked, so you must say whether it counts", i+1)
	}
	if s.kind != Hoops && s.strangers() > 0 {
		return i18n.Errorf("a tube is covered or cut off, so its colours cannot be seen")
	}
	if s.kind == Balls && !s.outline.walled && s.mayHideTubes(*r) {
		return i18n.Errorf("no tubes are drawn round the balls, so the empty ones cannot be counted")
	}
	if err := s.checkRows(); err != nil {
		return err
	}
	if counts != nil {
		return counts
	}
	for i, t := range tubes {
		if t.unsure && len(t.cells) < r.Tubes[i].Capacity && (s.kind == Hoops || r.Tubes[i].Capacity != r.usualCapacity()) {
			return i18n.Errorf("the top of tube %d cannot be made out, so it is unclear how much it holds", i+1)
		}
		if slices.ContainsFunc(t.cells, func(c cell) bool { return c.air && c.colour.contrast(c.outside) < 22 }) {
			return i18n.Errorf("tube %d seems to have a gap under its contents; take the picture when nothing is moving", i+1)
		}
	}
	if !slices.ContainsFunc(r.Tubes, func(t Tube) bool { return len(t.Units) < t.Capacity }) {
		return i18n.Errorf("every tube in the picture is full, so the empty ones were not found")
	}
	return nil
}

// checkRows looks for a place where a tube should be. Games space a row evenly,
// and line the rows up on their middles or their left ends.
func (s *survey) checkRows() error {
	widest := slices.MaxFunc(s.rows, func(a, b []*tube) int { return len(a) - len(b) })
	ends := func(row []*tube) int { return row[0].X + row[len(row)-1].X }
	for i, row := range s.rows {
		var gaps []int
		for j := 1; j < len(row); j++ {
			gaps = append(gaps, row[j].X-row[j-1].X)
		}
		uneven := len(gaps) > 1 && 2*slices.Max(gaps) > 3*slices.Min(gaps)
		aligned := abs(ends(row)-ends(widest)) < s.width || abs(row[0].X-widest[0].X) < s.width/2
		if uneven || !aligned || s.goesOn(row) {
			return i18n.Errorf("a tube seems to be missing from row %d; it may be covered or cut off", i+1)
		}
	}
	return nil
}

// checkCounts requires that the colours can fill whole tubes.
func (r *Reading) checkCounts() error {
	counts, hidden := r.counts(), r.hidden()
	sizes := map[int]bool{}
	for _, t := range r.Tubes {
		if t.Capacity > 2 {
			sizes[t.Capacity] = true
		}
	}
	capacity, total, lacking := r.usualCapacity(), hidden, 0
	short := make([]int, len(counts))
	for colour, n := range counts {
		short[colour] = (capacity - n%capacity) % capacity
		// Where tubes differ, so may the counts, but each colour still fills one.
		for size := range sizes {
			if size >= n {
				short[colour] = min(short[colour], size-n)
			}
		}
		total, lacking = total+n, lacking+short[colour]
		// Too much grey is question marks that were missed.
		if hidden > 0 && n > capacity && len(sizes) == 1 && rgbOf(r.Colours[colour].RGB).chroma() < 50 {
			lacking += hidden + 1
		}
	}
	switch {
	case lacking == 0 && hidden == 0 && len(sizes) > 1 && !r.sortable():
		return i18n.Errorf("the tubes in the picture seem to differ in height, and their colours do not fit them")
	case lacking <= hidden && (len(sizes) > 1 || total%capacity == 0):
		return nil
	case hidden > 0 || lacking == 0:
		return i18n.Errorf("the %s in the picture, in %s, cannot fill tubes of %d; a tube may be covered or cut off",
			i18n.Count(total, "%d unit", "%d units"), i18n.Count(len(counts), "%d colour", "%d colours"), capacity)
	}
	// The colour that lacks most has stray units, which belong to the others.
	odd := slices.Index(short, slices.Max(short))
	for _, t := range r.Tubes {
		for i, u := range t.Units {
			t.Units[i].Doubtful = u.Doubtful || short[u.Colour] == short[odd]
		}
	}
	return i18n.Errorf("the colours in the picture do not add up: %d of %s, where a tube holds %d", counts[odd], i18n.Msg(r.Colours[odd].Name), capacity)
}

// sortable reports whether each colour has a tube of its own that it fills.
func (r Reading) sortable() bool {
	counts := r.counts()
	return !slices.ContainsFunc(counts, func(n int) bool {
		return count(counts, func(m int) bool { return m == n }) > count(r.Tubes, func(t Tube) bool { return t.Capacity == n })
	})
}
