package engine

// breadthFirst expands nodes in the order in which they were found, so it
// finishes each depth before the next, and the first goal that it meets is a
// nearest one. The table already keeps that order: the queue is every ID from
// head on.
type breadthFirst struct{ head NodeID }

func (b *breadthFirst) begin(*search) {}

func (b *breadthFirst) next(s *search) (NodeID, bool) {
	if int(b.head) == s.nodes.Len() {
		return NoNode, false
	}
	b.head++
	// Every node this near has been generated, and none was a goal.
	s.prove(int(s.node(b.head-1).g) + 1)
	return b.head - 1, true
}

func (b *breadthFirst) judge(s *search) Verdict {
	if s.known() {
		return VerdictDuplicate
	}
	return s.admit()
}

func (b *breadthFirst) layer(_ *search, n *node) float64 { return float64(n.g) }

func (b *breadthFirst) waiting(s *search, limit int) []NodeID {
	var ids []NodeID
	for id := b.head; int(id) < s.nodes.Len() && len(ids) < limit; id++ {
		ids = append(ids, id)
	}
	return ids
}

func (b *breadthFirst) memory() int64 { return 0 }

func (b *breadthFirst) clone() strategy { return new(*b) }
