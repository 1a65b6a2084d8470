package klotski

import (
	"cmp"
	"slices"
	"strings"

	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// withoutFrame returns the traditional board inside a frame of walls, if that is
// what the rows are, and the line of any gap but the usual exit.
func withoutFrame(rows []source.Row) (inner []source.Row, opening int) {
	last, width := len(rows)-1, source.Width(rows)
	top, left := last-classicRows, (width-classicCols)/2
	if top != 0 && top != 1 || width != classicCols && width != classicCols+2 || !has(rows[last:], isWall) || top == 1 && !has(rows[:1], isWall) {
		return nil, 0
	}
	for i, row := range rows {
		for j, cell := range row.Cells {
			switch outside := i < top || i == last || j < left || j >= left+classicCols; {
			case outside && isPiece(cell):
				return nil, 0
			case outside && !isWall(cell) && (i != last || j != left+1 && j != left+2):
				opening = row.Line
			}
		}
	}
	return source.Columns(rows[top:last], left, left+classicCols), opening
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
			return rows, source.Errorf(rows[end].Line, "this empty row may or may not be part of the board; write \".\" in its cells, or delete it")
		}
	}
	return rows, nil
}

var (
	exitElsewhere = source.Pattern(`(?i)\b(exit|goal|target)\W+\d|\b(exit|goal)\b.*\b(left|top|north|west)\b|出口.*[左上]`)
	exitMark      = source.Pattern(`(?i)^\W*(exit|goal|出口)\W*$`)
	bareNumbers   = source.Pattern(`^(\S[\s,;]+)*\d+([\s,;]+(\S|\d+))*[\s,;]*$`)
)

// checkExit refuses a board whose surroundings put the exit elsewhere than the default does.
func (r reader) checkExit() error {
	if r.aimed() {
		return nil
	}
	const placed i18n.Msg = "this may place the exit; give that with --goal, or a line such as \"goal: 4 2\""
	t := r.table
	if line := source.Find(exitElsewhere(), t.Above, t.Comments, t.Below); line > 0 && !r.doc.Declared() {
		return source.Errorf(line, placed)
	}
	if line := source.Find(bareNumbers(), t.Below); line > 0 {
		return source.AtBest(source.Errorf(line, placed))
	}
	if line := cmp.Or(source.Find(exitMark(), t.Above), t.Opening); line > 0 {
		return source.Errorf(line, "the frame is open here, and not at the bottom centre; leave the frame out, and place the exit with a \"goal:\" line")
	}
	return nil
}

// checkEdges refuses a board that may be a row larger or smaller than it was read.
func (r reader) checkEdges(rows []source.Row, d rawBoard) error {
	t := r.table
	if r.pictured() || r.own || isClassic(rows) || d.allCars() && d.rows == d.cols {
		return nil
	}
	if d.allCars() && !marksEmpty(rows) {
		return source.Errorf(d.line, "it is unclear where this board's edges are; write \".\" for each empty cell")
	}
	doubtful := source.Only(slices.Concat(t.Below, t.Above), func(l source.Line) bool {
		cells := source.Words(l.Text, t.Delimited)
		if t.Spelled {
			cells = source.Glyphs(strings.TrimSpace(l.Text))
		}
		return len(cells) == d.cols && source.All(cells, func(cell string) bool { return len(source.Glyphs(cell)) == 1 || has(rows, isWord) })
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
