package klotski

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// jsonTable cuts a list of rows or of cells, alone or as the only one in an object.
func (r reader) jsonTable() (source.Table, error) {
	root := r.doc.JSON
	list := cmp.Or(root.Field("board", "grid", "layout", "tiles", "start", "initial"), root)
	if list.Kind == source.Scalar {
		return (&source.Document{Lines: []source.Line{{Number: list.Line, Text: list.Text}}}).Table(false)
	}
	more := slices.ContainsFunc(root.Items, func(v *source.Value) bool {
		_, known := r.headers[v.Name()]
		return v != list && !known && (v.Kind > source.Scalar || v.Name() == "goal" || v.Name() == "capacity")
	})
	if list.Kind != source.Array || len(list.Items) == 0 || list != root && more {
		return source.Table{}, source.ErrNoFit
	}
	t, err := list.Table()
	if err != nil {
		return t, source.ErrNoFit
	}
	if cells := source.Cells(t.Rows); len(cells) == len(t.Rows) && source.All(cells, func(cell string) bool { return isTile(cell) && len(cell) < 3 || len(cell) == 1 }) {
		t = source.Table{Rows: []source.Row{{Line: list.Line, Cells: cells}}}
	}
	return t, nil
}

// jsonPieces reads a list of pieces, each with its place and shape.
func (r reader) jsonPieces() (draft, error) {
	root := r.doc.JSON
	list := root.Field("pieces", "blocks")
	if root != nil && root.Kind == source.Array && len(root.Items) > 0 && root.Items[0].Field("row", "position", "y") != nil {
		list = root
	}
	if list == nil {
		return draft{}, source.ErrNoFit
	}
	d := draft{rows: classicRows, cols: classicCols, line: list.Line, heroFirst: list.Name() == "blocks"}
	size := cmp.Or(root.Field("boardsize", "size", "board"), root)
	if err := pair(size, &d.rows, &d.cols, heights, widths, size == root); err != nil {
		return d, err
	}
	if v := root.Field("escapepoint", "goal"); v != nil && !isPicture(v) {
		d.goal = new(klotski.Cell)
		if err := pair(v, &d.goal.Row, &d.goal.Col, rowNames, colNames, false); err != nil {
			return d, err
		}
	}
	if v := root.Field("exit", "target"); v != nil && d.goal == nil && !r.aimed() {
		d.assumed = append(d.assumed, source.Assumption{Header: "goal", Value: "default", Clause: i18n.Text("%q does not move the goal, as \"escapePoint\" would", v.Key)})
	}
	var errWalls, errGates error
	d.walls, errWalls = cellsIn(root.Field("walls"))
	d.gates, errGates = cellsIn(root.Field("gates"))
	if err := cmp.Or(errWalls, errGates); err != nil {
		return d, err
	}
	for i, v := range list.Items {
		p := piece{number: i + 1, line: v.Line, symbol: cmp.Or(v.Field("id").String(), v.Key), kind: v.Field("type").String()}
		p.Name = source.Brief(v.Field("name").String())
		if len([]rune(p.Name)) > 1 {
			p.Name = cmp.Or(traditionalName(p.Name), p.Name)
		}
		if err := p.read(v); err != nil {
			return d, err
		}
		d.pieces = append(d.pieces, p)
	}
	return d, d.checkSize()
}

// read takes a piece's place, shape and directions from JSON.
func (p *piece) read(v *source.Value) error {
	cells, err := cellsIn(v.Field("cells"))
	switch {
	case err != nil:
		return err
	case cells != nil:
		name := p.Name
		p.Piece = klotski.PieceOn(0, cells)
		p.Name = name
	case pair(cmp.Or(v.Field("shape"), v), &p.Height, &p.Width, heights, widths, false) != nil:
		return p.errorf("it needs \"h\" and \"w\", or a \"shape\", in whole numbers")
	case pair(cmp.Or(v.Field("position"), v), &p.Row, &p.Col, rowNames, colNames, false) != nil:
		return p.errorf("it needs \"row\" and \"col\", or a \"position\", in whole numbers")
	}
	axis, ok := axisOf(v.Field("directions"))
	if !ok {
		return p.errorf("its \"directions\" must come in opposite pairs: 0 and 2 for down and up, 1 and 3 for right and left")
	}
	p.Axis = axis
	return nil
}

// cellsIn reads a list of places, which may be missing.
func cellsIn(list *source.Value) ([]klotski.Cell, error) {
	var cells []klotski.Cell
	for _, v := range cmp.Or(list, new(source.Value)).Items {
		var at klotski.Cell
		if err := pair(v, &at.Row, &at.Col, rowNames, colNames, false); err != nil {
			return nil, err
		}
		if !slices.Contains(cells, at) {
			cells = append(cells, at)
		}
		if len(cells) > klotski.MaxBoardSide*klotski.MaxBoardSide {
			break // some are off the board, as the engine will say
		}
	}
	slices.SortFunc(cells, compareCells)
	return cells, nil
}

// withFields adds the fields of a JSON level that stand for this game's headers.
// A goal may be drawn in one string, or in a list of rows.
func withFields(headers map[string]source.Line, root *source.Value) map[string]source.Line {
	headers = maps.Clone(headers)
	for _, name := range []string{"slide", "shapes", "alike", "goal"} {
		v := root.Field(name)
		if flag, ok := headers[name]; v == nil || name == "goal" && !isPicture(v) || ok && flag.Number == 0 {
			continue
		}
		between, within := " ", ","
		if name == "goal" && !source.All(v.Items, func(cell *source.Value) bool {
			return cell.Kind != source.Array && len(cell.Text) < 3 && isTile(cell.Text)
		}) {
			between, within = "/", " "
		}
		parts := []string{v.Text}
		for _, item := range v.Items {
			cells := []string{item.Text}
			for _, cell := range item.Items {
				cells = append(cells, cmp.Or(cell.Text, "."))
			}
			parts = append(parts, strings.Trim(strings.Join(cells, within), within))
		}
		headers[name] = source.Line{Number: v.Line, Text: strings.Trim(strings.Join(parts, between), between)}
	}
	return headers
}

// isPicture tells a drawn goal from a row and a column.
func isPicture(v *source.Value) bool {
	return strings.Contains(v.Text, "/") || slices.Contains(Goals(), v.Text) || v.Kind == source.Array && slices.ContainsFunc(v.Items, func(row *source.Value) bool {
		_, err := row.Int()
		return err != nil || len(v.Items) > 2
	})
}

// names are what a JSON field may be called.
type names []string

// The fields that hold sizes and places.
var (
	heights, widths    = names{"h", "height", "rows", "boardheight", "boardrows"}, names{"w", "width", "cols", "columns", "boardwidth"}
	rowNames, colNames = names{"row", "y", "top", "r"}, names{"col", "column", "x", "left", "c"}
)

// pair reads two numbers from a list, or from the named fields of an object.
func pair(v *source.Value, down, across *int, downNames, acrossNames names, optional bool) (err error) {
	first, second := v.Field(downNames...), v.Field(acrossNames...)
	if optional && first == nil && second == nil {
		return nil
	}
	if v.Kind == source.Array && len(v.Items) == 2 {
		first, second = v.Items[0], v.Items[1]
	}
	if first != nil && second != nil {
		var errAcross error
		*down, err = first.Int()
		*across, errAcross = second.Int()
		if err == nil && errAcross == nil {
			return nil
		}
	}
	return source.Errorf(v.Line, "expected two whole numbers, down and then across")
}
