package klotski

import (
	"slices"
	"strings"

	"puzzlescope/levels/source"
)

// withoutFrame returns the traditional board inside a frame of walls, if that is
// what the rows are, and the line of any gap but the usual exit.
func withoutFrame(rows []source.Row) (inner []source.Row, opening int) {
	walled := func(cells []string) bool {
		return slices.ContainsFunc(cells, isWall) && !slices.ContainsFunc(cells, isPiece)
	}
	last, left := len(rows)-1, 0
	if last < classicRows || !walled(rows[last].Cells) {
		return nil, 0
	}
	inner = rows[:last]
	if walled(inner[0].Cells) && len(inner) > classicRows {
		inner = inner[1:]
	}
	if source.Width(inner) == classicCols+2 && walled(source.Column(inner, 0)) && walled(source.Column(inner, classicCols+1)) {
		inner, left = source.Columns(inner, 1, classicCols+1), 1
	}
	if !isClassic(inner) {
		return nil, 0
	}
	for i, row := range rows {
		for j, cell := range row.Cells {
			outside := i == last || i < last-classicRows || j < left || j >= left+classicCols
			if outside && !isWall(cell) && (i != last || j != left+1 && j != left+2) {
				opening = row.Line
			}
		}
	}
	return inner, opening
}

func errOpening(line int) error {
	return source.Errorf(line, "the frame is open here, and not at the bottom centre; leave the frame out, and place the exit with a \"goal:\" line")
}

// withoutGaps settles a spreadsheet's empty rows and columns. They are part of the
// board if it needs them to have a usual size, or to have any room.
func withoutGaps(rows []source.Row) ([]source.Row, error) {
	road := source.Columns(rows, 0, trafficSide)
	spare := source.Row{Cells: source.Cells(source.Columns(rows, trafficSide, source.Widest(rows)))}
	if len(road) == trafficSide && source.Width(road) == trafficSide && spare.IsGap() && !isClassic(source.Without(cropped(rows), source.Row.IsGap)) {
		return road, nil
	}
	rows = cropped(rows)
	inner := source.Without(rows, source.Row.IsGap)
	switch {
	case len(inner) == len(rows) || len(inner) == 0:
	case isClassic(inner) && has(inner, isEmpty):
		return inner, nil
	case !isClassic(rows) && (has(inner, isEmpty) || len(rows) > len(inner)+1):
		if end := slices.IndexFunc(rows, source.Row.IsGap); end == 0 || rows[len(rows)-1].IsGap() {
			return nil, source.Errorf(rows[end].Line, "this empty row may or may not be part of the board; write \".\" in its cells, or delete it")
		}
	}
	return rows, nil
}

var exitMark = source.Pattern(`(?i)^\W*(exit|goal|出口)\W*$`)

var exitElsewhere = source.Pattern(`(?i)\b(exit|goal|target)\W+\d|\b(exit|goal)\b.*\b(left|top|north|west)\b|出口.*[左上]`)

// checkEdges refuses a board that may be a row larger or smaller than it was read,
// or whose exit may not be where the default puts it.
func (r reader) checkEdges(rows []source.Row, d draft) error {
	t := r.table
	if line, ok := t.Mentions(exitElsewhere()); ok && !r.aimed() && !r.doc.Declared() {
		return source.Errorf(line.Number, "this may place the exit; give that with --goal, or a line such as \"goal: 4 2\"")
	}
	if line, ok := (source.Table{Above: t.Above}).Mentions(exitMark()); ok && !r.aimed() {
		return errOpening(line.Number)
	}
	for _, line := range t.Below { // such as "3 1"
		if !slices.ContainsFunc(source.Words(line.Text, false), isWord) && strings.ContainsAny(line.Text, "0123456789") && !r.aimed() {
			return source.AtBest(source.Errorf(line.Number, "this may place the exit; give that with --goal, or a line such as \"goal: 4 2\""))
		}
	}
	if t.Opening > 0 && !r.aimed() {
		return errOpening(t.Opening)
	}
	if r.pictured() || r.own || isClassic(rows) || d.allCars() && d.rows == d.cols {
		return nil
	}
	if d.allCars() && !marksEmpty(rows) {
		return source.Errorf(d.line, "it is unclear where this board's edges are; write \".\" for each empty cell")
	}
	doubtful := slices.Concat(t.Below, t.Above)
	doubtful = source.Without(doubtful, func(l source.Line) bool {
		cells := source.Words(l.Text, t.Delimited)
		if t.Spelled {
			cells = source.Glyphs(strings.TrimSpace(l.Text))
		}
		return len(cells) != d.cols || !source.All(cells, func(cell string) bool { return len(source.Glyphs(cell)) == 1 || has(rows, isWord) })
	})
	// A row of single pieces beside a whole traditional board may be a word.
	for _, end := range []int{0, len(rows) - 1} {
		row, rest := rows[end], slices.Delete(slices.Clone(rows), end, end+1)
		single := func(cell string) bool {
			return isPiece(cell) && !isSoldier(symbolOf(cell)) && !slices.Contains(source.Cells(rest), cell)
		}
		if isClassic(rest) && has(rest, isEmpty) && source.All(row.Cells, single) && !r.doc.Declared() {
			doubtful = append(doubtful, source.Line{Number: row.Line})
		}
	}
	if len(doubtful) > 0 {
		return source.Errorf(doubtful[0].Number, "this may be a row of the board or a remark; put \"# \" before a remark, or add the lines \"game: klotski\" and \"hero:\"")
	}
	if t.Narrowed && (has(rows, isWord) || d.rows == classicRows && d.cols < classicCols) {
		return source.Errorf(d.line, "a column at the side may be part of the board or not; delete it, or add the lines \"game: klotski\" and \"hero:\"")
	}
	return nil
}

func isWord(cell string) bool { return len(source.Glyphs(cell)) > 1 && !source.IsNumber(cell) }
