package screenshot

import "slices"

// isCovered reports whether something hangs in front of a tube: it hides the
// background on both sides, where other tubes have it.
func (s *scene) isCovered(t *tube) bool {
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
func (s *scene) strangers() int {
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
