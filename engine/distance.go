package engine

import (
	"runtime"
	"slices"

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
func (g *Graph) measure(workers int) {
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
	into := []adjacency{a}
	if !Reversible(g.start) {
		// The parts do not depend on the workers, or the farthest state would.
		into = make([]adjacency, 2)
		middle, _ := slices.BinarySearch(a.starts, a.starts[g.States]/2)
		cuts := [...]uint32{0, uint32(middle), uint32(g.States)}
		packed.Each(min(workers, 1+g.States/helpFrom), len(into), func(_, i int) { into[i] = a.reversed(cuts[i], cuts[i+1]) })
	}
	distances, queue := g.distances, packed.Make[uint32](g.States+1)
	for i, id := range g.goals {
		distances[id], queue[i] = 1, uint32(id)
	}
	const share, shares = 256, 64
	var sources [shares][]uint32
	head, tail := 0, len(g.goals)
	for distance := int32(2); head < tail; distance++ {
		for some := range slices.Chunk(queue[head:tail], share*shares) {
			found := sources[:(len(some)+share-1)/share]
			packed.Each(min(workers, len(found)/2), len(found), func(_, i int) {
				found[i] = unreached(found[i][:0], into, some[i*share:min((i+1)*share, len(some))], distances)
			})
			head += len(some)
			for _, list := range found {
				for _, source := range list {
					// Whether a state is new is too random for a branch to be predicted. So every
					// one is written to the queue, whose tail moves on only past those that are.
					isNew := packed.OneIf(distances[source] == 0)
					distances[source] += int32(isNew) * distance
					queue[tail] = source
					tail += int(isNew)
				}
			}
		}
	}
	g.DeadEnds, g.Farthest = g.States-tail, NodeID(queue[tail-1])
}

// unreached lists the neighbours of some states that have no distance yet.
func unreached(list []uint32, parts []adjacency, ids []uint32, distances []int32) []uint32 {
	for _, part := range parts {
		list = part.gather(list, ids)
	}
	count := 0
	for _, id := range list {
		list[count] = id
		count += int(packed.OneIf(distances[id] == 0))
	}
	return list[:count]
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

// reversed turns round the edges of the states from first up to end, by a counting sort.
func (a adjacency) reversed(first, end uint32) adjacency {
	// places holds first the number of edges into each state, and then where they end.
	places := packed.Make[uint32](len(a.starts))
	for span := range a.targets.Spans(a.starts[first], a.starts[end]) {
		for _, target := range span {
			places[target]++
		}
	}
	for id := range len(places) - 1 {
		places[id+1] += places[id]
	}
	// Filling each list from its end leaves places at the starts.
	sources := packed.Make[uint32](int(a.starts[end]-a.starts[first]) + 1)
	for id := end; id > first; id-- {
		for span := range a.targets.Spans(a.starts[id-1], a.starts[id]) {
			for _, target := range span {
				places[target]--
				sources[places[target]] = id - 1
			}
		}
	}
	return adjacency{places, packed.RowsOf(sources)}
}
