package engine

import (
	"iter"
	"slices"
	"sort"

	"puzzlescope/engine/internal/packed"
)

// frontier holds the nodes that wait to be expanded. A node that is reached by a better
// way is pushed again, and its old entry is passed over when it comes up.
//
// Each kind counts its slice twice as memory, for the copy that is made when it grows.
type frontier interface {
	pop(s *search) (NodeID, bool)
}

// queue is first in, first out.
type queue []NodeID

func (q *queue) push(id NodeID) { *q = append(*q, id) }

func (q *queue) pop(*search) (NodeID, bool) {
	if len(*q) == 0 {
		return NoNode, false
	}
	first := (*q)[0]
	*q = (*q)[1:]
	return first, true
}

func (q *queue) order(*search) iter.Seq[NodeID] { return slices.Values(*q) }
func (q *queue) memory() int64                  { return 2 * packed.Bytes(*q) }
func (q *queue) copy() queue                    { return packed.Clone(*q) }

// stack is last in, first out.
type stack []NodeID

func (k *stack) push(id NodeID) { *k = append(*k, id) }

func (k *stack) pop(s *search) (NodeID, bool) {
	for len(*k) > 0 {
		top := (*k)[len(*k)-1]
		*k = (*k)[:len(*k)-1]
		if s.node(top).status != waiting {
			continue
		}
		if s.options.NoTable {
			// Every later node belongs to a branch that is finished.
			s.table.Truncate(int(top) + 1)
			s.nodes.Truncate(int(top) + 1)
		}
		return top, true
	}
	return NoNode, false
}

func (k *stack) order(*search) iter.Seq[NodeID] {
	return func(yield func(NodeID) bool) {
		for _, id := range slices.Backward(*k) {
			if !yield(id) {
				return
			}
		}
	}
}

func (k *stack) memory() int64 { return 2 * packed.Bytes(*k) }
func (k *stack) copy() stack   { return packed.Clone(*k) }

// priorityQueue gives the node of least f. Ties go to the smaller h, which is nearer a
// goal, and then to the older node. It is a binary heap of its own, since container/heap
// would box every entry: the entry at i comes before those at 2i+1 and 2i+2.
type priorityQueue []ranked

type ranked struct {
	rank int64 // f above 16 bits of h, so that one comparison weighs both
	id   NodeID
}

func (a ranked) before(b ranked) bool { return a.rank < b.rank || a.rank == b.rank && a.id < b.id }

func (q *priorityQueue) push(id NodeID, f float64, h uint16) {
	// Rounding f to a fine grid lets 1.1 x 10 tie with 11, which as floats it does not.
	const grid = 1 << 15
	entry := ranked{int64(f*grid+0.5)<<16 | int64(h), id}
	*q = append(*q, entry)
	heap, at := *q, len(*q)-1
	for at > 0 && entry.before(heap[(at-1)/2]) {
		heap[at] = heap[(at-1)/2]
		at = (at - 1) / 2
	}
	heap[at] = entry
}

func (q *priorityQueue) pop(s *search) (NodeID, bool) {
	for len(*q) > 0 {
		if id := q.removeFirst(); s.node(id).status == waiting {
			return id, true
		}
	}
	return NoNode, false
}

// removeFirst fills the gap at the top with the last entry, which sinks to its place.
func (q *priorityQueue) removeFirst() NodeID {
	heap, n := *q, len(*q)-1
	first, last, gap := heap[0], heap[n], 0
	for below := 1; below < n; below = 2*gap + 1 {
		if below+1 < n && heap[below+1].before(heap[below]) {
			below++
		}
		if !heap[below].before(last) {
			break
		}
		heap[gap] = heap[below]
		gap = below
	}
	heap[gap], *q = last, heap[:n]
	return first.id
}

// order leaves the heap as it is, and looks at little more of it than is asked for.
func (q *priorityQueue) order(*search) iter.Seq[NodeID] {
	heap := *q
	return func(yield func(NodeID) bool) {
		var next []int // places just below those that have been listed, the best one last
		offer := func(place int) {
			if place < len(heap) {
				worse := sort.Search(len(next), func(i int) bool { return heap[next[i]].before(heap[place]) })
				next = slices.Insert(next, worse, place)
			}
		}
		for offer(0); len(next) > 0; {
			place := next[len(next)-1]
			next = next[:len(next)-1]
			if !yield(heap[place].id) {
				return
			}
			offer(2*place + 1)
			offer(2*place + 2)
		}
	}
}

func (q *priorityQueue) memory() int64       { return 2 * packed.Bytes(*q) }
func (q *priorityQueue) copy() priorityQueue { return packed.Clone(*q) }
