package water

import (
	"cmp"
	"slices"
	"strings"

	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// fit says how well the colours add up. Of two valid readings the better fit wins.
type fit int

const (
	invalid    fit = iota
	sameCount      // all colours have the same count
	wholeTubes     // each colour fills whole tubes
)

// colour is a name, how often it occurs, and the line and tube where it first does.
type colour struct {
	name              string
	count, line, tube int
}

// fill settles the colours' names, checks their counts, and makes the position.
func (s settings) fill(tubes []tube, capacity int) (*water.Position, fit, error) {
	tubes = slices.Clone(tubes)
	spellings, units := count(tubes), make([][]string, len(tubes))
	names := unify(spellings, capacity)
	for i, t := range tubes {
		for _, name := range t.units {
			if !s.exact {
				name = names[name]
			}
			units[i] = append(units[i], name)
		}
		tubes[i].units = units[i]
	}
	colours, unseen := count(tubes), 0
	if i := slices.IndexFunc(colours, func(c colour) bool { return c.name == water.Unseen }); i >= 0 {
		unseen = colours[i].count
		colours = slices.Delete(colours, i, i+1)
	}
	if len(colours) == 0 {
		return nil, invalid, i18n.Errorf("the level is empty: there are no colours in it")
	}
	if len(colours) > water.MaxColours {
		return nil, invalid, source.Errorf(colours[water.MaxColours].line, "too many colours: %v", water.ErrColours)
	}
	all := func(holds func(colour) bool) bool {
		return !slices.ContainsFunc(colours, func(c colour) bool { return !holds(c) })
	}
	fit := sameCount
	var err error
	switch {
	case unseen > 0:
		fit, err = s.fitUnseen(colours, unseen, capacity)
	case s.capacity == 0 && !s.chosen && all(func(c colour) bool { return c.count == 1 }):
		return nil, invalid, source.Errorf(colours[0].line, "this does not look like a level: no word in it occurs twice")
	case all(func(c colour) bool { return c.count%capacity == 0 }):
		fit = wholeTubes
	case !s.uneven() && !all(func(c colour) bool { return c.count == colours[0].count }):
		err = s.oddColours(tubes, colours, capacity)
	}
	if err != nil {
		return nil, invalid, err
	}
	if !s.exact {
		lowerKnown(units, colours)
	}
	p, err := s.position(capacity, units)
	if err != nil {
		return nil, invalid, err
	}
	return p, fit, nil
}

// lowerKnown writes "Red" and "#FF0000" in lower case, so that a board has one ID
// however it was typed. It leaves the names that only case tells apart.
func lowerKnown(units [][]string, colours []colour) {
	for _, c := range colours {
		lower := strings.ToLower(c.name)
		if lower == c.name || !isCommon(lower) && !isHex(lower) ||
			slices.ContainsFunc(colours, func(d colour) bool { return d != c && strings.EqualFold(d.name, c.name) }) {
			continue
		}
		for _, tube := range units {
			for i := range tube {
				if tube[i] == c.name {
					tube[i] = lower
				}
			}
		}
	}
}

// count lists the colours in the order in which they are met.
func count(tubes []tube) []colour {
	var colours []colour
	index := map[string]int{}
	for _, t := range tubes {
		for _, name := range t.units {
			i, ok := index[name]
			if !ok {
				i, index[name], colours = len(colours), len(colours), append(colours, colour{name: name, line: t.line, tube: t.number})
			}
			colours[i].count++
		}
	}
	return colours
}

// unify maps each spelling to its colour's name. Spellings that differ only in
// case are one colour, unless each of them fills whole tubes.
func unify(spellings []colour, capacity int) map[string]string {
	groups := map[string][]colour{}
	for _, c := range spellings {
		key := strings.ReplaceAll(strings.ToLower(c.name), "\ufe0f", "") // ❤ is typed both ways
		groups[key] = append(groups[key], c)
	}
	names := map[string]string{}
	for _, group := range groups {
		same := slices.ContainsFunc(group, func(c colour) bool { return c.count%capacity != 0 })
		commonest := slices.MaxFunc(group, func(a, b colour) int { return a.count - b.count })
		for _, c := range group {
			names[c.name] = c.name
			if same {
				names[c.name] = commonest.name
			}
		}
	}
	return names
}

// oddColours names the colours whose count is not the usual one, rarest first.
func (s settings) oddColours(tubes []tube, colours []colour, capacity int) error {
	alike := map[int]int{}
	for _, c := range colours {
		alike[c.count] += c.count
	}
	usual := slices.MaxFunc(colours, func(a, b colour) int { return cmp.Or(alike[a.count]-alike[b.count], a.count-b.count) }).count
	if whole := slices.DeleteFunc(slices.Clone(colours), func(c colour) bool { return c.count%capacity != 0 }); 2*len(whole) >= len(colours) || usual == 1 || alike[usual] == usual {
		usual = capacity
	}
	odd := slices.DeleteFunc(slices.Clone(colours), func(c colour) bool {
		return c.count == usual || usual == capacity && c.count%capacity == 0
	})
	slices.SortStableFunc(odd, func(a, b colour) int { return a.count - b.count })

	const most = 6
	var list error
	for i, c := range odd[:min(len(odd), most)] {
		item := i18n.Errorf("%q has %d (first on line %d)", source.Brief(c.name), c.count, c.line)
		if c.line == 0 {
			item = i18n.Errorf("%q has %d (first in tube %d)", source.Brief(c.name), c.count, c.tube)
		}
		if i > 0 {
			item = i18n.Errorf("%v, %v", list, item)
		}
		list = item
	}
	if len(odd) > most {
		list = i18n.Errorf("%v and %d more", list, len(odd)-most)
	}
	err := i18n.Errorf("the colours do not add up: %v, where %d of each was expected", list, usual)
	long := slices.DeleteFunc(slices.Clone(tubes), func(t tube) bool { return len(t.units) <= usual })
	if s.capacity == 0 && len(long) == 1 && long[0].line > 0 {
		return i18n.Errorf("%v; the tube on line %d is longer than the rest", err, long[0].line)
	}
	return err
}
