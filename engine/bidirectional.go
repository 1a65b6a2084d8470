package engine

import (
	"errors"
	"iter"
	"slices"
)

// bidirectional is breadth-first search in two waves, from the start and from the
// goal. The smaller wave grows by a whole layer at a time. While they have not met,
// every solution is longer than their two depths together, so the first child that
// lies in the other wave is on a shortest one.
type bidirectional struct {
	// forward and backward hold each wave's newest layer.
	forward, backward queue
	// layer is what is left to expand of the layer before, in the wave that is growing.
	layer queue
	// length is the waves' two depths together.
	length int
}

// goalRoot is the node that the backward wave spreads from.
const goalRoot NodeID = 1

func beginBidirectional(s *search, start NodeID) strategy {
	b := new(bidirectional)
	b.forward.push(start)
	if !s.isGoal(start) {
		goal := s.storeRoot(target(s.roots[0], s.options))
		s.node(goal).backward = true
		b.backward.push(goal)
	}
	return b
}

func (b *bidirectional) search(s *search) {
	for node := range s.takeFrom(b) {
		s.prove(b.length)
		wave := &b.forward
		if node.Backward {
			wave = &b.backward
		}
		for child := range s.expand(node, float64(b.length)) {
			switch twin, seen := s.lookUp(child); {
			case !seen:
				wave.push(s.store(child))
			case s.node(twin).backward == node.Backward:
				s.skip(child, twin)
			default: // the waves meet
				child.id = twin
				s.succeed(child, joinPaths(s, node.ID, twin))
				return
			}
		}
	}
}

// waves returns the smaller wave first; in a tie, the forward one.
func (b *bidirectional) waves() (smaller, larger *queue) {
	if len(b.backward) < len(b.forward) {
		return &b.backward, &b.forward
	}
	return &b.forward, &b.backward
}

// pop fails once either wave has run out, for then they can never meet.
func (b *bidirectional) pop(s *search) (NodeID, bool) {
	if len(b.layer) == 0 {
		smaller, _ := b.waves()
		if len(*smaller) > 0 && b.length == s.run.MaxDepth {
			s.tooDeep, s.cutoffCost = true, b.length+1
			return NoNode, false
		}
		b.layer, *smaller = *smaller, nil
		b.length++
	}
	return b.layer.pop(s)
}

// joinPaths continues the forward path with a copy of the backward one, turned round,
// and returns the goal at its end.
func joinPaths(s *search, end, rest NodeID) NodeID {
	if s.node(end).backward {
		end, rest = rest, end
	}
	for ; rest != NoNode; rest = s.node(rest).parent {
		s.table.Append(slices.Clone(s.key(rest)))
		depth := s.node(end).depth + 1
		end = NodeID(s.nodes.Append(node{parent: end, depth: depth, g: depth}))
	}
	return end
}

func (b *bidirectional) order(*search) iter.Seq[NodeID] {
	smaller, larger := b.waves()
	return func(yield func(NodeID) bool) {
		for _, layer := range []queue{b.layer, *smaller, *larger} {
			for _, id := range layer {
				if !yield(id) {
					return
				}
			}
		}
	}
}

func (b *bidirectional) memory() int64 {
	return b.forward.memory() + b.backward.memory() + b.layer.memory()
}

func (b *bidirectional) clone() strategy {
	return &bidirectional{b.forward.copy(), b.backward.copy(), b.layer.copy(), b.length}
}

// Why [Bidirectional] is refused.
var (
	errIrreversible = errors.New("bidirectional search needs moves that can be taken back, and this puzzle's cannot")
	errCosts        = errors.New("bidirectional search needs moves that all cost 1, and this level's do not")
	errManyGoals    = errors.New("bidirectional search needs a goal that is one position, and this level has many")
	errNoTable      = errors.New("bidirectional search needs the seen-set, in which its two waves meet")
)

func checkBothEnds(p Position, o Options) error {
	switch {
	case !Reversible(p):
		return errIrreversible
	case HasCosts(p):
		return errCosts
	case target(p, o) == nil:
		return errManyGoals
	case o.NoTable:
		return errNoTable
	}
	return nil
}
