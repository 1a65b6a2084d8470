package maze

import (
	"slices"
	"strings"

	"puzzlescope/engine/maze"
	"puzzlescope/levels/source"
)

// cutRows cuts lines into cells, the same number in each. A space is floor, unless
// it stands between every two cells of every row.
func cutRows(lines []source.Line) ([]source.Row, error) {
	if len(lines) > maze.MaxSide {
		return nil, errTooLarge(lines[maze.MaxSide].Number)
	}
	indent, separator := len(lines[0].Text), separatorOf(lines)
	for _, line := range lines {
		indent = min(indent, len(line.Text)-len(strings.TrimLeft(line.Text, " \t")))
	}
	rows := make([]source.Row, len(lines))
	for i, line := range lines {
		rows[i] = source.Row{Line: line.Number, Cells: strings.Split(line.Text[indent:], separator)}
		for j, cell := range rows[i].Cells {
			if rows[i].Cells[j] = strings.Trim(cell, " \t\""); rows[i].Cells[j] == "" {
				rows[i].Cells[j] = " "
			}
		}
	}
	if separator == "" && spacedOut(rows) {
		for i, row := range rows {
			rows[i].Cells = nil
			for pair := range slices.Chunk(row.Cells, 2) {
				rows[i].Cells = append(rows[i].Cells, pair[0])
			}
		}
	}
	for i, row := range rows[1:] {
		if above := rows[i]; row.Line > above.Line+1 && (row.Cells[0] == " " || above.Cells[0] == " ") {
			return nil, source.Errorf(above.Line+1, "this may be a row of floor or a gap; write floor with dots")
		}
	}
	return rows, even(rows)
}

func errTooLarge(line int) error {
	return source.Errorf(line, "a maze has at most %d rows and %[1]d columns", maze.MaxSide)
}

// separatorOf returns what a spreadsheet has put between the cells, if anything.
func separatorOf(lines []source.Line) string {
	for _, separator := range []string{",", ";", "\t"} {
		if slices.ContainsFunc(lines, func(l source.Line) bool { return strings.Contains(strings.TrimSpace(l.Text), separator) }) &&
			!slices.ContainsFunc(lines, func(l source.Line) bool { return !strings.Contains(l.Text, separator) }) {
			return separator
		}
	}
	return ""
}

func spacedOut(rows []source.Row) bool {
	for _, row := range rows {
		for i := 1; i < len(row.Cells); i += 2 {
			if row.Cells[i] != " " {
				return false
			}
		}
	}
	return true
}

// even gives every row the width that most have, without the spaces at their ends.
func even(rows []source.Row) error {
	lengths, count, width := make([]int, len(rows)), map[int]int{}, 0
	for i, row := range rows {
		n := len(row.Cells)
		for n > 0 && row.Cells[n-1] == " " {
			n--
		}
		if n > maze.MaxSide {
			return errTooLarge(row.Line)
		}
		if col := slices.IndexFunc(row.Cells, func(cell string) bool { return strings.HasPrefix(cell, "-") }); col >= 0 {
			return unknownSign(row.Line, col, row.Cells[col]) // a negative cost would only look ragged
		}
		if lengths[i], count[n] = n, count[n]+1; count[n] > count[width] {
			width = n
		}
	}
	// Spaces at the ends are floor if they make the rows even, and floor is not written otherwise.
	unlike := func(r source.Row) bool { return len(r.Cells) != len(rows[0].Cells) || slices.Contains(r.Cells, ".") }
	if count[width] < len(rows) && !slices.ContainsFunc(rows, unlike) {
		return nil
	}
	for i, row := range rows {
		if lengths[i] != width {
			row.Cells = row.Cells[:lengths[i]]
			return source.Ragged(row, width)
		}
		rows[i].Cells = row.Cells[:width]
	}
	return nil
}

// listed and lineOf let a snapshot's fields be read as the lines of a file.
func listed(list *source.Value) (lines []source.Line) {
	if list != nil {
		for _, item := range list.Items {
			lines = append(lines, lineOf(item))
		}
	}
	return lines
}

func lineOf(v *source.Value) source.Line {
	if v == nil {
		return source.Line{}
	}
	if strings.ContainsFunc(v.Text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return source.Line{Number: v.Line, Text: source.Clean(v.Text)}
	}
	return source.Line{Number: v.Line, Text: v.Text} // its spaces may be floor
}
