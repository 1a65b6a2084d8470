package water

import (
	"slices"
	"strings"

	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

func isHidden(cell string) bool { return cell != "" && strings.Trim(cell, "?❓❔\ufe0f") == "" }

// unseenLast reports whether unseen units end every tube that has some seen ones
// too. They lie at the bottom, so such tubes are listed from the top.
func unseenLast(tubes []tube) bool {
	found := false
	for _, t := range tubes {
		if first := slices.Index(t.units, water.Unseen); first >= 0 && slices.ContainsFunc(t.units, isSeen) {
			if slices.ContainsFunc(t.units[first:], isSeen) {
				return false
			}
			found = true
		}
	}
	return found
}

func isSeen(unit string) bool { return unit != water.Unseen }

// fitUnseen says how well the unseen units make up what the colours lack. Only
// where nothing else can have been misread may they fail to.
func (s settings) fitUnseen(colours []colour, unseen, capacity int) (fit, error) {
	lacking := 0
	for _, c := range colours {
		lacking += (capacity - c.count%capacity) % capacity
	}
	switch {
	case lacking <= unseen && (unseen-lacking)%capacity == 0:
		return wholeTubes, nil
	case s.own || s.exact || s.uneven():
		return sameCount, nil
	}
	odd := slices.MaxFunc(colours, func(a, b colour) int { return a.count - b.count })
	if odd.count <= capacity || odd.count%capacity == 0 {
		odd = slices.MinFunc(colours, func(a, b colour) int { return a.count - b.count })
	}
	return invalid, i18n.Errorf("the colours do not add up: they lack %s to fill tubes of %d, with %d hidden; look at %q, which has %d (first in tube %d)",
		i18n.Count(lacking, "%d unit", "%d units"), capacity, unseen, source.Brief(odd.name), odd.count, odd.tube)
}
