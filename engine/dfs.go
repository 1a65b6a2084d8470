package engine

import (
	"slices"

	"puzzlescope/engine/internal/packed"
)

// depthFirst expands the node found last. Its solutions can be very long.
type depthFirst struct{ stack }

func beginDFS(*search) strategy { return &depthFirst{stack{{}}} }

func (d *depthFirst) search(s *search) {
	frontier := &d.stack
	for node := range s.takeFrom(frontier) {
		for child := range s.expand(node, float64(node.G)) {
			if s.seenOrOnPath(child) {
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

func (d *depthFirst) clone() strategy { return &depthFirst{packed.Clone(d.stack)} }

// stack is last in, first out.
type stack []entry

// entry is a node on a frontier. A node that is reached by a shorter way is
// queued again, and the old entry, known by its g, is skipped when it comes up.
type entry struct {
	id NodeID
	g  int32
}

func (e entry) stale(s *search) bool { return s.node(e.id).g != e.g }

func (k *stack) push(c *child) { *k = append(*k, entry{c.id, c.g}) }

func (k *stack) pop(s *search) (NodeID, bool) {
	for len(*k) > 0 {
		top := (*k)[len(*k)-1]
		*k = (*k)[:len(*k)-1]
		if top.stale(s) {
			continue
		}
		if s.options.NoTable {
			// Every later node belongs to a branch that is finished.
			s.table.Truncate(int(top.id) + 1)
			s.nodes.Truncate(int(top.id) + 1)
		}
		return top.id, true
	}
	return NoNode, false
}

func (k *stack) waiting(s *search, limit int) []NodeID {
	var ids []NodeID
	for _, e := range slices.Backward(*k) {
		if len(ids) >= limit {
			break
		}
		if !e.stale(s) {
			ids = append(ids, e.id)
		}
	}
	return ids
}

// memory counts the stack twice, for the copy that is made when it grows.
func (k *stack) memory() int64 { return 2 * packed.Bytes(*k) }
