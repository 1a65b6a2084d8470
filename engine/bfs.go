package engine

// breadthFirst expands nodes in the order in which they were found, so it finishes
// each depth before the next. The first goal that it meets takes the fewest moves,
// which is the cheapest way only if they all cost the same.
type breadthFirst struct{ queue }

func beginBFS(_ *search, start NodeID) strategy {
	var frontier queue
	frontier.push(start)
	return &breadthFirst{frontier}
}

func (b *breadthFirst) search(s *search) {
	frontier := &b.queue
	for node := range s.takeFrom(frontier) {
		// Every node this near has been generated, the start too, and none was a goal.
		s.prove(node.Depth + 1)
		for child := range s.expand(node, float64(node.Depth)) {
			if twin, seen := s.lookUp(child); seen {
				s.skip(child, twin)
				continue
			}
			if s.forbidden(child) {
				s.turnAway(child)
				continue
			}
			id := s.store(child)
			frontier.push(id)
			if s.isGoal(id) {
				s.succeed(child, id)
				return
			}
		}
	}
}

func (b *breadthFirst) clone() strategy { return &breadthFirst{b.copy()} }
