package klotski

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// errNoCode says that the text is not written like the code at all.
var errNoCode = errors.New("not a code")

const classicCells = classicRows * classicCols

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
func (g grid) shapeDigits() (draft, error) {
	var digits []string
	board := g.board()
	for _, row := range board.rows {
		digits = append(digits, row.Cells...)
	}
	code := strings.Join(digits, "")
	if len(board.rows) != classicRows || board.width() != classicCols || len(digits) != classicCells || len(code) != classicCells || strings.Trim(code, "012345") != "" {
		return draft{}, errNoCode
	}
	d := draft{rows: classicRows, cols: classicCols, line: g.rows[0].Line}
	heroes, oneLine := strings.Count(code, "5"), board.rows[0].Line == board.rows[classicRows-1].Line
	if strings.Count(code, "1") > 4 && (heroes == 1 || oneLine) { // more likely this than a grid
		d.likeness = 1
	}
	noHero := source.Errorf(d.line, "this shape code has no 2x2, which is written 5")
	if heroes == 0 && oneLine {
		return d, noHero
	}
	var used covered
	for cell, digit := range code {
		shape := [...][2]int{2: {1, 1}, 3: {2, 1}, 4: {1, 2}, 5: {2, 2}}[digit-'0']
		line := board.rows[cell/classicCols].Line
		switch {
		case digit == '1' && !used[cell]:
			return d, source.Errorf(line, "digit %d of the shape code is 1, but no piece covers that cell", cell+1)
		case digit == '0' && used[cell], digit > '1' && !used.place(&d, cell, shape[0], shape[1]):
			return d, source.Errorf(line, "at digit %d of the shape code, a piece overlaps another or is off the board", cell+1)
		}
	}
	if heroes == 0 {
		d.likeness = 1
		return d, noHero
	}
	d.notes = append(d.notes, i18n.Text("read the digits as a Klotski shape code"))
	return d, nil
}

// commonCode reads up to 9 hex digits. The first is the cell of the 2x2. The
// other 32 bits, two at a time from the top, fill the free cells in order:
// 00 empty, 01 wide, 10 tall, 11 single.
func (g grid) commonCode() (draft, error) {
	const length = 9
	if len(g.rows) != 1 || len(g.rows[0].Cells) != 1 && !g.joined {
		return draft{}, errNoCode
	}
	code := strings.TrimPrefix(strings.TrimSpace(strings.Join(g.rows[0].Cells, "")), "0x")
	bits, err := strconv.ParseUint(code+strings.Repeat("0", max(0, length-len(code))), 16, 64)
	if err != nil || code == "" || len(code) > length {
		return draft{}, errNoCode
	}
	d := draft{rows: classicRows, cols: classicCols, line: g.rows[0].Line, likeness: source.Unmistakable}
	if len(code) <= 5 { // more likely a word or a number than a board with so few pieces
		d.likeness, d.stretched = 0.4, true
	}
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
		return d, source.Errorf(d.line, "%s is not a valid common code: a piece overlaps another or is off the board", code)
	}
	d.notes = append(d.notes, i18n.Text("read %s as a Klotski common code", code))
	return d, nil
}

// isCommonCode reports whether a grid is a valid code, too long to be one by chance.
func (g grid) isCommonCode() bool {
	d, err := g.commonCode()
	return err == nil && !d.stretched
}
