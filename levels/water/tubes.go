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

func isBlank(cell string) bool {
	switch strings.ToLower(cell) {
	case "empty", "air", "none", "null", "空瓶", "空管", "空白":
		return true
	}
	return strings.Trim(cell, "-_.–—−·…空") == ""
}

func isColour(cell string) bool { return !isBlank(cell) }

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

func (s settings) tubeOf(row source.Row, number int, blanks []string) (tube, error) {
	t, cells := tube{line: row.Line, number: number}, row.Cells
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
		t.loose++
	}
	for _, cell := range cells {
		blank := cell == "" || cell == "-" || !s.exact && isBlank(cell) || slices.Contains(blanks, cell)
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
	capacity := s.capacity
	if s.each != nil {
		capacity = s.each[number-1]
	}
	if capacity > 0 && len(t.units) > capacity {
		return t, t.errorf("it holds %d, but the capacity is %d", len(t.units), capacity)
	}
	if n := t.length(); s.capacity == 0 && n > water.MaxCapacity {
		return t, t.errorf("it holds %d, but %v", n, water.ErrCapacity)
	}
	return t, nil
}

// build stacks a candidate's rows into tubes, and validates them.
func (s settings) build(c candidate, blanks []string) (candidate, error) {
	tubes := make([]tube, len(c.rows))
	for i, row := range c.rows {
		t, err := s.tubeOf(row, i+1, blanks)
		if err != nil {
			return c, err
		}
		tubes[i] = t
	}
	order, err := s.orderOf(tubes)
	if err != nil {
		return c, err
	}
	byUnseen := order == unstated && !s.own && !s.exact && unseenLast(tubes)
	if byUnseen {
		order, c = topFirst, c.noting("read the tubes top first, since they end with hidden units")
	}
	c.assumed = order == unstated
	if order == topFirst {
		for _, t := range tubes {
			c.floats = c.floats || t.units != nil && t.after > 0
			slices.Reverse(t.units)
		}
		if s.order == unstated && !byUnseen {
			c = c.noting("read the tubes top first, since they start with blanks")
		}
	}
	var shown error
	for _, capacity := range s.capacities(tubes) {
		position, fit, err := s.fill(tubes, capacity)
		if fit > c.fit {
			c.position, c.fit = position, fit
		}
		shown = cmp.Or(shown, err)
	}
	switch {
	case c.position == nil:
		return c, shown
	case c.fit != wholeTubes && s.capacity == 0:
		c = c.noting("took the capacity to be %d, the longest tube, although no colour fills that", c.position.Capacity())
	}
	return c, nil
}

// orderOf finds which end of a row is the top: the end that the blanks are at.
func (s settings) orderOf(tubes []tube) (order, error) {
	starts := slices.IndexFunc(tubes, func(t tube) bool { return t.units != nil && t.before > 0 })
	ends := slices.IndexFunc(tubes, func(t tube) bool { return t.units != nil && t.after > 0 })
	if ends < 0 && starts >= 0 {
		// Empty cells are blanks at the end too, if they only bring a tube up to length.
		longest := slices.MaxFunc(tubes, func(a, b tube) int { return a.length() - b.length() }).length()
		ends = slices.IndexFunc(tubes, func(t tube) bool { return t.units != nil && t.loose > 0 && t.length()+t.loose == longest })
	}
	switch {
	case starts < 0:
		return s.order, nil
	case ends == starts:
		return 0, tubes[starts].errorf("it has blanks at both ends")
	case ends >= 0 && tubes[ends].line == 0:
		return 0, tubes[ends].errorf("there is a blank under its colours")
	case ends >= 0:
		return 0, tubes[starts].errorf("it starts with a blank, but tube %d on line %d ends with one, so it is unclear which end is the top", ends+1, tubes[ends].line)
	case s.order == bottomFirst:
		return 0, tubes[starts].errorf("it starts with a blank, but the order is bottom-first")
	}
	return topFirst, nil
}

// capacities lists what the capacity may be, the likeliest first. There is a
// choice only if the longest tubes all end in separators, which are either
// blanks or nothing at all.
func (s settings) capacities(tubes []tube) []int {
	if s.capacity > 0 {
		return []int{s.capacity}
	}
	longest := slices.MaxFunc(tubes, func(a, b tube) int { return cmp.Or(a.length()-b.length(), b.loose-a.loose) })
	n, padded := longest.length(), min(longest.length()+longest.loose, water.MaxCapacity)
	switch longest.loose {
	case 0:
		return []int{n}
	case 1:
		return []int{n, padded}
	}
	return []int{padded, padded - 1, n}
}
