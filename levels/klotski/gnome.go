package klotski

import (
	"cmp"
	"math"
	"strings"

	"puzzlescope/engine/klotski"
	"puzzlescope/levels/source"
)

var (
	inQuotes = source.Pattern(`^[^"]*"(.*)"[\s,\\]*$`) // as in the game's source code
	isDrawn  = source.Pattern(`#.*[#-]|-.*#|^[ .#-]*$`)
)

// gnomeRows returns the lines of a picture without their indent, and the titles above them.
func gnomeRows(lines []source.Line) (rows []source.Row, titles []source.Line) {
	indent, blank := math.MaxInt, 0
	for _, line := range lines {
		text := strings.TrimRight(inQuotes().ReplaceAllString(line.Text, "$1"), " \t")
		switch {
		case text == "":
			blank++
		case !isDrawn().MatchString(text) && !line.Filled():
		case !isDrawn().MatchString(text) && rows == nil:
			titles = append(titles, line)
		default:
			if rows == nil {
				blank = 0
			} else if strings.Trim(text, " .") == "" { // an editor may have stripped the rows of spaces
				blank = line.Number - rows[len(rows)-1].Line - 1
			}
			rows, blank = append(append(rows, make([]source.Row, min(blank, klotski.MaxBoardSide))...), source.Row{Line: line.Number, Text: text}), 0
			indent = min(indent, len(text)-len(strings.TrimLeft(text, " \t")))
		}
	}
	for i, row := range rows {
		rows[i].Cells = source.Glyphs(strings.ReplaceAll(row.Text[min(indent, len(row.Text)):], "-", gate))
	}
	return rows, titles
}

// gnome reads GNOME Klotski's picture of a level: "#" is the frame, "*" the hero,
// "." its target, "-" a gate and a space empty.
func (r reader) gnome() (rawBoard, error) {
	rows, titles := gnomeRows(r.doc.Lines)
	picture := strings.Join(source.Map(rows, func(row source.Row) string { return strings.TrimSpace(row.Text) }), "\n")
	count := func(part string) int { return strings.Count(picture, part) }
	spaced := count("* *") > 0 || count("# # #") > 0 || strings.ContainsAny(picture, ",\t")
	gated := count("-") > 0 || count("*") == count(".") && count(" ") > 0
	if count("*") == 0 || count(".") == 0 || count("##") == 0 || spaced || !gated || r.aimed() || r.doc.Has("hero") {
		return rawBoard{}, source.ErrNoFit
	}
	width := source.Widest(rows)
	if err := (rawBoard{rows: len(rows), cols: width, line: rows[0].Line}).checkSize(); err != nil {
		return rawBoard{}, err
	}
	var target []klotski.Cell
	for i, row := range rows {
		for j, cell := range row.Cells {
			if cell == "." {
				target = append(target, klotski.Cell{Row: i, Col: j})
			}
		}
		rows[i].Cells = append(row.Cells, make([]string, width-len(row.Cells))...)
	}
	r.table, r.bent = source.Table{Above: titles}, true
	d, err := r.rawBoardOf(rows, spelling{})
	hero := d.find("*")
	if err != nil || hero < 0 { // the star may have had an accent
		return d, cmp.Or(err, source.ErrNoFit)
	}
	d.note("read the rows as GNOME Klotski's, with the dots as the goal")
	return d, d.placeOn(hero, target, d.pieces[hero].line)
}
