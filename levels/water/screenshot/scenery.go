package screenshot

import "slices"

// clearScenery is for a picture behind clear glass, whose parts pass for units.
// It empties the tubes that hold only colours that no other tube has, and cuts
// off a top level that few tubes reach. It reports whether anything changed.
func (s *survey) clearScenery() bool {
	changed := false
	for _, t := range s.tubes {
		known := func(c cell) bool {
			like := func(d cell) bool { return d.hidden == c.hidden && d.colour.contrast(c.colour) < 14 }
			return s.countCells(like)-count(t.cells, like) >= 2
		}
		sorted := len(t.cells) > 2 && !slices.ContainsFunc(t.cells, func(c cell) bool { return c.colour.contrast(t.cells[0].colour) > 8 })
		if len(t.cells) > 0 && !t.covered && !sorted && !slices.ContainsFunc(t.cells, known) {
			t.cells, changed = nil, true
		}
	}
	full := count(s.tubes, func(t *tube) bool { return len(t.cells) == t.capacity-s.spare })
	almost := count(s.tubes, func(t *tube) bool { return len(t.cells) == t.capacity-s.spare-1 })
	if full < almost {
		s.spare, changed = s.spare+1, true
		for _, t := range s.tubes {
			t.cells = t.cells[:max(0, min(len(t.cells), t.capacity-s.spare))]
		}
	}
	return changed
}

// dropStrays takes from the tops of the tubes a colour that is nowhere else, and
// is too rare to fill one: a glint, the water's surface or scenery. It reports
// whether anything changed.
func (s *survey) dropStrays() bool {
	fullest := len(slices.MaxFunc(s.tubes, func(a, b *tube) int { return len(a.cells) - len(b.cells) }).cells)
	var topped []*tube
	for _, t := range s.tubes {
		if len(t.cells) == 0 || t.covered {
			continue
		}
		like := func(c cell) bool { return c.colour.contrast(t.cells[len(t.cells)-1].colour) < 25 }
		tops := count(s.tubes, func(u *tube) bool { return len(u.cells) > 0 && like(u.cells[len(u.cells)-1]) })
		if tops == s.countCells(like) && tops < fullest {
			topped = append(topped, t)
		}
	}
	for _, t := range topped {
		t.cells = t.cells[:len(t.cells)-1]
	}
	s.dropAir()
	return len(topped) > 0
}
