package engine

import "math"

// aStar expands the node of least f = g + weight x h, where g is the cost so far and h
// an estimate of the rest. If weight x h never overestimates, no node left on the
// frontier can lead to a solution that costs less than the f just taken. With h = 0
// this is uniform-cost search.
type aStar struct{ priorityQueue }

func beginAStar(s *search, start NodeID) strategy {
	var frontier priorityQueue
	node := s.node(start)
	frontier.push(start, s.f(node), node.h)
	return &aStar{frontier}
}

func (a *aStar) search(s *search) {
	frontier := &a.priorityQueue // least f first; then least h; then the oldest
	for node := range s.takeFrom(frontier) {
		s.prove(int(math.Ceil(node.F)))
		// Only a goal that leaves the frontier is known to be a cheapest one.
		if s.isGoal(node.ID) {
			s.goal = node.ID
			return
		}
		for child := range s.expand(node, node.F) {
			// To have seen a state is not enough: the first way to it need not be the cheapest.
			id, seen := s.lookUp(child)
			if seen && s.node(id).g <= child.g {
				s.skip(child, id)
				continue
			}
			child.h = s.estimate(child)
			if s.forbidden(child) {
				s.turnAway(child)
				continue
			}
			if seen {
				s.improve(child, id)
			} else {
				id = s.store(child)
				if s.isGoal(id) {
					child.verdict = VerdictGoal // but it waits its turn
				}
			}
			frontier.push(id, s.f(&child.node), child.h)
		}
	}
}

func (a *aStar) clone() strategy { return &aStar{a.copy()} }
