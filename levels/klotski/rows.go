package klotski

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"puzzlescope/engine/klotski"
	"puzzlescope/levels/source"
)

// The traditional board, which the forms without rows assume.
const classicRows, classicCols = 5, 4

// gridsOf lists the ways to cut lines into cells: a word a cell, and then a
// character a cell.
func gridsOf(lines []source.Line) ([]grid, error) {
	if source.Delimited(lines) {
		rows, err := source.Rows(lines)
		return gridsOfRows(rows), err
	}
	lines = splitJoined(lines)
	words := cut(lines, false)
	grids := []grid{words, cut(lines, true)}
	if len(words.rows) == 1 {
		grids = append(grids, gridsOfRows(words.rows)...)
	}
	return grids, nil
}

// gridsOfRows takes rows that punctuation or JSON has already cut.
func gridsOfRows(rows []source.Row) []grid {
	if len(rows) == 0 {
		return nil
	}
	if cells := rows[0].Cells; len(rows) == 1 && sideOf(len(cells)) > 0 && !slices.ContainsFunc(cells, func(cell string) bool { return !isTile(cell) }) {
		return []grid{{rows: rows}}
	}
	if line, cells := rows[0].Line, rows[0].Filled(); len(rows) == 1 && len(cells) != classicCells && len(cells) > 1 {
		rows = nil
		for _, cell := range cells { // "BAAC, BAAC, ..."
			rows = append(rows, source.Row{Line: line, Cells: []string{cell}})
		}
	}
	g := grid{rows: slices.Clone(rows), joined: !slices.ContainsFunc(rows, func(r source.Row) bool { return len(r.Filled()) > 1 })}
	if g.joined {
		for i, row := range g.rows {
			if cells := row.Filled(); len(cells) == 1 {
				g.rows[i].Cells = source.Glyphs(cells[0])
			}
		}
		if g.width() == 1 {
			g.rows, g.joined = slices.Clone(rows), false
		}
	}
	return []grid{g.withoutMargins()}
}

// splitJoined makes a line of each row in "BAAC/BAAC/...". Rows of equal length
// show that a "# " among them is a wall.
func splitJoined(lines []source.Line) []source.Line {
	var split []source.Line
	for _, line := range lines {
		parts := source.Parts(line.Text, "/|")
		if len(parts) == 1 {
			split = append(split, line)
			continue
		}
		words := len(strings.Fields(parts[0]))
		if slices.ContainsFunc(parts, func(p string) bool { return len(p) != len(parts[0]) }) &&
			(!line.Filled() || words < 3 || slices.ContainsFunc(parts, func(p string) bool { return len(strings.Fields(p)) != words })) {
			parts = source.Parts(source.Uncomment(line.Text), "/|")
		}
		inner := len(strings.TrimSpace(parts[0]))
		airy := !slices.ContainsFunc(parts, func(p string) bool { return len(strings.TrimSpace(p)) != inner }) &&
			slices.ContainsFunc(parts, func(p string) bool { return len(p) != len(parts[0]) })
		for _, part := range parts {
			if airy { // "BAAC / BAAC"
				part = strings.TrimSpace(part)
			}
			split = append(split, source.Line{Number: line.Number, Text: part})
		}
	}
	return split
}

// extents lists how much of a line may be a row: all of it, or what comes
// before any "# " in it.
func extents(text string) []string {
	all := []string{text}
	for i := 0; len(all) <= klotski.MaxBoardSide; i++ {
		n := strings.Index(text[i:], "# ")
		if n < 0 || strings.TrimSpace(text[i+n+1:]) == "" {
			break
		}
		i += n
		all = append(all, text[:i])
	}
	if strings.TrimSpace(text) == "#" {
		all = append(all, "")
	}
	return all
}

// cut makes a grid of lines that have only spaces between their cells, if anything.
func cut(lines []source.Line, joined bool) grid {
	indent := indentOf(lines)
	cells := func(text string) []string {
		if !joined {
			return strings.Fields(text)
		}
		text = strings.TrimRight(strings.TrimPrefix(text, indent), " \t")
		if strings.ContainsFunc(text, isHan) && strings.Contains(text, "  ") && !strings.Contains(strings.ReplaceAll(text, "  ", ""), " ") {
			// Two spaces are as wide as one character, unless each is a cell.
			if narrow := source.Glyphs(strings.ReplaceAll(text, "  ", " ")); len(narrow) >= classicCols {
				return narrow
			}
		}
		return source.Glyphs(text)
	}
	width := widthOf(lines, cells)
	g := grid{joined: joined}
	var texts []string
	for _, line := range lines {
		options := extents(line.Text)
		text := options[min(1, len(options)-1)]
		if i := slices.IndexFunc(options, func(o string) bool { return len(cells(o)) == width }); i >= 0 {
			text = options[i]
		} else if joined && len(source.Glyphs(strings.TrimPrefix(line.Text, indent))) == width {
			text = line.Text // its last cells are spaces
		} else if strings.TrimSpace(text) == "" {
			continue
		}
		g.rows, texts = append(g.rows, source.Row{Line: line.Number, Cells: cells(text)}), append(texts, strings.TrimPrefix(text, indent))
	}
	for i := len(g.rows) - 1; i >= 0; i-- {
		if g.isRemark(i) {
			g.rows, texts = slices.Delete(g.rows, i, i+1), slices.Delete(texts, i, i+1)
		}
	}
	if g.marksEmpty() {
		return g.withoutSpaces(width)
	}
	if !joined {
		g.align(texts, width)
	}
	g.pad(texts, width)
	return g
}

// indentOf returns the spaces that every row starts with.
func indentOf(lines []source.Line) string {
	if filled := slices.DeleteFunc(slices.Clone(lines), func(l source.Line) bool { return !l.Filled() }); len(filled) == 1 &&
		len(source.Glyphs(strings.TrimSpace(filled[0].Text))) < classicCells {
		return "" // they are the first of 20 cells
	}
	indent, found := "", false
	for _, line := range lines {
		text := strings.TrimLeft(line.Text, " \t")
		if own := line.Text[:len(line.Text)-len(text)]; source.Uncomment(text) != "" && (!found || len(own) < len(indent)) {
			indent, found = own, true
		}
	}
	return indent
}

// widthOf returns the number of cells that most lines can have. A line that
// cannot hold a comment counts for more.
func widthOf(lines []source.Line, cells func(string) []string) int {
	votes, width := map[int]int{}, 0
	for _, line := range lines {
		options := extents(line.Text)
		for _, option := range options {
			if n := len(cells(option)); n > 0 && len(options) == 1 {
				votes[n] += 2 * len(lines)
			} else if n > 0 {
				votes[n]++
			}
		}
	}
	for n := range votes {
		if cmp.Or(votes[n]-votes[width], n-width) > 0 {
			width = n
		}
	}
	return width
}

// withoutSpaces drops blank lines, uneven indents and comments as short as "# ok"
// from a grid in which spaces are not needed for empty cells.
func (g grid) withoutSpaces(width int) grid {
	g.rows = slices.DeleteFunc(g.rows, func(r source.Row) bool { return len(r.Cells) == 0 })
	for i := len(g.rows) - 1; i >= 0; i-- {
		if cells := g.rows[i].Cells; len(cells) > 2 && cells[0] == "#" && cells[1] == " " && g.standsOut(i) {
			g.rows = slices.Delete(g.rows, i, i+1)
		}
	}
	for i := range g.rows {
		for row := &g.rows[i]; len(row.Cells) > width && strings.TrimSpace(row.Cells[0]) == ""; {
			row.Cells = row.Cells[1:]
		}
	}
	return g
}

// isRemark tells a comment from a row that begins with a wall: it has words, and
// the rows have only letters and numbers.
func (g grid) isRemark(row int) bool {
	prose := func(cell string) bool { return isWord(cell) && isPiece(cell) && !isNumber(cell) }
	commented := func(r source.Row) bool { return len(r.Cells) > 0 && r.Cells[0] == "#" }
	return commented(g.rows[row]) && slices.ContainsFunc(g.rows[row].Cells, prose) &&
		!slices.ContainsFunc(g.rows, func(r source.Row) bool { return !commented(r) && slices.ContainsFunc(r.Cells, prose) }) &&
		slices.ContainsFunc(g.rows, func(r source.Row) bool {
			return !slices.ContainsFunc(r.Cells, prose) && slices.ContainsFunc(r.Cells, isPiece)
		})
}

// align finds the gaps in short rows of words, from the columns of a full row.
func (g grid) align(texts []string, width int) {
	columns := func(text string) (starts []int) {
		for i := range text {
			if text[i] != ' ' && (i == 0 || text[i-1] == ' ') {
				starts = append(starts, uniseg.StringWidth(text[:i]))
			}
		}
		return starts
	}
	full := slices.IndexFunc(g.rows, func(r source.Row) bool { return len(r.Cells) == width })
	if full < 0 || width > classicCells {
		return
	}
	places := columns(texts[full])
	for i, row := range g.rows {
		if len(row.Cells) >= width {
			continue
		}
		var cells []string
		for j, start := range columns(texts[i]) {
			at := slices.Index(places, start)
			if at < len(cells) || j >= len(row.Cells) {
				cells = row.Cells
				break
			}
			cells = append(append(cells, make([]string, at-len(cells))...), row.Cells[j])
		}
		g.rows[i].Cells = cells
	}
}

// pad fills short rows with the empty cells that their trailing spaces stand
// for. Editors strip such spaces, but a short row may also be a slip, so those
// are put back only where that leaves the usual two empty cells or fewer.
func (g *grid) pad(texts []string, width int) {
	if len(g.rows) == 1 {
		if n := len(g.rows[0].Cells); g.joined && n >= classicCells-2 && n < classicCells {
			width = classicCells
		}
	}
	empty := len(g.rows) * width
	for _, row := range g.rows {
		empty -= len(slices.DeleteFunc(slices.Clone(row.Cells), isEmpty))
	}
	for i, row := range g.rows {
		missing := width - len(row.Cells)
		spaced := g.joined && len(texts[i])-len(strings.TrimRight(texts[i], " ")) >= missing
		if missing > 0 && (spaced || empty <= 2) {
			g.rows[i].Cells = append(row.Cells, make([]string, missing)...)
			if !spaced {
				g.padded = row.Line
			}
		}
	}
}
