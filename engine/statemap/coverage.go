package statemap

import (
	"slices"

	"puzzlescope/engine"
)

// Status is what a search has made of a state.
type Status uint8

// The statuses.
const (
	Unseen Status = iota
	Done
	// DoneBackward was expanded by a search that began at the goal.
	DoneBackward
	Frontier
)

// Coverage is a search at one moment, as it lies on a map. It is immutable.
type Coverage struct {
	// Status and Parent have an entry for each state. A parent is the state from
	// which the search came, and means nothing for an unseen one.
	Status []Status
	Parent []State
	// Path leads from the start to the node that the search is at, as far as it stays
	// on the map. Solved says that it ends at a goal.
	Path   []State
	Solved bool
	// Outside counts the nodes that are beyond a map of only a part of the space.
	Outside int
}

// Cover marks a search on the map, with the path to one of its nodes. The search
// must have the map's start and symmetry. Status says what a node counts as.
func (m *Map) Cover(s *engine.Search, at engine.NodeID, status func(engine.NodeID) Status) *Coverage {
	c := &Coverage{Status: make([]Status, m.Len()), Parent: make([]State, m.Len()), Solved: s.Result().Status == engine.Solved}
	m.mu.Lock()
	states := m.graph.Locate(s)
	m.mu.Unlock()
	// Without a seen-set a state has many nodes. The first has the last word.
	for id := engine.NodeID(len(states) - 1); id >= 0; id-- {
		state := states[id]
		if state == engine.NoNode {
			c.Outside++
			continue
		}
		c.Status[state], c.Parent[state] = status(id), Nowhere
		if parent := s.Node(id).Parent; parent != engine.NoNode {
			c.Parent[state] = State(states[parent])
		}
	}
	for id := at; id != engine.NoNode; id = s.Node(id).Parent {
		c.Path = append(c.Path, State(states[id]))
	}
	slices.Reverse(c.Path)
	if leaves := slices.Index(c.Path, Nowhere); leaves >= 0 {
		c.Path, c.Solved = c.Path[:leaves], false
	}
	return c
}

// Of returns a state's status. A nil Coverage has seen nothing.
func (c *Coverage) Of(s State) Status {
	if c == nil {
		return Unseen
	}
	return c.Status[s]
}

// Done counts the states that have been expanded.
func (c *Coverage) Done() (n int) {
	if c == nil {
		return 0
	}
	for _, status := range c.Status {
		if status == Done || status == DoneBackward {
			n++
		}
	}
	return n
}

// Edge is what a search has made of a move.
type Edge uint8

// The kinds of edge.
const (
	Untried Edge = iota
	// ToSeen led to a state that had been seen already.
	ToSeen
	// InTree is how the search first came to one of its ends.
	InTree
)

// Edge says what became of the move from a to b.
func (c *Coverage) Edge(a, b State) Edge {
	switch from, to := c.Of(a), c.Of(b); {
	case from == Unseen || to == Unseen:
		return Untried
	case c.Parent[b] == a || c.Parent[a] == b:
		return InTree
	case from == Frontier:
		return Untried
	}
	return ToSeen
}
