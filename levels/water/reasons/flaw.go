package reasons

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/water/dye"
)

// Flaw names the first fault that a pour has and the better one has not.
func (Pours) Flaw(m puzzle.Mistake) i18n.Phrase {
	better := read(m.Better)
	p, best := pourOf(m.Better.Positions[0], m.Played.Move), better.pours[0]
	colour := better.dyes[p.colour]
	if len(p.target) == 0 {
		return better.opening(p)
	}
	rival, wanted := better.nextAt(p.To, 0)
	room := p.before.Capacities()[p.To] - len(p.target) - p.units
	below, mixed := under(p.target)
	switch {
	case p.before.Rule() == water.RulePour && !p.whole() && best.whole():
		return i18n.Text("splits the %s, since only %d of %d fit in tube %d", colour, p.units, water.TopRun(p.source), p.To+1)
	case wanted && rival.To == p.To && rival.From != p.From && rival.units > room:
		return i18n.Text("takes the room in tube %d that a shortest way keeps for the %s from tube %d", p.To+1, colour, rival.From+1)
	case best.From == p.To && best.To == p.From:
		return i18n.Text("goes the wrong way round: tube %d should pour into tube %d", best.From+1, best.To+1)
	case mixed && best.To != p.To:
		return i18n.Text("buries the %s in tube %d under more %s", better.dyes[below], p.To+1, colour)
	case pure(p.source) && !p.frees():
		return i18n.Text("takes %s out of a tube where it was already alone", colour)
	}
	if own, moved := better.nextAt(p.From, 0); moved && own.To == p.From && p.whole() {
		return i18n.Text("takes away the %s that was to receive more from tube %d", colour, own.From+1)
	}
	return nil
}

// opening is the flaw of a pour into an empty tube, given the better solution.
func (better reading) opening(p pour) i18n.Phrase {
	colour := better.dyes[p.colour]
	if p.units == len(p.source) {
		return i18n.Text("only moves the %s from one tube to an empty one", colour)
	}
	for tube := range p.before.Len() {
		if home := p.before.Tube(tube); tube != p.From && len(home) > 0 && pure(home) && home[0] == p.colour && unitsOf(p.before, p.colour) <= p.before.Capacities()[tube] {
			return i18n.Text("spends an empty tube on %s, which has tube %d already", colour, tube+1)
		}
	}
	i := slices.IndexFunc(better.pours, func(other pour) bool { return len(other.target) == 0 })
	last := empties(p.before) == 1
	switch {
	case i < 0:
		return i18n.Text("spends an empty tube, though none is needed")
	case better.pours[i].colour == p.colour:
		return nil
	case last && !onTop(p.before, better.pours[i].colour):
		return i18n.Text("fills the last empty tube while %s is still buried", better.dyes[better.pours[i].colour])
	case last:
		return i18n.Text("gives the last empty tube to %s, where a shortest way gives it to %s", colour, better.dyes[better.pours[i].colour])
	}
	return i18n.Text("gives an empty tube to %s, where a shortest way gives one to %s first", colour, better.dyes[better.pours[i].colour])
}

func onTop(p *water.Position, colour water.Colour) bool {
	for i := range p.Len() {
		if tube := p.Tube(i); len(tube) > 0 && tube[len(tube)-1] == colour {
			return true
		}
	}
	return false
}

// Doom looks for a colour that never comes to the top, and then for an empty tube.
func (Pours) Doom(reachable []engine.Position) i18n.Phrase {
	first := reachable[0].(*water.Position)
	ever := func(holds func(*water.Position) bool) bool {
		return slices.ContainsFunc(reachable, func(p engine.Position) bool { return holds(p.(*water.Position)) })
	}
	if !ever(func(p *water.Position) bool { return empties(p) > 0 }) {
		return i18n.Text("no tube can ever be emptied")
	}
	dyes := dye.Of(first)
	for i := range first.Len() {
		tube := first.Tube(i)
		for height := len(tube) - 2; height >= 0; height-- {
			// Tubes may have changed places on the way, so any that begins alike counts.
			stack := tube[:height+2]
			if tube[height] != tube[height+1] && !ever(func(p *water.Position) bool { return beginning(p, stack) < beginning(first, stack) }) {
				return i18n.Text("the %s in tube %d can never be uncovered", dyes[tube[height]], i+1)
			}
		}
	}
	return nil
}

// beginning counts the tubes that have some units at the bottom.
func beginning(p *water.Position, units []water.Colour) (n int) {
	for i := range p.Len() {
		if tube := p.Tube(i); len(tube) >= len(units) && slices.Equal(tube[:len(units)], units) {
			n++
		}
	}
	return n
}
