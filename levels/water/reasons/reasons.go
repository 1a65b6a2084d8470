// Package reasons explains pours: what each achieves, what is wrong with one, and the aims
// that a solution passes through.
package reasons

import (
	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/levels/water/dye"
)

// Pours implements [puzzle.Reasons].
type Pours struct{}

// pour is a legal move, with the two tubes as they were before it.
type pour struct {
	water.Pour
	colour         water.Colour
	units          int
	source, target []water.Colour
	before         *water.Position
}

func pourOf(before engine.Position, move engine.Move) pour {
	p := pour{before: before.(*water.Position)}
	p.Pour, p.colour, p.units = dye.Poured(p.before, move)
	p.source, p.target = p.before.Tube(p.From), p.before.Tube(p.To)
	return p
}

func pure(tube []water.Colour) bool { return water.TopRun(tube) == len(tube) }

// under returns the colour beneath a tube's top run, if it has one.
func under(tube []water.Colour) (water.Colour, bool) {
	if pure(tube) {
		return 0, false
	}
	return tube[len(tube)-1-water.TopRun(tube)], true
}

// finished reports whether some units of one colour, alone in a tube, are as many as a tube
// will ever hold: they fill the tallest, or are all that there are.
func finished(p *water.Position, colour water.Colour, units int) bool {
	return units == p.Capacity() || units == unitsOf(p, colour)
}

func unitsOf(p *water.Position, colour water.Colour) (units int) {
	for i := range p.Len() {
		for _, unit := range p.Tube(i) {
			if unit == colour {
				units++
			}
		}
	}
	return units
}

func empties(p *water.Position) (n int) {
	for i := range p.Len() {
		if len(p.Tube(i)) == 0 {
			n++
		}
	}
	return n
}

func (p pour) uses(tube int) bool { return p.From == tube || p.To == tube }

// frees reports whether the source is left empty, and not just for another empty tube.
func (p pour) frees() bool { return p.units == len(p.source) && len(p.target) > 0 }

// whole reports whether all of the top run goes.
func (p pour) whole() bool { return p.units == water.TopRun(p.source) }

func (p pour) finishes() bool {
	return len(p.target) > 0 && pure(p.target) && finished(p.before, p.colour, len(p.target)+p.units)
}

// Subject implements [puzzle.Reasons].
func (Pours) Subject(before engine.Position, move engine.Move) i18n.Phrase {
	return i18n.Text("tube %d##subject", pourOf(before, move).From+1)
}

// Strain prefers to see one colour through, to finish and free what can be, and then to
// carry on where the last pour left off.
func (Pours) Strain(before engine.Position, last, move engine.Move) int {
	p := pourOf(before, move)
	previous, err := water.ParsePour(last)
	follows := func(tube int) bool { return err == nil && p.uses(tube) }
	strain := 6
	switch {
	case follows(previous.To):
		strain = 0
	case p.finishes() || p.frees():
		strain = 1
	case len(p.target) > 0 && pure(p.target):
		strain = 3
	case follows(previous.From):
		strain = 4
	}
	if !pure(p.target) {
		strain += 2
	}
	return strain
}
