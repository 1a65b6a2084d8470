package water

import (
	"slices"

	"puzzlescope/engine/water"
	"puzzlescope/levels/water/dye"
	"puzzlescope/tui/canvas"
)

// markDoubts flags the units that may have been misread from a picture.
func (s *shelf) markDoubts(p *painter) {
	for _, at := range s.position.Look().Doubtful {
		if at.Tube >= s.position.Len() || at.Height >= len(s.position.Tube(at.Tube)) {
			continue
		}
		unit := p.slot(at.Tube, at.Height)
		x, y := unit.X+(unit.W+dye.SymbolWidth(len(s.dyes)))/2, unit.Y+(unit.H-1)/2
		if at.Tube == s.held {
			y--
		}
		p.Set(x, y, '!', canvas.Style{FG: p.gold, Bold: true, Reverse: true})
	}
}

// atDoubt puts the cursor on the first doubtful unit, if one is left.
func (d draft) atDoubt() draft {
	if len(d.Doubtful) > 0 {
		d.tube, d.wrapped = d.Doubtful[0].Tube, false
		d.slot = d.unit(d.Doubtful[0].Height)
	}
	return d
}

// mend writes a colour as [draft.put] does. On a doubtful unit that settles the
// doubt, and the cursor goes on to the next.
func (d draft) mend(name string) draft {
	i := slices.Index(d.Doubtful, water.Place{Tube: d.tube, Height: d.unit(d.slot)})
	if i < 0 {
		return d.put(name)
	}
	d = d.set(name)
	d.Doubtful = slices.Concat(d.Doubtful[i+1:], d.Doubtful[:i])
	return d.atDoubt()
}

// withoutDoubts forgets the doubts that a change to the contents has made meaningless.
func (r contents) withoutDoubts(before contents) contents {
	r.Doubtful = slices.DeleteFunc(slices.Clone(r.Doubtful), func(at water.Place) bool {
		return len(r.Tubes) < len(before.Tubes) && len(before.Tubes[len(r.Tubes)]) > 0 ||
			at.Tube < 0 || at.Height < 0 || at.Tube >= len(r.Tubes) || at.Height >= len(r.Tubes[at.Tube])
	})
	return r
}
