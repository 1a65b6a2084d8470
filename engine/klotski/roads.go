package klotski

import (
	"slices"

	"puzzlescope/engine/internal/packed"
	"puzzlescope/engine/klotski/internal/plan"
)

// roads is the guide for most levels. Its score is how cluttered each target's best road is.
type roads struct {
	*wideSpace
	roads [][]stretch // by aim
	halos [][]halo    // by aim and place
}

// stretch is one step towards a target. A road lists them outwards from the target.
type stretch struct {
	from, to uint8
	front    []uint8 // the cells that it enters
}

// halo holds the cells within one, two and three steps of a piece.
type halo [3]plan.Set

// cellCost is what each taken cell on a road adds to its score.
const cellCost = 40

// A piece on the road often cannot leave it until others have made room. So a taken
// cell in its halo costs a little too, which draws holes towards it.
var haloCosts = [len(halo{})]int32{4, 2, 1}

func newRoads(s *wideSpace) *roads {
	s.prepare()
	g := &roads{wideSpace: s}
	for _, a := range s.aims {
		c := &s.level.Classes[a.class]
		steps := c.Distances(a.goal, &plan.Set{}, plan.Step)
		var road []stretch
		for from := range c.Places.All {
			for _, to := range c.Next[from] {
				if to != plan.Nowhere && steps[to] < steps[from] {
					front := c.Cells[to].Without(&c.Cells[from])
					road = append(road, stretch{from, uint8(to), slices.Collect(front.All)})
				}
			}
		}
		slices.SortStableFunc(road, func(a, b stretch) int { return int(steps[a.from] - steps[b.from]) })
		halos := make([]halo, len(c.Cells))
		for place := range c.Places.All {
			near := c.Cells[place]
			for i := range halos[place] {
				near = s.level.Around(near)
				halos[place][i] = near
			}
		}
		g.roads, g.halos = append(g.roads, road), append(g.halos, halos)
	}
	return g
}

func (g *roads) rate(key packed.Key, _, _ int32) rating {
	var score int32
	var places [plan.MaxCells]uint8
	spread(places[:], key)
	taken := g.taken(places[:])
	for i, a := range g.aims {
		if pieces := g.of(a.class, places[:]); !slices.Contains(pieces, a.goal) {
			score += g.clutter(i, pieces, taken)
		}
	}
	return rating{score, int32(g.estimate(places[:], nil)), everySeat}
}

// clutter rates the best road from any of some pieces to one target.
func (g *roads) clutter(aim int, pieces []uint8, taken plan.Set) int32 {
	a := &g.aims[aim]
	if len(pieces) == 1 {
		taken.Flip(&g.level.Classes[a.class].Cells[pieces[0]])
	}
	var costs [plan.MaxCells]int32
	var next [plan.MaxCells]uint8
	for _, place := range pieces {
		costs[place] = far
	}
	last := a.goal
	for _, s := range g.roads[aim] {
		cost := costs[s.to] + stepCost
		for _, cell := range s.front {
			cost += cellCost * int32(taken[cell/64]>>(cell%64)&1)
		}
		if s.from != last || cost < costs[last] {
			costs[s.from], next[s.from], last = cost, s.to, s.from
		}
	}
	at := slices.MinFunc(pieces, func(a, b uint8) int { return int(costs[a] - costs[b]) })
	cost := costs[at]
	var near halo
	for cost < far && at != a.goal {
		at = next[at]
		for i := range near {
			near[i].Merge(&g.halos[aim][at][i])
		}
	}
	for i := range near {
		empty := near[i].Without(&taken)
		cost += haloCosts[i] * int32(near[i].Len()-empty.Len())
	}
	return cost
}

// first has a dearer bound, and a better one. A target's piece must take some road, and
// every piece that now lies on that road must move at least once. So it looks for the road
// that meets the fewest pieces.
func (g *roads) first(key packed.Key) rating {
	r := g.rate(key, 0, far)
	for _, a := range g.aims {
		if c := &g.level.Classes[a.class]; len(c.Pieces) == 1 && len(g.aims) <= 4 {
			place := g.level.Pieces[c.Pieces[0]].Place
			r.bound = max(r.bound, int32(a.costs[place])+int32(fewestMet(g.level, c, place, a.goal)))
		}
	}
	return r
}

// fewestMet is uniform-cost search over a place and the pieces met on the way there. If
// that grows large, it returns the cost that it has got to.
func fewestMet(level *plan.Level, c *plan.Class, from, goal uint8) int {
	const effort = 1 << 22
	met := make([]plan.Set, len(c.Cells))
	for i, piece := range level.Pieces {
		for place := range c.Places.All {
			if i != c.Pieces[0] && c.Cells[place].Meets(&level.Classes[level.ClassOf[i]].Cells[piece.Place]) {
				met[place].Add(uint8(i))
			}
		}
	}
	type state struct {
		place uint8
		met   plan.Set
	}
	frontier, expanded := make([][]state, len(level.Pieces)), make([][]plan.Set, len(c.Cells))
	frontier[0] = []state{{place: from}}
	for cost, work := 0, 0; cost < len(frontier); cost++ {
		for i := 0; i < len(frontier[cost]); i++ {
			at := frontier[cost][i]
			work += 16 + len(expanded[at.place])
			if at.place == goal || work > effort {
				return cost
			}
			// A way that met only some of these pieces is at least as good from here on.
			if slices.ContainsFunc(expanded[at.place], func(other plan.Set) bool { return other.Without(&at.met) == plan.Set{} }) {
				continue
			}
			expanded[at.place] = append(expanded[at.place], at.met)
			for _, next := range c.Next[at.place] {
				if next != plan.Nowhere {
					child := state{uint8(next), at.met}
					child.met.Merge(&met[next])
					frontier[child.met.Len()] = append(frontier[child.met.Len()], child)
				}
			}
		}
	}
	return 0
}
