package engine

import (
	"slices"

	"puzzlescope/engine/internal/packed"
)

// depthFirst expands the node found last. Its solutions can be very long.
type depthFirst struct{ stack []entry }

// entry is a node on a frontier. A node that is reached by a shorter way is
// queued again, and the old entry, known by its g, is skipped when it comes up.
type entry struct {
	id NodeID
	g  int32
}

func (e entry) stale(s *search) bool { return s.node(e.id).g != e.g }

func (d *depthFirst) begin(*search) { d.stack = append(d.stack, entry{}) }

func (d *depthFirst) next(s *search) (NodeID, bool) {
	for len(d.stack) > 0 {
		top := d.stack[len(d.stack)-1]
		d.stack = d.stack[:len(d.stack)-1]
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

func (d *depthFirst) judge(s *search) Verdict {
	if s.knownOrOnPath() {
		return VerdictDuplicate
	}
	return d.push(s, s.admit())
}

// push stacks the child, unless it was turned away and so has no ID. It passes
// the verdict on.
func (d *depthFirst) push(s *search, v Verdict) Verdict {
	if s.child.id != NoNode {
		d.stack = append(d.stack, entry{s.child.id, s.child.g})
	}
	return v
}

func (d *depthFirst) layer(_ *search, n *node) float64 { return float64(n.g) }

func (d *depthFirst) waiting(s *search, limit int) []NodeID {
	var ids []NodeID
	for _, e := range slices.Backward(d.stack) {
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
func (d *depthFirst) memory() int64 { return 2 * packed.Bytes(d.stack) }

func (d *depthFirst) clone() strategy { return &depthFirst{packed.Clone(d.stack)} }
