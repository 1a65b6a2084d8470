package water

import (
	"slices"

	"puzzlescope/engine/internal/packed"
)

// opening is a lift that needs an empty tube.
type opening struct {
	tube    uint8
	promise int16
}

// donors returns the colours that can free a tube, if none is empty, and notes how far
// the others are from it.
func (p *prover) donors(budget int, mine margins) (donors tubeSet) {
	for rest := p.surveys[p.left].pure; !rest.empty() && p.empties == 0; {
		var i int
		i, rest = rest.pop()
		switch donor := &p.colours[i]; {
		case donor.freeWaste() > budget:
			mine.note(len(p.colours), 1)
		case donor.slack < p.tubeful:
			mine.note(i, p.tubeful-donor.slack)
		default:
			donors.mark(uint8(i), 1, 1)
		}
	}
	return donors
}

// openTubes tries the lifts that need an empty tube, with each donor's if there is none.
func (p *prover) openTubes(ready, donors tubeSet, budget int, mine margins) (result outcome) {
	if p.empties > 0 {
		return p.openEach(ready, budget, mine)
	}
	for before := p.surveys[p.left]; !donors.empty() && result == no; {
		var i int
		i, donors = donors.pop()
		donor := &p.colours[i]
		rest := charge(budget, donor.freeWaste())
		p.free(donor)
		result = p.openEach(p.review(ready, donor), rest, mine)
		p.open(donor)
		p.surveys[p.left] = before
	}
	return result
}

// openEach tries each use of an empty tube, those that waste nothing first.
func (p *prover) openEach(ready tubeSet, budget int, mine margins) (result outcome) {
	first := len(p.openings)
	for waste := 0; waste < 2 && result == no; waste++ {
		for tube := range p.tops {
			if r, c := p.top(tube); c.slack < r.weight && c.openWaste() == waste {
				p.openings = append(p.openings, opening{tube: uint8(tube)})
			}
		}
		switch rest := charge(budget, waste); {
		case len(p.openings) == first:
		case rest < 0:
			mine.note(len(p.colours), 1)
		default:
			result = p.tryOpenings(first, ready, rest, mine)
		}
		p.openings = p.openings[:first]
	}
	return result
}

// tryOpenings tries p.openings[first:], which leave the same budget.
func (p *prover) tryOpenings(first int, ready tubeSet, budget int, mine margins) (result outcome) {
	if list := p.openings[first:]; p.hunting && p.empties > 1 {
		for i := range list {
			_, c := p.top(int(list[i].tube))
			p.open(c)
			list[i].promise = int16(p.promise(int(list[i].tube), ready, budget))
			p.free(c)
		}
		slices.SortStableFunc(list, func(a, b opening) int { return int(b.promise - a.promise) })
		p.Meter.Lap(packed.Heuristic, len(list))
	}
	if p.backwards {
		slices.Reverse(p.openings[first:])
	}
	for i, end := first, len(p.openings); i < end && result == no; i++ {
		tube := int(p.openings[i].tube)
		_, c := p.top(tube)
		p.open(c)
		result = p.try(tube, ready, budget)
		p.free(c)
		mine.merge(p.margins(p.left - 1))
	}
	return result
}

// promise rates a lift by where it leads if every lift that becomes ready follows:
// a point for each, one more for each bottom reached, and five for an empty tube.
func (p *prover) promise(tube int, ready tubeSet, budget int) (points int) {
	ready, freed := p.advance(tube, ready, budget == anyWaste)
	points = 5 * p.empties
	if !ready.empty() {
		points = 1 + p.promise(p.safest(ready), ready, budget)
	}
	if r, _ := p.top(tube); r.bottom {
		points++
	}
	p.retreat(tube, freed)
	return points
}
