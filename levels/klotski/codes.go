package klotski

import (
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine/klotski"
	"puzzlescope/levels/source"
)

func classicCell(i int) klotski.Cell { return klotski.Cell{Row: i / classicCols, Col: i % classicCols} }

func (d rawBoard) covers(at klotski.Cell) bool {
	return slices.ContainsFunc(d.pieces, func(p piece) bool { return p.Covers(at) })
}

// place adds a piece of a height and a width to the traditional board, and reports whether it had room.
func (d *rawBoard) place(cell int, size [2]int) bool {
	p := piece{line: d.line, Piece: klotski.Piece{Cell: classicCell(cell), Height: size[0], Width: size[1]}}
	fits := p.Row+p.Height <= classicRows && p.Col+p.Width <= classicCols && !slices.ContainsFunc(p.Cells(), d.covers)
	d.pieces = append(d.pieces, p)
	return fits
}

// shapeDigits reads 20 digits, each shape at its top-left cell: 0 empty,
// 1 covered, 2 single, 3 tall, 4 wide, 5 the 2x2.
func (r reader) shapeDigits() (rawBoard, error) {
	rows := source.Without(cropped(source.Spell(r.table.Rows, source.Glyphs)), source.Row.IsGap)
	if len(rows) == 1 {
		rows = fold(rows[0], classicCols)
	}
	code := strings.Join(source.Cells(rows), "")
	// In a grid of numbered pieces, 1 is one piece of four cells at most.
	if !isClassic(rows) || len(code) != classicCells || strings.Trim(code, "012345") != "" || strings.Count(code, "1") < 5 || r.pictured() {
		return rawBoard{}, source.ErrNoFit
	}
	d := r.newRawBoard(classicRows, classicCols, rows[0].Line)
	if !strings.Contains(code, "5") {
		return d, r.atBest(source.Errorf(d.line, "this shape code has no 2x2, which is written 5"))
	}
	shapes := map[rune][2]int{'2': {1, 1}, '3': {2, 1}, '4': {1, 2}, '5': {2, 2}}
	for cell, digit := range code {
		if d.covers(classicCell(cell)) != (digit == '1') || digit > '1' && !d.place(cell, shapes[digit]) {
			return d, r.atBest(source.Errorf(rows[cell/classicCols].Line, "at digit %d of the shape code, a piece overlaps another, is off the board or is missing", cell+1))
		}
	}
	d.note("read the digits as a Klotski shape code")
	return d, nil
}

// commonCode reads up to 9 hex digits. The first is the cell of the 2x2. The
// other 32 bits, two at a time from the top, fill the free cells in order:
// 00 empty, 01 wide, 10 tall, 11 single.
func (r reader) commonCode() (rawBoard, error) {
	const length = 9
	cells := source.Row{Cells: source.Cells(r.table.Rows)}.Filled()
	if len(cells) != 1 || r.pictured() || r.table.Rows[0].Label != "" {
		return rawBoard{}, source.ErrNoFit
	}
	code := strings.TrimPrefix(cells[0], "0x")
	bits, err := strconv.ParseUint(code+strings.Repeat("0", max(0, length-len(code))), 16, 64)
	if err != nil || code == "" || len(code) > length {
		return rawBoard{}, source.ErrNoFit
	}
	d := r.newRawBoard(classicRows, classicCols, r.table.Rows[0].Line)
	fits, shapes := d.place(int(bits>>32), [2]int{2, 2}), [][2]int{1: {1, 2}, 2: {2, 1}, 3: {1, 1}}
	for cell, rest := 0, uint32(bits); fits && rest != 0; cell++ {
		if !d.covers(classicCell(cell)) {
			fits, rest = rest>>30 == 0 || d.place(cell, shapes[rest>>30]), rest<<2
		}
	}
	if !fits {
		return d, r.atBest(source.Errorf(d.line, "%s is not a valid common code: a piece overlaps another or is off the board", code))
	}
	d.note("read %s as a Klotski common code", code)
	return d, nil
}
