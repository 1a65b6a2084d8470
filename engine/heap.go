package engine

import (
	"math"
	"slices"

	"puzzlescope/engine/internal/packed"
)

// priorityQueue gives the node of least f. Ties go to the smaller h, which is
// nearer a goal, and then to the older node. It is a binary heap of its own, since
// container/heap would box every entry.
type priorityQueue struct{ heap []ranked }

type ranked struct {
	rank uint64 // f above h; the bits of a positive float sort as it does
	entry
}

func (a ranked) before(b ranked) bool { return a.rank < b.rank || a.rank == b.rank && a.id < b.id }

// newPriorityQueue holds the start.
func newPriorityQueue(s *search) (q priorityQueue) {
	q.push(&s.child, s.f(&s.child.node))
	return q
}

func (q *priorityQueue) pop(s *search) (NodeID, bool) {
	for len(q.heap) > 0 {
		least := q.removeFirst()
		if !least.stale(s) {
			return least.id, true
		}
	}
	return NoNode, false
}

func (q *priorityQueue) push(c *child, f float64) {
	e := ranked{uint64(math.Float32bits(float32(f)))<<32 | uint64(c.h), entry{c.id, c.g}}
	i := len(q.heap)
	q.heap = append(q.heap, e)
	for ; i > 0 && e.before(q.heap[(i-1)/2]); i = (i - 1) / 2 {
		q.heap[i] = q.heap[(i-1)/2]
	}
	q.heap[i] = e
}

func (q *priorityQueue) removeFirst() ranked {
	heap, n := q.heap, len(q.heap)-1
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
	heap[i], q.heap = last, heap[:n]
	return first
}

// waiting walks the top of the heap in order, leaving the heap as it is.
func (q *priorityQueue) waiting(s *search, limit int) []NodeID {
	var ids []NodeID
	var open []int // places whose parent has been listed, the best one last
	offer := func(place int) {
		if place < len(q.heap) {
			at, _ := slices.BinarySearchFunc(open, place, func(x, y int) int {
				if q.heap[y].before(q.heap[x]) {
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
		if e := q.heap[place]; !e.stale(s) {
			ids = append(ids, e.id)
		}
		offer(2*place + 1)
		offer(2*place + 2)
	}
	return ids
}

// memory counts the heap twice, for the copy that is made when it grows.
func (q *priorityQueue) memory() int64 { return 2 * packed.Bytes(q.heap) }

func (q *priorityQueue) copy() priorityQueue { return priorityQueue{packed.Clone(q.heap)} }
