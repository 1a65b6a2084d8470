package engine

// greedy expands the node of least h, whatever it cost to get there.
type greedy struct{ priorityQueue }

func beginGreedy(s *search, start NodeID) strategy {
	var frontier priorityQueue
	h := s.node(start).h
	frontier.push(start, float64(h), h)
	return &greedy{frontier}
}

func (g *greedy) search(s *search) {
	frontier := &g.priorityQueue
	for node := range s.takeFrom(frontier) {
		for child := range s.expand(node, float64(node.Depth)) {
			if twin, seen := s.lookUp(child); seen {
				s.skip(child, twin)
				continue
			}
			child.h = s.estimate(child)
			if s.forbidden(child) {
				s.turnAway(child)
				continue
			}
			id := s.store(child)
			frontier.push(id, float64(child.h), child.h)
			if s.isGoal(id) {
				s.succeed(child, id)
				return
			}
		}
	}
}

func (g *greedy) clone() strategy { return &greedy{g.copy()} }
