package klotski

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/internal/packed"
	"puzzlescope/engine/klotski/internal/plan"
)

// estimator holds the tables of a wide space's heuristic, made at the first estimate.
type estimator struct {
	heuristic engine.Heuristic
	tiled     bool
	aims      []aim
	// homes holds the cells that the goal covers.
	homes plan.Set
	// bystanders are the seats of classes with no goal.
	bystanders []int
}

// aim is one target of the goal.
type aim struct {
	class int
	goal  uint8
	// costs holds the estimate for a piece at each place.
	costs []int16
	// lanes is set if only one piece can take the target and it cannot turn. It holds
	// the cells that the piece must cross from each place.
	lanes []plan.Set
}

func (s *wideSpace) prepare() {
	for class := range s.level.Classes {
		c := &s.level.Classes[class]
		for _, goal := range c.Goals {
			s.homes.Merge(&c.Cells[goal])
			s.aims = append(s.aims, aim{class, goal, s.costs(c, goal), s.lanes(c, goal)})
		}
	}
	for i, seat := range s.seats {
		if len(seat.class.Goals) == 0 {
			s.bystanders = append(s.bystanders, i)
		}
	}
}

func (s *wideSpace) costs(c *plan.Class, goal uint8) []int16 {
	costs := c.Distances(goal, &plan.Set{}, s.level.Rule)
	for place := range c.Places.All {
		distance := int16(s.level.Manhattan(place, goal))
		switch {
		case s.heuristic == engine.Misplaced && s.tiled:
			costs[place] = min(distance, 1)
		case s.heuristic == engine.MisplacedMixed && s.tiled:
			costs[place] = distance + 2*min(distance, 1)
		case s.heuristic != engine.Bound || costs[place] == plan.Nowhere:
			costs[place] = distance
		}
	}
	return costs
}

func (s *wideSpace) lanes(c *plan.Class, goal uint8) []plan.Set {
	if len(c.Pieces) > 1 || c.Sideways && c.Upright || s.heuristic != engine.Bound {
		return nil
	}
	lanes := make([]plan.Set, len(c.Cells))
	for d := range c.Next[goal] {
		var crossed plan.Set
		for at := int16(goal); at != plan.Nowhere; at = c.Next[at][d] {
			crossed.Merge(&c.Cells[at])
			lanes[at] = crossed
		}
	}
	return lanes
}

func (s *wideSpace) Estimate(key packed.Key) int {
	spread(s.child, key)
	return s.estimate(s.child, nil)
}

// estimate adds each seat's share to parts, unless that is nil, and returns the sum.
//
// The bound counts what must happen. Each target needs a piece of its own, which
// makes at least the moves that the nearest would on an empty board. Each piece
// with no goal moves at least once if it lies on a target, or on the only way there.
func (s *wideSpace) estimate(places []uint8, parts []int) (total int) {
	if s.heuristic == engine.Zero {
		return 0
	}
	if s.aims == nil && s.bystanders == nil {
		s.prepare()
	}
	add := func(seat, h int) {
		total += h
		if parts != nil {
			parts[seat] += h
		}
	}
	needed := s.homes
	for i := range s.aims {
		a, first := &s.aims[i], s.starts[s.aims[i].class]
		nearest := first
		for seat := first + 1; seat < len(s.seats) && s.seats[seat].class == s.seats[first].class; seat++ {
			if a.costs[places[seat]] < a.costs[places[nearest]] {
				nearest = seat
			}
		}
		add(nearest, int(a.costs[places[nearest]]))
		if a.lanes != nil {
			needed.Merge(&a.lanes[places[nearest]])
		}
	}
	switch s.heuristic {
	case engine.LinearConflict:
		s.conflicts(places, add)
		return total
	case engine.Manhattan:
		return total
	}
	for _, seat := range s.bystanders {
		switch {
		case s.heuristic == engine.Misplaced || !s.seats[seat].class.Cells[places[seat]].Meets(&needed):
		case s.heuristic == engine.MisplacedMixed:
			add(seat, 2)
		default:
			add(seat, 1)
		}
	}
	return total
}

// shares returns each piece's part of the start's estimate.
func (s *wideSpace) shares() []int {
	for i, seat := range s.seats {
		s.child[i] = s.level.Pieces[seat.piece].Place
	}
	parts := make([]int, len(s.seats))
	s.estimate(s.child, parts)
	byPiece := slices.Clone(parts)
	for i, seat := range s.seats {
		byPiece[seat.piece] = parts[i]
	}
	return byPiece
}
