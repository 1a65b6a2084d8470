package klotski

import (
	"cmp"
	"slices"
	"strings"

	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// grid reads a symbol or a word for each cell, in rows or as 20 on one line.
func (r reader) grid() (rawBoard, error) {
	if r.uncut != nil {
		return rawBoard{}, r.uncut
	}
	rows := r.cells()
	if len(rows) == 1 && len(rows[0].Cells) == classicCells {
		rows = fold(rows[0], classicCols)
	}
	if len(rows) == 0 || !r.doc.Has("game") && likeTubes(rows) {
		return rawBoard{}, source.ErrNoFit
	}
	if len(rows) > 2 && has(rows[1:], func(cell string) bool { return traditionalName(cell) != "" || len(cell) == 1 && isPiece(cell) }) && isChineseTitle(rows[0].Cells) && !r.own {
		r.table.Above, rows = append(slices.Clip(r.table.Above), source.Line{Number: rows[0].Line, Text: rows[0].Text}), rows[1:]
	}
	var doubt error
	if r.table.Delimited && !marksEmpty(rows) {
		rows, doubt = withoutGaps(rows)
	}
	if len(rows) == classicRows && source.Width(rows) == classicCols+1 && source.CountsUp(source.Column(rows, 0)) && !r.own {
		rows = source.Columns(rows, 1, classicCols+1)
	}
	if inner, opening := withoutFrame(rows); inner != nil && !r.aimed() && !r.own {
		rows, r.table.Opening = inner, cmp.Or(r.table.Opening, opening)
		r.table.Notes = append(slices.Clip(r.table.Notes), i18n.Text("skipped the frame round the board; to keep its walls, add a \"goal:\" line"))
	}
	d, err := r.spelled(rows)
	if !r.doc.Has("game") && !r.aimed() && !r.bent && !d.likeBlocks(rows) {
		return d, source.ErrNoFit
	}
	if err := cmp.Or(err, r.checkSymbols(d)); err != nil {
		return d, r.atBest(err)
	}
	return d, cmp.Or(doubt, r.checkExit(), r.checkEdges(rows, d))
}

// checkSymbols refuses symbols that other programs use for kinds of pieces, not for one each.
func (r reader) checkSymbols(d rawBoard) error {
	if r.doc.Has("game") || r.pictured() {
		return nil
	}
	if arrow := max(min(d.find("<"), d.find(">")), min(d.find("^"), d.find("v"))); arrow >= 0 {
		return d.pieces[arrow].errorf("it is half a piece; give both cells of a piece one symbol")
	}
	large := source.Without(d.pieces, func(p piece) bool { return p.Height*p.Width < 3 })
	slices.SortFunc(large, func(a, b piece) int { return strings.Compare(b.symbol, a.symbol) })
	if d.rows != classicRows || d.cols != classicCols || len(large) < 2 {
		return nil
	}
	if p := large[max(0, slices.IndexFunc(large, func(p piece) bool { return !p.isSquare() }))]; source.IsNumber(p.symbol) {
		return p.errorf("it may be several single pieces that share a number; give each its own, or add --game klotski")
	}
	return nil
}

// likeTubes recognises what only tubes have: hidden units, words for a blank, and
// dashes that fill rows of their own.
func likeTubes(rows []source.Row) bool {
	onlyTubes := func(cell string) bool { return cell == "?" || source.IsBlank(cell) && !isEmpty(cell) }
	mixed := func(row source.Row) bool {
		return slices.ContainsFunc(row.Cells, isDash) && slices.ContainsFunc(row.Cells, isPiece)
	}
	return has(rows, onlyTubes) || has(rows, isDash) && !slices.ContainsFunc(rows, mixed)
}

// likeBlocks reports whether a piece of several cells stands whole, and most such do.
// The colours of tubes seldom do.
func (d rawBoard) likeBlocks(rows []source.Row) bool {
	large := source.Without(d.pieces, func(p piece) bool { return p.Height*p.Width == 1 })
	whole := source.Count(large, func(p piece) bool { return p.Shape == "" })
	return len(rows) > 1 && d.cols > 1 && (whole > 0 && 2*whole >= len(large) || slices.ContainsFunc(d.pieces, piece.isCaoCao))
}

// spelling says what the symbols stand for that the format leaves open.
type spelling struct {
	empty, wall, piece string
	ignoreCase         bool
}

// spelled reads rows in the one spelling that their symbols call for.
func (r reader) spelled(rows []source.Row) (rawBoard, error) {
	counts := source.Tally(source.Cells(rows))
	var s spelling
	if small := source.Without(source.Cells(rows), func(cell string) bool { return strings.ToUpper(cell) == cell }); !r.own && len(small) > 0 &&
		source.All(small, func(cell string) bool { return cell == "o" || cell == "x" }) && len(rows) >= trafficSide-1 {
		if d, err := r.rawBoardOf(rows, r.trafficSpelling()); err == nil && d.allCars() {
			return d, nil
		}
	}
	switch {
	case counts["0"] > 0 && counts["."] > 0:
		s.piece = "0"
	case counts["*"] > 0 && !has(rows, isEmpty) && !r.own:
		s.empty = "*"
	}
	d, err := r.rawBoardOf(rows, s)
	s.ignoreCase = true
	// Two symbols that differ in case are two pieces, unless only a slip makes them whole.
	if folded, errFolded := r.rawBoardOf(rows, s); err != nil && errFolded == nil {
		return folded, nil
	} else if err == nil && errFolded == nil && len(folded.pieces) < len(d.pieces) && !r.own {
		d.Assume(i18n.Text("capitals and small letters are different pieces"), "case", "distinct")
	}
	return d, err
}

// rawBoardOf makes a piece of the cells that each symbol appears in.
func (r reader) rawBoardOf(rows []source.Row, s spelling) (rawBoard, error) {
	d := r.newRawBoard(len(rows), source.Width(rows), rows[0].Line)
	index := map[string]int{}
	var cells [][]klotski.Cell // those of each piece
	for y, row := range rows {
		for x, cell := range row.Cells {
			at, symbol := klotski.Cell{Row: y, Col: x}, symbolOf(cell)
			if s.ignoreCase {
				symbol = strings.ToLower(symbol)
			}
			switch i, seen := index[symbol]; {
			case cell == "" || cell == s.empty || isEmpty(cell) && cell != s.piece:
			case isWall(cell) || cell == s.wall:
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
	if i := slices.IndexFunc(rows, func(row source.Row) bool { return len(row.Cells) != d.cols }); i >= 0 {
		return d, source.Ragged(rows[i], d.cols)
	}
	// A bent piece that nothing announced is more likely a slip.
	if i := slices.IndexFunc(d.pieces, func(p piece) bool { return p.Shape != "" }); i >= 0 && !r.bent {
		return d, cmp.Or(d.checkSize(), d.pieces[i].errorf("it is not a rectangle; if it is meant to be bent, add the line \"shapes: any\""))
	}
	return d, d.checkSize()
}

func pieceOf(cell string, line int, at klotski.Cell) piece {
	p := piece{symbol: cell, line: line, Piece: klotski.Piece{Cell: at, Height: 1, Width: 1}}
	if _, kept := ownLetter(cell); !kept && len(cell) > 1 && !source.IsNumber(cell) {
		p.Name = cmp.Or(traditionalName(cell), source.Brief(cell))
	}
	return p
}
