package water

import (
	"math"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/internal/packed"
)

// account shares out a run's time among the searches of auto. It counts
// expansions, not the clock, so that the answer is the same on every machine.
type account struct {
	*packed.Run
	memory  func() int64
	until   int64 // the search whose turn it is stops at so many expansions
	stopped bool
	// maxGenerated is how many children may be generated in all before auto hands over.
	maxGenerated int64
}

// spend counts an expansion, and reports false if there may be no more for now.
func (a *account) spend() bool {
	if a.Expanded >= a.until || a.stopped {
		return false
	}
	if a.Due() {
		a.Memory = a.memory()
		a.stopped = !a.Continue() || a.Generated > a.maxGenerated
	}
	a.Expanded++
	return !a.stopped
}

// auto closes in on the optimum from both sides, in turns that double in length.
// From below it tries each budget of waste in order, so that its first solution
// is a shortest one. Beside that it asks whether there is any solution at all, and
// once there is, hunts for short ones to have in hand if a limit comes first.
type auto struct {
	account
	exact                *guided
	bound                int // of the start: a solution is this long, plus its waste
	best                 []Pour
	solvable, unsolvable bool
}

// SolveFast is this game's part of [engine.Auto], and of no use to other programs.
func (p *Position) SolveFast(run *packed.Run) (packed.Answer, bool) {
	// It knows the optimum of pours only, but balls can do whatever pours can and no
	// more, so any solution serves for both.
	balls := p.rule == RuleBall
	if balls && !run.AnySolution || p.Uneven() { // outlines suppose that one empty tube is like another
		return packed.Answer{}, false
	}
	pours := *p
	pours.rule = RulePour
	s := newSpace(&pours, engine.Options{}.WithDefaults())
	a := &auto{account: account{Run: run, maxGenerated: math.MaxInt64}}
	if slices.Max(s.need) > 1 {
		// A colour that fills several tubes has so much slack that outlines say little.
		// If they do not settle the level soon, A* usually does better.
		a.maxGenerated = 1 << 19
	}
	a.exact = newGuided(s, newProver(s.catalogue, &a.account))
	a.memory = a.exact.memory
	run.Meter.Skip()
	a.bound = s.bound(s.Key(nil, p))
	run.LowerBound = a.bound
	run.Meter.Lap(packed.Heuristic, 1)
	a.takeTurns()
	run.Memory = a.memory()

	answer := packed.Answer{Unsolvable: a.unsolvable}
	if moves := s.spell(a.best, balls); a.best != nil && len(moves) <= run.MaxDepth {
		answer.Found, answer.Moves = true, moves
	}
	return answer, !a.stopped || a.Generated <= a.maxGenerated
}

// spell writes pours as moves, one for each unit if they are to be made with balls.
func (c *catalogue) spell(pours []Pour, balls bool) (moves []string) {
	tubes := slices.Clone(c.start)
	for _, m := range pours {
		before, times := c.kinds[tubes[m.From]].height, 1
		tubes[m.From], tubes[m.To] = c.pour(tubes[m.From], tubes[m.To], MaxCapacity)
		if balls {
			times = int(before - c.kinds[tubes[m.From]].height)
		}
		moves = append(moves, slices.Repeat([]string{string(m.Move())}, times)...)
	}
	return moves
}

func (a *auto) takeTurns() {
	for turn := 1 << 12; !a.finished(); turn = min(2*turn, 1<<22) {
		a.allow(turn, false)
		a.tryEach(func() int { return a.LowerBound })
		switch {
		case a.finished():
		case a.solvable:
			a.allow(a.huntingTurn(turn), true)
			a.tryEach(a.targetLength)
		default:
			// A yes comes quickly, and a no would make all other work needless.
			a.askSolvable(16 * turn)
		}
	}
}

func (a *auto) finished() bool {
	return a.stopped || a.unsolvable || a.LowerBound > a.MaxDepth ||
		a.best != nil && (a.AnySolution || a.LowerBound >= len(a.best))
}

func (a *auto) allow(expansions int, hunting bool) {
	a.until, a.exact.prover.hunting = a.Expanded+int64(expansions), hunting
}

// tryEach goes on to the next length for as long as the turn lasts.
func (a *auto) tryEach(length func() int) {
	for !a.finished() {
		if a.try(length()) == unknown {
			return
		}
	}
}

// try looks for a solution of at most a length.
func (a *auto) try(length int) outcome {
	p, budget := a.exact.prover, length-a.bound
	result := a.exact.solve(budget)
	switch result {
	case yes:
		a.best = slices.Clone(a.exact.path)
	case no:
		a.LowerBound = length + 1
		a.unsolvable = p.solve(p.start, budget) == no && p.hopeless()
	}
	return result
}

func (a *auto) huntingTurn(turn int) int {
	if a.AnySolution {
		return 4 * turn
	}
	return turn / 4
}

// targetLength is the length to hunt for: generous at first, and then a third of the way
// from the best solution down to the lower bound.
func (a *auto) targetLength() int {
	const generous = 8
	if a.best == nil {
		return min(a.LowerBound+generous, a.MaxDepth)
	}
	better := len(a.best) - 1
	return better - (better-a.LowerBound)/3
}

// askSolvable settles whether there is a solution, if it can in so many
// expansions. An outline has one exactly when the position does, since partial
// pours can always spread the units as the outline supposes.
func (a *auto) askSolvable(expansions int) {
	a.allow(expansions, true)
	result := a.exact.prover.solve(a.exact.start, anyWaste)
	a.solvable, a.unsolvable = result == yes, result == no
}
