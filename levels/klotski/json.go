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
func (r reader) jsonPieces() (rawBoard, error) {
	root := r.doc.JSON
	list := root.Field("pieces", "blocks")
	if root != nil && root.Kind == source.Array && len(root.Items) > 0 && root.Items[0].Field("row", "position", "y") != nil {
		list = root
	}
	if list == nil {
		return rawBoard{}, source.ErrNoFit
	}
	d := rawBoard{rows: classicRows, cols: classicCols, line: list.Line, heroFirst: list.Name() == "blocks"}
	var errSize, errGoal, errWalls, errGates error
	if size := cmp.Or(root.Field("boardsize", "size", "board"), root); size != root || cmp.Or(root.Field(heights...), root.Field(widths...)) != nil {
		d.rows, d.cols, errSize = pair(size, heights, widths)
	}
	if v := root.Field("escapepoint", "goal"); v != nil && !isPicture(v) {
		d.goal = new(klotski.Cell)
		d.goal.Row, d.goal.Col, errGoal = pair(v, rowNames, colNames)
	}
	if v := root.Field("exit", "target"); v != nil && d.goal == nil && !r.aimed() {
		d.Assume(i18n.Text("%q does not move the goal, as \"escapePoint\" would", v.Key), "goal", "default")
	}
	d.walls, errWalls = cellsIn(root.Field("walls"))
	d.gates, errGates = cellsIn(root.Field("gates"))
	if err := cmp.Or(errSize, errGoal, errWalls, errGates); err != nil {
		return d, err
	}
	for i, v := range list.Items {
		p := piece{number: i + 1, line: v.Line, symbol: cmp.Or(v.Field("id").String(), v.Key), kind: v.Field("type").String()}
		if err := p.read(v); err != nil {
			return d, err
		}
		d.pieces = append(d.pieces, p)
	}
	return d, d.checkSize()
}

// read takes a piece's place, shape, name and directions from JSON.
func (p *piece) read(v *source.Value) error {
	cells, err := cellsIn(v.Field("cells"))
	if err != nil {
		return err
	}
	if cells != nil {
		p.Piece = klotski.PieceOn(0, cells)
	} else if p.Height, p.Width, err = pair(cmp.Or(v.Field("shape"), v), heights, widths); err != nil {
		return p.errorf("it needs \"h\" and \"w\", or a \"shape\", in whole numbers")
	} else if p.Row, p.Col, err = pair(cmp.Or(v.Field("position"), v), rowNames, colNames); err != nil {
		return p.errorf("it needs \"row\" and \"col\", or a \"position\", in whole numbers")
	}
	if p.Name = source.Brief(v.Field("name").String()); len([]rune(p.Name)) > 1 {
		p.Name = cmp.Or(traditionalName(p.Name), p.Name)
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
		row, col, err := pair(v, rowNames, colNames)
		if err != nil {
			return nil, err
		}
		cells = append(cells, klotski.Cell{Row: row, Col: col})
	}
	slices.SortFunc(cells, compareCells)
	cells = slices.Compact(cells)
	// Of more cells than any board has, one is enough for the engine to refuse.
	return cells[:min(len(cells), klotski.MaxBoardSide*klotski.MaxBoardSide+1)], nil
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
			cells := source.Map(item.Items, func(cell *source.Value) string { return cmp.Or(cell.Text, ".") })
			parts = append(parts, item.Text+strings.Join(cells, within))
		}
		headers[name] = source.Line{Number: v.Line, Text: strings.Trim(strings.Join(parts, between), between)}
	}
	return headers
}

// isPicture tells a drawn goal from a row and a column.
func isPicture(v *source.Value) bool {
	return strings.Contains(v.Text, "/") || slices.Contains(Goals(), v.Text) || v.Kind == source.Array && (len(v.Items) > 2 || !source.All(v.Items, isInt))
}

func isInt(v *source.Value) bool { return source.IsNumber(strings.TrimPrefix(v.String(), "-")) }

// What the fields that hold sizes and places may be called.
var (
	heights, widths    = []string{"h", "height", "rows", "boardheight", "boardrows"}, []string{"w", "width", "cols", "columns", "boardwidth"}
	rowNames, colNames = []string{"row", "y", "top", "r"}, []string{"col", "column", "x", "left", "c"}
)

// pair reads two numbers from a list, or from the named fields of an object.
func pair(v *source.Value, downNames, acrossNames []string) (down, across int, err error) {
	both := []*source.Value{v.Field(downNames...), v.Field(acrossNames...)}
	if v.Kind == source.Array {
		both = v.Items
	}
	if len(both) != 2 || !source.All(both, isInt) {
		return 0, 0, source.Errorf(v.Line, "expected two whole numbers, down and then across")
	}
	return source.Atoi(both[0].Text), source.Atoi(both[1].Text), nil
}
