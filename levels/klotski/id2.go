package klotski

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
)

// Version returns the oldest version of the formats that can hold a position.
// Version 1 has rectangles that slide freely, one hero, and boards to 8x8.
func (Format) Version(position engine.Position) int {
	l := canonical(position.(*klotski.Position).Layout())
	newer := func(p klotski.Piece) bool { return p.Shape != "" || p.Axis != klotski.Free || isLong(p.Letter) }
	if position.Rule() == klotski.RuleLine || max(l.Rows, l.Cols) > klotski.MaxSide || l.Lengthwise ||
		len(l.Targets) > 1 || len(l.Alike)+len(l.Gates) > 0 || slices.ContainsFunc(l.Pieces, newer) {
		return 2
	}
	return 1
}

// isLong reports whether a letter is written as a number of several digits.
func isLong(letter rune) bool {
	n, _ := klotski.Number(letter)
	return n > 9
}

// axisMarks begin the lists of pieces with each [klotski.Axis] but the first.
const axisMarks = " hvf"

// idOf2 writes version 2: the size, the cells, the goal and the rest.
//
//	6x6-__BBB_…-A24-l
//
// The goal gives each piece in it a row and a column in hex, from 0, the hero
// first; it is "n" for tiles in order. The rest is "0", or parts joined by dots:
// "l" for lengthwise, "g" and the gates, "a" and a group of alike pieces, and "h",
// "v" or "f" and the pieces that are horizontal, vertical or fixed.
func idOf2(l klotski.Layout) string {
	goal := "n"
	if !inOrder(l) {
		goal = ""
		for _, t := range l.Targets {
			goal += fmt.Sprintf("%s%x%x", escape(string(t.Piece)), t.Row, t.Col)
		}
	}
	var rest []string
	if l.Lengthwise {
		rest = append(rest, "l")
	}
	if len(l.Gates) > 0 {
		gates := "g"
		for _, at := range l.Gates {
			gates += fmt.Sprintf("%x%x", at.Row, at.Col)
		}
		rest = append(rest, gates)
	}
	for _, group := range l.Alike {
		rest = append(rest, "a"+escape(group))
	}
	for axis := klotski.Horizontal; axis <= klotski.Fixed; axis++ {
		var letters []rune
		for _, p := range l.Pieces {
			if p.Axis == axis {
				letters = append(letters, p.Letter)
			}
		}
		if letters != nil {
			rest = append(rest, string(axisMarks[axis])+escape(string(letters)))
		}
	}
	return fmt.Sprintf("%dx%d-%s-%s-%s", l.Rows, l.Cols, escape(string(cellsOf(l))), goal, cmp.Or(strings.Join(rest, "."), "0"))
}

// layoutOf2 reads the fields that [idOf2] wrote. The caller checks that the result
// writes the same ID, so a slip need not be caught here.
func layoutOf2(fields []string) (klotski.Layout, bool) {
	_, width, _ := strings.Cut(fields[0], "x")
	cols, _ := strconv.Atoi(width)
	l, ok := layoutOf(unescape(fields[1]), cols)
	var targets []klotski.Target
	if ok && fields[2] == "n" {
		for i := range l.Pieces {
			targets = append(targets, klotski.Target{Piece: klotski.Tile(i + 1), Cell: klotski.Cell{Row: i / cols, Col: i % cols}})
		}
	}
	for target := range slices.Chunk(unescape(fields[2]), 3) {
		if len(target) == 3 {
			targets = append(targets, klotski.Target{Piece: target[0], Cell: hexCell(target[1:])})
		}
	}
	if !ok || targets == nil {
		return l, false
	}
	l.Targets = targets
	for part := range strings.FieldsFuncSeq(fields[3], func(r rune) bool { return r == '.' }) {
		mark, list := part[0], unescape(part[1:])
		switch mark {
		case 'l':
			l.Lengthwise = true
		case 'g':
			for at := range slices.Chunk(list, 2) {
				l.Gates = append(l.Gates, hexCell(at))
			}
		case 'a':
			l.Alike = append(l.Alike, string(list))
		case 'h', 'v', 'f':
			for i, p := range l.Pieces {
				if slices.Contains(list, p.Letter) {
					l.Pieces[i].Axis = klotski.Axis(strings.IndexByte(axisMarks, mark))
				}
			}
		}
	}
	return l, true
}

func hexCell(digits []rune) klotski.Cell {
	n, _ := strconv.ParseUint(string(digits), 16, 8)
	return klotski.Cell{Row: int(n / 16), Col: int(n % 16)}
}

// cellsOf draws the pieces and walls, row after row.
func cellsOf(l klotski.Layout) []rune {
	cells := slices.Repeat([]rune{'.'}, l.Rows*l.Cols)
	for _, at := range l.Walls {
		cells[at.Row*l.Cols+at.Col] = '#'
	}
	for _, p := range l.Pieces {
		for _, at := range p.Cells() {
			cells[at.Row*l.Cols+at.Col] = p.Letter
		}
	}
	return cells
}
