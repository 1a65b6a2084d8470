package klotski

import (
	"slices"
	"strconv"
	"strings"

	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

func (g grid) isClassic() bool { return len(g.rows) == classicRows && g.width() == classicCols }

func isGap(row source.Row) bool { return len(row.Filled()) == 0 }

// withoutMargins drops what a spreadsheet has round a board, which would
// otherwise enlarge it: empty cells, titles, numbers and remarks.
func (g grid) withoutMargins() grid {
	if g.isRoad() {
		return g
	}
	written := g.width()
	g = g.cropped()
	if written > g.width() && !g.marksEmpty() && !g.isClassic() {
		g.notes = append(g.notes, i18n.Text("skipped the empty columns at the sides; write \".\" in the cells of one that is part of the board"))
	}
	for range maxMargins {
		inner, ok := g.withoutText()
		if !ok {
			break
		}
		g = inner.cropped()
	}
	return g.withoutGaps()
}

// isRoad reports whether the whole sheet is a traffic board, whose outer rows
// and columns are often empty.
func (g grid) isRoad() bool {
	d, err := g.draft(spelling{}, false)
	return err == nil && d.rows == trafficSide && d.cols == trafficSide && d.allCars()
}

// maxMargins allows for some titles and a remark of a dozen words.
const maxMargins = 20

// cropped drops the columns of empty cells at each side, and rows of them if the
// board marks its own empty cells.
func (g grid) cropped() grid {
	left, right := len(g.rows[0].Cells), 0
	for _, row := range g.rows {
		for i, cell := range row.Cells {
			if cell != "" {
				left, right = min(left, i), max(right, i+1)
			}
		}
	}
	marked, width := g.marksEmpty(), g.width()
	var rows []source.Row
	for _, row := range g.rows {
		if n := len(row.Cells); !isGap(row) || !marked && n >= right && right > 0 {
			row.Cells = row.Cells[min(left, n):min(right, n)]
			for marked && len(row.Cells) > width && row.Cells[len(row.Cells)-1] == "" {
				row.Cells = row.Cells[:len(row.Cells)-1]
			}
			rows = append(rows, row)
		}
	}
	if rows != nil {
		g.rows = rows
	}
	return g
}

// withoutText drops the first or last row or column if it is text about the board.
func (g grid) withoutText() (grid, bool) {
	filled := slices.DeleteFunc(slices.Clone(g.rows), isGap)
	if g.joined || len(filled) < 3 || g.isClassic() && !slices.ContainsFunc(g.rows, func(r source.Row) bool { return len(r.Cells) > classicCols }) {
		return g, false
	}
	for i, row := range []source.Row{filled[0], filled[len(filled)-1]} {
		inner := g
		inner.rows = slices.DeleteFunc(slices.Clone(g.rows), func(r source.Row) bool { return r.Line == row.Line })
		if len(inner.rows) == 0 || !inner.isText(row.Filled(), i == 0) {
			continue
		}
		text := strings.Join(row.Filled(), " ")
		if i == 0 && inner.notes == nil && !countsUp(row.Filled()) {
			inner.title = text
		}
		inner.notes = append(slices.Clip(g.notes), source.Skipped(row.Line, text))
		return inner, true
	}
	widest := slices.MaxFunc(g.rows, func(a, b source.Row) int { return len(a.Cells) - len(b.Cells) })
	for _, col := range []int{0, len(widest.Cells) - 1} {
		inner, margin := g, source.Row{}
		inner.rows = slices.Clone(g.rows)
		for i, row := range g.rows {
			if col < len(row.Cells) {
				margin.Cells = append(margin.Cells, row.Cells[col])
				inner.rows[i].Cells = slices.Delete(slices.Clone(row.Cells), col, col+1)
			}
		}
		if cells := margin.Filled(); inner.isText(cells, false) {
			inner.notes = append(slices.Clip(g.notes), i18n.Text("skipped the column with %q, which is no part of the board", source.Brief(cells[0])))
			return inner, true
		}
	}
	return g, false
}

// isText reports whether cells beside a grid cannot be more of it: numbers that
// count up beside letters, words beside single characters, or a lone title.
func (g grid) isText(cells []string, above bool) bool {
	var pieces, words, numbers int
	for _, row := range g.rows {
		for _, cell := range row.Cells {
			if !isPiece(cell) {
				continue
			}
			pieces++
			if isNumber(cell) {
				numbers++
			} else if isWord(cell) {
				words++
			}
		}
	}
	if countsUp(cells) {
		return 2*numbers < pieces
	}
	alien := func(cell string) bool {
		return isWord(cell) && isPiece(cell) && traditionalName(cell) == "" && !g.has(func(other string) bool { return symbolOf(other) == symbolOf(cell) })
	}
	lone := above && len(cells) == 1
	switch {
	case lone && alien(cells[0]):
		return !isNumber(cells[0]) || len(cells[0]) > 3 || numbers == 0
	case 2*words >= pieces:
		return false
	}
	// A title may have a number in it, or a word of one letter.
	aliens := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return !alien(cell) || isNumber(cell) })
	return len(aliens) > 0 && (len(aliens) == len(cells) || above && 2*len(aliens) >= len(cells) && len(aliens[0]) > 3)
}

func isWord(cell string) bool { return len(source.Glyphs(cell)) > 1 }

func isNumber(cell string) bool { return cell != "" && strings.Trim(cell, "0123456789") == "" }

func countsUp(cells []string) bool {
	for i, cell := range cells {
		if cell != strconv.Itoa(i+1) {
			return false
		}
	}
	return len(cells) > 2
}

// withoutGaps settles whether rows of empty cells are part of the board. They are
// if it needs them to have the traditional size, or any room at all.
func (g grid) withoutGaps() grid {
	first := slices.IndexFunc(g.rows, isGap)
	inner := g
	inner.rows = slices.DeleteFunc(slices.Clone(g.rows), isGap)
	if first < 0 || len(inner.rows) == 0 {
		return g
	}
	atEdge := first == 0 || isGap(g.rows[len(g.rows)-1])
	line := g.rows[first].Line
	switch {
	case inner.isClassic() && inner.has(isEmpty):
		inner.notes = append(inner.notes, i18n.Text("skipped the empty row on line %d, and any like it; write \".\" in the cells of one that is part of the board", line))
		return inner
	case atEdge && !g.isClassic() && (inner.has(isEmpty) || len(g.rows) > len(inner.rows)+1):
		g.doubt = source.Errorf(line, "this empty row may or may not be part of the board; write \".\" in its cells, or delete it")
	case !g.isClassic():
		g.notes = append(g.notes, i18n.Text("took line %d to be part of the board; delete it if it is only a gap", line))
	}
	return g
}
