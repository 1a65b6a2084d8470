package water

import (
	"math"

	"puzzlescope/engine/internal/packed"
)

// outcome is the answer to "can this be solved with so much waste?".
type outcome uint8

const (
	no outcome = iota
	yes
	unknown // the allowance ran out
)

// anyWaste as a budget asks whether there is a solution at all.
const anyWaste = math.MaxInt16

// prover searches outlines depth first, within a budget of waste. Every step
// lifts a run, so it meets no cycles. What it learns stays true under any budget,
// so a search that was interrupted picks up where it stopped.
//
// Two prunings keep it small:
//
//   - Opening and freeing wait until a lift needs them. Doing either later never
//     makes anything else impossible, or dearer.
//   - If a lift that needs no empty tube leads to failure, and its colour's margin
//     there is more than the lift's weight, nothing else is tried. Holding the run
//     back would keep that much slack and uncover less, and the margin says that
//     so much slack is of no use. This turns the 2^n orders and subsets of n
//     unrelated pours into one line.
type prover struct {
	*outline
	*account
	table *packed.Table
	facts packed.Rows[fact]
	// proofs holds the margins of each fact's failure, and stack those of the
	// search in progress, by the number of runs left.
	proofs packed.Rows[uint64]
	stack  []uint64
	words  int
}

// fact is what is known of an outline.
type fact struct {
	fails  int16 // with this budget or less; -1 if none is known
	solves int16 // with this budget or more, as solves-1; 0 if none is known
}

func newProver(c *catalogue, a *account) *prover {
	p := &prover{outline: newOutline(c), account: a, words: marginWords(len(c.need)), facts: packed.NewRows[fact](1)}
	p.table, p.proofs = packed.NewTable(len(p.key)), packed.NewRows[uint64](p.words)
	p.stack = make([]uint64, (len(p.runs)+1)*p.words)
	return p
}

func (p *prover) memory() int64 { return p.table.Memory() + p.facts.Memory() + p.proofs.Memory() }

func (p *prover) margins(left int) margins { return p.stack[left*p.words:][:p.words] }

// hopeless reports, after a no, whether no budget would have been enough.
func (p *prover) hopeless() bool { return p.margins(p.left).get(len(p.colours)) == 0 }

// recall answers from what is known, without searching.
func (p *prover) recall(budget int) (o outcome, id uint32, known bool) {
	if p.left == 0 {
		return yes, 0, false
	}
	id, known = p.table.Find(p.key, packed.Hash(p.key))
	p.Meter.Lap(packed.LookUp, 1)
	if known {
		if f := p.facts.At(id); budget <= int(f.fails) {
			copy(p.margins(p.left), p.proofs.Row(id))
			return no, id, true
		} else if f.solves != 0 && budget >= int(f.solves-1) {
			return yes, id, true
		}
	}
	return unknown, id, known
}

// search says whether the outline as it stands can be solved within a budget.
func (p *prover) search(budget int) outcome {
	p.Generated++
	result, id, known := p.recall(budget)
	if result != unknown || !p.spend() {
		return result
	}
	mine := p.margins(p.left)
	clear(mine)
	result, settled := p.liftFreely(budget, mine)
	if !settled {
		result = p.liftByOpening(budget, mine)
	}
	p.Meter.Lap(packed.MoveGeneration, 1)
	if result == unknown {
		return unknown
	}
	if !known {
		id = p.table.Add(p.key, packed.Hash(p.key))
		p.facts.Append(fact{fails: -1})
		p.proofs.Append(mine...)
		p.Stored++
	}
	if result == yes {
		p.facts.At(id).solves = int16(min(budget, anyWaste-1) + 1)
	} else {
		if p.hopeless() {
			budget = anyWaste
		}
		p.facts.At(id).fails = int16(budget)
		copy(p.proofs.Row(id), mine)
	}
	p.Meter.Lap(packed.LookUp, 0)
	return result
}

// try searches the outline after a lift.
func (p *prover) try(tube, budget int) outcome {
	p.Meter.Lap(packed.MoveGeneration, 0)
	freed := p.lift(tube)
	// When waste is no object a tube may as well be freed at once, which leaves
	// fewer outlines to tell apart.
	c := &p.colours[p.runs[p.tops[tube]].colour]
	eager := budget == anyWaste && c.pure > 0 && c.slack >= p.tubeful
	if eager {
		p.free(c)
	}
	p.Meter.Lap(packed.Encoding, 1)
	result := p.search(budget)
	if eager {
		p.open(c)
	}
	p.drop(tube, freed)
	return result
}

// liftFreely tries the lifts that need no empty tube, and reports whether they
// settle the matter. Those into pure tubes most often do, so they come first.
func (p *prover) liftFreely(budget int, mine margins) (result outcome, settled bool) {
	child := p.margins(p.left - 1)
	for _, pure := range [...]bool{true, false} {
		for tube, top := range p.tops {
			r := &p.runs[top]
			if c := &p.colours[r.colour]; c.slack < r.weight || r.bottom || (c.pure > 0) != pure {
				continue
			}
			if result := p.try(tube, budget); result != no {
				return result, true
			}
			if child.spend(int(r.colour), r.weight) {
				copy(mine, child)
				return no, true
			}
			mine.merge(child)
		}
	}
	return no, false
}

// liftByOpening tries the lifts that need an empty tube. If there is none, each
// colour that can free one is tried as its donor.
func (p *prover) liftByOpening(budget int, mine margins) outcome {
	donors, overBudget := make([]Colour, 0, 16), len(p.colours)
	for i := 0; p.empties == 0 && i < len(p.colours); i++ {
		switch c := &p.colours[i]; {
		case c.pure == 0:
		case c.freeWaste() > budget:
			mine.note(overBudget, 1)
		case c.slack < p.tubeful:
			mine.note(i, p.tubeful-c.slack)
		default:
			donors = append(donors, Colour(i))
		}
	}
	for tube, top := range p.tops {
		r := &p.runs[top]
		c := &p.colours[r.colour]
		if r.bottom || c.slack >= r.weight {
			continue
		}
		mine.note(int(r.colour), r.weight-c.slack)
		if p.empties > 0 {
			if result := p.tryOpening(tube, c, charge(budget, c.openWaste()), mine); result != no {
				return result
			}
		}
		for _, colour := range donors {
			donor := &p.colours[colour]
			rest := charge(budget, c.openWaste()+donor.freeWaste())
			p.free(donor)
			result := p.tryOpening(tube, c, rest, mine)
			p.open(donor)
			if result != no {
				return result
			}
		}
	}
	return no
}

func (p *prover) tryOpening(tube int, c *outlineColour, budget int, mine margins) outcome {
	if budget < 0 {
		mine.note(len(p.colours), 1)
		return no
	}
	p.open(c)
	result := p.try(tube, budget)
	p.free(c)
	mine.merge(p.margins(p.left - 1))
	return result
}

func charge(budget, waste int) int {
	if budget == anyWaste {
		return anyWaste
	}
	return budget - waste
}
