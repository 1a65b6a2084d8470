package water

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/water"
	"puzzlescope/levels/water/dye"
)

func (d draft) counts() map[string]int {
	counts := map[string]int{}
	for _, name := range slices.Concat(d.Tubes...) {
		counts[name]++
	}
	return counts
}

// wanted is the whole number of tubes that a count is probably meant to be.
func (d draft) wanted(count int) int {
	return max((count+(d.Capacity-1)/2)/d.Capacity, 1) * d.Capacity
}

// even reports whether several colours all have the same count, which makes a
// level even if they fill no tube.
func even(counts map[string]int) bool {
	seen := map[int]bool{}
	for _, n := range counts {
		seen[n] = true
	}
	return len(counts) > 1 && len(seen) == 1 && !seen[1]
}

func (d draft) Position() (engine.Position, error) {
	p, counts := d.position(), d.counts()
	switch {
	case len(counts) == 0, len(counts) == 1 && p.Hidden():
		return nil, i18n.Errorf("Type the first tube's colours by their letters.")
	case p.Uneven(): // colours may then have any counts
		return p, nil
	case p.Hidden():
		if err := water.CheckCounts(p); err != nil {
			return nil, err
		}
		return p, nil
	}
	var over, short []dye.Dye
	for _, colour := range dye.Of(p) {
		if n := counts[colour.Name]; n > d.wanted(n) {
			over = append(over, colour)
		} else if n < d.wanted(n) {
			short = append(short, colour)
		}
	}
	// Few colours are named, since a longer line would cover the counts.
	switch {
	case over == nil && short == nil, even(counts):
		return p, nil
	case over == nil:
		return nil, i18n.Errorf("Too little %s.", listed(short, 3))
	case short == nil:
		return nil, i18n.Errorf("Too much %s.", listed(over, 3))
	}
	return nil, i18n.Errorf("Too much %s; too little %s.", listed(over, 1), listed(short, 1))
}

func listed(dyes []dye.Dye, most int) i18n.Phrase {
	if len(dyes) > most {
		return i18n.Text("%s and others", listed(dyes[:most], most))
	}
	if len(dyes) == 1 {
		return dyes[0]
	}
	return i18n.Text("%s, %s##list", dyes[0], listed(dyes[1:], most))
}
