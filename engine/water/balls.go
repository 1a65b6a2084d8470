package water

import (
	"math"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/internal/packed"
)

// solveBalls finds any solution, and improves it with racks until it is proven. It first asks
// pours, since they win the same levels as balls and outlines tell far sooner which.
func (p *Position) solveBalls(run *packed.Run) (packed.Answer, bool) {
	var best []Pour
	balls := newSpace(p, engine.Options{}.WithDefaults())
	run.LowerBound = balls.bound(balls.Key(nil, p))
	if pours := p.evenPart(); pours != nil {
		a := newAuto(pours, run)
		a.scouting, a.maxLength = true, math.MaxInt
		if p.Uneven() { // its failure would prove nothing
			a.maxGenerated = min(a.maxGenerated, 1<<16)
		}
		a.takeTurns()
		best = a.exact.oneByOne(a.best)
		unsolvable := a.unsolvable && !p.Uneven()
		if a.stopped && a.suits() || unsolvable || run.AnySolution && best != nil {
			return answerOf(run, best, unsolvable), true
		}
		run.Continue() // keeps the peaks of the outlines, which are now let go
		run.Stored = 0
	}
	racks := newRacks(p)
	if racks == nil {
		return answerOf(run, best, false), false
	}
	r := newRackSearch(racks, run, best)
	r.search()
	if r.goal != noRack {
		best = r.solution(p)
	}
	if r.full {
		return answerOf(run, p.shortenEndings(run, best), false), true
	}
	return answerOf(run, best, r.exhausted()), !r.overwhelmed
}

// shortenEndings uses the time that is left once the proof has filled memory. It searches anew
// from ever earlier points of a solution, for as long as that shortens it.
func (p *Position) shortenEndings(run *packed.Run, best []Pour) []Pour {
	for before := math.MaxInt; len(best) < before; {
		before = len(best)
		for kept := len(best) / 2; kept > 0; kept = kept * 3 / 4 {
			run.Memory = min(run.Memory, run.MaxMemory)
			if !run.Continue() { // which also keeps the peaks
				return best
			}
			run.Stored = 0
			var middle engine.Position = p
			for _, m := range best[:kept] {
				middle, _ = middle.Apply(m.Move())
			}
			best = append(best[:kept], middle.(*Position).shorten(run, best[kept:])...)
		}
	}
	return best
}

// shorten returns the shortest ending that it finds, which may be the one given.
func (p *Position) shorten(run *packed.Run, ending []Pour) []Pour {
	racks := newRacks(p)
	if racks == nil {
		return ending
	}
	r := newRackSearch(racks, run, ending)
	r.ending = true
	r.search()
	if r.goal == noRack {
		return ending
	}
	return r.solution(p)
}

// evenPart is the level under pours and without the extra short tubes at its end, or nil if
// its tubes are still unequal.
func (p *Position) evenPart() *Position {
	part, n := *p, len(p.tubes)
	for len(p.tubes[n-1]) == 0 && p.capacities[n-1] < p.capacity {
		n--
	}
	part.tubes, part.capacities, part.rule = p.tubes[:n], p.capacities[:n], RulePour
	if part.Uneven() {
		return nil
	}
	return &part
}

// oneByOne repeats each pour once for every unit that it moves.
func (c *catalogue) oneByOne(pours []Pour) (balls []Pour) {
	tubes := slices.Clone(c.start)
	for _, m := range pours {
		before := c.kinds[tubes[m.From]].height
		tubes[m.From], tubes[m.To] = c.pour(tubes[m.From], tubes[m.To], MaxCapacity)
		balls = append(balls, slices.Repeat([]Pour{m}, int(before-c.kinds[tubes[m.From]].height))...)
	}
	return balls
}
