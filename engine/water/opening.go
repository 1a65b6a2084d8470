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

// openTubes tries the lifts that need an empty tube. If there is none, each colour
// that can free one is tried as its donor.
func (p *prover) openTubes(ready tubeSet, budget int, mine margins) (result outcome) {
	for _, top := range p.tops {
		r := &p.runs[top]
		mine.note(int(r.colour), r.weight-p.colours[r.colour].slack)
	}
	if p.empties > 0 {
		return p.openEach(ready, budget, mine)
	}
	for i := 0; i < len(p.colours) && result == no; i++ {
		switch donor := &p.colours[i]; {
		case donor.pure == 0:
		case donor.freeWaste() > budget:
			mine.note(len(p.colours), 1)
		case donor.slack < p.tubeful:
			mine.note(i, p.tubeful-donor.slack)
		default:
			rest := charge(budget, donor.freeWaste())
			p.free(donor)
			result = p.openEach(p.review(ready, donor), rest, mine)
			p.open(donor)
		}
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
