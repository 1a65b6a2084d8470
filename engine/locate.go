package engine

import "puzzlescope/engine/internal/packed"

// Find returns the state of a position of the graph's level, if the walk reached it.
func (g *Graph) Find(p Position) (NodeID, bool) {
	id := g.find(g.space.Key(nil, p))
	return id, id != NoNode
}

// Locate returns the state of each node that a search holds, or [NoNode] where the
// walk did not reach it. The search must have the graph's start and symmetry.
func (g *Graph) Locate(s *Search) []NodeID {
	states := make([]NodeID, s.Len())
	// A rule book numbers positions as it meets them, so no two have the same keys.
	book, numbered := s.inner.space.(interface{ position(packed.Key) Position })
	for id := range states {
		key := s.inner.key(NodeID(id))
		if numbered {
			key = g.space.Key(nil, book.position(key))
		}
		states[id] = g.find(key)
	}
	return states
}

func (g *Graph) find(key packed.Key) NodeID {
	if id, ok := g.table.Find(key, packed.Hash(key)); ok {
		return NodeID(id)
	}
	return NoNode
}
