package engine

import (
	"iter"

	"puzzlescope/engine/internal/packed"
)

// An algorithm is two loops, over takeFrom and over expand. Both end early at a
// limit, and in a stepped search after every event. They keep their place in the
// search, so running the algorithm again carries on from there: takeFrom yields the
// unfinished node once more, and expand the rest of its children. Unlike a
// coroutine, that place can be cloned.

// place is where a search stands in those loops.
type place struct {
	current   NodeID // being expanded, or about to be
	announced bool   // by a layer event, and current is not yet expanded
	// The children of current. There are no costs if every move costs 1.
	keys      []uint64
	hashes    []uint32
	costs     []int32
	inherited node  // what each has from its parent, before the cost of its move
	visited   int   // how many of them have been yielded
	child     child // the last of those

	stepping  bool
	event     EventKind // the last
	layer     int
	layerRank float64
	done      bool
}

// step advances by one event.
func (s *search) step() EventKind {
	s.stepping, s.event = true, ""
	s.strategy.search(s)
	if s.event == "" {
		s.finish()
	}
	return s.event
}

func (s *search) toEnd() packed.Answer {
	s.stepping = false
	s.strategy.search(s)
	s.finish()
	return s.answer()
}

func (s *search) finish() { s.done, s.event, s.run.Memory = true, EventDone, s.memory() }

// proceed reports whether there may be another event now.
func (s *search) proceed() bool {
	if s.done || s.goal != NoNode || s.stepping && s.event != "" {
		return false
	}
	if !s.announced && s.run.Due() {
		s.run.Memory = s.memory()
		s.done = !s.run.Continue()
	}
	return !s.done
}

// unfinished reports whether the current node has events to come.
func (s *search) unfinished() bool { return s.announced || s.visited < len(s.hashes) }

// takeFrom yields the nodes of a frontier until it is empty.
func (s *search) takeFrom(f frontier) iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for s.proceed() {
			id, ok := s.current, true
			if !s.unfinished() {
				id, ok = f.pop(s)
				s.run.Meter.Lap(packed.Queue, 1)
			}
			if !ok || !yield(s.describe(id, s.node(id))) {
				return
			}
		}
	}
}

// expand yields the children of a node. The rank is what the algorithm's layers go by,
// such as depth or f: one higher than any before begins a new layer.
func (s *search) expand(n Node, rank float64) iter.Seq[*child] {
	return func(yield func(*child) bool) {
		if !s.unfinished() || s.announced {
			s.open(n.ID, rank)
		}
		for s.visited < len(s.hashes) && s.proceed() {
			more := yield(s.nextChild())
			s.run.Meter.Lap(packed.Queue, 0)
			if !more {
				return
			}
		}
	}
}

// open makes a node the current one and generates its children, unless a stepped
// search must first stop for a new layer.
func (s *search) open(id NodeID, rank float64) {
	s.current, s.hashes, s.visited, s.announced = id, s.hashes[:0], 0, false
	if rank > s.layerRank {
		s.layer, s.layerRank = s.layer+1, rank
		if s.stepping {
			s.event, s.announced = EventLayer, true
			return
		}
	}
	n, meter := s.node(id), s.run.Meter
	s.event, n.status = EventExpand, expanded
	s.layers[n.depth].Queued--
	s.layers[n.depth].Done++
	s.run.Expanded++
	s.inherited = node{parent: id, depth: n.depth + 1, g: n.g, backward: n.backward}

	s.space.Moves(s.key(id))
	if s.hasCosts {
		s.costs = s.space.(packed.Costed).Costs(s.costs[:0])
	}
	meter.Lap(packed.MoveGeneration, 1)
	s.keys = s.space.Encode(s.keys[:0])
	meter.Lap(packed.Encoding, len(s.keys)/s.space.Width())
	s.hashes = s.table.Prepare(s.hashes, s.keys)
	meter.Lap(packed.LookUp, 0)
}

func (s *search) nextChild() *child {
	c, width := &s.child, s.table.Width()
	c.key, c.hash = s.keys[s.visited*width:][:width], s.hashes[s.visited]
	c.node = s.inherited
	c.g += s.moveCost(s.visited)
	if s.stepping {
		s.event, c.id, c.verdict = EventChild, NoNode, VerdictNew
	}
	s.visited++
	s.run.Generated++
	return c
}

// moveCost is the cost of the move to one of the current node's children.
func (s *search) moveCost(child int) int32 {
	if s.hasCosts {
		return s.costs[child]
	}
	return 1
}
