package klotski

import (
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// covered marks the cells of the traditional board that a code has used up.
type covered [classicCells]bool

// place adds a piece at a cell, and reports whether there was room for it.
func (used *covered) place(d *draft, cell, height, width int) bool {
	at := klotski.Cell{Row: cell / classicCols, Col: cell % classicCols}
	if at.Row+height > classicRows || at.Col+width > classicCols {
		return false
	}
	for i := range height * width {
		c := cell + i/width*classicCols + i%width
		if used[c] {
			return false
		}
		used[c] = true
	}
	d.pieces = append(d.pieces, piece{line: d.line, Piece: klotski.Piece{Cell: at, Height: height, Width: width}})
	return true
}

// shapeDigits reads 20 digits, each shape at its top-left cell: 0 empty,
// 1 covered, 2 single, 3 tall, 4 wide, 5 the 2x2.
func (r reader) shapeDigits() (draft, error) {
	rows := source.Without(cropped(source.Spell(r.table.Rows, source.Glyphs)), source.Row.IsGap)
	if len(rows) == 1 {
		rows = fold(rows[0], classicCols)
	}
	code := strings.Join(source.Cells(rows), "")
	// In a grid of numbered pieces, 1 is one piece of four cells at most.
	if !isClassic(rows) || len(code) != classicCells || strings.Trim(code, "012345") != "" || strings.Count(code, "1") < 5 || r.pictured() {
		return draft{}, source.ErrNoFit
	}
	d := r.newDraft(classicRows, classicCols, rows[0].Line)
	if !strings.Contains(code, "5") {
		return d, r.atBest(source.Errorf(d.line, "this shape code has no 2x2, which is written 5"))
	}
	var used covered
	for cell, digit := range code {
		shape := [...][2]int{2: {1, 1}, 3: {2, 1}, 4: {1, 2}, 5: {2, 2}}[digit-'0']
		line := rows[cell/classicCols].Line
		switch {
		case digit == '1' && !used[cell]:
			return d, r.atBest(source.Errorf(line, "digit %d of the shape code is 1, but no piece covers that cell", cell+1))
		case digit == '0' && used[cell], digit > '1' && !used.place(&d, cell, shape[0], shape[1]):
			return d, r.atBest(source.Errorf(line, "at digit %d of the shape code, a piece overlaps another or is off the board", cell+1))
		}
	}
	d.notes = append(d.notes, i18n.Text("read the digits as a Klotski shape code"))
	return d, nil
}

// commonCode reads up to 9 hex digits. The first is the cell of the 2x2. The
// other 32 bits, two at a time from the top, fill the free cells in order:
// 00 empty, 01 wide, 10 tall, 11 single.
func (r reader) commonCode() (draft, error) {
	const length = 9
	cells := source.Row{Cells: source.Cells(r.table.Rows)}.Filled()
	if len(cells) != 1 || r.pictured() || r.table.Rows[0].Label != "" {
		return draft{}, source.ErrNoFit
	}
	code := strings.TrimPrefix(cells[0], "0x")
	bits, err := strconv.ParseUint(code+strings.Repeat("0", max(0, length-len(code))), 16, 64)
	if err != nil || code == "" || len(code) > length {
		return draft{}, source.ErrNoFit
	}
	d := r.newDraft(classicRows, classicCols, r.table.Rows[0].Line)
	var used covered
	fits, shapes := used.place(&d, int(bits>>32), 2, 2), uint32(bits)
	for ; fits && shapes != 0; shapes <<= 2 {
		cell := slices.Index(used[:], false)
		shape := [...][2]int{1: {1, 2}, 2: {2, 1}, 3: {1, 1}}[shapes>>30]
		fits = cell >= 0
		if fits && shapes>>30 == 0 {
			used[cell] = true
		} else if fits {
			fits = used.place(&d, cell, shape[0], shape[1])
		}
	}
	if !fits {
		return d, r.atBest(source.Errorf(d.line, "%s is not a valid common code: a piece overlaps another or is off the board", code))
	}
	d.notes = append(d.notes, i18n.Text("read %s as a Klotski common code", code))
	return d, nil
}
