package maze

import (
	"math/bits"
	"slices"

	"puzzlescope/engine/internal/packed"
)

// tour is the choice of an order in which to visit some goals. They are numbered from 0,
// and the start comes after them.
type tour struct {
	goals   int
	between [MaxGoals + 1][MaxGoals + 1]int32
}

// best returns a cheapest order, and raises the run's lower bound to its cost. At a limit
// it returns a good order.
//
// It is Held and Karp's dynamic programme: the least cost of visiting each set of goals and
// ending at each one. Nearly all sets are never stored, since the spanning tree of the other
// goals shows that they cannot beat an order that is known.
func (t *tour) best(run *packed.Run) []int {
	order, all := t.good(), uint32(1)<<t.goals-1
	limit := t.cost(order)
	run.LowerBound = max(run.LowerBound, int(t.nearest(t.goals, all)+t.spanningTree(all)))
	if run.AnySolution || run.LowerBound >= int(limit) {
		return order
	}

	rowOf, rows, blank := make([]uint32, all+1), packed.NewRows[int32](t.goals), slices.Repeat([]int32{far}, t.goals)
	rows.Append(blank...) // for every set that is not stored
	reach := func(set uint32, last int, cost int32) {
		if rowOf[set] == 0 {
			rowOf[set] = rows.Append(blank...)
			run.Stored++
		}
		rows.Row(rowOf[set])[last] = cost
	}
	for goal := range t.goals {
		reach(1<<goal, goal, t.between[t.goals][goal])
	}
	fixed := run.Memory + packed.Bytes(rowOf)
	for set := uint32(1); set < all; set++ {
		if rowOf[set] == 0 {
			continue
		}
		run.Expanded, run.Memory = run.Expanded+1, fixed+rows.Memory()
		if run.Due() && !run.Continue() {
			return order
		}
		ends, tree := rows.Row(rowOf[set]), t.spanningTree(all&^set)
		for next := range members(all &^ set) {
			if _, cost := t.cheapestEnd(ends, set, next); cost+tree < limit {
				reach(set|1<<next, next, cost)
			}
			run.Generated++
		}
	}
	if ends := rows.Row(rowOf[all]); rowOf[all] != 0 {
		set := all
		order[t.goals-1] = slices.Index(ends, slices.Min(ends))
		for i := t.goals - 1; i > 0; i-- {
			set &^= 1 << order[i]
			order[i-1], _ = t.cheapestEnd(rows.Row(rowOf[set]), set, order[i])
		}
	}
	run.LowerBound = int(t.cost(order))
	return order
}

// cheapestEnd chooses where to end a set of goals, given the cost of ending at each, to go on to another.
func (t *tour) cheapestEnd(ends []int32, set uint32, next int) (last int, cost int32) {
	cost = far
	for goal := range members(set) {
		if through := ends[goal] + t.between[next][goal]; through < cost {
			last, cost = goal, through
		}
	}
	return last, cost
}

// good tries each goal as the first, goes on to the nearest each time, and untangles the result.
func (t *tour) good() (best []int) {
	for first := range t.goals {
		order := []int{first}
		for left := (uint32(1)<<t.goals - 1) &^ (1 << first); left != 0; {
			next, _ := t.cheapestEnd(make([]int32, t.goals), left, order[len(order)-1])
			order, left = append(order, next), left&^(1<<next)
		}
		for t.untangle(order) {
		}
		if best == nil || t.cost(order) < t.cost(best) {
			best = order
		}
	}
	return best
}

// untangle turns round each stretch of an order that is cheaper so, and reports whether there was one.
func (t *tour) untangle(order []int) bool {
	before := t.cost(order)
	cost := before
	for i := range order {
		for j := i + 2; j <= len(order); j++ {
			slices.Reverse(order[i:j])
			if turned := t.cost(order); turned < cost {
				cost = turned
			} else {
				slices.Reverse(order[i:j])
			}
		}
	}
	return cost < before
}

func (t *tour) cost(order []int) (cost int32) {
	here := t.goals
	for _, next := range order {
		cost, here = cost+t.between[here][next], next
	}
	return cost
}

func (t *tour) nearest(from int, set uint32) int32 {
	_, cost := t.cheapestEnd(make([]int32, t.goals), set, from)
	return cost
}

// spanningTree is the least cost of joining some goals, which no walk through them can beat.
func (t *tour) spanningTree(set uint32) (total int32) {
	newest := bits.TrailingZeros32(set)
	links := t.between[newest]
	for set &= set - 1; set != 0; set &^= 1 << newest {
		from, least := &t.between[newest], int32(far)
		for goal := range members(set) {
			links[goal] = min(links[goal], from[goal])
			if links[goal] < least {
				newest, least = goal, links[goal]
			}
		}
		total += least
	}
	return total
}

func members(set uint32) func(func(int) bool) {
	return func(yield func(int) bool) {
		for rest := set; rest != 0 && yield(bits.TrailingZeros32(rest)); rest &= rest - 1 {
		}
	}
}
