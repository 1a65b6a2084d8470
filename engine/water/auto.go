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

// allowed reports whether there may be more expansions for now.
func (a *account) allowed() bool {
	if a.Expanded >= a.until || a.stopped {
		return false
	}
	if a.Due() {
		a.Memory = a.memory()
		a.stopped = !a.Continue() || a.Generated > a.maxGenerated
	}
	return !a.stopped
}

// spend counts an expansion, if it is allowed.
func (a *account) spend() bool {
	if !a.allowed() {
		return false
	}
	a.Expanded++
	return true
}

// auto closes in on the optimum from both sides, in turns that double in length.
// From below it tries each budget of waste in order, so that its first solution
// is a shortest one. Beside that it asks whether there is any solution at all, and
// once there is, hunts for short ones to have in hand if a limit comes first.
type auto struct {
	account
	exact     *guided
	bound     int // of the start: a solution is this long, plus its waste
	least     int // no solution is shorter
	maxLength int
	best      []Pour
	// scouting says that a solution is wanted only as a start for another search.
	scouting             bool
	solvable, unsolvable bool
	pair                 pair
}

// longTurn is the expansions from which a turn is worth more than one plain search.
const longTurn = 1 << 16

// SolveFast is this game's part of [engine.Auto], and of no use to other programs.
func (p *Position) SolveFast(run *packed.Run) (packed.Answer, bool) {
	if p.rule == RuleBall {
		return p.solveBalls(run)
	}
	if p.Uneven() { // outlines suppose that one empty tube is like another
		return packed.Answer{}, false
	}
	a := newAuto(p, run)
	a.takeTurns()
	return answerOf(run, a.best, a.unsolvable), a.suits()
}

func newAuto(p *Position, run *packed.Run) *auto {
	s := newSpace(p, engine.Options{}.WithDefaults())
	a := &auto{account: account{Run: run, maxGenerated: math.MaxInt64}, maxLength: run.MaxDepth}
	if slices.Max(s.need) > 1 {
		// A colour that fills several tubes has so much slack that outlines say little.
		// If they do not settle the level soon, A* usually does better.
		a.maxGenerated = 1 << 19
	}
	a.exact = newGuided(s, newProver(s.catalogue, &a.account))
	a.memory = a.exact.memory
	run.Meter.Skip()
	a.bound = s.bound(s.Key(nil, p))
	run.Meter.Lap(packed.Heuristic, 1)
	return a
}

// suits is false if auto has handed the level over.
func (a *auto) suits() bool { return !a.stopped || a.Generated <= a.maxGenerated }

func answerOf(run *packed.Run, pours []Pour, unsolvable bool) packed.Answer {
	answer := packed.Answer{Unsolvable: unsolvable, Found: pours != nil && len(pours) <= run.MaxDepth}
	if answer.Found {
		for _, m := range pours {
			answer.Moves = append(answer.Moves, string(m.Move()))
		}
	}
	return answer
}

func (a *auto) takeTurns() {
	a.raise(a.bound)
	if slices.Max(a.exact.need) > 1 { // real positions have so many moves that even one turn is long
		a.askSolvable(4*len(a.exact.prover.runs), false)
	}
	for turn := 1 << 12; !a.finished(); turn = min(2*turn, 1<<23) {
		a.prove(turn)
		switch {
		case a.finished():
		case a.solvable:
			a.allow(a.huntingTurn(turn), true)
			a.tryEach(a.targetLength)
		default:
			// A yes comes quickly, and a no would make all other work needless.
			a.askSolvable(max(min(16*turn, 4*longTurn), 2*turn), true)
		}
	}
	a.Memory = a.memory()
}

// prove raises the lower bound for a turn. A long one is shared out.
func (a *auto) prove(turn int) {
	if turn < longTurn {
		a.allow(turn, false)
		a.tryEach(func() int { return a.least })
		return
	}
	for end := a.Expanded + int64(turn); a.Expanded < end && !a.finished(); {
		if a.pair.solve(a.exact.prover, a.least-a.bound) != unknown {
			a.allow(int(end-a.Expanded)+longTurn, false)
			a.try(a.least)
		}
	}
}

func (a *auto) anySolution() bool { return a.scouting || a.AnySolution }

// raise records that no solution is shorter than a length.
func (a *auto) raise(least int) {
	a.least = least
	if !a.scouting {
		a.LowerBound = least
	}
}

func (a *auto) finished() bool {
	return a.stopped || a.unsolvable || a.least > a.maxLength ||
		a.best != nil && (a.anySolution() || a.least >= len(a.best))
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
		a.raise(length + 1)
		a.unsolvable = p.solve(p.start, budget) == no && p.hopeless()
	}
	return result
}

func (a *auto) huntingTurn(turn int) int {
	if a.anySolution() {
		return 4 * turn
	}
	return turn / 4
}

// targetLength is the length to hunt for: generous at first, and then a third of the way
// from the best solution down to the lower bound.
func (a *auto) targetLength() int {
	const generous = 8
	if a.best == nil {
		return min(a.least+generous, a.maxLength)
	}
	better := len(a.best) - 1
	return min(better-(better-a.least)/3, a.least+max(generous, (better-a.least)/2))
}

// askSolvable settles whether there is a solution, if it can in so many
// expansions. An outline has one exactly when the position does, since partial
// pours can always spread the units as the outline supposes.
func (a *auto) askSolvable(expansions int, hunting bool) {
	a.allow(expansions, hunting)
	p := a.exact.prover
	result := p.solve(p.start, anyWaste)
	a.solvable, a.unsolvable = result == yes, result == no
	if a.solvable && len(p.lifts) == p.left {
		slices.Reverse(p.lifts)
		if pours := a.exact.spell(p.lifts); len(pours) <= a.maxLength {
			a.best = pours
		}
	}
}
