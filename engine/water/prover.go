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
// lifts a run, so it meets no cycles. Two prunings keep it small:
//
//   - Opening and freeing wait until a lift needs them. Doing either later never
//     makes anything else impossible, or dearer.
//   - If a lift that needs no empty tube leads to failure, and its colour's margin
//     there is more than the lift's weight, nothing else is tried. Holding the run
//     back would keep that much slack and uncover less, and the margin says that
//     so much slack is of no use. This turns the 2^n subsets of n unrelated pours
//     into one line.
type prover struct {
	*outline
	*account
	facts facts
	// stack holds the margins of the search in progress, by the number of runs left.
	stack    []uint64
	words    int
	openings []opening // a stack of each depth's
	// hunting makes the search look ahead before it opens a tube, which finds
	// solutions sooner and proves failures later.
	hunting bool
}

func newProver(c *catalogue, a *account) *prover {
	p := &prover{outline: newOutline(c), account: a, words: marginWords(len(c.need))}
	p.facts, p.stack = newFacts(len(p.key), p.words), make([]uint64, (len(p.runs)+1)*p.words)
	return p
}

func (p *prover) margins(left int) margins { return p.stack[left*p.words:][:p.words] }

// hopeless reports, after a no, whether no budget would have been enough.
func (p *prover) hopeless() bool { return p.margins(p.left).get(len(p.colours)) == 0 }

// solve says whether the outline of a position can be solved within a budget.
func (p *prover) solve(tubes []kindID, budget int) outcome {
	p.load(tubes)
	return p.search(p.ready(), budget)
}

// recall answers for the outline as it stands without searching, if it can.
func (p *prover) recall(budget int) outcome {
	if p.left == 0 {
		return yes
	}
	result := p.facts.recall(p.key, budget, p.margins(p.left))
	p.Meter.Lap(packed.LookUp, 1)
	return result
}

func (p *prover) search(ready tubeSet, budget int) outcome {
	result := p.recall(budget)
	if result != unknown || !p.spend() {
		return result
	}
	result = p.expand(ready, budget)
	p.Meter.Lap(packed.MoveGeneration, 1)
	if result == unknown {
		return unknown
	}
	if result == no && p.hopeless() {
		budget = anyWaste
	}
	before := p.facts.table.Len()
	p.facts.record(p.key, budget, result, p.margins(p.left))
	p.Stored += p.facts.table.Len() - before
	p.Meter.Lap(packed.LookUp, 0)
	return result
}

// expand tries the lifts that need no empty tube, and unless one of them settles
// the matter, those that do.
func (p *prover) expand(ready tubeSet, budget int) outcome {
	mine, child := p.margins(p.left), p.margins(p.left-1)
	clear(mine)
	for rest := ready; !rest.empty(); {
		tube := p.safest(rest)
		if result := p.try(tube, ready, budget); result != no {
			return result
		}
		if r, _ := p.top(tube); child.spend(int(r.colour), r.weight) {
			copy(mine, child)
			return no
		}
		mine.merge(child)
		rest = rest.with(uint8(tube), 0)
	}
	return p.openTubes(ready, budget, mine)
}

// safest picks the lift most likely to settle the matter: one into a pure tube,
// and of a colour with little slack to lose.
func (p *prover) safest(ready tubeSet) (best int) {
	for least := math.MaxInt; !ready.empty(); {
		var tube int
		tube, ready = ready.pop()
		_, c := p.top(tube)
		if risk := int(c.slack) - int(c.pure)*int(2*p.tubeful+1); risk < least {
			best, least = tube, risk
		}
	}
	return best
}

// try searches the outline after a lift.
func (p *prover) try(tube int, ready tubeSet, budget int) outcome {
	p.Generated++
	p.Meter.Lap(packed.MoveGeneration, 0)
	ready, freed := p.advance(tube, ready, budget == anyWaste)
	p.Meter.Lap(packed.Encoding, 1)
	result := p.search(ready, budget)
	p.retreat(tube, freed)
	return result
}

func charge(budget, waste int) int {
	if budget == anyWaste {
		return anyWaste
	}
	return budget - waste
}
