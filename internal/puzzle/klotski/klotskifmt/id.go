package klotskifmt

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/internal/puzzle/idcode"
	"puzzlescope/internal/puzzle/source"
)

// commonNames are the symbols a to i of version 1. Never change them.
const commonNames = "曹操 关羽 张飞 赵云 马超 黄忠 卒 兵 将"

// ID writes the width; the goal's row and column and the hero; the cells, row
// by row; and the pieces' names in the order of their letters, if any has one:
//
//	4-42A-BAACBAACDEEFDGHFI__J
//
// An empty cell is "_" and a wall ".". A letter beyond ASCII is its number in
// hex between two "+".
func (Format) ID(position engine.Position) string {
	l := position.(*klotski.Position).Layout()
	id := fmt.Sprintf("%d-%d%d%s-%s", l.Cols, l.Goal.Row+1, l.Goal.Col+1, escape(string(l.Hero)), escape(position.String()))
	sortPieces(l.Pieces)
	names, symbols := idcode.NewNames(commonNames), ""
	for _, piece := range l.Pieces {
		symbols += names.Symbol(piece.Name)
	}
	if strings.Trim(symbols, "0") == "" {
		return id
	}
	return id + "-" + symbols + names.Spelling()
}

// ParseID reads what [Format.ID] wrote.
func (Format) ParseID(id string) (engine.Position, bool) {
	fields := strings.SplitN(id, "-", 4)
	if len(fields) < 3 {
		return nil, false
	}
	cols, _ := strconv.Atoi(fields[0])
	aim := unescape(fields[1])
	l, ok := layoutOf(unescape(fields[2]), cols)
	if !ok || len(aim) != 3 {
		return nil, false
	}
	l.Goal, l.Hero = klotski.Cell{Row: int(aim[0] - '1'), Col: int(aim[1] - '1')}, aim[2]
	if len(fields) == 4 {
		names, ok := idcode.NewNames(commonNames).Decode(fields[3])
		if !ok || len(names) != len(l.Pieces) || slices.ContainsFunc(names, source.Unclean) {
			return nil, false
		}
		for i, name := range names {
			l.Pieces[i].Name = name
		}
	}
	p, err := klotski.New(l)
	return p, err == nil
}

func escape(cells string) string {
	var b strings.Builder
	for _, r := range cells {
		switch {
		case r == '/':
		case r == '.':
			b.WriteByte('_')
		case r == '#':
			b.WriteByte('.')
		case idcode.Plain(r):
			b.WriteRune(r)
		default:
			fmt.Fprintf(&b, "+%x+", r)
		}
	}
	return b.String()
}

func unescape(field string) []rune {
	var cells []rune
	for i, part := range strings.Split(field, "+") {
		if i%2 == 0 {
			cells = append(cells, []rune(strings.NewReplacer(".", "#", "_", ".").Replace(part))...)
		} else {
			r, _ := strconv.ParseUint(part, 16, 21) // a bad number gives a letter that the engine refuses
			cells = append(cells, rune(r))
		}
	}
	return cells
}

// layoutOf stretches each piece from its first cell to its last. The caller
// checks that the result writes the same ID, and so that each is a rectangle.
func layoutOf(cells []rune, cols int) (klotski.Layout, bool) {
	if cols < 1 || len(cells) > klotski.MaxSide*klotski.MaxSide {
		return klotski.Layout{}, false
	}
	l := klotski.Layout{Rows: len(cells) / cols, Cols: cols}
	for i, letter := range cells {
		at := klotski.Cell{Row: i / cols, Col: i % cols}
		switch j := slices.IndexFunc(l.Pieces, func(p klotski.Piece) bool { return p.Letter == letter }); {
		case letter == '.':
		case letter == '#':
			l.Walls = append(l.Walls, at)
		case j < 0:
			l.Pieces = append(l.Pieces, klotski.Piece{Letter: letter, Cell: at, Height: 1, Width: 1})
		default:
			p := &l.Pieces[j]
			p.Height, p.Width = at.Row-p.Row+1, at.Col-p.Col+1
		}
	}
	sortPieces(l.Pieces)
	return l, true
}

// sortPieces puts pieces in the order of their letters. Every form is read in
// that order, so a search runs alike from a position in play and from its ID.
func sortPieces(pieces []klotski.Piece) {
	slices.SortFunc(pieces, func(a, b klotski.Piece) int { return cmp.Compare(a.Letter, b.Letter) })
}
