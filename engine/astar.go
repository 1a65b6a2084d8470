package engine

import "math"

// aStar expands the node of least f = g + weight x h. If that never overestimates,
// no node left on the frontier can lead to a shorter solution than the f just taken.
type aStar struct{ priorityQueue }

func beginAStar(s *search) strategy { return &aStar{newPriorityQueue(s)} }

func (a *aStar) search(s *search) {
	frontier := &a.priorityQueue // least f first; then least h; then the oldest
	for node := range s.takeFrom(frontier) {
		s.prove(min(int(math.Ceil(node.F)), s.run.MaxDepth))
		// Only a goal that leaves the frontier is known to be a nearest one.
		if s.isGoal(node.ID) {
			s.goal = node.ID
			return
		}
		for child := range s.expand(node, node.F) {
			if s.seen(child) {
				// A state is not closed by being generated: the first way to it need
				// not be the shortest.
				if child.g >= s.node(child.id).g {
					child.verdict = VerdictDuplicate
					continue
				}
				s.improve(child)
			} else {
				child.h = s.estimate(child)
				if s.forbidden(child) {
					continue
				}
				s.store(child)
				if s.isGoal(child.id) {
					child.verdict = VerdictGoal // but it waits its turn
				}
			}
			frontier.push(child, s.f(&child.node))
		}
	}
}

func (a *aStar) clone() strategy { return &aStar{a.copy()} }
