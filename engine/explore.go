package engine

import (
	"context"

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
		room := maxStates
		if depth == r.MaxDepth {
			room = 0
		}
		b := line.next(layerEnd)
		r.Expanded += int64(len(b.ends))
		r.Generated += int64(len(b.hashes))
		refused := g.enter(b, depth+1, room, keepEdges)
		if refused && room > 0 {
			r.stop = StopStates
			return
		}
		tooDeep = tooDeep || refused
	}
	if tooDeep {
		r.stop = StopDepth
	}
}

// enter numbers the new children of a batch while the graph has fewer states than room,
// and reports whether it refused any.
func (g *Graph) enter(b *batch, depth, room int, keepEdges bool) (refused bool) {
	g.goals = append(g.goals, b.goals...)
	g.table.Prefetch(b.hashes)
	targets, width := b.targets[:0], g.table.Width()
	for i, end := range b.ends {
		parent := uint32(b.first) + uint32(i)
		for child := len(targets); child < int(end); child++ {
			key, hash := b.children[child*width:][:width], b.hashes[child]
			target, seen := g.table.Find(key, hash)
			switch {
			case seen:
			case g.table.Len() < room:
				target = g.table.Add(key, hash)
				g.links.Append(link{parent: NodeID(parent)})
			default:
				target, refused = parent, true // an edge to itself counts for nothing
			}
			targets = append(targets, target)
		}
		if keepEdges {
			g.links.At(parent).edgeEnd = uint32(g.edges.Len()) + end
		}
	}
	if keepEdges {
		g.edges.Extend(targets)
	}
	b.targets = targets
	if added := g.table.Len() - g.States; added > 0 {
		if depth == len(g.Layers) {
			g.Layers = append(g.Layers, 0)
		}
		g.Layers[depth] += added
		g.States += added
	}
	return refused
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
