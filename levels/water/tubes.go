package water

import (
	"cmp"
	"slices"
	"strings"

	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// maxName is the longest name of a colour, in bytes.
const maxName = 120

// tube is a row with its blanks taken off both ends.
type tube struct {
	line, number int
	units        []string
	// before and after count the blanks. Empty cells at the very end are apart,
	// in loose, since they may be no more than a trailing separator.
	before, after, loose int
}

func (t tube) errorf(m i18n.Msg, args ...any) error {
	if t.line == 0 { // a column is on no one line
		return i18n.Errorf("tube %d: %v", t.number, i18n.Errorf(m, args...))
	}
	return i18n.Errorf("line %d, tube %d: %v", t.line, t.number, i18n.Errorf(m, args...))
}

func (t tube) length() int { return t.before + len(t.units) + t.after }

func isHidden(cell string) bool { return cell != "" && strings.Trim(cell, "?❓❔\ufe0f") == "" }

func isSeen(unit string) bool { return unit != water.Unseen }

func (r reader) tubeOf(row source.Row, number int, mark string) (tube, error) {
	t, cells := tube{line: row.Line, number: number}, row.Cells
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
		t.loose++
	}
	for _, cell := range cells {
		blank := cell == "" || cell == "-" || cell == mark || !r.exact && source.IsBlank(cell)
		if isHidden(cell) && len(source.Glyphs(cell)) == 1 {
			cell = water.Unseen
		}
		switch {
		case isHidden(cell) && cell != water.Unseen:
			return t, t.errorf("%q may be one hidden unit or several; write one \"?\" for each, set apart as the colours are", source.Brief(cell))
		case len(cell) > maxName:
			return t, t.errorf("%q is too long for the name of a colour", source.Brief(cell))
		case blank && t.units == nil:
			t.before++
		case blank:
			t.after++
		case t.after > 0:
			return t, t.errorf("there is a blank between colours")
		default:
			t.units = append(t.units, cell)
		}
	}
	capacity := r.capacity
	if r.each != nil {
		capacity = r.each[number-1]
	}
	if capacity > 0 && len(t.units) > capacity {
		return t, t.errorf("it holds %d, but the capacity is %d", len(t.units), capacity)
	}
	if n := t.length(); r.capacity == 0 && n > water.MaxCapacity {
		return t, t.errorf("it holds %d, but %v", n, water.ErrCapacity)
	}
	return t, nil
}

// stack makes a tube of each row, in which mark is one more way to write a blank.
func (r reader) stack(rows []source.Row, mark string) (l level, err error) {
	tubes := make([]tube, len(rows))
	for i, row := range rows {
		if tubes[i], err = r.tubeOf(row, i+1, mark); err != nil {
			return l, err
		}
	}
	if l.order, err = r.orderOf(tubes); err != nil {
		return l, err
	}
	switch {
	case l.order != r.order:
		l.note("read the tubes top first, since they start with blanks")
	case l.order == "" && !r.own && unseenLast(tubes):
		l.order = topFirst
		l.note("read the tubes top first, since they end with hidden units")
	}
	for _, t := range tubes {
		if l.order == topFirst {
			slices.Reverse(t.units)
		}
	}
	capacity := r.capacityOf(tubes)
	if capacity == 1 && r.capacity == 0 || !r.own && r.capacity != 1 && len(count(tubes)) > 1 && source.All(tubes, func(t tube) bool { return len(t.units) < 2 }) {
		return l, source.Errorf(rows[0].Line, "this lists one unit a line; write all the colours of a tube on one line")
	}
	return l, r.fill(&l, tubes, capacity)
}

// orderOf finds which end of a row is the top: the end that the blanks are at.
func (r reader) orderOf(tubes []tube) (string, error) {
	starts := slices.IndexFunc(tubes, func(t tube) bool { return t.units != nil && t.before > 0 })
	ends := slices.IndexFunc(tubes, func(t tube) bool { return t.units != nil && t.after > 0 })
	if ends < 0 && starts >= 0 {
		// Empty cells are blanks at the end too, if they only bring a tube up to length.
		longest := longestOf(tubes).length()
		ends = slices.IndexFunc(tubes, func(t tube) bool { return t.units != nil && t.loose > 0 && t.length()+t.loose == longest })
	}
	switch {
	case starts < 0:
		return r.order, nil
	case ends == starts:
		return "", tubes[starts].errorf("it has blanks at both ends")
	case ends >= 0 && tubes[ends].line == 0:
		return "", tubes[ends].errorf("there is a blank under its colours")
	case ends >= 0:
		return "", tubes[starts].errorf("it starts with a blank, but tube %d on line %d ends with one, so it is unclear which end is the top", ends+1, tubes[ends].line)
	case r.order == bottomFirst:
		return "", tubes[starts].errorf("it starts with a blank, but the order is bottom-first")
	}
	return topFirst, nil
}

// unseenLast reports whether unseen units end every tube that has some seen ones
// too. They lie at the bottom, so such tubes are listed from the top.
func unseenLast(tubes []tube) bool {
	mixed := source.Without(tubes, func(t tube) bool { return source.All(t.units, isSeen) || !slices.ContainsFunc(t.units, isSeen) })
	return len(mixed) > 0 && source.All(mixed, func(t tube) bool {
		return !slices.ContainsFunc(t.units[slices.Index(t.units, water.Unseen):], isSeen)
	})
}

func longestOf(tubes []tube) tube {
	return slices.MaxFunc(tubes, func(a, b tube) int { return cmp.Or(a.length()-b.length(), b.loose-a.loose) })
}

// capacityOf returns the stated capacity, or else the length of the longest tube.
// Separators at its end are blanks if the colours need that room.
func (r reader) capacityOf(tubes []tube) int {
	longest, colours := longestOf(tubes), count(tubes)
	if r.capacity > 0 || len(colours) == 0 {
		return cmp.Or(r.capacity, longest.length())
	}
	each := colours[0].count
	if each > longest.length() && each <= longest.length()+longest.loose && source.All(colours, func(c colour) bool { return c.count == each }) {
		return min(each, water.MaxCapacity)
	}
	return longest.length()
}
