package engine

import (
	"iter"
	"slices"

	"puzzlescope/engine/internal/packed"
)

// Graph is every state that can be reached from a position, numbered from 0 in
// breadth-first order, as [BFS] numbers them. It serves one goroutine at a time,
// even for reading. Methods that take an ID need one from 0 to States-1.
type Graph struct {
	Census

	// DeadEnds counts the states from which no goal can be reached. Farthest is the
	// state with the longest shortest solution, or [NoNode] if there is no goal.
	// Both need a complete walk.
	DeadEnds int
	Farthest NodeID

	start     Position
	options   Options
	space     packed.Space
	table     *packed.Table
	links     packed.Rows[link]
	edges     packed.Rows[uint32]
	goals     []NodeID
	distances []int32 // plus one; 0 for a dead end
}

// link ties a state to the one that it was first reached from, and to its edges,
// which end where the next state's begin.
type link struct {
	parent  NodeID
	edgeEnd uint32
}

// Goal reports whether a state is solved.
func (g *Graph) Goal(id NodeID) bool { return g.space.Goal(g.table.Key(uint32(id))) }

// Distance returns the length of a shortest solution from a state. It reports
// false for a dead end, and if the walk was not complete.
func (g *Graph) Distance(id NodeID) (int, bool) {
	if g.distances == nil || g.distances[id] == 0 {
		return 0, false
	}
	return int(g.distances[id]) - 1, true
}

// Estimate returns the heuristic's value for a state.
func (g *Graph) Estimate(id NodeID) int { return g.space.Estimate(g.table.Key(uint32(id))) }

// Parent returns the state from which one was first reached, or [NoNode].
func (g *Graph) Parent(id NodeID) NodeID { return g.links.At(uint32(id)).parent }

// Edges lists, in order and once each, the other states that are one move away.
func (g *Graph) Edges(id NodeID) []NodeID {
	var targets []NodeID
	var first uint32
	if id > 0 {
		first = g.links.At(uint32(id - 1)).edgeEnd
	}
	for e := first; e < g.links.At(uint32(id)).edgeEnd; e++ { // none if it was not expanded
		if target := NodeID(*g.edges.At(e)); target != id {
			targets = append(targets, target)
		}
	}
	slices.Sort(targets)
	return slices.Compact(targets)
}

// Path returns a shortest way from the start to a state, and the position that
// it reaches.
func (g *Graph) Path(id NodeID) ([]Move, Position) {
	var keys []packed.Key
	for ; id != 0; id = g.Parent(id) {
		keys = append(keys, g.table.Key(uint32(id)))
	}
	slices.Reverse(keys)
	return new(trail).follow(g.start, g.space, keys)
}

// Positions returns the position that [Graph.Path] gives for each state, at the
// cost of one expansion each.
func (g *Graph) Positions() iter.Seq2[NodeID, Position] {
	return func(yield func(NodeID, Position) bool) {
		// Parents come in order, so only those from first on are still needed.
		window, first, next := []Position{g.start}, NodeID(0), NodeID(1)
		for ; len(window) > 0 && yield(first, window[0]); window, first = window[1:], first+1 {
			var keys []uint64
			for ; int(next) < g.States && g.Parent(next) == first; next++ {
				keys = append(keys, g.table.Key(uint32(next))...)
			}
			if keys != nil {
				for _, child := range onward(window[0], g.space, keys) {
					window = append(window, child.position)
				}
			}
		}
	}
}
