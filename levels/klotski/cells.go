package klotski

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"puzzlescope/levels/source"
)

// The traditional board, which the forms without rows assume.
const (
	classicRows, classicCols = 5, 4
	classicCells             = classicRows * classicCols
)

const gate = "="

func isEmpty(cell string) bool {
	return strings.Trim(cell, ".@·・•一 ") == "" || isDash(cell) || strings.Trim(cell, "0") == ""
}

// isDash recognises the blanks that Water Sort has too.
func isDash(cell string) bool {
	return cell != "" && strings.Trim(cell, "-_空□") == "" || strings.EqualFold(cell, "empty")
}

func isWall(cell string) bool { return cell != "" && strings.Trim(cell, "#") == "" }

func isPiece(cell string) bool { return !isEmpty(cell) && !isWall(cell) && cell != gate }

func has(rows []source.Row, kind func(cell string) bool) bool {
	return slices.ContainsFunc(source.Cells(rows), kind)
}

// marksEmpty reports whether empty cells have a visible symbol.
func marksEmpty(rows []source.Row) bool {
	return has(rows, func(cell string) bool { return strings.TrimSpace(cell) != "" && isEmpty(cell) })
}

func isClassic(rows []source.Row) bool {
	return len(rows) == classicRows && source.Width(rows) == classicCols
}

func fold(row source.Row, width int) []source.Row {
	return source.Map(slices.Collect(slices.Chunk(row.Cells, width)), func(cells []string) source.Row { return source.Row{Line: row.Line, Cells: cells} })
}

// cells returns the table with a cell for each square of the board. A space or an
// empty cell is a square only if no symbol marks the empty ones.
func (r reader) cells() []source.Row {
	t := r.table
	rows := withoutRules(t.Rows)
	words := rows
	spelled := t.Spelled || !t.Delimited && isSpacedOut(rows)
	if spelled {
		rows = source.Spell(rows, source.Glyphs)
	}
	switch {
	case marksEmpty(rows):
		rows = source.Without(rows, source.Row.IsGap)
		for i, row := range rows {
			for len(row.Cells) > source.Width(rows) && row.Cells[len(row.Cells)-1] == "" {
				row.Cells = row.Cells[:len(row.Cells)-1]
			}
			rows[i] = row
		}
		return cropped(rows)
	case t.Delimited || r.doc.JSON != nil && !spelled:
		return rows
	case spelled:
		return withSpaces(words)
	}
	return aligned(source.Without(rows, source.Row.IsGap))
}

// isSpacedOut recognises rows of letters in which most have a space for an empty cell.
func isSpacedOut(rows []source.Row) bool {
	even := source.All(rows, func(row source.Row) bool { return len(row.Text) == len(rows[0].Text) })
	repeats := func(cell string) bool {
		return len(cell) > 1 && len(source.Tally(source.Glyphs(cell))) < len(source.Glyphs(cell)) && (strings.ToUpper(cell) == cell || even) && !source.IsNumber(cell)
	}
	counts := source.Tally(source.Cells(rows))
	return has(rows, repeats) && source.All(source.Cells(rows), func(cell string) bool { return counts[cell] < 4 })
}

// withoutRules drops a first and a last row that repeat a stroke which no other row has.
func withoutRules(rows []source.Row) []source.Row {
	for _, end := range []int{len(rows) - 1, 0} {
		if len(rows) < 3 || !source.IsRule(rows[end].Text) {
			continue
		}
		stroke := source.Glyphs(strings.Trim(rows[end].Text, " \t,;\""))[0]
		if !slices.ContainsFunc(rows[1:len(rows)-1], func(row source.Row) bool { return strings.Contains(row.Text, stroke) }) {
			rows = slices.Delete(slices.Clone(rows), end, end+1)
		}
	}
	return rows
}

// cropped drops the columns of empty cells at each side of a spreadsheet.
func cropped(rows []source.Row) []source.Row {
	left, right := source.Widest(rows), 0
	for _, row := range rows {
		for i, cell := range row.Cells {
			if cell != "" {
				left, right = min(left, i), max(right, i+1)
			}
		}
	}
	return source.Columns(rows, min(left, right), right)
}

// withSpaces makes a cell of each character, spaces too, without a shared indent.
func withSpaces(written []source.Row) []source.Row {
	rows, indent, width := slices.Clone(written), -1, 0
	for i, row := range rows {
		text := strings.ReplaceAll(row.Text, "\t", " ")
		// Two spaces are as wide as one Chinese character, unless each is a cell.
		if narrow := strings.ReplaceAll(text, "  ", " "); uniseg.StringWidth(text) > len(source.Glyphs(text)) && len(source.Glyphs(narrow)) >= classicCols {
			text = narrow
		}
		rows[i].Cells = source.Glyphs(text)
		if n := len(text) - len(strings.TrimLeft(text, " ")); n < len(text) && (indent < 0 || n < indent) {
			indent = n
		}
		width = max(width, len(source.Glyphs(strings.TrimRight(text, " "))))
	}
	if len(rows) == 1 && width-indent <= classicCells && width >= classicCells-2 {
		indent, width = max(0, width-classicCells), max(width, classicCells)
	}
	return padded(source.Columns(rows, max(indent, 0), width), width-max(indent, 0))
}

var nonSpace = source.Pattern(`[^ ]+`)

// aligned finds the gaps in short rows of words, from where the words of a full row begin or end.
func aligned(rows []source.Row) []source.Row {
	spans := func(row source.Row) [][2]int {
		return source.Map(nonSpace().FindAllStringIndex(row.Text, classicCells), func(at []int) [2]int {
			return [2]int{uniseg.StringWidth(row.Text[:at[0]]), uniseg.StringWidth(row.Text[:at[1]])}
		})
	}
	width := source.Widest(rows)
	full := spans(slices.MaxFunc(append(rows, source.Row{}), func(a, b source.Row) int { return len(a.Cells) - len(b.Cells) }))
	for i, row := range rows {
		if len(row.Cells) == width || len(spans(row)) != len(row.Cells) {
			continue
		}
		var cells []string
		for j, span := range spans(row) {
			at := slices.IndexFunc(full, func(column [2]int) bool { return column[0] == span[0] || column[1] == span[1] })
			if at < len(cells) {
				return rows
			}
			cells = append(append(cells, make([]string, at-len(cells))...), row.Cells[j])
		}
		rows[i].Cells = cells
	}
	return padded(rows, width)
}

// padded puts back the empty cells that an editor stripped from the ends of lines. A
// short row may also be a slip, so the board must then have the usual two at most.
func padded(rows []source.Row, width int) []source.Row {
	if len(rows)*width-len(source.Without(source.Cells(rows), isEmpty)) > 2 {
		return rows
	}
	for i, row := range rows {
		rows[i].Cells = append(slices.Clip(row.Cells), make([]string, max(0, width-len(row.Cells)))...)
	}
	return rows
}
