package engine

import (
	"context"
	"iter"
	"slices"

	"puzzlescope/engine/internal/packed"
)

// Graph is every state that can be reached from a position, numbered from 0 in
// breadth-first order, as [BFS] numbers them. It serves one goroutine at a time,
// even for reading.
type Graph struct {
	// States counts the states, and Goals those that are solved.
	States, Goals int
	// Layers counts the states at each distance from the start.
	Layers []int
	// Stop is empty if the walk was complete. If it is [StopDepth], the layers up
	// to that depth are whole; otherwise the last may not be.
	Stop Stop

	// DeadEnds counts the states from which no goal can be reached. Farthest is the
	// state with the longest shortest solution, or [NoNode] if there is no goal.
	// Both need a complete walk.
	DeadEnds int
	Farthest NodeID

	Stats

	start     Position
	space     packed.Space
	table     *packed.Table
	links     packed.Rows[link]
	edges     packed.Rows[NodeID]
	goals     []NodeID
	distances []int32
}

// link ties a state to the one that it was first reached from, and to its edges,
// which end where the next state's begin.
type link struct {
	parent  NodeID
	edgeEnd uint32
}

// Explore walks every reachable state, past goals too, with no pruning but the
// symmetry. Of the other options it heeds the limits, Progress, and Heuristic for
// [Graph.Estimate]. It fails only if they are invalid.
func Explore(ctx context.Context, p Position, o Options) (*Graph, error) {
	o, err := o.checked()
	if err != nil {
		return nil, err
	}
	o.Algorithm = Auto // the packed form may leave out moves that repeat another
	r, space := newRun(ctx, o).timed(false), p.Pack(o)
	g := &Graph{
		Farthest: NoNode, start: p, space: space, table: packed.NewTable(space.Width()),
		links: packed.NewRows[link](1), edges: packed.NewRows[NodeID](1), Layers: []int{0},
	}
	key := space.Fold(nil, space.Start())
	g.add(key, packed.Hash(key), NoNode, 0)
	g.walk(r)
	g.States, g.Goals, g.Stop = g.table.Len(), len(g.goals), r.stop
	if g.Stop == "" {
		g.measure()
	}
	r.Stored, r.Memory = g.States, g.memory()
	g.Stats = r.stats()
	return g, nil
}

// walk expands a batch of states before it looks up their children, so that the
// cache misses of the look-ups overlap.
func (g *Graph) walk(r *run) {
	const batch = 32
	var keys []uint64
	var hashes []uint32
	var ends [batch]int
	width, tooDeep := g.space.Width(), false
	for depth, layerEnd := 0, 1; r.Expanded < g.table.Len(); {
		if r.Stored, r.Memory = g.table.Len(), g.memory(); !r.Continue() {
			return
		}
		if r.Expanded == layerEnd {
			depth, layerEnd = depth+1, g.table.Len()
		}
		size := min(batch, layerEnd-r.Expanded, 1+(r.MaxStates-r.Stored)/batch)
		keys = keys[:0]
		for i := range size {
			g.space.Moves(g.table.Key(uint32(r.Expanded + i)))
			keys = g.space.Encode(keys)
			ends[i] = len(keys)
		}
		hashes = g.table.Prepare(hashes[:0], keys)
		r.Generated += len(hashes)
		at, child := 0, 0
		for _, end := range ends[:size] {
			for ; at < end; at, child = at+width, child+1 {
				key := keys[at : at+width]
				if id, ok := g.table.Find(key, hashes[child]); ok {
					g.edges.Append(NodeID(id))
				} else if depth < r.MaxDepth {
					g.edges.Append(g.add(key, hashes[child], NodeID(r.Expanded), depth+1))
				} else {
					tooDeep = true
				}
			}
			g.links.At(uint32(r.Expanded)).edgeEnd = uint32(g.edges.Len())
			r.Expanded++
		}
	}
	if tooDeep {
		r.stop = StopDepth
	}
}

func (g *Graph) add(key packed.Key, hash uint32, parent NodeID, depth int) NodeID {
	id := NodeID(g.table.Add(key, hash))
	g.links.Append(link{parent: parent})
	if depth == len(g.Layers) {
		g.Layers = append(g.Layers, 0)
	}
	g.Layers[depth]++
	if g.space.Goal(key) {
		g.goals = append(g.goals, id)
	}
	return id
}

// memory includes what measure will need.
func (g *Graph) memory() int64 {
	return g.table.Memory() + 3*g.links.Memory() + 2*g.edges.Memory() + packed.Bytes(g.goals)
}

// edgeRange is empty for a state that was not expanded.
func (g *Graph) edgeRange(id NodeID) (from, to uint32) {
	if id > 0 {
		from = g.links.At(uint32(id - 1)).edgeEnd
	}
	return from, g.links.At(uint32(id)).edgeEnd
}

// measure finds each state's distance to a goal, by a breadth-first search from
// all the goals along the edges turned round.
func (g *Graph) measure() {
	// The states that lead to id will be sources[starts[id]:starts[id+1]].
	starts, sources := make([]uint32, g.States+1), make([]NodeID, g.edges.Len())
	for e := range uint32(g.edges.Len()) {
		starts[*g.edges.At(e)]++
	}
	for id := range g.States {
		starts[id+1] += starts[id]
	}
	for id := range NodeID(g.States) {
		for e, end := g.edgeRange(id); e < end; e++ {
			target := *g.edges.At(e)
			starts[target]--
			sources[starts[target]] = id
		}
	}

	g.distances = slices.Repeat([]int32{-1}, g.States)
	queue := append(make([]NodeID, 0, g.States), g.goals...)
	for _, id := range queue {
		g.distances[id] = 0
	}
	for i := 0; i < len(queue); i++ {
		g.Farthest = queue[i]
		for _, source := range sources[starts[queue[i]]:starts[queue[i]+1]] {
			if g.distances[source] < 0 {
				g.distances[source] = g.distances[queue[i]] + 1
				queue = append(queue, source)
			}
		}
	}
	g.DeadEnds = g.States - len(queue)
}

// Goal reports whether a state is solved.
func (g *Graph) Goal(id NodeID) bool { return g.space.Goal(g.table.Key(uint32(id))) }

// Distance returns the length of a shortest solution from a state. It reports
// false for a dead end, and if the walk was not complete.
func (g *Graph) Distance(id NodeID) (int, bool) {
	if g.distances == nil || g.distances[id] < 0 {
		return 0, false
	}
	return int(g.distances[id]), true
}

// Estimate returns the heuristic's value for a state.
func (g *Graph) Estimate(id NodeID) int { return g.space.Estimate(g.table.Key(uint32(id))) }

// Parent returns the state from which one was first reached, or [NoNode].
func (g *Graph) Parent(id NodeID) NodeID { return g.links.At(uint32(id)).parent }

// Edges lists, in order and once each, the other states that are one move away.
func (g *Graph) Edges(id NodeID) []NodeID {
	var targets []NodeID
	for e, end := g.edgeRange(id); e < end; e++ {
		if target := *g.edges.At(e); target != id {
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
	return follow(g.start, packed.Trace(g.space, keys))
}

// Positions returns the position that [Graph.Path] gives for each state, at the
// cost of one move each.
func (g *Graph) Positions() iter.Seq2[NodeID, Position] {
	return func(yield func(NodeID, Position) bool) {
		type seen struct {
			board    packed.Board
			position Position
		}
		// Parents come in order, so only those from first on are still needed.
		window, first := []seen{{g.space.Start(), g.start}}, NodeID(0)
		var m packed.Matcher
		for id := NodeID(0); yield(id, window[len(window)-1].position) && int(id+1) < g.States; id++ {
			window, first = window[g.Parent(id+1)-first:], g.Parent(id+1)
			m.Match(g.space, window[0].board, g.table.Key(uint32(id+1)))
			position, _ := window[0].position.Apply(Move(g.space.Notation(window[0].board, m.Board(0))))
			window = append(window, seen{slices.Clone(m.Board(0)), position})
		}
	}
}
