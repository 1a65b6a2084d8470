package engine

// greedy expands the node of least h, whatever it cost to get there.
type greedy struct{ priorityQueue }

func beginGreedy(s *search) strategy { return &greedy{newPriorityQueue(s)} }

func (g *greedy) search(s *search) {
	frontier := &g.priorityQueue
	for node := range s.takeFrom(frontier) {
		for child := range s.expand(node, float64(node.G)) {
			if s.seen(child) {
				child.verdict = VerdictDuplicate
				continue
			}
			child.h = s.estimate(child)
			if s.forbidden(child) {
				continue
			}
			s.store(child)
			frontier.push(child, float64(child.h))
			if s.isGoal(child.id) {
				child.verdict, s.goal = VerdictGoal, child.id
				return
			}
		}
	}
}

func (g *greedy) clone() strategy { return &greedy{g.copy()} }
