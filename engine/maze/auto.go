package maze

import (
	"math"
	"slices"

	"puzzlescope/engine/internal/packed"
)

// far is the cost of a way that has not been found. Two of them can be added.
const far = math.MaxInt32 / 2

// SolveFast solves a maze: it finds the cheapest way between each two of the start and the
// goals, and then the best order in which to join them.
func (p *Position) SolveFast(run *packed.Run) (packed.Answer, bool) {
	if p.graph != nil {
		return packed.Answer{}, false // too small to need it
	}
	stops := append(p.Goals(), p.Site())
	start := len(stops) - 1
	t := tour{goals: start}
	waves := make([][]int32, len(stops))
	for i := start; i > 0; i-- {
		if waves[i] = p.spread(run, stops[i], stops[:i]); waves[i] == nil {
			return packed.Answer{}, true
		}
		for j, goal := range stops[:i] {
			if waves[i][goal] == far {
				return packed.Answer{Unsolvable: true}, true
			}
			// Goals all cost 1 to enter, so a way between two costs the same in both directions.
			t.between[i][j], t.between[j][i] = waves[i][goal], waves[i][goal]
		}
	}
	order := t.best(run)

	var moves []string
	here, at := start, p.state
	for _, next := range order {
		if at.left&p.goal[stops[next]] == 0 {
			continue // it lay on the way to another
		}
		leg := p.retrace(waves[max(here, next)], stops[max(here, next)], stops[min(here, next)])
		if here > next {
			slices.Reverse(leg)
		}
		for _, cell := range leg[1:] {
			if !p.solved(at) {
				moves, at = append(moves, string(p.name(at.at, cell))), p.enter(at, cell)
			}
		}
		here = next
	}
	if len(moves) > run.MaxDepth { // a dearer way may have fewer moves
		return packed.Answer{}, false
	}
	return packed.Answer{Found: true, Moves: moves}, true
}

// spread is Dijkstra's algorithm from a cell, until it has reached some others. It returns the
// cost of reaching each cell, or nil at a limit. No move costs more than MaxGround, so its
// priority queue is a ring of lists, one for each cost. What a move costs depends only on the
// cell entered, so the first way to a cell is a cheapest one.
func (w *world) spread(run *packed.Run, from int, to []int) []int32 {
	costs := slices.Repeat([]int32{far}, len(w.goal))
	var ring [MaxGround + 1][]int32
	costs[from], ring[0] = 0, []int32{int32(from)}
	run.Memory += packed.Bytes(costs)
	for cost, waiting := int32(0), 1; waiting > 0; cost++ {
		for len(to) > 0 && costs[to[0]] != far {
			to = to[1:]
		}
		if len(to) == 0 {
			break
		}
		now := &ring[cost%(MaxGround+1)]
		for i := 0; i < len(*now); i++ { // free ground makes it grow
			if run.Due() && !run.Continue() {
				return nil
			}
			exits := w.from((*now)[i])
			run.Expanded, run.Generated = run.Expanded+1, run.Generated+int64(len(exits))
			for _, e := range exits {
				if costs[e.to] == far {
					later := &ring[(cost+e.cost)%(MaxGround+1)]
					costs[e.to], *later = cost+e.cost, append(*later, e.to)
					waiting, run.Stored = waiting+1, run.Stored+1
				}
			}
		}
		waiting, *now = waiting-len(*now), (*now)[:0]
	}
	return costs
}

// retrace lists the cells of a cheapest way, from its end back to the source of a wave. It
// goes breadth first over the cells that fit, since on free ground those can form a circle.
func (w *world) retrace(costs []int32, source, end int) []int32 {
	after := map[int32]int32{int32(end): -1}
	for queue := []int32{int32(end)}; queue[0] != int32(source); queue = queue[1:] {
		cell := queue[0]
		ground := int32(w.grid.Cells[cell])
		for _, e := range w.from(cell) {
			if _, seen := after[e.to]; !seen && costs[e.to]+ground == costs[cell] {
				after[e.to], queue = cell, append(queue, e.to)
				if w.cheapest > 0 {
					break // any one leads back
				}
			}
		}
	}
	var cells []int32
	for cell := int32(source); cell >= 0; cell = after[cell] {
		cells = append(cells, cell)
	}
	slices.Reverse(cells)
	return cells
}
