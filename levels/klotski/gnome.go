package klotski

import (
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

func (r reader) gnome() (draft, error) {
	lines, titles, ok := gnomeRows(r.doc.Lines)
	if !ok || r.aimed() || r.doc.Has("hero") {
		return draft{}, source.ErrNoFit
	}
	indent := len(lines[0].Text)
	for _, line := range lines {
		if text := strings.TrimLeft(line.Text, " \t"); text != "" {
			indent = min(indent, len(line.Text)-len(text))
		}
	}
	var rows []source.Row
	var target []klotski.Cell
	for i, line := range lines {
		cells := source.Glyphs(line.Text[min(indent, len(line.Text)):])
		for j, cell := range cells {
			if cell == "." {
				target = append(target, klotski.Cell{Row: i, Col: j})
			}
			if cell == "-" {
				cells[j] = gate
			}
		}
		rows = append(rows, source.Row{Line: line.Number, Cells: cells})
	}
	width := source.Widest(rows)
	if err := (draft{rows: len(rows), cols: width, line: rows[0].Line}).checkSize(); err != nil {
		return draft{}, err
	}
	for i, row := range rows {
		rows[i].Cells = append(row.Cells, make([]string, width-len(row.Cells))...)
	}
	r.table, r.bent = source.Table{Above: titles}, true
	d, err := r.draftOf(rows, spelling{})
	if err != nil {
		return d, err
	}
	hero := d.find("*")
	if hero < 0 { // the star had an accent
		return d, errNoPiece(lines[0], "*")
	}
	d.notes = append(d.notes, i18n.Text("read the rows as GNOME Klotski's, with the dots as the goal"))
	return d, d.placeOn(hero, target, d.pieces[hero].line)
}
