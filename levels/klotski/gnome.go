package klotski

import (
	"slices"
	"strings"

	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// gnomeRows recognises GNOME Klotski's picture of a level: "#" is the frame, "*"
// the hero, "." its target, "-" a gate and a space empty. It returns the rows,
// without the quotes that they have in source code, and the titles above them.
func gnomeRows(lines []source.Line) (rows, titles []source.Line, ok bool) {
	for _, line := range lines {
		text := strings.TrimRight(line.Text, " \t,\\")
		if _, quoted, found := strings.Cut(text, `"`); found && strings.HasSuffix(quoted, `"`) {
			text = strings.TrimRight(strings.TrimSuffix(quoted, `"`), " ")
		}
		framed := strings.Count(text, "#") > 1 || strings.ContainsAny(text, "#") && strings.Contains(text, "-") && !strings.HasPrefix(text, "# ")
		switch {
		case framed || strings.Trim(text, " .#-") == "" && (text != "" || line.Text != strings.TrimSpace(line.Text) || strings.Contains(line.Text, `"`)):
			// A row of spaces may have been stripped, and so dropped as a blank line.
			for len(rows) > 0 && rows[len(rows)-1].Number+1 < line.Number && strings.Trim(text, " .") == "" && len(rows) <= klotski.MaxBoardSide {
				rows = append(rows, source.Line{Number: rows[len(rows)-1].Number + 1})
			}
			rows = append(rows, source.Line{Number: line.Number, Text: text})
		case !line.Filled() && (rows == nil || !strings.Contains(text, "-")):
		case rows == nil:
			titles = append(titles, line)
		default:
			rows = append(rows, source.Line{Number: line.Number, Text: text})
		}
	}
	// Rows of spaces round the picture are only blank lines.
	for len(rows) > 0 && rows[0].Text == "" {
		rows = rows[1:]
	}
	for len(rows) > 0 && rows[len(rows)-1].Text == "" {
		rows = rows[:len(rows)-1]
	}
	var all strings.Builder
	for _, row := range rows {
		all.WriteString(strings.TrimSpace(row.Text) + "\n")
	}
	picture := all.String()
	heroes, targets := strings.Count(picture, "*"), strings.Count(picture, ".")
	spaced := strings.Contains(picture, "* *") || strings.Contains(picture, "# # #") || strings.ContainsAny(picture, ",\t")
	ok = heroes > 0 && targets > 0 && strings.Contains(picture, "##") && !spaced &&
		(strings.Contains(picture, "-") || heroes == targets && strings.Contains(picture, " "))
	return rows, titles, ok
}

func (r reader) readGnome(rows, titles []source.Line) (source.Reading, error) {
	indent, width := indentOf(rows), 0
	g := grid{joined: true}
	var target []klotski.Cell
	for i, line := range rows {
		cells := source.Glyphs(strings.TrimPrefix(line.Text, indent))
		for j, cell := range cells {
			if cell == "." {
				target = append(target, klotski.Cell{Row: i, Col: j})
			}
			if cell == "-" {
				cells[j] = gate
			}
		}
		g.rows, width = append(g.rows, source.Row{Line: line.Number, Cells: cells}), max(width, len(cells))
	}
	if width > 4*klotski.MaxBoardSide {
		return source.Reading{}, draft{rows: len(rows), cols: width, line: rows[0].Number}.checkSize()
	}
	for i, row := range g.rows {
		g.rows[i].Cells = append(row.Cells, make([]string, width-len(row.Cells))...)
	}
	d, err := g.draft(spelling{}, true)
	if err != nil {
		return source.Reading{}, err
	}
	hero, there := d.find("*"), klotski.PieceOn(0, target)
	if hero < 0 { // the star had an accent
		return source.Reading{}, errNoPiece(rows[0], "*")
	}
	if p := d.pieces[hero]; there.Height != p.Height || there.Width != p.Width || there.Shape != p.Shape {
		return source.Reading{}, p.errorf("it has another shape in the goal than on the board")
	}
	d.homes, d.notes = []home{{hero, there.Cell}}, nil
	for _, title := range titles {
		d.title = strings.TrimSpace(title.Text)
		d.notes = append(d.notes, source.Skipped(title.Number, title.Text))
	}
	d.notes = slices.Clip(append(d.notes, i18n.Text("read the rows as GNOME Klotski's, with the dots as the goal")))
	return r.finish(d)
}
