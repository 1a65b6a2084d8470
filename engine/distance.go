package engine

import (
	"runtime"

	"puzzlescope/engine/internal/packed"
)

// adjacency lists each state's neighbours: those of state i are
// targets[starts[i]:starts[i+1]].
type adjacency struct {
	starts  []uint32
	targets *packed.Rows[uint32]
}

// measure finds each state's distance to a goal, by a breadth-first search from
// all the goals along the edges turned round.
func (g *Graph) measure() {
	// Distances are kept plus one, so that fresh memory means "not reached".
	g.distances, g.DeadEnds = packed.Make[int32](g.States), g.States
	if len(g.goals) == 0 {
		return
	}
	if HasCosts(g.start) {
		g.measureCosts()
		return
	}
	g.edges.Append(0) // for gather to touch, after the last state's edges
	a := adjacency{packed.Make[uint32](g.States + 1), &g.edges}
	for id := range uint32(g.States) {
		a.starts[id+1] = g.links.At(id).edgeEnd
	}
	if !Reversible(g.start) {
		a = a.reversed()
	}
	distances, queue := g.distances, packed.Make[uint32](g.States+1)
	for i, id := range g.goals {
		distances[id], queue[i] = 1, uint32(id)
	}
	var sources []uint32
	head, tail := 0, len(g.goals)
	for distance := int32(2); head < tail; distance++ {
		for layerEnd := tail; head < layerEnd; {
			some := queue[head:min(head+64, layerEnd)]
			sources, head = a.gather(sources[:0], some), head+len(some)
			for _, source := range sources {
				// Whether a state is new is too random for a branch to be predicted. So every
				// one is written to the queue, whose tail moves on only past those that are.
				isNew := packed.OneIf(distances[source] == 0)
				distances[source] += int32(isNew) * distance
				queue[tail] = source
				tail += int(isNew)
			}
		}
	}
	g.DeadEnds, g.Farthest = g.States-tail, NodeID(queue[tail-1])
}

// measureCosts is measure by Dijkstra's algorithm, for moves that differ in cost.
func (g *Graph) measureCosts() {
	type edge struct {
		from NodeID
		cost int32
	}
	into := make([][]edge, g.States)
	for from := range NodeID(g.States) {
		for to, cost := range g.costedEdges(from) {
			into[to] = append(into[to], edge{from, cost})
		}
	}
	var frontier priorityQueue
	for _, goal := range g.goals {
		g.distances[goal] = 1
		frontier.push(goal, 1, 0)
	}
	settled := make([]bool, g.States)
	for len(frontier) > 0 {
		id := frontier.removeFirst()
		if settled[id] {
			continue
		}
		settled[id], g.Farthest = true, id
		g.DeadEnds--
		for _, e := range into[id] {
			distance := min(g.distances[id]+e.cost, MaxCost+1)
			if known := g.distances[e.from]; known == 0 || distance < known {
				g.distances[e.from] = distance
				frontier.push(e.from, float64(distance), 0)
			}
		}
	}
}

// gather appends the neighbours of some states.
func (a adjacency) gather(dst, ids []uint32) []uint32 {
	// Touching each list first lets their cache misses overlap.
	var touched uint32
	for _, id := range ids {
		touched |= *a.targets.At(a.starts[id])
	}
	runtime.KeepAlive(touched) // or the compiler would drop that loop
	for _, id := range ids {
		for span := range a.targets.Spans(a.starts[id], a.starts[id+1]) {
			dst = append(dst, span...)
		}
	}
	return dst
}

// reversed turns the edges round, by a counting sort.
func (a adjacency) reversed() adjacency {
	states := uint32(len(a.starts) - 1)
	edges := a.starts[states]
	// places holds first the number of edges into each state, and then where they end.
	places := packed.Make[uint32](len(a.starts))
	for span := range a.targets.Spans(0, edges) {
		for _, target := range span {
			places[target]++
		}
	}
	for id := range states {
		places[id+1] += places[id]
	}
	// Filling each list from its end leaves places at the starts.
	sources := packed.Make[uint32](int(edges) + 1)
	for id := states; id > 0; id-- {
		for span := range a.targets.Spans(a.starts[id-1], a.starts[id]) {
			for _, target := range span {
				places[target]--
				sources[places[target]] = id - 1
			}
		}
	}
	return adjacency{places, packed.RowsOf(sources)}
}
