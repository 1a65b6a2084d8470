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

// Sites is the number of a graph's places or a maze's cells, and 0 for a level whose
// positions do not each stand at one.
func Sites(p Position) int {
	if level, ok := p.(sited); ok {
		return level.Sites()
	}
	return 0
}

// Site returns the number of the place or cell that a node stands at. The level must have [Sites].
func (s *Search) Site(id NodeID) int {
	key := s.inner.key(id)
	if space, ok := s.inner.space.(interface{ Site(packed.Key) int }); ok {
		return space.Site(key)
	}
	return s.inner.space.(interface{ position(packed.Key) Position }).position(key).(sited).Site()
}
