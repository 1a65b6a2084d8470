package klotski

import (
	"slices"

	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/levels/keymap"
	"puzzlescope/tui/board"
)

// cleared returns the layout without whatever touches an area.
func (d draft) cleared(area klotski.Piece) klotski.Layout {
	l := d.layout
	l.Walls = slices.DeleteFunc(slices.Clone(l.Walls), area.Covers)
	l.Gates = slices.DeleteFunc(slices.Clone(l.Gates), area.Covers)
	return without(l, func(p klotski.Piece) bool { return slices.ContainsFunc(area.Cells(), p.Covers) })
}

// without removes pieces and their parts in the goal, which the next piece would
// otherwise inherit with the letter.
func without(l klotski.Layout, goes func(klotski.Piece) bool) klotski.Layout {
	l.Pieces = slices.DeleteFunc(slices.Clone(l.Pieces), goes)
	gone := func(letter rune) bool { return l.Index(letter) == none }
	l.Targets = slices.DeleteFunc(slices.Clone(l.Targets), func(t klotski.Target) bool { return gone(t.Piece) })
	var groups []string
	for _, group := range l.Alike {
		if kept := slices.DeleteFunc([]rune(group), gone); len(kept) > 1 {
			groups = append(groups, string(kept))
		}
	}
	l.Alike = groups
	return l
}

func freeLetter(l klotski.Layout) rune {
	for _, letter := range letters {
		if l.Index(letter) == none {
			return letter
		}
	}
	n := 10
	for l.Index(klotski.Tile(n)) != none {
		n++
	}
	return klotski.Tile(n)
}

// build turns a square into a wall, a wall into a gate, and a gate into floor.
func (d draft) build() draft {
	l := d.cleared(d.square())
	switch {
	case slices.Contains(d.layout.Walls, d.cursor):
		l.Gates = append(l.Gates, d.cursor)
		d.Remark = board.Say("A gate: only the goal's pieces may pass it.")
	case !slices.Contains(d.layout.Gates, d.cursor):
		l.Walls = append(l.Walls, d.cursor)
	}
	return d.with(l)
}

// join makes one piece of whatever is under the cursor and on the square next to it.
func (d draft) join(next klotski.Cell) draft {
	l, cells := d.layout, []klotski.Cell{d.cursor, next}
	if slices.Contains(l.Walls, d.cursor) || slices.Contains(l.Walls, next) {
		d.Remark = board.Refuse("That cannot be done: %v.", klotski.ErrWall)
		return d
	}
	first, second := d.under(), l.At(next)
	if first == none {
		first, second = second, none
	}
	if first == none {
		first, l.Pieces = len(l.Pieces), append(slices.Clone(l.Pieces), klotski.PieceOn(freeLetter(l), cells))
	}
	old := l.Pieces[first]
	if second != none && second != first {
		swallowed := l.Pieces[second]
		cells, l = append(cells, swallowed.Cells()...), without(l, func(p klotski.Piece) bool { return p == swallowed })
	}
	grown := klotski.PieceOn(old.Letter, append(cells, old.Cells()...))
	grown.Name, grown.Axis = old.Name, old.Axis
	l.Pieces = slices.Clone(l.Pieces)
	l.Pieces[l.Index(old.Letter)] = grown
	d.cursor = next
	return d.with(l)
}

// put adds a piece in place of whatever is there, and goes on to the next empty
// square, so that a layout can be typed in reading order.
func (d draft) put(height, width int) draft {
	piece := klotski.Piece{Cell: d.cursor, Height: height, Width: width}
	piece.Cell = within(d.layout, piece)
	l := d.cleared(piece)
	piece.Letter = freeLetter(l)
	l.Pieces = append(l.Pieces, piece)
	d = d.with(l)
	for at := d.cursor.Row*l.Cols + d.cursor.Col; at < l.Rows*l.Cols; at++ {
		next := d
		next.cursor = klotski.Cell{Row: at / l.Cols, Col: at % l.Cols}
		if next.under() == none && !slices.Contains(l.Walls, next.cursor) {
			return next
		}
	}
	return d
}

// change alters the piece under the cursor.
func (d draft) change(alter func(*klotski.Piece, *klotski.Layout)) draft {
	i, l := d.under(), d.layout
	if i == none {
		d.Remark = board.Refuse("There is no piece under the cursor.")
		return d
	}
	l.Pieces = slices.Clone(l.Pieces)
	alter(&l.Pieces[i], &l)
	return d.with(l)
}

// stretch moves a piece's lower or right edge.
func (d draft) stretch(direction byte) draft {
	if i := d.under(); i != none {
		if d.layout.Pieces[i].Shape != "" {
			d.Remark = board.Refuse("Only a rectangle stretches. Press %s to add to this piece.", keymap.Join)
			return d
		}
		d.cursor = d.layout.Pieces[i].Cell
	}
	return d.change(func(p *klotski.Piece, _ *klotski.Layout) {
		size := step(klotski.Cell{Row: p.Height, Col: p.Width}, direction)
		p.Height, p.Width = size.Row, size.Col
	})
}

// moveTo moves the cursor, and the piece that it carries.
func (d draft) moveTo(to klotski.Cell) draft {
	to = within(d.layout, klotski.Piece{Cell: to, Height: 1, Width: 1})
	for d.joining && d.cursor != to { // a quick drag skips squares
		next := step(d.cursor, towards(d.cursor, to))
		d = d.join(next)
		if d.cursor != next {
			return d
		}
	}
	if d.carrying {
		d = d.change(func(p *klotski.Piece, _ *klotski.Layout) {
			p.Row, p.Col = p.Row+to.Row-d.cursor.Row, p.Col+to.Col-d.cursor.Col
		})
		if _, refused := d.Status(i18n.English); refused {
			return d
		}
	}
	d.cursor = to
	return d
}

func towards(from, to klotski.Cell) byte {
	switch {
	case to.Row < from.Row:
		return 'u'
	case to.Row > from.Row:
		return 'd'
	case to.Col < from.Col:
		return 'l'
	}
	return 'r'
}

// resize adds or removes the last row or column, with whatever stood on it.
func (d draft) resize(rows, cols int) draft {
	l := d.layout
	if rows < 0 {
		l = d.cleared(klotski.Piece{Cell: klotski.Cell{Row: l.Rows - 1}, Height: 1, Width: l.Cols})
	} else if cols < 0 {
		l = d.cleared(klotski.Piece{Cell: klotski.Cell{Col: l.Cols - 1}, Height: l.Rows, Width: 1})
	}
	l.Rows, l.Cols = l.Rows+rows, l.Cols+cols
	return d.with(l)
}
