package engine

// depthFirst expands the node found last. Its solutions can be very long.
type depthFirst struct{ stack }

func beginDFS(_ *search, start NodeID) strategy {
	var frontier stack
	frontier.push(start)
	return &depthFirst{frontier}
}

func (d *depthFirst) search(s *search) {
	frontier := &d.stack
	for node := range s.takeFrom(frontier) {
		for child := range s.expand(node, float64(node.Depth)) {
			if twin, seen := s.lookUpOrOnPath(child); seen {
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

func (d *depthFirst) clone() strategy { return &depthFirst{d.copy()} }
