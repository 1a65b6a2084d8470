package klotski

import (
	"puzzlescope/engine"
	"puzzlescope/engine/internal/packed"
)

func (s *space) Bound(key packed.Key) int { return s.estimate(key, engine.Bound) }

func (s *space) Estimate(key packed.Key) int { return s.estimate(key, s.heuristic) }

func (s *space) estimate(key packed.Key, heuristic engine.Heuristic) (total int) {
	s.unpack(key)
	for _, i := range s.present {
		total += s.share(&s.slots[i], heuristic)
	}
	return total
}

func (s *space) Shares(board packed.Board, share func(name string, h int)) {
	for i, piece := range s.position.layout.Pieces {
		share(string(piece.Letter), s.share(&s.slots[s.slotOf(board, i)], s.heuristic))
	}
}

// share is one piece's part of an estimate. The bound counts what must happen:
// each piece on the goal moves at least once, and the hero makes one move, or a
// step for each cell of the way. Under the move rule that distance overestimates,
// since one move can cover it all.
func (s *space) share(sl *slot, heuristic engine.Heuristic) int {
	if heuristic == engine.Zero {
		return 0
	}
	if sl.class == &s.classes[0] {
		goal, row, col := s.position.layout.Goal, int(sl.place/s.cols), int(sl.place%s.cols)
		distance := max(row-goal.Row, goal.Row-row) + max(col-goal.Col, goal.Col-col)
		if heuristic == engine.Bound && !s.oneCell {
			return min(distance, 1)
		}
		return distance
	}
	switch {
	case sl.cells&s.home == 0 || heuristic == engine.Misplaced:
		return 0
	case heuristic == engine.MisplacedMixed:
		return 2
	}
	return 1
}
