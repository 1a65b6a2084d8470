package water

import (
	"slices"

	"puzzlescope/levels/source"
)

// direction says which way the tubes run through a table. Zero is unstated.
type direction int

const (
	inRows direction = iota + 1
	inColumns
)

func widthOf(rows []source.Row) int {
	width := 0
	for _, row := range rows {
		width = max(width, len(row.Cells))
	}
	return width
}

func isGap(row source.Row) bool { return row.Label == "" && len(row.Filled()) == 0 }

// mayBeColumns reports whether rows form a table that could be read downwards.
func (s settings) mayBeColumns(rows []source.Row) bool {
	rows = slices.DeleteFunc(slices.Clone(rows), isGap)
	if !s.sheet || len(rows) < 2 || slices.ContainsFunc(rows, func(r source.Row) bool { return r.Label != "" }) {
		return false
	}
	width := widthOf(rows)
	ragged := slices.ContainsFunc(rows, func(r source.Row) bool { return len(r.Cells) != width })
	return s.above.columns > 0 || !ragged
}

// readColumns reads a table as a phone shows it: a tube a column, its top in the first row.
func (s settings) readColumns(rows []source.Row) (candidate, error) {
	rows = slices.DeleteFunc(slices.Clone(rows), isGap)
	width, headed := widthOf(rows), s.above.columns
	for _, row := range rows {
		if len(row.Cells) < width && !s.delimited {
			return candidate{}, source.Ragged(row, width)
		}
	}
	// Above colours that are numbers, headings pass for colours until an empty tube gives them away.
	if len(rows) > 2 && countsUp(rows[0].Cells) == width && !slices.ContainsFunc(column(rows[1:], width-1), isFilled) {
		rows, headed = rows[1:], width
	}
	first := 0
	margin := column(rows, 0)
	headedAsTube := len(s.above.labels) == width && width > 0 && namesTube(s.above.labels[0])
	if namesLayers(margin, rows) && !headedAsTube || headed > 0 && width > max(headed, len(s.above.labels)) && !slices.ContainsFunc(margin, isColour) {
		first = 1
		if s.order == unstated {
			s.order = orderOfHeadings(margin)
		}
	}
	var tubes []source.Row
	for i := first; i < max(width, first+headed); i++ {
		tube := source.Row{Cells: column(rows, i)}
		wanted := headed == 0 || i < first+headed || slices.ContainsFunc(tube.Cells, isColour)
		if len(s.above.labels) == width {
			tube.Label = s.above.labels[i]
			wanted = namesTube(tube.Label)
		}
		if wanted {
			tubes = append(tubes, tube)
		}
	}
	assumed := s.order == unstated
	if assumed {
		s.order = topFirst
	}
	s.sheet = false
	c, err := s.best(tubes)
	if assumed && s.direction == 0 {
		c = c.noting("took the first row to be the top; if it is the bottom, add the line \"order: bottom-first\"")
	}
	return c, err
}

func isFilled(cell string) bool { return isColour(cell) && cell != "0" }

// column returns a cell of each row, with a dash for an empty one.
func column(rows []source.Row, i int) []string {
	cells := slices.Repeat([]string{"-"}, len(rows))
	for j, row := range rows {
		if i < len(row.Cells) && row.Cells[i] != "" {
			cells[j] = row.Cells[i]
		}
	}
	return cells
}

// namesLayers reports whether the first column holds words such as "top", none
// of which stands anywhere else.
func namesLayers(margin []string, rows []source.Row) bool {
	words := slices.DeleteFunc(slices.Clone(margin), isBlank)
	uses := 0
	for _, row := range rows {
		for _, cell := range row.Cells {
			if slices.Contains(words, cell) {
				uses++
			}
		}
	}
	return uses > 1 && uses == len(slices.Compact(slices.Sorted(slices.Values(words))))
}
