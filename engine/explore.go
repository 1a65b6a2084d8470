package engine

import (
	"context"

	"puzzlescope/engine/internal/packed"
)

// Explore walks every reachable state, past goals too, with no pruning but the
// symmetry. Of the other options it heeds the limits, Progress, and Heuristic for
// [Graph.Estimate]. It fails only if they are invalid, or with [ErrHidden].
func Explore(ctx context.Context, p Position, o Options) (*Graph, error) {
	g, r, err := newGraph(ctx, p, o)
	if err != nil {
		return nil, err
	}
	if g.walk(r, true); r.stop == "" {
		g.measure()
	}
	g.sumUp(r)
	return g, nil
}

// newGraph returns a graph of the start alone, and the run that is to walk it.
func newGraph(ctx context.Context, p Position, o Options) (*Graph, *run, error) {
	if o.Algorithm.Traits().BothEnds {
		o.Algorithm = Auto
	}
	o, err := o.checked(p)
	if err != nil {
		return nil, nil, err
	}
	o.Algorithm = Auto // the packed form may leave out moves that repeat another
	r, space := newRun(ctx, p, o).timed(false), spaceOf(p, o)
	g := &Graph{
		Farthest: NoNode, start: p, space: space, table: packed.NewTable(space.Width()),
		links: packed.NewRows[link](1), edges: packed.NewRows[NodeID](1),
	}
	key := space.Key(nil, p)
	g.table.Add(key, packed.Hash(key))
	g.enter(key, NoNode, 0)
	return g, r, nil
}

func (g *Graph) sumUp(r *run) {
	r.Stored, r.Memory = g.States, g.memory()
	g.Goals, g.Stop, g.Stats = len(g.goals), r.stop, r.stats()
}

// walk expands a batch of states before it looks up their children.
func (g *Graph) walk(r *run, keepEdges bool) {
	const batchWords = 512
	var keys []uint64
	var ends []int // of each state's children, in keys
	var batch packed.Batch
	width, maxStates, tooDeep := g.space.Width(), r.MaxStates, false
	r.MaxStates++ // holding that many is no reason to stop, but needing one more is
	for id, depth, layerEnd := 0, 0, 1; id < g.table.Len(); {
		if r.Stored, r.Memory = g.table.Len(), g.memory(); !r.Continue() {
			return
		}
		if id == layerEnd {
			depth, layerEnd = depth+1, g.table.Len()
		}
		first := id
		for keys, ends = keys[:0], ends[:0]; id < layerEnd && len(keys)+len(ends) < batchWords; id++ {
			g.space.Moves(g.table.Key(uint32(id)))
			keys = g.space.Encode(keys)
			ends = append(ends, len(keys))
		}
		if depth < r.MaxDepth {
			batch.Add(g.table, keys, maxStates)
		} else {
			batch.Add(g.table, keys, 0)
		}
		r.Expanded, r.Generated = int64(id), r.Generated+int64(len(batch.IDs))

		parent := 0
		for _, child := range batch.Added {
			for ends[parent] <= int(child)*width {
				parent++
			}
			g.enter(keys[int(child)*width:][:width], NodeID(first+parent), depth+1)
		}
		if keepEdges {
			g.connect(first, ends, batch.IDs)
		}
		if batch.Full && depth < r.MaxDepth {
			r.stop = StopStates
			return
		}
		tooDeep = tooDeep || batch.Full
	}
	if tooDeep {
		r.stop = StopDepth
	}
}

// connect keeps the edges of the states from first on, whose children end at the
// given words of a batch.
func (g *Graph) connect(first int, ends []int, targets []uint32) {
	child, width := 0, g.space.Width()
	for i, end := range ends {
		for ; child*width < end; child++ {
			if targets[child] != packed.Refused {
				g.edges.Append(NodeID(targets[child]))
			}
		}
		g.links.At(uint32(first + i)).edgeEnd = uint32(g.edges.Len())
	}
}

// enter counts the next state of the table.
func (g *Graph) enter(key packed.Key, parent NodeID, depth int) {
	id := NodeID(g.links.Append(link{parent: parent}))
	if depth == len(g.Layers) {
		g.Layers = append(g.Layers, 0)
	}
	g.Layers[depth]++
	g.States++
	if g.space.Goal(key) {
		g.goals = append(g.goals, id)
	}
}

func (g *Graph) memory() int64 {
	bytes := g.table.Memory() + g.links.Memory() + packed.Bytes(g.goals) + spaceMemory(g.space)
	if g.edges.Len() > 0 { // with what measure will need
		bytes += 2*g.links.Memory() + 2*g.edges.Memory()
	}
	return bytes
}

// edgeRange is empty for a state that was not expanded.
func edgeRange(links *packed.Rows[link], id NodeID) (from, to uint32) {
	if id > 0 {
		from = links.At(uint32(id - 1)).edgeEnd
	}
	return from, links.At(uint32(id)).edgeEnd
}

// measure finds each state's distance to a goal, by a breadth-first search from
// all the goals along the edges turned round.
func (g *Graph) measure() {
	links, edges := &g.links, &g.edges
	if !isReversible(g.start) {
		links, edges = g.reversed()
	}
	// Distances are kept plus one, so that fresh memory means "not reached".
	distances := make([]int32, g.States)
	queue, count := append(make([]NodeID, 0, g.States+1), g.goals...)[:g.States+1], len(g.goals)
	for _, id := range g.goals {
		distances[id] = 1
	}
	for i := 0; i < count; i++ {
		next := distances[queue[i]] + 1
		for e, end := edgeRange(links, queue[i]); e < end; e++ {
			// Whether a state is fresh is too random for a branch to be predicted.
			source := *edges.At(e)
			fresh := int32(uint32(distances[source]-1) >> 31)
			distances[source] += fresh * next
			queue[count], count = source, count+int(fresh)
		}
	}
	if g.distances, g.DeadEnds = distances, g.States-count; count > 0 {
		g.Farthest = queue[count-1]
	}
}

// reversed returns the edges turned round, sorted by counting.
func (g *Graph) reversed() (*packed.Rows[link], *packed.Rows[NodeID]) {
	links, edges := packed.MakeRows[link](g.States), packed.MakeRows[NodeID](g.edges.Len())
	for e := range uint32(g.edges.Len()) {
		links.At(uint32(*g.edges.At(e))).edgeEnd++
	}
	// Each state's end starts at its beginning, and moves on as its edges come in.
	var total uint32
	for id := range uint32(g.States) {
		l := links.At(id)
		l.edgeEnd, total = total, total+l.edgeEnd
	}
	for id := range NodeID(g.States) {
		for e, end := edgeRange(&g.links, id); e < end; e++ {
			l := links.At(uint32(*g.edges.At(e)))
			*edges.At(l.edgeEnd) = id
			l.edgeEnd++
		}
	}
	return &links, &edges
}
