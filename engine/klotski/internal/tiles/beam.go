package tiles

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"puzzlescope/engine/internal/packed"
)

// beam is breadth-first search that keeps only the most promising states of each
// layer. It proves nothing, so it can afford to know a state by its hash alone.
type beam struct {
	puzzle *Puzzle
	grid   grid
	// costs and hashes are by tile and cell. A state's cost is its tiles' sum, plus the
	// distances of its parts if there are tables.
	costs  []int32
	hashes []uint64
	view   view
	unit   int32 // the cost of one move of a part
}

// runner is a state of a beam, or a candidate for one.
type runner struct {
	hash        uint64
	cost        int32
	parent      uint32
	blank, back uint8
}

// newBeam takes tables or nil, and what each cell of a tile's Manhattan distance costs.
func newBeam(t *tables, p *Puzzle, weight func(tile uint8) int) *beam {
	n := len(p.Tiles)
	b := &beam{puzzle: p, grid: newGrid(p.Rows, p.Cols), costs: make([]int32, n*n), hashes: make([]uint64, n*n)}
	if t != nil {
		b.view, b.unit = newView(t, p, nil), 16
	}
	random := rand.NewPCG(1, 1)
	for i := range b.costs {
		tile, cell := uint8(i/n), uint8(i%n)
		b.costs[i], b.hashes[i] = int32(weight(tile)*p.distance(tile, cell)), random.Uint64()
	}
	return b
}

// beamBytes is the memory of a search of some width and depth.
func beamBytes(p *Puzzle, width, depth int) int64 {
	cells := int64(len(p.Tiles))
	return int64(width)*(4*int64(depth)+4*cells+256) + 24*cells*cells
}

// search returns a path of at most some depth to the best state that it met, which may be
// the goal. It reports false at a limit.
func (b *beam) search(run *packed.Run, width, depth int) (path, bool) {
	const stall = 60 // layers with no progress
	n, parts := len(b.puzzle.Tiles), len(b.view.parts)
	start := runner{cost: b.unit * int32(b.view.total), blank: b.puzzle.blank(), back: directions}
	for cell, tile := range b.puzzle.Tiles {
		if tile != b.puzzle.Home {
			start.cost += b.costs[int(tile)*n+cell]
		}
	}
	layer, candidates := []runner{start}, []runner{}
	boards, states := slices.Clone(b.puzzle.Tiles), slices.Clone(b.view.parts)
	var nextBoards []uint8
	var nextStates []part
	var trail [][]uint32 // by depth: each state's parent, above its blank
	seen := make([]uint64, 1<<bits.Len(uint(8*width)))
	best, bestDepth, bestPlace := start.cost, 0, 0

	for best > 0 && len(layer) > 0 && len(trail) < min(depth, bestDepth+stall) {
		if !run.Continue() {
			return nil, false
		}
		candidates = candidates[:0]
		for i, r := range layer {
			for direction, cell := range b.grid[r.blank] {
				if cell < 0 || uint8(direction) == r.back {
					continue
				}
				tile := boards[i*n+int(cell)]
				from, to := int(tile)*n+int(cell), int(tile)*n+int(r.blank)
				child := runner{r.hash ^ b.hashes[from] ^ b.hashes[to], r.cost + b.costs[to] - b.costs[from], uint32(i), uint8(cell), uint8(direction ^ 1)}
				if entry := &seen[child.hash&uint64(len(seen)-1)]; *entry != child.hash {
					*entry = child.hash
					if parts > 0 {
						m := &b.view.members[tile]
						old := states[i*parts+int(m.part)]
						child.cost += b.unit * (int32(m.move(old, m.index, child.back).distance) - int32(old.distance))
					}
					candidates = append(candidates, child)
				}
			}
		}
		run.Expanded, run.Generated = run.Expanded+int64(len(layer)), run.Generated+int64(len(candidates))

		kept, links := cheapest(candidates, width), make([]uint32, 0, min(width, len(candidates)))
		nextBoards, nextStates = nextBoards[:0], nextStates[:0]
		for i, r := range kept {
			nextBoards = append(nextBoards, boards[int(r.parent)*n:][:n]...)
			tile := nextBoards[i*n+int(r.blank)]
			nextBoards[i*n+int(layer[r.parent].blank)] = tile
			if parts > 0 {
				nextStates = append(nextStates, states[int(r.parent)*parts:][:parts]...)
				m := &b.view.members[tile]
				state := &nextStates[i*parts+int(m.part)]
				*state = m.move(*state, m.index, r.back)
			}
			links = append(links, r.parent<<8|uint32(r.blank))
			if r.cost < best {
				best, bestDepth, bestPlace = r.cost, len(trail)+1, i
			}
		}
		layer, candidates, trail = kept, layer, append(trail, links)
		boards, nextBoards, states, nextStates = nextBoards, boards, nextStates, states
		run.Stored = max(run.Stored, width*len(trail))
	}

	moves := make(path, bestDepth)
	for i := range slices.Backward(moves) {
		moves[i], bestPlace = uint8(trail[i][bestPlace]), int(trail[i][bestPlace]>>8)
	}
	return moves, true
}

// cheapest keeps a number of the runners, by counting costs instead of sorting them.
func cheapest(runners []runner, keep int) []runner {
	if len(runners) <= keep {
		return runners
	}
	least := int32(math.MaxInt32)
	for _, r := range runners {
		least = min(least, r.cost)
	}
	var counts [1024]int32
	bucket := func(r runner) int32 { return min(r.cost-least, int32(len(counts)-1)) }
	for _, r := range runners {
		counts[bucket(r)]++
	}
	last, ties := int32(0), int32(keep)
	for ; counts[last] < ties; last++ {
		ties -= counts[last]
	}
	return slices.DeleteFunc(runners, func(r runner) bool {
		if bucket(r) == last {
			ties--
			return ties < 0
		}
		return bucket(r) > last
	})
}
