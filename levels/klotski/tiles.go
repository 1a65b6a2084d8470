package klotski

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// The usual goals of numbered tiles, by where the blank ends.
const (
	goalLast  = "last"
	goalFirst = "first"
	goalSnail = "snail"
)

// Goals lists the goals of numbered tiles that have a name.
func Goals() []string { return []string{goalLast, goalFirst, goalSnail} }

func isTileBlank(cell string) bool {
	return isEmpty(cell) || slices.Contains([]string{"x", "*", "b", "blank", "-1"}, strings.ToLower(cell))
}

func isTile(cell string) bool { return source.IsNumber(cell) || isTileBlank(cell) }

// areTiles recognises numbers that differ, allowing for a slip or two. Larger
// pieces and colours repeat theirs.
func areTiles(cells []string) bool {
	tiles := source.Without(cells, isTileBlank)
	numbers := source.Only(tiles, source.IsNumber)
	distinct := len(source.Tally(numbers))
	return distinct >= 3 && distinct >= len(tiles)-2 && 4*distinct >= 3*len(tiles) && len(cells)-len(tiles) <= max(2, distinct/4)
}

var (
	sizeLine   = source.Pattern(`(?i)^[^\pL\d]*((size|n)[^\pL\d]*)?\d+(\s*[x×, ]\s*\d+)?[^\pL\d]*$`)
	speaksGoal = source.Pattern(`(?i)goal|target|final|snail|spiral|blank (first|last)|目标|终点|(\d+[ ,]+){8}`)
)

// tiles reads the numbers 1 to n, in a grid or on one line, perhaps under their size.
func (r reader) tiles() (rawBoard, error) {
	t := r.table
	sized := source.Find(sizeLine(), t.Above) > 0
	var size []string
	for len(t.Rows) > 1 && sizeLine().MatchString(t.Rows[0].Text) && len(t.Rows[0].Filled()) < len(t.Rows[len(t.Rows)-1].Filled()) && !r.hasGapAtTop(t.Rows) {
		size, t.Rows, sized = append(size, t.Rows[0].Filled()...), t.Rows[1:], true
	}
	r.table = t
	rows := source.Without(cropped(r.cells()), source.Row.IsGap)
	if line := secondTiles(rows); line > 0 {
		return rawBoard{}, source.SecondBoard(line)
	}
	flat := len(rows) == 1
	if side := int(math.Sqrt(float64(len(source.Cells(rows))))); flat && side > 2 && side*side == len(rows[0].Cells) {
		rows = fold(rows[0], side)
	}
	goal := r.headers["goal"]
	if len(rows) < 2 || source.Width(rows) < 2 || !areTiles(source.Cells(rows)) || rowAndColumn().MatchString(goal.Text) ||
		!r.aimed() && r.doc.Has("hero") || r.pictured() && !flat && !sized && goal.Number > 0 {
		return rawBoard{}, source.ErrNoFit
	}
	d, err := r.numbered(rows)
	if err != nil {
		return d, err
	}
	if given := strings.Join(size, " "); len(size) == 2 && given != fmt.Sprint(d.rows, d.cols) && given != fmt.Sprint(d.cols, d.rows) {
		return d, source.AtBest(source.Errorf(d.line, "the numbers %s above these tiles are not their size", given))
	}
	// Slashes are our own way to put a grid on one line.
	oneLine := rows[0].Line == rows[len(rows)-1].Line && (len(t.Lines) != 1 || !strings.Contains(t.Lines[0].Text, "/"))
	spoken := source.Find(speaksGoal(), t.Above, t.Comments, t.Below) > 0 || slices.ContainsFunc(t.Below, func(l source.Line) bool { return strings.ContainsAny(l.Text, "0123456789") })
	switch {
	case r.aimed():
	case flat || sized || oneLine && !r.doc.Declared() || spoken && !r.doc.Declared():
		return d, &source.Question{Why: i18n.Text("programs differ on the goal of tiles that are written so"), Header: "goal", Values: Goals(), Show: atHome}
	default:
		goal.Text = goalLast
		blankLast := i18n.Text("the tiles end in order with the blank last")
		d.Assumed = append(d.Assumed, source.Assumption{Value: goalLast, Question: source.Question{Why: blankLast, Header: "goal", Values: Goals()[1:], Show: atHome}})
	}
	return d, d.arrange(goal)
}

// hasGapAtTop tells a first row that lacks its blank from a size line.
func (r reader) hasGapAtTop(rows []source.Row) bool {
	cells := source.Cells(rows)
	return !slices.ContainsFunc(source.Row{Cells: cells}.Filled(), isTileBlank) && len(source.Tally(cells)) == len(cells)
}

// secondTiles returns the line on which the same tiles begin again, or 0.
func secondTiles(rows []source.Row) int {
	rows = source.Without(rows, func(row source.Row) bool { return len(row.Cells) < 2 || !source.All(row.Cells, isTile) })
	half := len(rows) / 2
	start, goal := slices.Sorted(slices.Values(source.Cells(rows[:half]))), slices.Sorted(slices.Values(source.Cells(rows[half:])))
	if len(start) < 6 || !areTiles(start) || !slices.Equal(start, goal) {
		return 0
	}
	return rows[half].Line
}

// numbered makes a piece of each number, and names one that is out of place.
func (r reader) numbered(rows []source.Row) (rawBoard, error) {
	d := r.newRawBoard(len(rows), source.Width(rows), rows[0].Line)
	d.numbered, d.rule = true, klotski.RuleStep
	cells, full := d.rows*d.cols, !has(rows, isTileBlank)
	for y, row := range rows {
		// A spreadsheet leaves out an empty cell at the end of a row.
		if len(row.Cells) != d.cols && (len(row.Cells) != d.cols-1 || !full || len(source.Cells(rows)) != cells-1 || !r.table.Delimited) {
			return d, source.Ragged(row, d.cols)
		}
		for x, cell := range row.Cells {
			switch n := source.Atoi(cell); {
			case isTileBlank(cell):
			case n < 1 || !source.IsNumber(cell):
				return d, source.Errorf(row.Line, "%q is not the number of a tile", source.Brief(cell))
			case n == cells && full:
				d.note("read %s as a blank", cell)
			default:
				d.pieces = append(d.pieces, pieceOf(strconv.Itoa(n), row.Line, klotski.Cell{Row: y, Col: x}))
			}
		}
	}
	if err := d.checkSize(); err != nil {
		return d, err
	}
	missing := 1
	for d.find(strconv.Itoa(missing)) >= 0 {
		missing++
	}
	for i, p := range d.pieces {
		switch {
		case d.find(p.symbol) != i:
			return d, source.Errorf(p.line, "tile %s is there twice, and %d is missing", p.String(), missing)
		case source.Atoi(p.symbol) > len(d.pieces):
			return d, source.Errorf(p.line, "there is a tile %s, but no %d", p.String(), missing)
		}
	}
	return d, nil
}

// arrange gives each tile its home, in a goal that is named or that lists the tiles.
func (d *rawBoard) arrange(goal source.Line) error {
	cells := d.rows * d.cols
	places := make([]int, cells) // of tile 1, tile 2 and so on
	for i := range places {
		places[i] = i
	}
	switch strings.ToLower(goal.Text) {
	case goalLast:
	case goalFirst:
		places = places[cells-len(d.pieces):]
	case goalSnail:
		places = spiral(d.rows, d.cols)
	default:
		listed := strings.FieldsFunc(goal.Text, func(r rune) bool { return strings.ContainsRune(" \t,;/|[](){}\"", r) })
		if len(listed) < cells {
			listed = source.Glyphs(strings.Join(listed, ""))
		}
		for i := range d.pieces {
			places[i] = slices.IndexFunc(listed, func(cell string) bool { return strings.TrimLeft(cell, "0") == strconv.Itoa(i+1) })
		}
		spare := source.Count(listed, func(cell string) bool { return isTileBlank(cell) || cell == strconv.Itoa(cells) })
		if len(listed) != cells || slices.Contains(places, -1) || spare != cells-len(d.pieces) {
			return source.Errorf(goal.Number, "the goal of these tiles is last, first, snail, or each of them and the blank in order, not %q", source.Brief(goal.Text))
		}
	}
	for i, p := range d.pieces {
		place := places[source.Atoi(p.symbol)-1]
		d.homes = append(d.homes, home{i, klotski.Cell{Row: place / d.cols, Col: place % d.cols}})
	}
	return nil
}

// spiral lists the cells of a board clockwise from the top left, and inwards.
func spiral(rows, cols int) []int {
	var places []int
	steps, lengths := []int{1, cols, -1, -cols}, []int{cols, rows - 1}
	for turn, at := 0, -1; lengths[turn%2] > 0; turn++ {
		for range lengths[turn%2] {
			at += steps[turn%4]
			places = append(places, at)
		}
		lengths[turn%2]--
	}
	return places
}

// atHome returns a position of tiles as it must end.
func atHome(p engine.Position) engine.Position {
	l := p.(*klotski.Position).Layout()
	l.Pieces = l.Homes()
	if solved, err := klotski.New(l); err == nil {
		return solved
	}
	return p
}

// inOrder reports whether a layout is tiles that must end in order, with the blank last.
func inOrder(l klotski.Layout) bool {
	targets := l.Targets
	if len(targets) != len(l.Pieces) || len(l.Pieces) != l.Rows*l.Cols-1 || len(l.Walls) > 0 {
		return false
	}
	for i, t := range targets {
		if t.Piece != klotski.Tile(i+1) || t.Row*l.Cols+t.Col != i {
			return false
		}
	}
	return true
}
