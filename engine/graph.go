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
	// state with the greatest [Graph.Distance], or [NoNode] if there is no goal.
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

// Distance returns the cost of a cheapest solution from a state. It reports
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

// EdgeCost returns the cost of the cheapest move along one of the [Graph.Edges].
func (g *Graph) EdgeCost(from, to NodeID) int {
	if !HasCosts(g.start) {
		return 1
	}
	least := MaxCost
	for target, cost := range g.costedEdges(from) {
		if target == to {
			least = min(least, int(cost))
		}
	}
	return least
}

// costedEdges yields an expanded state's edges. Their costs are not kept, so it asks again.
func (g *Graph) costedEdges(id NodeID) iter.Seq2[NodeID, int32] {
	return func(yield func(NodeID, int32) bool) {
		g.space.Moves(g.table.Key(uint32(id)))
		costs := g.space.(packed.Costed).Costs(nil)
		first := g.links.At(uint32(id)).edgeEnd - uint32(len(costs))
		for i, cost := range costs {
			if !yield(NodeID(*g.edges.At(first + uint32(i))), cost) {
				return
			}
		}
	}
}

// Path returns a way of fewest moves from the start to a state, and the position that
// it reaches.
func (g *Graph) Path(id NodeID) ([]Move, Position) {
	var keys []packed.Key
	for ; id != 0; id = g.Parent(id) {
		keys = append(keys, g.table.Key(uint32(id)))
	}
	slices.Reverse(keys)
	return new(trail).follow(g.start, g.space, keys)
}

// Positions returns, in order, the position that [Graph.Path] gives for each
// state. It holds only a few thousand at a time, however wide the layers are.
func (g *Graph) Positions() iter.Seq2[NodeID, Position] {
	return func(yield func(NodeID, Position) bool) {
		rebuilt := lineage{g, make([]family, len(g.Layers))}
		rebuilt.held[0] = family{0, []Position{g.start}}
		id, dropped := NodeID(0), 0
		for depth, size := range g.Layers {
			for end := id + NodeID(size); id < end; id++ {
				if !yield(id, rebuilt.position(id, depth)) {
					return
				}
			}
			if size <= narrowLayer { // it is held whole, so its ancestors are not needed
				clear(rebuilt.held[dropped:depth])
				dropped = depth
			}
		}
	}
}

// narrowLayer is the most states of a layer that is held whole.
const narrowLayer = 2048

// lineage rebuilds positions from their ancestors. It holds, at each depth, the
// last family that was needed, or all of a narrow layer.
type lineage struct {
	*Graph
	held []family
}

// family is the positions of consecutive states.
type family struct {
	first     NodeID
	positions []Position
}

func (l lineage) position(id NodeID, depth int) Position {
	held := &l.held[depth]
	if id < held.first || int(id-held.first) >= len(held.positions) {
		parent, first := l.Parent(id), id
		for first > 1 && l.Parent(first-1) == parent {
			first--
		}
		var keys []uint64
		for next := first; int(next) < l.States && l.Parent(next) == parent; next++ {
			keys = append(keys, l.table.Key(uint32(next))...)
		}
		if l.Layers[depth] > narrowLayer || held.positions == nil {
			*held = family{first: first}
		}
		for _, child := range onward(l.position(parent, depth-1), l.space, keys) {
			held.positions = append(held.positions, child.Position)
		}
	}
	return held.positions[id-held.first]
}
