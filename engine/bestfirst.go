package engine

import (
	"math"
	"slices"

	"puzzlescope/engine/internal/packed"
)

// bestFirst is A* and greedy search: it expands the node of least f. Ties go to
// the smaller h, which is nearer a goal, and then to the older node.
type bestFirst struct{ heap []ranked }

type ranked struct {
	rank uint64 // f above h; the bits of a positive float sort as it does
	entry
}

func (a ranked) before(b ranked) bool { return a.rank < b.rank || a.rank == b.rank && a.id < b.id }

func (b *bestFirst) begin(s *search) { b.push(s) }

func (b *bestFirst) next(s *search) (NodeID, bool) {
	for len(b.heap) > 0 {
		e := b.pop()
		if e.stale(s) {
			continue
		}
		n := s.node(e.id)
		s.prove(min(int(math.Ceil(s.f(n))), s.run.MaxDepth))
		if s.space.Goal(s.key(e.id)) {
			s.goal = e.id
		}
		return e.id, true
	}
	return NoNode, false
}

func (b *bestFirst) judge(s *search) Verdict {
	if s.known() {
		// A state is not closed by being generated: the first way to it need not be
		// the shortest.
		if s.options.Algorithm != AStar || s.child.g >= s.node(s.child.id).g {
			return VerdictDuplicate
		}
		s.improve()
		b.push(s)
		return VerdictImproved
	}
	s.estimate()
	verdict := s.admit()
	if s.child.id != NoNode {
		b.push(s)
	}
	return verdict
}

func (b *bestFirst) layer(s *search, n *node) float64 {
	if s.options.Algorithm == Greedy {
		return float64(n.g)
	}
	return s.f(n)
}

// push and pop keep a binary heap. container/heap would box every entry.
func (b *bestFirst) push(s *search) {
	c := &s.child
	e := ranked{uint64(math.Float32bits(float32(s.f(&c.node))))<<32 | uint64(c.h), entry{c.id, c.g}}
	i := len(b.heap)
	b.heap = append(b.heap, e)
	for ; i > 0 && e.before(b.heap[(i-1)/2]); i = (i - 1) / 2 {
		b.heap[i] = b.heap[(i-1)/2]
	}
	b.heap[i] = e
}

func (b *bestFirst) pop() ranked {
	heap, n := b.heap, len(b.heap)-1
	first, last, i := heap[0], heap[n], 0
	for least := 1; least < n; i, least = least, 2*least+1 {
		if least+1 < n && heap[least+1].before(heap[least]) {
			least++
		}
		if !heap[least].before(last) {
			break
		}
		heap[i] = heap[least]
	}
	heap[i], b.heap = last, heap[:n]
	return first
}

// waiting walks the top of the heap in order, leaving the heap as it is.
func (b *bestFirst) waiting(s *search, limit int) []NodeID {
	var ids []NodeID
	var open []int // places whose parent has been listed, the best one last
	offer := func(place int) {
		if place < len(b.heap) {
			at, _ := slices.BinarySearchFunc(open, place, func(x, y int) int {
				if b.heap[y].before(b.heap[x]) {
					return -1
				}
				return 1
			})
			open = slices.Insert(open, at, place)
		}
	}
	for offer(0); len(open) > 0 && len(ids) < limit; {
		place := open[len(open)-1]
		open = open[:len(open)-1]
		if e := b.heap[place]; !e.stale(s) {
			ids = append(ids, e.id)
		}
		offer(2*place + 1)
		offer(2*place + 2)
	}
	return ids
}

// memory counts the heap twice, for the copy that is made when it grows.
func (b *bestFirst) memory() int64 { return 2 * packed.Bytes(b.heap) }

func (b *bestFirst) clone() strategy { return &bestFirst{packed.Clone(b.heap)} }
