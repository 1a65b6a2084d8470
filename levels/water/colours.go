package water

import (
	"cmp"
	"slices"
	"strings"

	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// colour is a name, how often it occurs, and the line and tube where it first does.
type colour struct {
	name              string
	count, line, tube int
}

func byCount(a, b colour) int { return a.count - b.count }

// In says how often a colour occurs, and where to look for it.
func (c colour) In(lang i18n.Lang) string {
	if c.line == 0 {
		return lang.T("%q has %d (first in tube %d)", source.Brief(c.name), c.count, c.tube)
	}
	return lang.T("%q has %d (first on line %d)", source.Brief(c.name), c.count, c.line)
}

func errNoColours() error { return i18n.Errorf("the level is empty: there are no colours in it") }

// fill settles the colours' names, checks their counts, and gives the level its position.
func (r reader) fill(l *level, tubes []tube, capacity int) (err error) {
	if !r.exact {
		names := unify(count(tubes), capacity)
		for i, t := range tubes {
			tubes[i].units = source.Map(t.units, func(spelling string) string { return names[spelling] })
		}
	}
	units := source.Map(tubes, func(t tube) []string { return t.units })
	colours := count(tubes)
	if l.whole, err = r.addUp(tubes, colours, capacity); err != nil {
		return err
	}
	if !l.whole && r.capacity == 0 {
		l.note("took the capacity to be %d, the longest tube, although no colour fills that", capacity)
	}
	lone := source.Without(colours, func(c colour) bool { return c.count > 1 || !isSeen(c.name) })
	if r.uneven() && !r.exact && len(lone) > 0 && len(lone) < len(colours) && !slices.Contains(slices.Concat(units...), water.Unseen) {
		l.note("%q occurs only once; unequal tubes allow that, but it may be a slip", source.Brief(lone[0].name))
	}
	l.Position, err = r.position(capacity, units)
	return err
}

// addUp checks that each colour fills whole tubes, or else that all have the same count.
func (r reader) addUp(tubes []tube, all []colour, capacity int) (whole bool, err error) {
	colours := source.Without(all, func(c colour) bool { return !isSeen(c.name) })
	switch {
	case len(colours) == 0:
		return false, errNoColours()
	case len(colours) > water.MaxColours:
		return false, source.Errorf(colours[water.MaxColours].line, "too many colours: %v", water.ErrColours)
	case len(colours) < len(all):
		return r.addUpUnseen(colours, all[slices.IndexFunc(all, func(c colour) bool { return !isSeen(c.name) })].count, capacity)
	case source.All(colours, func(c colour) bool { return c.count%capacity == 0 }):
		return true, nil
	}
	same := source.All(colours, func(c colour) bool { return c.count == colours[0].count })
	// Two boards of tiles have the same counts too, so with nothing stated there must
	// be an empty tube, and none that holds more than a colour has.
	likeLevel := slices.ContainsFunc(tubes, func(t tube) bool { return len(t.units) == 0 }) &&
		source.All(tubes, func(t tube) bool { return len(t.units) <= colours[0].count })
	if r.uneven() || same && (likeLevel || r.capacity > 0 || r.doc.Declared()) {
		return false, nil
	}
	return false, oddColours(colours, capacity)
}

// addUpUnseen checks that the unseen units make up what the colours lack. Only
// where nothing else can have been misread may they fail to.
func (r reader) addUpUnseen(colours []colour, unseen, capacity int) (whole bool, err error) {
	lacking := 0
	for _, c := range colours {
		lacking += (capacity - c.count%capacity) % capacity
	}
	if whole = lacking <= unseen && (unseen-lacking)%capacity == 0; whole || r.own || r.uneven() {
		return whole, nil
	}
	odd := slices.MaxFunc(colours, byCount)
	if odd.count <= capacity || odd.count%capacity == 0 {
		odd = slices.MinFunc(colours, byCount)
	}
	return false, i18n.Errorf("the colours do not add up: they lack %s to fill tubes of %d, with %d hidden; look at %q, which has %d (first in tube %d)",
		i18n.Count(lacking, "%d unit", "%d units"), capacity, unseen, source.Brief(odd.name), odd.count, odd.tube)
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
// case are one colour, unless each of them fills whole tubes. "Red" and "#FF0000"
// go into lower case, so that a board has one ID however it was typed.
func unify(spellings []colour, capacity int) map[string]string {
	groups := map[string][]colour{}
	for _, c := range spellings {
		key := strings.ReplaceAll(strings.ToLower(c.name), "\ufe0f", "") // ❤ is typed both ways
		groups[key] = append(groups[key], c)
	}
	names := map[string]string{}
	for _, group := range groups {
		apart := len(group) > 1 && source.All(group, func(c colour) bool { return c.count%capacity == 0 })
		name := slices.MaxFunc(group, byCount).name
		if lower := strings.ToLower(name); isCommon(lower) || isHex(lower) {
			name = lower
		}
		for _, c := range group {
			if names[c.name] = name; apart {
				names[c.name] = c.name
			}
		}
	}
	return names
}

// oddColours names the colours whose count is not the usual one, rarest first.
func oddColours(colours []colour, capacity int) error {
	const most = 6
	alike := source.Tally(source.Map(colours, func(c colour) int { return c.count }))
	usual := slices.MaxFunc(colours, func(a, b colour) int { return cmp.Or(alike[a.count]*a.count-alike[b.count]*b.count, byCount(a, b)) }).count
	if usual == 1 || alike[usual] == 1 || len(alike) == 1 || !source.Most(colours, func(c colour) bool { return c.count%capacity != 0 }) {
		usual = capacity
	}
	odd := source.Without(colours, func(c colour) bool { return c.count == usual || usual == capacity && c.count%capacity == 0 })
	slices.SortStableFunc(odd, byCount)
	var list i18n.Phrase = odd[0]
	for _, c := range odd[1:min(len(odd), most)] {
		list = i18n.Text("%v, %v", list, c)
	}
	if len(odd) > most {
		list = i18n.Text("%v and %d more", list, len(odd)-most)
	}
	return i18n.Errorf("the colours do not add up: %v, where %d of each was expected", list, usual)
}
