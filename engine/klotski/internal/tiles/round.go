package tiles

import (
	"cmp"
	"slices"

	"puzzlescope/engine/internal/packed"
)

// round is a round of IDA*: it looks for a solution of one length, where there is none
// shorter. Its first layers are searched breadth first, and lanes then search depth first
// from the last of them. Each lane has its own share of that layer and of every turn's
// effort, so neither the answer nor the counts depend on the number of cores.
type round struct {
	*expander
	length int
	top    []uint64 // the rows of the first layers
	depth  int      // of the last of them
	lanes  []*lane  // those with work left
	batch  int      // how many nodes a lane expands at once

	counts
	solution path
}

type counts struct{ expanded, generated int64 }

func (c *counts) add(more counts) {
	c.expanded += more.expanded
	c.generated += more.generated
}

// newRound takes a guess at the nodes that the round will generate, and the bytes that it may hold.
func newRound(e *expander, length int, size float64, bytes int64) *round {
	const manyLanes, worthSharing, topShare, topNodes = 8, 20_000, 128, 1 << 16
	r := &round{expander: e, length: length, top: e.root(length)}
	rows, lanes := int(min(bytes/int64(32*e.width), 1<<22)), manyLanes
	if size < worthSharing || rows < 2*length*lanes {
		lanes = 1
	}
	r.batch = max(1, min(fullBatch, rows/(2*length*lanes)))
	roots := r.spread(int(min(size/topShare, topNodes, float64(rows/4))))
	for i := range min(lanes, len(roots)) {
		l := &lane{}
		for ; i < len(roots); i += lanes {
			l.roots = append(l.roots, roots[i])
		}
		r.lanes = append(r.lanes, l)
	}
	return r
}

// spread adds layers to the top until it has some number of nodes, and returns those of
// the last. The nearest to the goal come first, which about halves the round that finds it.
func (r *round) spread(nodes int) (roots []uint32) {
	var b brood
	from, to := 0, 1
	for ; from < to && to < nodes && r.depth < r.length; r.depth++ {
		for ; from < to; from += fullBatch {
			end := min(from+fullBatch, to)
			alive, generated := r.expand(&b, r.top, from, end)
			r.top = r.push(r.top, &b, alive)
			r.add(counts{int64(end - from), int64(generated)})
		}
		from, to = to, len(r.top)/r.width
	}
	for node := from; node < to; node++ {
		roots = append(roots, uint32(node))
	}
	slack := func(node uint32) int { return spare(head(r.top[int(node)*r.width]).slack()) }
	slices.SortFunc(roots, func(a, b uint32) int { return cmp.Or(slack(b)-slack(a), cmp.Compare(a, b)) })
	return roots
}

// over reports whether the round has found a solution, or shown that there is none.
func (r *round) over() bool { return r.solution != nil || len(r.lanes) == 0 }

// advance generates about some number of nodes.
func (r *round) advance(effort int64, workers int) {
	share(len(r.lanes), workers, func() bool { return true }, func(job, _ int, _ func() bool) {
		r.lanes[job].advance(r, effort/int64(len(r.lanes))+1)
	})
	for _, l := range r.lanes {
		r.add(l.counts)
		if r.solution == nil {
			r.solution = l.solution
		}
	}
	r.lanes = slices.DeleteFunc(r.lanes, func(l *lane) bool { return len(l.roots)+len(l.layers) == 0 })
}

func (r *round) memory() int64 {
	bytes := 2 * packed.Bytes(r.top)
	for _, l := range r.lanes {
		bytes += packed.Bytes(l.rows)
	}
	return bytes
}

// lane is depth-first search by batches: it expands a batch of the deepest layer on its
// stack, and the children are the next layer.
type lane struct {
	roots   []uint32 // the nodes of the top that it has yet to start from
	started []uint32 // those of its first layer
	rows    []uint64
	layers  []layer
	brood   brood

	counts   // of this turn
	solution path
	_        [64]byte // keeps other lanes off its cache lines
}

// layer holds the numbers of a lane's nodes at one depth that are yet to be expanded.
type layer struct{ from, to int }

func (l *lane) advance(r *round, effort int64) {
	l.counts = counts{}
	for l.generated < effort {
		if len(l.layers) == 0 && !l.restart(r) {
			return
		}
		deepest := &l.layers[len(l.layers)-1]
		from, end := deepest.from, deepest.to
		if from == end {
			l.layers = l.layers[:len(l.layers)-1]
			continue
		}
		// A node that has come this far has no moves left to make, so it is the goal.
		if moves := len(l.layers) - 1; r.depth+moves == r.length {
			lower, root := r.trace(l.rows, from, moves)
			upper, _ := r.trace(r.top, int(l.started[root]), r.depth)
			l.solution = append(upper, lower...)
			return
		}
		deepest.from = min(from+r.batch, end)
		alive, generated := r.expand(&l.brood, l.rows, from, deepest.from)
		l.add(counts{int64(deepest.from - from), int64(generated)})
		l.rows = r.push(l.rows[:end*r.width], &l.brood, alive)
		l.layers = append(l.layers, layer{end, len(l.rows) / r.width})
	}
}

// restart takes the next batch of roots, if there is one.
func (l *lane) restart(r *round) bool {
	count := min(r.batch, len(l.roots))
	if count == 0 {
		return false
	}
	l.started, l.roots, l.rows = l.roots[:count], l.roots[count:], l.rows[:0]
	for _, root := range l.started {
		l.rows = append(l.rows, r.top[int(root)*r.width:][:r.width]...)
	}
	l.layers = append(l.layers, layer{0, count})
	return true
}
