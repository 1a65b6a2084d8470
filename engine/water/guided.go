package water

import (
	"slices"

	"puzzlescope/engine/internal/packed"
)

// guided is the exact search: depth first over real positions, within a budget of
// waste, entering only those whose outline the prover can solve. Nearly always
// it walks straight down the prover's solution. When that needs a pour that the
// outline did not count, it tries every other way before it says no.
type guided struct {
	*space
	prover *prover
	failed *packed.Table
	fails  packed.Rows[int16] // by ID in failed: the greatest budget that fails

	board []kindID
	path  []Pour
	steps []guidedStep // a stack of each depth's moves
	key   []uint64
}

type guidedStep struct {
	pour
	waste uint8
	sure  bool // its outline is known to be solvable
}

func newGuided(s *space, p *prover) *guided {
	return &guided{space: s, prover: p, failed: packed.NewTable(s.words), fails: packed.NewRows[int16](1)}
}

func (g *guided) memory() int64 {
	return g.prover.facts.memory() + g.failed.Memory() + g.fails.Memory()
}

// solve searches from the start. After a yes, g.path is the solution.
func (g *guided) solve(budget int) outcome {
	g.board, g.path, g.steps = append(g.board[:0], g.start...), g.path[:0], g.steps[:0]
	return g.search(budget)
}

func (g *guided) search(budget int) outcome {
	p := g.prover
	if result := p.solve(g.board, budget); result != yes {
		return result
	}
	id, known := g.failed.Find(g.fold())
	if known && budget <= int(*g.fails.At(id)) {
		return no
	}
	if p.left == 0 && g.Goal(g.key) {
		return yes
	}
	if !p.spend() {
		return unknown
	}
	first := len(g.steps)
	g.listSteps(budget)
	for i, end := first, len(g.steps); i < end; i++ {
		step := g.steps[i]
		from, to := g.play(step.pour)
		g.path = append(g.path, Pour{int(step.from), int(step.to)})
		if result := g.search(budget - int(step.waste)); result != no {
			return result
		}
		g.board[step.from], g.board[step.to] = from, to
		g.path, g.steps = g.path[:len(g.path)-1], g.steps[:end]
	}
	// A detour may have come back here with a smaller budget, and been recorded.
	id, known = g.failed.Find(g.fold())
	if !known {
		id = g.failed.Add(g.fold())
		g.fails.Append(0)
		p.Stored++
	}
	*g.fails.At(id) = int16(budget)
	return no
}

func (g *guided) fold() (packed.Key, uint32) {
	copy(g.other, g.board)
	slices.Sort(g.other)
	g.key = g.pack(g.key[:0], g.other)
	return g.key, packed.Hash(g.key)
}

// play pours, and returns what the two tubes were.
func (g *guided) play(m pour) (from, to kindID) {
	from, to = g.board[m.from], g.board[m.to]
	g.board[m.from], g.board[m.to] = g.pour(from, to, MaxCapacity)
	return from, to
}

// listSteps pushes the moves that the budget allows and that are not known to
// fail, those on a known solution first.
func (g *guided) listSteps(budget int) {
	p, first := g.prover, len(g.steps)
	var spare [MaxColours]int8
	g.countSpare(&spare, g.board)
	g.findPours(g.board)
	p.Meter.Lap(packed.MoveGeneration, 1)
	for _, m := range g.pours {
		waste := g.waste(g.board[m.from], g.board[m.to], &spare)
		if waste > budget {
			continue
		}
		from, to := g.play(m)
		p.load(g.board)
		g.board[m.from], g.board[m.to] = from, to
		p.Generated++
		p.Meter.Lap(packed.Encoding, 1)
		if result := p.recall(budget - waste); result != no {
			g.steps = append(g.steps, guidedStep{m, uint8(waste), result == yes})
		}
	}
	slices.SortStableFunc(g.steps[first:], func(a, b guidedStep) int { return g.rank(a) - g.rank(b) })
	p.Meter.Lap(packed.Queue, 1)
}

// rank orders the moves, the least first.
func (g *guided) rank(s guidedStep) (rank int) {
	source, target := &g.kinds[g.board[s.from]], &g.kinds[g.board[s.to]]
	if s.waste > 0 && target.height > 0 {
		rank += 8 * MaxCapacity // this may leave the outline as it was, and so only look sure
	}
	if !s.sure {
		rank += 4 * MaxCapacity
	}
	rank += 2 * MaxCapacity * int(s.waste)
	if target.breaks > 0 {
		rank += 1 + max(0, int(g.capacity-target.height)-int(source.run)) // the snuggest fit first
	}
	return rank
}

// countSpare counts, by colour, the tubes with it at the bottom less those it needs.
func (c *catalogue) countSpare(spare *[MaxColours]int8, tubes []kindID) {
	for colour, need := range c.need {
		spare[colour] = int8(-need)
	}
	for _, id := range tubes {
		if id != 0 {
			spare[c.kinds[id].bottom]++
		}
	}
}

// waste is 0 for a pour that lowers the bound, and otherwise 1.
func (c *catalogue) waste(from, to kindID, spare *[MaxColours]int8) int {
	source := &c.kinds[from]
	switch {
	case source.run > c.capacity-c.kinds[to].height,
		to == 0 && spare[source.top] >= 0,
		source.breaks == 0 && spare[source.top] <= 0:
		return 1
	}
	return 0
}
