package klotski

import (
	"cmp"
	"slices"
	"strings"

	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// grid is a board cut into cells, which may not yet be a rectangle.
type grid struct {
	rows []source.Row
	// joined is set if each character is a cell.
	joined bool
	// padded is a line whose last empty cells were not written, or 0.
	padded int

	// title and notes tell of the margins that were dropped, and doubt of those
	// that could not be told from the board.
	title string
	notes []i18n.Phrase
	doubt error
}

func isEmpty(cell string) bool {
	return strings.Trim(cell, ".@·・•一 ") == "" || isStretchedEmpty(cell) || strings.Trim(cell, "0") == ""
}

// isStretchedEmpty recognises the blanks of Water Sort, which are no part of
// this game's format but can mean nothing else in it.
func isStretchedEmpty(cell string) bool {
	return cell != "" && strings.Trim(cell, "-_空□") == "" || strings.EqualFold(cell, "empty")
}

// onlyInTubes recognises hidden layers and the words for an empty tube, which
// often do form rectangles.
func onlyInTubes(word string) bool {
	return slices.Contains([]string{"?", "air", "none", "null"}, strings.ToLower(word))
}

func (g grid) has(kind func(cell string) bool) bool {
	return slices.ContainsFunc(g.rows, func(r source.Row) bool { return slices.ContainsFunc(r.Cells, kind) })
}

// spellsBlank reports whether a row of letters reads as an empty tube, like "air".
func (g grid) spellsBlank() bool {
	return slices.ContainsFunc(g.rows, func(r source.Row) bool { return onlyInTubes(strings.TrimSpace(strings.Join(r.Cells, ""))) })
}

// marksEmpty reports whether empty cells have a visible symbol.
func (g grid) marksEmpty() bool {
	return g.has(func(cell string) bool { return strings.TrimSpace(cell) != "" && isEmpty(cell) })
}

// width returns the commonest number of cells in a row.
func (g grid) width() int {
	votes, width := map[int]int{}, 0
	for _, row := range g.rows {
		n := len(row.Cells)
		votes[n]++
		if cmp.Or(votes[n]-votes[width], n-width) > 0 {
			width = n
		}
	}
	return width
}

// regularity counts the cells, other than spaces, in rows of the usual length.
func (g grid) regularity() int {
	width, n := g.width(), 0
	for _, row := range g.rows {
		if len(row.Cells) == width && (width <= klotski.MaxBoardSide || len(g.rows) == 1) {
			n += len(slices.DeleteFunc(row.Filled(), func(cell string) bool { return cell == " " }))
		}
	}
	return n
}

// board folds a single row of 20 cells into the traditional board.
func (g grid) board() grid {
	if len(g.rows) == 1 && len(g.rows[0].Cells) == classicCells {
		g.rows = fold(g.rows[0], classicCols)
	}
	return g
}

func fold(row source.Row, width int) []source.Row {
	var rows []source.Row
	for cells := range slices.Chunk(row.Cells, width) {
		rows = append(rows, source.Row{Line: row.Line, Cells: cells})
	}
	return rows
}

// spelling is a choice about symbols that the format leaves open.
type spelling struct {
	zeroIsPiece, ignoreCase, starIsEmpty bool
	// traffic has "o" for an empty cell and "x" for a wall.
	traffic bool
}

func (g grid) spellings() []spelling {
	all := []spelling{{}, {ignoreCase: true}}
	if g.has(hasSmall) && !g.has(func(cell string) bool { return hasSmall(cell) && cell != "o" && cell != "x" }) {
		all = slices.Insert(all, 0, spelling{traffic: true})
	}
	if g.has(func(cell string) bool { return cell == "0" }) {
		all = append(all, spelling{zeroIsPiece: true})
	}
	if g.has(func(cell string) bool { return cell == "*" }) && !g.marksEmpty() {
		all = append(all, spelling{starIsEmpty: true})
	}
	return all
}

// draft makes a piece of the cells that each symbol appears in.
func (g grid) draft(s spelling, bent bool) (draft, error) {
	if len(g.rows) == 0 {
		return draft{}, i18n.Errorf("the level is empty: there are no tubes or rows in it")
	}
	for _, row := range g.rows {
		if i := slices.IndexFunc(row.Cells, onlyInTubes); i >= 0 {
			return draft{}, source.Errorf(row.Line, "%q cannot stand for a piece", row.Cells[i])
		}
	}
	d := draft{rows: len(g.rows), cols: g.width(), line: g.rows[0].Line, stretched: g.padded > 0 || g.spellsBlank() || g.has(isStretchedEmpty)}
	d.title, d.notes = g.title, slices.Clone(g.notes)
	index := map[string]int{}
	var cells [][]klotski.Cell // those of each piece
	for r, row := range g.rows {
		for c, cell := range row.Cells {
			at, symbol := klotski.Cell{Row: r, Col: c}, symbolOf(cell)
			if s.ignoreCase {
				symbol = strings.ToLower(symbol)
			}
			switch i, seen := index[symbol]; {
			case isEmpty(cell) && !(s.zeroIsPiece && cell == "0"), s.starIsEmpty && cell == "*", s.traffic && cell == "o":
			case strings.Trim(cell, "#") == "", s.traffic && cell == "x":
				d.walls = append(d.walls, at)
			case cell == gate:
				d.gates = append(d.gates, at)
			case !seen || isSoldier(symbol):
				index[symbol], cells = len(d.pieces), append(cells, []klotski.Cell{at})
				d.pieces = append(d.pieces, pieceOf(cell, row.Line, at))
			default:
				cells[i] = append(cells[i], at)
			}
		}
	}
	for i, p := range d.pieces {
		d.pieces[i].Piece = klotski.PieceOn(0, cells[i])
		d.pieces[i].Name = p.Name
	}
	d.likeness = g.likeness(d.pieces, cells)
	if bent && d.cols > 1 {
		d.likeness = 1
	}
	for _, row := range g.rows {
		if len(row.Cells) != d.cols {
			return d, source.Ragged(row, d.cols)
		}
	}
	if err := d.checkSize(); err != nil {
		return d, err
	}
	for _, p := range d.pieces {
		if err := p.checkShape(bent); err != nil {
			return d, err
		}
	}
	if g.doubt != nil {
		d.likeness = max(d.likeness, source.Unmistakable)
		return d, g.doubt
	}
	if s.starIsEmpty {
		d.stretched, d.notes = true, append(d.notes, i18n.Text("read %s as a blank", "*"))
	}
	if g.standsOut(0) {
		d.notes = append(d.notes, i18n.Text("read line %d as a row; if it is a title, put \"# \" before it", g.rows[0].Line))
	}
	if g.joinsWithoutCase(s, bent, len(d.pieces)) {
		d.notes = append(d.notes, i18n.Text("took capitals and small letters to be different pieces; if they are not, write all in one case"))
	}
	if g.padded > 0 {
		d.notes = append(d.notes, i18n.Text("took the cells missing from the end of line %d to be empty", g.padded))
	}
	if !s.zeroIsPiece && g.has(func(cell string) bool { return cell == "0" }) && g.has(func(cell string) bool { return cell == "." }) {
		d.notes = append(d.notes, i18n.Text("read %s as a blank", "0"))
	}
	return d, nil
}

// joinsWithoutCase reports whether the grid is also a board of fewer pieces, if case is a slip.
func (g grid) joinsWithoutCase(s spelling, bent bool, pieces int) bool {
	if s.ignoreCase || !g.has(hasCapital) || !g.has(hasSmall) {
		return false
	}
	s.ignoreCase = true
	joined, err := g.draft(s, bent)
	return err == nil && len(joined.pieces) < pieces
}

// standsOut reports whether a row might be prose that is as long as a row: none
// of its pieces goes on elsewhere, and some are written as no other piece is.
func (g grid) standsOut(row int) bool {
	symbols, styles := map[string]bool{}, map[style]bool{}
	for i, r := range g.rows {
		for _, cell := range r.Cells {
			if i != row && isPiece(cell) {
				symbols[symbolOf(cell)], styles[styleOf(cell)] = true, true
			}
		}
	}
	own := slices.DeleteFunc(slices.Clone(g.rows[row].Cells), func(cell string) bool { return !isPiece(cell) })
	return len(own) > 1 && len(slices.Compact(slices.Clone(own))) == len(own) &&
		!slices.ContainsFunc(own, func(cell string) bool { return symbols[symbolOf(cell)] }) &&
		slices.ContainsFunc(own, func(cell string) bool { return !styles[styleOf(cell)] })
}

const gate = "="

func isPiece(cell string) bool {
	return !isEmpty(cell) && strings.Trim(cell, "#") != "" && cell != gate
}

// style is how a piece is written.
type style struct{ capital, small, word, han bool }

func hasCapital(cell string) bool { return strings.ToLower(cell) != cell }
func hasSmall(cell string) bool   { return strings.ToUpper(cell) != cell }

func styleOf(cell string) style {
	capital, small := hasCapital(cell), hasSmall(cell)
	return style{capital, small, (capital || small) && len(source.Glyphs(cell)) > 1, strings.ContainsFunc(cell, isHan)}
}

func pieceOf(cell string, line int, at klotski.Cell) piece {
	p := piece{symbol: cell, line: line, Piece: klotski.Piece{Cell: at, Height: 1, Width: 1}}
	if _, kept := ownLetter(cell); !kept && (len(cell) > 1 && strings.Trim(cell, "0123456789") != "") {
		p.Name = cmp.Or(traditionalName(cell), source.Brief(cell))
	}
	return p
}

// hasLoneDash reports whether a row is written as an empty tube is.
func (g grid) hasLoneDash() bool {
	return slices.ContainsFunc(g.rows, func(r source.Row) bool { return len(r.Cells) == 1 && isStretchedEmpty(r.Cells[0]) })
}

// likeness is the share of repeated symbols that do form rectangles. The colours
// of tubes seldom do, and hardly ever over several rows.
func (g grid) likeness(pieces []piece, cells [][]klotski.Cell) float64 {
	whole, repeated, tall := 0, 1, false
	lead := 0 // how many more of the repeated symbols are rectangles than are not
	for i, p := range pieces {
		size := len(cells[i])
		if size > 1 {
			repeated, lead = repeated+size, lead-1
		}
		if size > 1 && size == p.Height*p.Width {
			whole, tall, lead = whole+size, tall || p.Height > 1, lead+2
		}
	}
	share := float64(whole) / float64(repeated)
	switch {
	case g.width() == 1: // whole rows taken for cells, of which two are often alike
		return 0
	case g.spellsBlank():
		return 0
	case g.has(func(cell string) bool { return traditionalName(cell) == caoCao }) && g.regularity() > len(g.rows):
		return 0.6 + 0.4*share
	case len(pieces) > len(g.rows)+1 && lead >= 0 && whole > 2 && (share < 0.5 || !tall) && !g.hasLoneDash():
		return 0.6 // tubes have fewer colours than rows
	case !tall, len(g.rows) > klotski.MaxBoardSide, g.has(isStretchedEmpty) && (share < 0.7 || g.hasLoneDash()):
		return 0.4 * share
	}
	return min(1, 1.25*share)
}
