package klotski

import (
	"puzzlescope/engine"
	"puzzlescope/engine/internal/packed"
)

func (s *space) Estimate(key packed.Key) (total int) {
	holes := s.unpack(key)
	for _, i := range s.present {
		total += s.share(&s.slots[i], holes, s.heuristic)
	}
	return total
}

// shares returns each piece's part of the start's estimate.
func (s *space) shares() []int {
	holes, parts := s.unpack(s.Key(nil, s.position)), make([]int, len(s.classOf))
	for piece := range parts {
		parts[piece] = s.share(&s.slots[s.slotOf(s.position, piece)], holes, s.heuristic)
	}
	return parts
}

// share is one piece's part of an estimate. The bound counts what must happen:
// each piece on the goal moves at least once, and the hero makes one move, or a
// step for each cell of the way. Under the move rule that distance overestimates,
// since one move can cover it all.
func (s *space) share(sl *slot, holes uint64, heuristic engine.Heuristic) int {
	if heuristic == engine.Zero {
		return 0
	}
	if sl.class == &s.classes[0] {
		goal, row, col := s.position.layout.Targets[0].Cell, int(sl.place/s.cols), int(sl.place%s.cols)
		distance := max(row-goal.Row, goal.Row-row) + max(col-goal.Col, goal.Col-col)
		switch {
		case heuristic != engine.Bound || s.oneCell || distance == 0:
			return distance
		case s.home&^(holes|sl.cells) == 0 && s.reach(&sl.class.shape, sl.place, holes)>>s.index(goal)&1 == 0:
			return 2 // the goal is clear but the way is not, so another piece must move first
		}
		return 1
	}
	switch {
	case sl.cells&s.home == 0 || heuristic == engine.Misplaced:
		return 0
	case heuristic == engine.MisplacedMixed:
		return 2
	}
	return 1
}
