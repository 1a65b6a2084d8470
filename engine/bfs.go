package engine

// breadthFirst expands nodes in the order in which they were found, so it
// finishes each depth before the next, and the first goal that it meets is a
// nearest one.
type breadthFirst struct{ queue }

func beginBFS(*search) strategy { return &breadthFirst{queue{tail: 1}} }

func (b *breadthFirst) search(s *search) {
	frontier := &b.queue
	for node := range s.takeFrom(frontier) {
		s.prove(node.G + 1) // every node this near has been generated, and none was a goal
		for child := range s.expand(node, float64(node.G)) {
			if s.seen(child) {
				child.verdict = VerdictDuplicate
				continue
			}
			if s.forbidden(child) {
				continue
			}
			s.store(child)
			frontier.push(child)
			if s.isGoal(child.id) {
				child.verdict, s.goal = VerdictGoal, child.id
				return
			}
		}
	}
}

func (b *breadthFirst) clone() strategy { return new(*b) }

// queue is first in, first out. Nodes are numbered in the order in which they are
// stored, so it is just the numbers from head up to tail.
type queue struct{ head, tail NodeID }

func (q *queue) push(c *child) { q.tail = c.id + 1 }

func (q *queue) pop(*search) (NodeID, bool) {
	if q.head == q.tail {
		return NoNode, false
	}
	q.head++
	return q.head - 1, true
}

func (q *queue) waiting(_ *search, limit int) []NodeID {
	var ids []NodeID
	for id := q.head; id < q.tail && len(ids) < limit; id++ {
		ids = append(ids, id)
	}
	return ids
}

func (q *queue) memory() int64 { return 0 }
