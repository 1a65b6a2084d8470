package klotski

import (
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// sideOf returns the side of the square that a lone row of n tiles makes, or 0.
func sideOf(n int) int {
	for side := 3; side <= klotski.MaxBoardSide; side++ {
		if side*side == n {
			return side
		}
	}
	return 0
}

func isTileBlank(cell string) bool {
	return isEmpty(cell) || slices.Contains([]string{"x", "*", "blank"}, strings.ToLower(cell))
}

func isTile(cell string) bool { return isNumber(cell) || isTileBlank(cell) }

// tiles reads a grid of the numbers 1 to n, whose goal is to have them in order.
func (g grid) tiles() (draft, error) {
	g.rows = slices.DeleteFunc(slices.Clone(g.rows), isGap)
	if len(g.rows) == 1 && sideOf(len(g.rows[0].Cells)) > 0 {
		g.rows = fold(g.rows[0], sideOf(len(g.rows[0].Cells)))
	}
	if len(g.rows) < 2 || g.width() < 2 || g.marksEmpty() && g.has(func(cell string) bool { return cell == " " }) {
		return draft{}, errNoCode
	}
	d := draft{rows: len(g.rows), cols: g.width(), line: g.rows[0].Line, title: g.title, numbered: true, rule: klotski.RuleStep, likeness: 1}
	d.notes = slices.Clone(g.notes)
	seen, blanks := map[int]bool{}, 0
	var strays []error
	for r, row := range g.rows {
		for c, cell := range row.Cells {
			if isTileBlank(cell) {
				blanks++
				continue
			}
			if !isNumber(cell) {
				strays = append(strays, source.Errorf(row.Line, "%q is not the number of a tile", source.Brief(cell)))
				continue
			}
			n, _ := strconv.Atoi(cell)
			seen[n] = true
			d.pieces = append(d.pieces, pieceOf(strconv.Itoa(n), row.Line, klotski.Cell{Row: r, Col: c}))
		}
	}
	// Larger pieces and colours repeat their numbers, and a slip repeats only one or two.
	if len(seen) < 3 || len(seen) < len(d.pieces)-2 || 4*len(seen) < 3*len(d.pieces) || blanks > max(2, len(seen)/4) {
		return draft{}, errNoCode
	}
	if len(strays) > 0 {
		if len(strays) > 2 || len(seen) < 6 {
			return draft{}, errNoCode
		}
		return d, strays[0]
	}
	cells := d.rows * d.cols
	for _, row := range g.rows {
		// A spreadsheet leaves out an empty cell at the end of a row.
		if len(row.Cells) != d.cols && (len(row.Cells) != d.cols-1 || len(d.pieces) != cells-1 || blanks > 0) {
			return d, source.Ragged(row, d.cols)
		}
		if len(row.Cells) < d.cols || row.Line == g.padded {
			d.notes = append(d.notes, i18n.Text("took the cells missing from the end of line %d to be empty", row.Line))
		}
	}
	if err := d.checkSize(); err != nil {
		return d, err
	}
	if last := strconv.Itoa(cells); len(seen) == cells && seen[cells] {
		d.pieces = slices.DeleteFunc(d.pieces, func(p piece) bool { return p.symbol == last })
		d.notes = append(d.notes, i18n.Text("read %s as a blank", last))
	}
	return d, d.numberInOrder(seen)
}

// numberInOrder gives each tile its home, and names a number that is out of place.
func (d *draft) numberInOrder(seen map[int]bool) error {
	missing := 1
	for seen[missing] {
		missing++
	}
	for i, p := range d.pieces {
		n, _ := strconv.Atoi(p.symbol)
		switch {
		case d.find(p.symbol) != i:
			return source.Errorf(p.line, "tile %s is there twice, and %d is missing", p.String(), missing)
		case n > len(d.pieces):
			return source.Errorf(p.line, "there is a tile %s, but no %d", p.String(), missing)
		}
		d.homes = append(d.homes, home{i, klotski.Cell{Row: (n - 1) / d.cols, Col: (n - 1) % d.cols}})
	}
	return nil
}

// inOrder reports whether a layout is tiles whose goal [grid.tiles] would give it.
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
