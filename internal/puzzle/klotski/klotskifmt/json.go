package klotskifmt

import (
	"cmp"
	"slices"

	"puzzlescope/engine/klotski"
	"puzzlescope/internal/i18n"
	"puzzlescope/internal/puzzle/source"
)

func (r reader) readJSON(root *source.Value) (source.Reading, error) {
	list := root.Field("pieces", "blocks")
	if root.Kind == source.Array && len(root.Items) > 0 && root.Items[0].Field("row", "position", "y") != nil {
		list = root
	}
	if list == nil {
		return r.readJSONGrid(root)
	}
	d, err := draftOf(root, list)
	if err != nil {
		return source.Reading{Likeness: 1}, err
	}
	reading, err := r.finish(d)
	reading.Likeness = 1
	return reading, err
}

// readJSONGrid reads a list of rows, alone or as the only thing in an object.
func (r reader) readJSONGrid(root *source.Value) (source.Reading, error) {
	list := cmp.Or(root.Field("board", "grid", "layout"), root)
	more := slices.ContainsFunc(root.Items, func(v *source.Value) bool { return v != list && v.Kind > source.Scalar })
	if list.Kind != source.Array || len(list.Items) == 0 || list != root && (more || root.Field("goal", "capacity") != nil) {
		return source.Reading{}, source.Errorf(root.Line, "found no \"tubes\", \"pieces\" or \"blocks\" in this JSON")
	}
	rows, err := list.Rows()
	if err != nil {
		return source.Reading{}, err
	}
	return r.readGrids(gridsOfRows(rows))
}

func draftOf(root, list *source.Value) (draft, error) {
	d := draft{rows: classicRows, cols: classicCols, line: list.Line, heroFirst: list.Name() == "blocks"}
	size := cmp.Or(root.Field("boardsize", "size", "board"), root)
	if err := pair(size, &d.rows, &d.cols, heights, widths, size == root); err != nil {
		return d, err
	}
	if v := root.Field("escapepoint", "goal"); v != nil {
		d.goal = new(klotski.Cell)
		if err := pair(v, &d.goal.Row, &d.goal.Col, rowNames, colNames, false); err != nil {
			return d, err
		}
	}
	if v := root.Field("exit", "target"); v != nil && d.goal == nil {
		d.notes = append(d.notes, i18n.Text("skipped %q; only \"escapePoint\" moves the goal", v.Key))
	}
	for _, v := range cmp.Or(root.Field("walls"), new(source.Value)).Items {
		var wall klotski.Cell
		if err := pair(v, &wall.Row, &wall.Col, rowNames, colNames, false); err != nil {
			return d, err
		}
		if !slices.Contains(d.walls, wall) {
			d.walls = append(d.walls, wall)
		}
		if len(d.walls) > klotski.MaxSide*klotski.MaxSide {
			break // some are off the board, as the engine will say
		}
	}
	slices.SortFunc(d.walls, func(a, b klotski.Cell) int { return cmp.Or(cmp.Compare(a.Row, b.Row), cmp.Compare(a.Col, b.Col)) })
	for i, v := range list.Items {
		p := piece{number: i + 1, line: v.Line, symbol: cmp.Or(v.Field("id").String(), v.Key), kind: v.Field("type").String()}
		p.Name = source.Brief(v.Field("name").String())
		if len([]rune(p.Name)) > 1 {
			p.Name = cmp.Or(traditionalName(p.Name), p.Name)
		}
		if pair(cmp.Or(v.Field("shape"), v), &p.Height, &p.Width, heights, widths, false) != nil {
			return d, p.errorf("it needs \"h\" and \"w\", or a \"shape\", in whole numbers")
		}
		if pair(cmp.Or(v.Field("position"), v), &p.Row, &p.Col, rowNames, colNames, false) != nil {
			return d, p.errorf("it needs \"row\" and \"col\", or a \"position\", in whole numbers")
		}
		d.pieces = append(d.pieces, p)
	}
	return d, d.checkSize()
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
