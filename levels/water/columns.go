package water

import (
	"cmp"
	"slices"

	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// columns reads a table as a phone shows it. It fits if a header or the headings
// say so, or if the colours fill whole tubes with room to pour only that way.
func (r reader) columns() (source.Reading, error) {
	if r.doc.JSON != nil || r.direction == inRows {
		return source.Reading{}, source.ErrNoFit
	}
	rows, err := r.cut()
	stated := r.direction == inColumns || source.Count(r.table.Headings(), source.NamesTube) > 1
	l, sound := r.soundColumns(rows)
	if !stated && (err != nil || !sound || r.holdsInRows(rows, l)) {
		return source.Reading{}, source.ErrNoFit
	}
	if err == nil && stated {
		l, err = r.down(rows)
	}
	if err != nil {
		return source.Reading{}, err
	}
	reading, err := r.finish(l)
	reading.Assumed = nil
	if !stated {
		reading.Assume(i18n.Text("each column is a tube"), "tubes", inColumns, inRows)
	}
	if r.direction == "" && l.order == "" {
		reading.Assume(i18n.Text("the first row is the top"), "order", topFirst, bottomFirst)
	}
	return reading, err
}

// soundColumns returns the level that a table holds in its columns, if that is like a published one.
func (r reader) soundColumns(rows []source.Row) (level, bool) {
	rows = source.Without(rows, source.Row.IsGap)
	width := source.Widest(rows)
	regular := source.All(rows, func(row source.Row) bool { return row.Label == "" && (len(row.Cells) == width || r.headed() > 0) })
	if r.direction != "" || len(rows) < 3 && r.headed() == 0 || !regular {
		return level{}, false
	}
	l, err := r.down(rows)
	if err != nil {
		return l, false
	}
	_, full := l.census()
	return l, l.whole && l.hasRoom() && full > 0 && !l.Solved()
}

// holdsInRows reports whether rows that make sense downwards may be meant across all the same.
func (r reader) holdsInRows(rows []source.Row, down level) bool {
	l, err := r.across(rows)
	if err != nil || !l.whole && !r.own {
		return false
	}
	emptyDown, _ := down.census()
	_, full := l.census()
	if !l.hasRoom() { // one separator at the end of each line may be a habit, and no empty tube
		return emptyDown == 1 && r.headed() == 0 && r.table.Delimited
	}
	return l.Capacity() == source.Widest(rows) || full > 0 && r.headed() != down.Len()
}

// headed returns how many columns the headings number or name as tubes.
func (r reader) headed() int {
	headings := r.table.Headings()
	for start := range min(2, len(headings)) {
		if cells := headings[start:]; source.CountsUp(cells) || source.Lettered(cells) {
			return len(cells)
		}
	}
	return source.Count(headings, source.NamesTube)
}

// down reads a tube from each column, with its top in the first row unless the order is stated.
func (r reader) down(rows []source.Row) (level, error) {
	rows = source.Without(rows, source.Row.IsGap)
	width, headings := source.Widest(rows), r.table.Headings()
	if i := slices.IndexFunc(rows, func(row source.Row) bool { return len(row.Cells) < width }); i >= 0 && !r.table.Delimited {
		return level{}, source.Ragged(rows[i], width)
	}
	first, margin := 0, source.Column(rows, 0)
	labelled := len(headings) >= width && slices.ContainsFunc(headings, source.NamesTube)
	if !labelled && (namesLayers(margin, rows) || r.headed() > 0 && width > r.headed() && source.All(margin, source.IsBlank)) {
		first = 1
	}
	r.order = cmp.Or(r.order, orderOfHeadings(margin))
	var tubes []source.Row
	for i := first; i < max(width, first+r.headed()); i++ {
		tube := source.Row{Cells: source.Map(source.Column(rows, i), func(cell string) string { return cmp.Or(cell, "-") })}
		wanted := r.headed() == 0 || i < first+r.headed() || !holdsNothing(tube)
		if labelled {
			tube.Label, wanted = headings[i], source.NamesTube(headings[i])
		}
		floats := !holdsNothing(tube) && source.IsBlank(tube.Cells[len(rows)-1])
		if floats && r.order != bottomFirst && r.direction == "" {
			return level{}, i18n.Errorf("tube %d: %v", i+1-first, i18n.Errorf("there is a blank under its colours"))
		}
		if wanted {
			tubes = append(tubes, tube)
		}
	}
	stated := r.order
	r.order = cmp.Or(r.order, topFirst)
	l, err := r.read(tubes)
	l.order = stated
	return l, err
}

// namesLayers reports whether the first column holds words such as "top", none
// of which stands anywhere else.
func namesLayers(margin []string, rows []source.Row) bool {
	words, counts := source.Without(margin, source.IsBlank), source.Tally(source.Cells(rows))
	return len(words) > 1 && source.All(words, func(word string) bool { return counts[word] == 1 })
}
