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
// lifts a run, so it meets no cycles. Three prunings keep it small:
//
//   - Opening and freeing wait until a lift needs them. Doing either later never
//     makes anything else impossible, or dearer.
//   - If a lift that needs no empty tube leads to failure, and its colour's margin
//     there is more than the lift's weight, nothing else is tried. Holding the run
//     back would keep that much slack and uncover less, and the margin says that
//     so much slack is of no use. This turns the 2^n subsets of n unrelated pours
//     into one line.
//   - Nor is anything else tried if all the ready lifts of a colour fail, and none of
//     those searches uncovered more of it. The colour must then move as things stand
//     for it now. If it first makes one of those lifts, it may as well do so at once;
//     if it first opens a tube, which holds all of it, it may as well lift before that;
//     and it has too little slack to free one.
type prover struct {
	*outline
	*account
	facts facts
	// stack holds the margins of the search in progress, by the number of runs left.
	stack    []uint64
	words    int
	openings []opening // a stack of each depth's
	// lifts holds, last first, the tubes of as much of a solution as solve did not recall.
	lifts []int
	// hunting makes the search look ahead before it opens a tube, which finds
	// solutions sooner and proves failures later.
	hunting bool
	// backwards reverses the order of openings, to keep two provers out of each other's way.
	backwards bool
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
	p.lifts = p.lifts[:0]
	result := p.recall(budget)
	if result != unknown {
		return result
	}
	return p.record(budget, p.search(p.ready(), budget))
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

// record keeps a result for the outline as it stands, and returns it.
func (p *prover) record(budget int, result outcome) outcome {
	p.Meter.Lap(packed.MoveGeneration, 0)
	if result == unknown {
		return unknown
	}
	if result == no && p.hopeless() {
		budget = anyWaste
	}
	p.Stored += p.facts.record(p.key, budget, result, p.margins(p.left))
	p.Meter.Lap(packed.LookUp, 0)
	return result
}

// search answers for the outline as it stands. One with no empty tube and at most one
// lift is quicker to search again than to look up, so its failure is not kept.
func (p *prover) search(ready tubeSet, budget int) outcome {
	choice := p.empties > 0 || ready.several() || p.left == 0
	if choice {
		result := p.recall(budget)
		if result != unknown {
			return result
		}
	}
	if !p.spend() {
		return unknown
	}
	p.Meter.Lap(packed.MoveGeneration, 1)
	mine := p.margins(p.left)
	copy(mine, p.surveys[p.left].short[:])
	result, settled := p.liftReady(ready, budget, mine)
	if !settled {
		donors := p.donors(budget, mine)
		if !choice && !donors.empty() {
			choice, result = true, p.recall(budget)
			if result != unknown {
				return result
			}
		}
		result = p.openTubes(ready, donors, budget, mine)
	}
	if choice || result == yes {
		p.record(budget, result)
	}
	return result
}

// liftReady tries the lifts that need no empty tube, colour by colour, and reports
// whether they settle the matter.
func (p *prover) liftReady(ready tubeSet, budget int, mine margins) (result outcome, settled bool) {
	child := p.margins(p.left - 1)
	for rest := ready; !rest.empty(); {
		_, c := p.top(p.safest(rest))
		closed := c.need == 1 && (c.pure == 0 || c.slack < p.tubeful)
		for _, r := range c.runs {
			if p.tops[r.tube] != r.at || r.weight > c.slack {
				continue
			}
			result = p.try(int(r.tube), ready, budget)
			if result != no {
				return result, true
			}
			if child.spend(int(c.colour), r.weight) {
				copy(mine, child)
				return no, true
			}
			mine.merge(child)
			rest, closed = rest.without(int(r.tube)), closed && !child.uncovered(int(c.colour))
		}
		if closed {
			if c.pure > 0 {
				mine.note(int(c.colour), p.tubeful-c.slack)
			}
			return no, true
		}
	}
	return no, false
}

// safest picks the lift most likely to settle the matter: one into a pure tube,
// and of a colour with little slack to lose.
func (p *prover) safest(ready tubeSet) (best int) {
	if !ready.several() {
		best, _ = ready.pop()
		return best
	}
	for least := math.MaxInt; !ready.empty(); {
		var tube int
		tube, ready = ready.pop()
		_, c := p.top(tube)
		risk := int(c.slack) - int(c.pure)*int(2*p.tubeful+1)
		if risk < least {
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
	under, _ := p.top(tube)
	p.margins(p.left).uncover(int(under.colour))
	p.retreat(tube, freed)
	if result == yes {
		p.lifts = append(p.lifts, tube)
	}
	return result
}

func charge(budget, waste int) int {
	if budget == anyWaste {
		return anyWaste
	}
	return budget - waste
}
