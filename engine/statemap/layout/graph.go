// Package layout places the states of a graph in the plane. The same graph always
// gets the same places.
package layout

// Point is a place, in units of about one move.
type Point struct{ X, Y float32 }

// Graph lists each state's successors. States are numbered breadth first from 0,
// the start.
type Graph struct {
	starts  []uint32 // of each state's targets, and one past the last
	targets []int32
}

// NewGraph collects the successors of some states.
func NewGraph[ID ~int32](states int, successors func(ID) []ID) Graph {
	g := Graph{starts: make([]uint32, states+1)}
	for id := range ID(states) {
		for _, target := range successors(id) {
			g.targets = append(g.targets, int32(target))
		}
		g.starts[id+1] = uint32(len(g.targets))
	}
	return g
}

// Len is the number of states.
func (g Graph) Len() int { return len(g.starts) - 1 }

// From returns a state's successors, which the caller must not change.
func (g Graph) From(state int32) []int32 { return g.targets[g.starts[state]:g.starts[state+1]] }

// TwoWay returns the graph with every edge in both directions. Of a pair that it
// has both ways it needs only the one that leaves the earlier state, so it also
// mends the rim of a reversible graph whose walk was cut short.
func (g Graph) TwoWay() Graph {
	n := int32(g.Len())
	each := func(visit func(a, b int32)) {
		for a := range n {
			for _, b := range g.From(a) {
				if a < b {
					visit(a, b)
					visit(b, a)
				}
			}
		}
	}
	// Each state's end, kept one place on, starts at its beginning and moves as its edges come in.
	starts := make([]uint32, n+2)
	each(func(a, _ int32) { starts[a+2]++ })
	for i := range starts[1:] {
		starts[i+1] += starts[i]
	}
	targets := make([]int32, starts[n+1])
	each(func(a, b int32) {
		targets[starts[a+1]] = b
		starts[a+1]++
	})
	return Graph{starts[:n+1], targets}
}

// unreached is beyond every distance. Longer ones are cut to just below it.
const unreached = 1<<16 - 1

// distances fills in the number of moves from one state to each, using a queue
// with room for them all.
func (g Graph) distances(from int32, to []uint16, queue []int32) {
	for i := range to {
		to[i] = unreached
	}
	to[from], queue = 0, append(queue[:0], from)
	for head := 0; head < len(queue); head++ {
		next := min(to[queue[head]]+1, unreached-1)
		for _, target := range g.From(queue[head]) {
			if to[target] == unreached {
				to[target], queue = next, append(queue, target)
			}
		}
	}
}

// Bounds returns the corners of the smallest box round some points.
func Bounds(points []Point) (low, high Point) {
	low, high = points[0], points[0]
	for _, p := range points {
		low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return low, high
}

// scatter is a low-discrepancy sequence in [0, 1): neighbours in it are far apart.
func scatter(i int) float32 { return float32(uint32(i)*0x9e3779b9>>8) / (1 << 24) }
