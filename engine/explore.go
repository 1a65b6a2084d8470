package engine

import (
	"context"
	"slices"

	"puzzlescope/engine/internal/packed"
)

// Explore walks every reachable state, past goals too, with no pruning but the
// symmetry. Of the other options it heeds the limits, Workers, Progress, and
// Heuristic for [Graph.Estimate]. It fails only if they are invalid, or with [ErrHidden].
func Explore(ctx context.Context, p Position, o Options) (*Graph, error) {
	g, r, err := newGraph(ctx, p, o)
	if err != nil {
		return nil, err
	}
	g.walk(r, true)
	if r.stop == "" {
		g.measure(r.Workers)
	}
	g.sumUp(r)
	return g, nil
}

// newGraph returns a graph of the start alone, and the run that is to walk it.
func newGraph(ctx context.Context, p Position, o Options) (*Graph, *run, error) {
	if o.Algorithm.Traits().Algorithm != "" {
		o.Algorithm = Auto // the packed form may leave out moves that repeat another
	}
	o, err := o.checked(p)
	if err != nil {
		return nil, nil, err
	}
	r, space := newRun(ctx, p, o).timed(false), spaceOf(p, o)
	g := &Graph{
		Farthest: NoNode, start: p, options: o, space: space, table: packed.NewTable(space.Width()),
		links: packed.NewRows[link](1), edges: packed.NewRows[uint32](1),
	}
	key := space.Key(nil, p)
	g.table.Add(key, packed.Hash(key))
	g.links.Append(link{parent: NoNode})
	g.States, g.Layers = 1, []int{1}
	return g, r, nil
}

func (g *Graph) sumUp(r *run) {
	for id := NodeID(r.Expanded); int(id) < g.States; id++ {
		if g.Goal(id) {
			g.goals = append(g.goals, id)
		}
	}
	r.Stored, r.Memory = g.States, g.memory()
	g.Goals, g.Stop, g.Stats = len(g.goals), r.stop, r.stats()
}

// walk is breadth-first search, a batch of states at a time. Any worker may expand
// a batch, but this goroutine numbers the children, batch after batch in order, so
// the graph does not depend on the workers.
func (g *Graph) walk(r *run, keepEdges bool) {
	line := newPipeline(g, r)
	defer line.close()
	var lookUp packed.Batch
	maxStates, tooDeep := r.MaxStates, false
	r.MaxStates++ // holding that many is no reason to stop, but needing one more is
	for depth, layerEnd := 0, 1; int(r.Expanded) < g.States; {
		r.Stored, r.Memory = g.States, g.memory()
		if !r.Continue() {
			return
		}
		if int(r.Expanded) == layerEnd {
			depth, layerEnd = depth+1, g.States
		}
		b, room := line.next(layerEnd), maxStates
		if depth == r.MaxDepth {
			room = 0
		}
		lookUp.Add(g.table, b.children, b.hashes, room)
		r.Expanded, r.Generated = r.Expanded+int64(len(b.ends)), r.Generated+int64(len(b.hashes))
		g.goals = append(g.goals, b.goals...)
		g.enter(b, lookUp.Added, depth+1)
		if keepEdges {
			g.connect(b, &lookUp)
		}
		if lookUp.Full && room > 0 {
			r.stop = StopStates
			return
		}
		tooDeep = tooDeep || lookUp.Full
	}
	if tooDeep {
		r.stop = StopDepth
	}
}

// enter counts those children of a batch that were new, given their places in it.
func (g *Graph) enter(b *batch, added []uint32, depth int) {
	if len(added) == 0 {
		return
	}
	if depth == len(g.Layers) {
		g.Layers = append(g.Layers, 0)
	}
	g.Layers[depth] += len(added)
	g.States += len(added)
	parent := 0
	for _, child := range added {
		for b.ends[parent] <= child {
			parent++
		}
		g.links.Append(link{parent: b.first + NodeID(parent)})
	}
}

// connect keeps the edges of a batch.
func (g *Graph) connect(b *batch, lookUp *packed.Batch) {
	base, targets := uint32(g.edges.Len()), lookUp.IDs
	if lookUp.Full { // an edge to a state that was refused becomes a loop, which counts for nothing
		for i, target := range targets {
			if target == packed.Refused {
				parent, _ := slices.BinarySearch(b.ends, uint32(i)+1)
				targets[i] = uint32(b.first) + uint32(parent)
			}
		}
	}
	g.edges.Extend(targets)
	for i, end := range b.ends {
		g.links.At(uint32(b.first) + uint32(i)).edgeEnd = base + end
	}
}

func (g *Graph) memory() int64 {
	bytes := g.table.Memory() + g.links.Memory() + packed.Bytes(g.goals) + spaceMemory(g.space)
	if g.edges.Len() > 0 { // with what measure will need
		more := 2*g.links.Memory() + 2*g.edges.Memory()
		if HasCosts(g.start) {
			more *= 4
		}
		bytes += more
	}
	return bytes
}
