package engine

import (
	"context"

	"puzzlescope/engine/internal/packed"
)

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
	const batchWords = 256
	var keys []uint64
	var hashes []uint32
	var ends []int
	width, tooDeep, maxStates := g.space.Width(), false, r.MaxStates
	r.MaxStates++ // holding that many is no reason to stop, but needing one more is
	for id, depth, layerEnd := 0, 0, 1; id < g.table.Len(); {
		if r.Stored, r.Memory = g.table.Len(), g.memory(); !r.Continue() {
			return
		}
		if id == layerEnd {
			depth, layerEnd = depth+1, g.table.Len()
		}
		for keys, ends = keys[:0], ends[:0]; len(keys)+len(ends) < batchWords && id+len(ends) < layerEnd; {
			g.space.Moves(g.table.Key(uint32(id + len(ends))))
			keys = g.space.Encode(keys)
			ends = append(ends, len(keys))
		}
		hashes = g.table.Prepare(hashes[:0], keys)
		r.Expanded, r.Generated = r.Expanded+int64(len(ends)), r.Generated+int64(len(hashes))
		at, child := 0, 0
		for _, end := range ends {
			for ; at < end; at, child = at+width, child+1 {
				key := keys[at : at+width]
				switch target, known := g.table.Find(key, hashes[child]); {
				case known:
					g.edges.Append(NodeID(target))
				case depth == r.MaxDepth:
					tooDeep = true
				case g.table.Len() == maxStates:
					r.stop = StopStates
				default:
					g.edges.Append(g.add(key, hashes[child], NodeID(id), depth+1))
				}
			}
			g.links.At(uint32(id)).edgeEnd = uint32(g.edges.Len())
			id++
		}
		if r.stop != "" {
			return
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
	if !g.space.Reversible() {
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
