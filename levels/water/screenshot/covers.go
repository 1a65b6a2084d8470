package screenshot

import "slices"

// isCovered reports whether something hangs in front of a tube: it hides the
// background on both sides, where other tubes have it.
func (s *survey) isCovered(t *tube) bool {
	beside := s.outline.radius + 3
	if beside >= s.outline.reach {
		return false
	}
	rows, hidden := 0, 0
	for h := s.width; h < min(t.height, s.usualHeight())-s.width/2; h += 2 {
		differs := func(dx int) bool {
			own := s.picture.at(t.X+dx, t.Y-h)
			like := count(s.tubes, func(u *tube) bool { return s.picture.at(u.X+dx, u.Y-h).contrast(own) < 45 })
			return 3*like < len(s.tubes) && own.contrast(s.picture.at(t.X+dx, t.Y+s.outline.depth+2)) > 45
		}
		rows++
		if differs(-beside) && differs(beside) {
			hidden++
		}
	}
	return 3*hidden > 2*rows
}

// strangers counts the things on the board that are as tall as a tube and about
// as wide, but were not read as one: tubes that are covered or cut off.
func (s *survey) strangers() int {
	o, usual := &s.outline, s.usualHeight()
	tall, contrast := usual*3/5, max(20, 0.25*o.strength)
	top, bottom := s.tubes[0].Y-usual*5/2, s.tubes[len(s.tubes)-1].Y+usual*3/2
	// An upright is a long edge with no tube near it.
	type upright struct{ x, end int }
	var uprights []upright
	for x := 1; x < s.picture.w-1; x++ {
		run := 0
		for y := max(top, 0); y < min(bottom, s.picture.h); y++ {
			run++
			if max(abs(int(s.edges.at(x-1, y).x)), abs(int(s.edges.at(x, y).x)), abs(int(s.edges.at(x+1, y).x))) < int(contrast) {
				run = 0
			}
			if run == tall && !slices.ContainsFunc(s.tubes, func(t *tube) bool {
				return abs(t.X-x) <= o.radius+s.part(0.25) && y > t.Y-t.height && y-tall < t.Y
			}) {
				uprights = append(uprights, upright{x, y})
			}
		}
	}
	var found []upright
	for _, a := range uprights {
		paired := slices.ContainsFunc(uprights, func(b upright) bool {
			return b.x-a.x >= 2*o.radius-s.part(0.15) && b.x-a.x <= 3*o.radius && abs(a.end-b.end) < s.width/2
		})
		known := slices.ContainsFunc(found, func(b upright) bool { return a.x-b.x < 3*o.radius && abs(a.end-b.end) < tall })
		if paired && !known && a.end-tall >= max(top, 0)+2 {
			found = append(found, a)
		}
	}
	return len(found)
}

// findLocks marks the empty tubes that carry a sign, such as a padlock. It must
// stand out from the background's own pattern, which shows through the glass.
func (s *survey) findLocks() {
	pattern := func(height func(*tube) int) int {
		return medianOf(s.tubes, func(t *tube) int {
			box := s.pixels(above(t.Point, height(t)), s.part(0.5), s.part(0.25))
			paper, most := medianColour(box).luma(), 0
			for _, p := range box {
				most = max(most, abs(p.luma()-paper))
			}
			return most
		})
	}
	over := pattern(func(t *tube) int { return t.height + s.part(0.7) })
	under := pattern(func(*tube) int { return -s.outline.depth - s.part(0.5) })
	empty := slices.DeleteFunc(slices.Clone(s.tubes), func(t *tube) bool {
		return t.covered || !t.cells[0].air || t.cells[0].question || slices.ContainsFunc(t.cells, func(c cell) bool { return !c.air && !c.marked() })
	})
	for _, t := range empty {
		for i, c := range t.cells {
			// A glint is on the other tubes too, and a sign is mostly in the middle.
			bare := slices.ContainsFunc(empty, func(u *tube) bool { return i < len(u.cells) && !u.cells[i].marked() })
			middle := abs(2*i+1-len(t.cells)) <= 1
			marked := func(u *tube) bool { return u != t && i < len(u.cells) && u.cells[i].marked() }
			alone := 3*count(s.tubes, marked) < len(s.tubes) && !slices.ContainsFunc(s.tubes, func(u *tube) bool { return marked(u) && u.cells[i].air })
			own := bare && i < len(t.cells)-1 || middle && (bare || alone || len(t.cells) < 3)
			t.locked = t.locked || own && c.ink > 2*min(over, under)
		}
	}
}

// isOffer reports whether a locked thing is too short to be a tube. It is the
// button that buys one.
func (s *survey) isOffer(t *tube) bool { return t.locked && 2*t.height < s.usualHeight() }

// goesOn reports whether a row has one more tube, that is cut off or hidden in
// part: its near wall is in step with the others, as strong, and as long.
func (s *survey) goesOn(row []*tube) bool {
	o, pitch := &s.outline, s.pitch()
	if len(row) > 1 {
		pitch = row[1].X - row[0].X
	}
	if !o.walled || pitch <= 2*o.radius+3 {
		return false
	}
	contrast, slack := max(2*s.noise, s.weakestWall()/2), s.part(0.12)
	top := s.usualHeight()
	wall := func(t *tube, side int) bool {
		x := t.X + side*(pitch-o.radius+slack-1)
		edged := func(from, to int) float64 {
			rows := 0
			for h := from; h < to; h++ {
				for dx := -slack; dx <= slack; dx++ {
					if abs(float64(s.edges.at(x+dx, t.Y-h).x)) > contrast {
						rows++
						break
					}
				}
			}
			return float64(rows) / float64(max(1, to-from))
		}
		return edged(s.width/2, top) > 0.8 && edged(-o.depth-s.width/2, -o.depth-2) < 0.5 && edged(top+s.width/2, top+s.width) < 0.5
	}
	return wall(row[0], -1) || wall(row[len(row)-1], 1)
}
