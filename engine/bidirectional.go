package engine

import (
	"errors"
	"slices"

	"puzzlescope/engine/internal/packed"
)

// bidirectional is breadth-first search in two waves, from the start and from the
// goal. The smaller wave grows by a whole layer at a time. While they have not met,
// every solution is longer than their two depths together, so the first child that
// lies in the other wave is on a shortest one.
type bidirectional struct {
	// The waves' last layers, the forward one first, and their depths.
	last   [2]queue
	depths [2]int
	// side is the wave that is growing, and layer what is left of its previous layer.
	side  int
	layer queue
	// backward says of each node whether it belongs to the wave from the goal.
	backward packed.Rows[bool]
}

func (b *bidirectional) search(s *search) {
	for node := range s.takeFrom(b) {
		length := b.depths[0] + b.depths[1] // of a solution through this node's children
		s.prove(length)
		for child := range s.expand(node, float64(length)) {
			switch {
			case !s.seen(child):
				s.store(child)
				b.backward.Append(node.Backward)
				b.last[b.side].push(child)
			case b.isBackward(child.id) == node.Backward:
				child.verdict = VerdictDuplicate
			default:
				child.verdict, s.goal = VerdictGoal, b.join(s, node.ID, child.id)
				return
			}
		}
	}
}

// Why [Bidirectional] is refused.
var (
	errIrreversible = errors.New("bidirectional search needs moves that can be taken back, and this puzzle's cannot")
	errManyGoals    = errors.New("bidirectional search needs a goal that is one position, and this level has many")
	errNoTable      = errors.New("bidirectional search needs the seen-set, in which its two waves meet")
)

func checkBothEnds(p Position, o Options) error {
	switch {
	case !isReversible(p):
		return errIrreversible
	case target(p, o) == nil:
		return errManyGoals
	case o.NoTable:
		return errNoTable
	}
	return nil
}

// goalRoot is the node that the backward wave spreads from.
const goalRoot NodeID = 1

func beginBidirectional(s *search) strategy {
	b := &bidirectional{last: [2]queue{{0, 1}}, backward: packed.NewRows[bool](1)}
	b.backward.Append(false)
	if !s.isGoal(0) {
		s.storeRoot(target(s.roots[0], s.options))
		b.backward.Append(true)
		b.last[1] = queue{goalRoot, goalRoot + 1}
	}
	return b
}

func (b *bidirectional) isBackward(id NodeID) bool { return *b.backward.At(uint32(id)) }

// smaller is the wave whose last layer has fewer nodes; in a tie, the forward one.
func (b *bidirectional) smaller() int {
	if b.last[1].tail-b.last[1].head < b.last[0].tail-b.last[0].head {
		return 1
	}
	return 0
}

// pop fails once either wave has run out, for then they can never meet.
func (b *bidirectional) pop(s *search) (NodeID, bool) {
	if b.layer.head == b.layer.tail {
		b.side = b.smaller()
		last, next := &b.last[b.side], NodeID(s.nodes.Len())
		if last.head < last.tail && b.depths[0]+b.depths[1] == s.run.MaxDepth {
			s.tooDeep = true
			return NoNode, false
		}
		b.layer, *last = *last, queue{next, next}
		b.depths[b.side]++
	}
	return b.layer.pop(s)
}

// join continues the forward path with a copy of the backward one, turned round,
// and returns the goal at its end.
func (b *bidirectional) join(s *search, end, rest NodeID) NodeID {
	if b.isBackward(end) {
		end, rest = rest, end
	}
	for ; rest != NoNode; rest = s.node(rest).parent {
		s.table.Append(slices.Clone(s.key(rest)))
		b.backward.Append(false)
		end = NodeID(s.nodes.Append(node{parent: end, g: s.node(end).g + 1}))
	}
	return end
}

func (b *bidirectional) waiting(s *search, limit int) []NodeID {
	ids, first := b.layer.waiting(s, limit), b.smaller()
	ids = append(ids, b.last[first].waiting(s, limit-len(ids))...)
	return append(ids, b.last[1-first].waiting(s, limit-len(ids))...)
}

func (b *bidirectional) memory() int64 { return b.backward.Memory() }

func (b *bidirectional) clone() strategy {
	clone := *b
	clone.backward = b.backward.Clone()
	return &clone
}
