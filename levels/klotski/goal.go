package klotski

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// home is where the goal wants one of a raw board's pieces.
type home struct {
	piece int
	klotski.Cell
}

var (
	rowAndColumn = source.Pattern(`^\D*\d{1,2}\D+\d{1,2}\D*$`)
	slashedPlace = source.Pattern(`^\(?\d{1,2} ?/ ?\d{1,2}\)?$`)
)

// pictured reports whether the goal is drawn, and not given as a row and a column.
func (r reader) pictured() bool {
	goal := r.headers["goal"].Text
	return strings.ContainsAny(goal, "/|") && !slashedPlace().MatchString(goal)
}

func (r reader) pictureRows() []string {
	return strings.FieldsFunc(r.headers["goal"].Text, func(r rune) bool { return r == '/' || r == '|' })
}

// readPicture gives a home to each piece that the goal draws.
func (r reader) readPicture(d *rawBoard) error {
	h, rows := r.headers["goal"], r.pictureRows()
	if !r.pictured() || d.homes != nil {
		return nil
	}
	if len(rows) != d.rows {
		return source.Errorf(h.Number, "the goal has %s, but the board has %d", i18n.Count(len(rows), "%d row", "%d rows"), d.rows)
	}
	drawn := make([][]klotski.Cell, len(d.pieces))
	for row, text := range rows {
		cells := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,;", r) })
		if len(cells) == 1 {
			cells = source.Glyphs(cells[0])
		}
		if len(cells) != d.cols {
			return source.Errorf(h.Number, "row %d of the goal has %s, but the board has %d", row+1, i18n.Count(len(cells), "%d cell", "%d cells"), d.cols)
		}
		for col, cell := range cells {
			if i := d.find(cell); i >= 0 {
				drawn[i] = append(drawn[i], klotski.Cell{Row: row, Col: col})
			} else if isPiece(cell) && !(d.allCars() && (cell == "o" || cell == "x")) {
				return errNoPiece(h, cell)
			}
		}
	}
	d.numbered = true
	for i, cells := range drawn {
		if cells == nil {
			continue
		}
		if err := d.placeOn(i, cells, h.Number); err != nil {
			return err
		}
	}
	if d.homes == nil {
		return source.Errorf(h.Number, "no piece is drawn in the goal")
	}
	return nil
}

// placeOn makes some cells, which were drawn on a line, the home of a piece.
func (d *rawBoard) placeOn(i int, cells []klotski.Cell, line int) error {
	p, there := d.pieces[i], klotski.PieceOn(0, cells)
	if there.Height != p.Height || there.Width != p.Width || there.Shape != p.Shape {
		p.line = cmp.Or(line, p.line)
		return p.errorf("it has another shape in the goal than on the board")
	}
	d.homes = append(d.homes, home{i, there.Cell})
	return nil
}

func errNoPiece(h source.Line, symbol string) error {
	return source.Errorf(h.Number, "there is no piece %q on the board", source.Brief(symbol))
}

// find returns the piece that the file calls by a symbol, or -1. Case counts only
// where it tells two pieces apart.
func (d rawBoard) find(symbol string) int {
	if i := slices.IndexFunc(d.pieces, func(p piece) bool { return p.symbol == symbol }); i >= 0 {
		return i
	}
	return slices.IndexFunc(d.pieces, func(p piece) bool { return strings.EqualFold(symbolOf(p.symbol), symbolOf(symbol)) })
}

// cellOf reads a row and a column, counted from 1.
func cellOf(text string) (klotski.Cell, bool) {
	if n := source.Numbers(text); len(n) == 2 && !strings.Contains(text, ".") {
		return klotski.Cell{Row: n[0] - 1, Col: n[1] - 1}, true
	}
	return klotski.Cell{}, false
}

// goalOf places the hero of a level whose goal is not drawn.
func (r reader) goalOf(d *rawBoard, hero klotski.Piece) (klotski.Cell, error) {
	if h, ok := r.headers["goal"]; ok {
		at, ok := cellOf(h.Text)
		if !ok || strings.HasPrefix(strings.ToLower(h.Text), "c") {
			return at, source.Errorf(h.Number, "the goal is a row and a column, such as \"4 2\", or a picture with / between its rows, not %q", source.Brief(h.Text))
		}
		return at, nil
	}
	if d.goal != nil {
		return *d.goal, nil
	}
	goal, usual := klotski.Cell{Row: d.rows - hero.Height, Col: (d.cols - hero.Width) / 2}, d.rows == classicRows && d.cols == classicCols
	switch (klotski.Layout{Lengthwise: d.lengthwise}).AxisOf(hero) {
	case klotski.Horizontal:
		goal, usual = klotski.Cell{Row: hero.Row, Col: d.cols - hero.Width}, true
	case klotski.Vertical:
		goal.Col, usual = hero.Col, false
	}
	if goal == hero.Cell && d.lengthwise && !r.doc.Declared() {
		return goal, source.Errorf(d.line, "the car to free stands at the usual exit already; place another with --goal, or a line such as \"goal: 3 1\"")
	}
	if !usual || goal == hero.Cell {
		d.Assume(i18n.Text("the goal is at row %d, column %d", goal.Row+1, goal.Col+1), "goal", fmt.Sprint(goal.Row+1, goal.Col+1))
	}
	return goal, nil
}

// alikeOf reads "alike: BCGH DEF". Commas part the pieces of a group whose
// symbols are longer than a letter, as in "10,11,12".
func (r reader) alikeOf(d rawBoard, pieces []klotski.Piece) ([]string, error) {
	h := r.headers["alike"]
	unknown := func(symbol string) bool { return d.find(symbol) < 0 }
	var groups [][]string
	for word := range strings.FieldsFuncSeq(h.Text, func(r rune) bool { return r == ' ' || r == ';' }) {
		if parts := strings.FieldsFunc(word, isComma); len(parts) > 1 && !slices.ContainsFunc(parts, unknown) {
			groups = append(groups, parts)
		} else {
			groups = append(groups, source.Map(parts, source.Glyphs)...)
		}
	}
	var alike []string
	for _, group := range groups {
		if i := slices.IndexFunc(group, unknown); i >= 0 {
			return nil, errNoPiece(h, group[i])
		}
		if len(group) == 1 {
			return nil, source.Errorf(h.Number, "%q is alone in its group; write a group's pieces together, as in \"BCD EF\"", group[0])
		}
		alike = append(alike, string(source.Map(group, func(symbol string) rune { return pieces[d.find(symbol)].Letter })))
	}
	return alike, nil
}

// canonical puts a layout's lists in one order, so that a level has one ID, and a
// search runs alike from a position in play and from its ID.
func canonical(l klotski.Layout) klotski.Layout {
	sortPieces(l.Pieces)
	slices.SortFunc(l.Targets[1:], func(a, b klotski.Target) int { return cmp.Compare(a.Piece, b.Piece) })
	slices.SortFunc(l.Gates, compareCells)
	l.Gates = slices.Compact(l.Gates)
	var alike []string
	for _, group := range l.Alike {
		if letters := slices.Compact(slices.Sorted(slices.Values([]rune(group)))); len(letters) > 1 {
			alike = append(alike, string(letters))
		}
	}
	slices.Sort(alike)
	l.Alike = alike
	return l
}

func compareCells(a, b klotski.Cell) int {
	return cmp.Or(cmp.Compare(a.Row, b.Row), cmp.Compare(a.Col, b.Col))
}
