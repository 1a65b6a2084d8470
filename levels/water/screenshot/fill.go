package screenshot

import (
	"math"
	"slices"
)

// fill reads every tube's cells, and leaves in each only those that hold a unit.
func (s *survey) fill(l lattice) bool {
	s.lattice = l
	usual, unit := s.usualHeight(), s.lattice.unit
	levels := 0
	for s.lattice.end(levels)-0.25*unit <= float64(usual) {
		levels++
	}
	if levels < 2 {
		return false
	}
	for _, t := range s.tubes {
		t.capacity = max(1, levels+s.extraLevels(t, usual))
		t.cells = nil
		for i := range t.capacity {
			t.cells = append(t.cells, s.sample(t, i))
		}
		if t.capacity == levels+1 && t.corked() {
			t.capacity, t.cells = levels, t.cells[:levels]
		}
		t.covered = s.isCovered(t)
	}
	s.findAir()
	s.findLocks()
	s.findHidden()
	if s.hasNeck() {
		for _, t := range s.tubes {
			t.capacity = max(1, t.capacity-1)
			t.cells = t.cells[:t.capacity]
		}
	}
	s.dropAir()
	return true
}

// corked reports whether all but a tube's top cell are of one colour, and that
// is another. Games close a finished tube.
func (t *tube) corked() bool {
	same := count(t.cells, func(c cell) bool { return c.colour.contrast(t.cells[0].colour) < 30 })
	return same == len(t.cells)-1 && t.cells[same].colour.contrast(t.cells[0].colour) >= 30
}

// sameAir reports whether two cells would both be air if one were: they are
// alike, or tint their backgrounds alike.
func sameAir(a, b cell) bool {
	tint := 0
	for c := range 3 {
		tint = max(tint, abs(int(a.colour[c])-int(a.outside[c])-int(b.colour[c])+int(b.outside[c])))
	}
	return min(tint, a.colour.contrast(b.colour)) < 22
}

// findAir marks the cells that hold nothing. Glass may be clear, tinted or
// opaque, so air is the look nearest the background that nothing rests on.
func (s *survey) findAir() {
	var air []cell
	nearest := math.MaxInt
	for _, t := range s.tubes {
		for _, c := range t.cells {
			off := c.colour.contrast(c.outside)
			glassy := off < 60 || c.colour.chroma() < 40+c.outside.chroma()/2
			if !t.covered && !c.marked() && glassy && off < nearest && !s.bears(func(d cell) bool { return !d.marked() && sameAir(c, d) }) {
				air, nearest = []cell{c}, off
			}
		}
	}
	// Light falls unevenly, so each cell of air vouches for those like it.
	for i := 0; i < len(air); i++ {
		for _, t := range s.tubes {
			for j := range t.cells {
				if c := &t.cells[j]; !c.air && sameAir(*c, air[i]) && !s.liquid(*c) {
					c.air = true
					if !c.marked() && !t.bearsAt(j) {
						air = append(air, *c)
					}
				}
			}
		}
	}
}

// liquid reports whether a cell that tints the background as air does is a
// colour all the same, which can happen in front of a picture.
func (s *survey) liquid(c cell) bool {
	return c.colour.contrast(c.outside) > 22 && s.bears(func(d cell) bool { return !d.marked() && d.colour.contrast(c.colour) < 10 })
}

// bears reports whether something rests on a look in more than one place.
func (s *survey) bears(look func(cell) bool) bool {
	places := 0
	for _, t := range s.tubes {
		for i, c := range t.cells {
			if !t.covered && look(c) && t.bearsAt(i) && i+2 < len(t.cells) {
				places++
				break
			}
		}
	}
	return places > 1
}

// bearsAt reports whether the cell above one is clearly different.
func (t *tube) bearsAt(i int) bool {
	return i+1 < len(t.cells) && t.cells[i].colour.contrast(t.cells[i+1].colour) > 45
}

// findHidden marks the question marks.
func (s *survey) findHidden() {
	// Where every colour has an icon, one of them may pass for a question mark.
	vivid := func(c cell) bool { return !c.air && c.colour.chroma() > 70 }
	icons := 3*s.countCells(func(c cell) bool { return vivid(c) && c.marked() && !c.question }) > s.countCells(vivid)
	var marked []cell
	for _, t := range s.tubes {
		for _, c := range t.cells {
			if c.marked() && !t.covered && !t.locked {
				marked = append(marked, c)
			}
		}
	}
	// A glint may pass for one too, so the cells of one shade vote.
	for _, t := range s.tubes {
		for i := range t.cells {
			c := &t.cells[i]
			like := func(d cell) bool { return d.colour.contrast(c.colour) < 25 }
			votes := count(marked, func(d cell) bool { return like(d) && d.question })
			// The same shade without a mark is hidden too, if marks are its rule.
			unmarked := !c.air && 2*votes > s.countCells(like)
			c.hidden = (c.marked() || unmarked) && !t.locked && 2*votes > count(marked, like) &&
				(c.colour.chroma() < 50 || !icons && votes > 1) &&
				slices.ContainsFunc(t.cells[i+1:], func(d cell) bool { return !d.air && !like(d) })
			c.air = c.air && !c.hidden
		}
	}
}

func (s *survey) countCells(test func(cell) bool) int {
	n := 0
	for _, t := range s.tubes {
		n += count(t.cells, test)
	}
	return n
}

// dropAir removes the air, and notes the levels that no tube uses: the space
// that a game leaves above a full tube.
func (s *survey) dropAir() {
	s.spare = math.MaxInt
	for _, t := range s.tubes {
		for len(t.cells) > 0 && (t.locked || t.cells[len(t.cells)-1].air) {
			t.cells = t.cells[:len(t.cells)-1]
		}
		if !t.covered && len(t.cells) > 0 {
			s.spare = min(s.spare, t.capacity-len(t.cells))
		}
	}
	s.spare = min(s.spare, 6)
}

// hasNeck reports whether the top level is a part of the glass: the empty tubes
// have something there, and the others have the same.
func (s *survey) hasNeck() bool {
	top := func(t *tube) cell { return t.cells[len(t.cells)-1] }
	empty := slices.DeleteFunc(slices.Clone(s.tubes), func(t *tube) bool { return len(t.cells) < 3 || !t.cells[0].air })
	necked := slices.DeleteFunc(slices.Clone(empty), func(t *tube) bool { return top(t).air })
	return 2*len(necked) > len(empty) &&
		2*count(s.tubes, func(t *tube) bool { return top(t).colour.contrast(top(necked[0]).colour) < 45 }) > len(s.tubes)
}
