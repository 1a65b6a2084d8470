package water

import (
	"math"
	"sync"

	"puzzlescope/engine/internal/packed"
)

// pair is two provers that work on one question from opposite ends. In a round each reads
// the common facts and keeps what it learns apart, until both are done. So neither can
// tell whether they ran at once or one after the other.
type pair [2]*prover

// solve takes one round at the question whether the start can be solved within a budget,
// and adds what it learns to a prover's facts.
func (pair *pair) solve(common *prover, budget int) outcome {
	// No limit is checked in a round, which takes some tens of milliseconds.
	round := int64(min(1<<15, 1<<10+(common.MaxStates-common.Stored)/2))
	common.until = math.MaxInt64
	if !common.allowed() {
		return unknown
	}
	var results [len(pair)]outcome
	var wait sync.WaitGroup
	for i := range pair {
		if pair[i] == nil {
			pair[i] = newProver(common.catalogue, nil)
		}
		p := pair[i]
		p.account, p.backwards = unwatched(round), i == 1
		p.facts = newFacts(len(p.key), p.words)
		p.facts.older = &common.facts
		work := func() { results[i] = p.solve(p.start, budget) }
		if i == 0 && common.Workers > 1 {
			wait.Go(work)
		} else {
			work()
		}
	}
	wait.Wait()
	common.Meter.Lap(packed.MoveGeneration, int(pair[0].Expanded+pair[1].Expanded))
	for _, p := range pair {
		common.Stored += common.facts.absorb(&p.facts)
		common.Expanded, common.Generated = common.Expanded+p.Expanded, common.Generated+p.Generated
		common.Meter.Lap(packed.LookUp, p.Stored)
	}
	return min(results[0], results[1]) // they cannot disagree, and unknown is the greatest
}

// unwatched is an account for so many expansions, and with no other limit.
func unwatched(expansions int64) *account {
	run := &packed.Run{MaxStates: math.MaxInt, Continue: func() bool { return true }}
	return &account{Run: run, memory: func() int64 { return 0 }, until: expansions, maxGenerated: math.MaxInt64}
}
