package engine

import "slices"

// Child is a position one move from the node being expanded.
type Child struct {
	Move     Move
	Position Position
	// Verdict and Node are those of its [EventChild]. Until that has come, Verdict
	// is empty and the ID is [NoNode].
	Verdict Verdict
	Node
}

// Share is the part of an estimate that one colour or piece accounts for.
type Share struct {
	Name string
	H    int
}

// Stats returns the running totals.
func (s *Search) Stats() Stats {
	stats := s.inner.run.stats()
	stats.Memory = max(stats.Memory, s.inner.memory())
	return stats
}

// Totals counts the children so far by verdict.
func (s *Search) Totals() Totals {
	t, bloom := s.totals, s.inner.totals
	t.BloomNo, t.BloomMaybe, t.BloomFalse = bloom.BloomNo, bloom.BloomMaybe, bloom.BloomFalse
	return t
}

// Layers counts the nodes at each depth.
func (s *Search) Layers() []Layer { return slices.Clone(s.inner.layers) }

// Rounds lists the rounds so far of IDDFS or IDA*, and is otherwise empty.
func (s *Search) Rounds() []Round {
	if d, ok := s.inner.strategy.(*deepening); ok {
		return slices.Clone(d.rounds)
	}
	return nil
}

// Len is the number of nodes held. Their IDs run from 0 to Len-1, and methods
// that take an ID need one of those.
func (s *Search) Len() int { return s.inner.nodes.Len() }

// Node describes a node.
func (s *Search) Node(id NodeID) Node { return s.inner.describe(id, s.inner.node(id)) }

// IsExpanded reports whether a node has been expanded; in IDDFS and IDA*, in this round.
func (s *Search) IsExpanded(id NodeID) bool { return s.inner.node(id).status == expanded }

// IsWaiting reports whether a node is on the frontier.
func (s *Search) IsWaiting(id NodeID) bool { return s.inner.node(id).status == waiting }

// Current is the node being expanded, or [NoNode] before the first event.
func (s *Search) Current() NodeID { return s.inner.current }

// Pending is the number of children that will get a verdict before the next node is
// taken, unless one of them ends the search.
func (s *Search) Pending() int {
	if s.inner.goal != NoNode {
		return 0
	}
	return len(s.inner.hashes) - s.inner.visited
}

// CloneBytes is the memory that a [Search.Clone] would take. It can be more than
// [Stats.Memory], since a search that can be looked into also keeps boards.
func (s *Search) CloneBytes() int64 { return s.inner.memory() + s.twins.memory() }

// Waiting is the number of nodes on the frontier.
func (s *Search) Waiting() (count int) {
	for _, layer := range s.inner.layers {
		count += layer.Queued
	}
	return count
}

// Frontier lists at most limit waiting nodes, the next to be expanded first.
func (s *Search) Frontier(limit int) []Node {
	limit = min(limit, s.Waiting())
	var nodes []Node
	listed := map[NodeID]bool{} // a node that was improved has several entries
	list := func(id NodeID) bool {
		if len(nodes) < limit && s.IsWaiting(id) && !listed[id] {
			nodes, listed[id] = append(nodes, s.Node(id)), true
		}
		return len(nodes) < limit
	}
	if s.inner.announced {
		list(s.inner.current)
	}
	s.inner.strategy.order(s.inner)(list)
	return nodes
}

// Path returns the moves from the start to a node, and the position that they reach.
// For a [Node.Backward] they are the moves from the goal.
func (s *Search) Path(id NodeID) ([]Move, Position) {
	root := NodeID(0)
	if s.Node(id).Backward {
		root = goalRoot
	}
	s.trails.Lock()
	defer s.trails.Unlock()
	return s.trails.from[root].follow(s.inner.roots[root], s.inner.space, s.inner.ancestry(id))
}

// Children lists all the children of the node being expanded, with a verdict or
// not. Its moves start from the position that [Search.Path] gives for that node.
func (s *Search) Children() []Child {
	in := s.inner
	if len(in.hashes) == 0 {
		return nil
	}
	node := s.Node(in.current)
	_, parent := s.Path(node.ID)
	children := make([]Child, len(in.hashes))
	for i, next := range onward(parent, in.space, in.keys) {
		c := &children[i]
		c.Move, c.Position = next.Move, next.Position
		c.Node = Node{ID: NoNode, Parent: in.current, Depth: node.Depth + 1, G: node.G + int(in.moveCost(i)), Backward: node.Backward}
		if i < len(s.events) {
			c.Verdict, c.Node = s.events[i].Verdict, s.events[i].Node
		}
	}
	return children
}

// NextChild looks ahead at the first child that has no verdict, of which there must be one.
// It returns the child's scores, and the node that the search knows to have its state, or [NoNode].
func (s *Search) NextChild() (child Node, twin NodeID) {
	in := s.inner
	width := in.table.Width()
	key, n := in.keys[in.visited*width:][:width], in.inherited
	n.g += in.moveCost(in.visited)
	if in.traits.Informed {
		n.h = uint16(min(in.space.Estimate(key), MaxEstimate))
	}
	twin = NoNode
	if in.options.NoTable && in.traits.Frontier == Stack {
		twin = in.onPath(key, n.parent)
	} else if !in.options.NoTable {
		if id, seen := in.table.Find(key, in.hashes[in.visited]); seen {
			twin = NodeID(id)
		}
	}
	return in.describe(NoNode, &n), twin
}

// Shares splits the heuristic's value for a node among its colours or pieces,
// leaving out those that add nothing.
func (s *Search) Shares(id NodeID) []Share {
	if s.inner.options.Heuristic.needsStudent() {
		return nil // it is one number
	}
	_, position := s.Path(id)
	return slices.DeleteFunc(shares(position, s.inner.options), func(share Share) bool { return share.H == 0 })
}
