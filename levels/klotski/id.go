package klotski

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/levels/idcode"
	"puzzlescope/levels/source"
)

// commonNames are the symbols a to i of version 1. Never change them.
const commonNames = "曹操 关羽 张飞 赵云 马超 黄忠 卒 兵 将"

// ID writes the width; the goal's row and column and the hero; the cells, row
// by row; and the pieces' names in the order of their letters, if any has one:
//
//	4-42A-BAACBAACDEEFDGHFI__J
//
// An empty cell is "_" and a wall ".". A letter beyond ASCII is its number in
// hex between two "+", and tile 12 is "+n12+".
// That is version 1; see [idOf2] for version 2.
func (f Format) ID(position engine.Position) string {
	l := canonical(position.(*klotski.Position).Layout())
	id := fmt.Sprintf("%d-%d%d%s-%s", l.Cols, l.Hero().Row+1, l.Hero().Col+1, escape(string(l.Hero().Piece)), escape(string(cellsOf(l))))
	if f.Version(position) > 1 {
		id = idOf2(l)
	}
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
	read, count := layoutOf1, 3
	if size, _, _ := strings.Cut(id, "-"); strings.Contains(size, "x") {
		read, count = layoutOf2, 4
	}
	fields := strings.SplitN(id, "-", count+1)
	if len(fields) < count {
		return nil, false
	}
	l, ok := read(fields)
	if !ok {
		return nil, false
	}
	if len(fields) > count {
		names, ok := idcode.NewNames(commonNames).Decode(fields[count])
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
		case r == '.':
			b.WriteByte('_')
		case r == '#':
			b.WriteByte('.')
		case isLong(r):
			fmt.Fprintf(&b, "+n%s+", klotski.Label(r))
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
		} else if number, ok := strings.CutPrefix(part, "n"); ok {
			n, _ := strconv.Atoi(number)
			cells = append(cells, klotski.Tile(n))
		} else {
			r, _ := strconv.ParseUint(part, 16, 21) // a bad number gives a letter that the engine refuses
			cells = append(cells, rune(r))
		}
	}
	return cells
}

func layoutOf1(fields []string) (klotski.Layout, bool) {
	cols, _ := strconv.Atoi(fields[0])
	aim := unescape(fields[1])
	l, ok := layoutOf(unescape(fields[2]), cols)
	if !ok || len(aim) != 3 {
		return l, false
	}
	l.Targets = []klotski.Target{{Piece: aim[2], Cell: klotski.Cell{Row: int(aim[0] - '1'), Col: int(aim[1] - '1')}}}
	return l, true
}

// layoutOf undoes [cellsOf].
func layoutOf(cells []rune, cols int) (klotski.Layout, bool) {
	if cols < 1 || len(cells) > klotski.MaxBoardSide*klotski.MaxBoardSide {
		return klotski.Layout{}, false
	}
	l, covered := klotski.Layout{Rows: len(cells) / cols, Cols: cols}, map[rune][]klotski.Cell{}
	for i, letter := range cells {
		if at := (klotski.Cell{Row: i / cols, Col: i % cols}); letter == '#' {
			l.Walls = append(l.Walls, at)
		} else if letter != '.' {
			covered[letter] = append(covered[letter], at)
		}
	}
	for letter, cells := range covered {
		l.Pieces = append(l.Pieces, klotski.PieceOn(letter, cells))
	}
	sortPieces(l.Pieces)
	return l, true
}

func sortPieces(pieces []klotski.Piece) {
	slices.SortFunc(pieces, func(a, b klotski.Piece) int { return cmp.Compare(a.Letter, b.Letter) })
}
