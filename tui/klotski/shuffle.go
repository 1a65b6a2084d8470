package klotski

import (
	"hash/crc64"
	"math/rand/v2"
	"slices"

	"puzzlescope/engine/klotski"
	"puzzlescope/levels/keymap"
	"puzzlescope/tui/board"
)

// tileKey is Key for a draft of tiles round one gap.
func (d draft) tileKey(name string) (board.Draft, bool) {
	held := d.held
	d.held = 0
	switch name {
	case "space":
		if held != 0 {
			return d.swap(held), true
		}
		if i := d.under(); i != none {
			d.held, d.Remark = d.layout.Pieces[i].Letter, board.Say("Go to another square, and press Space to swap them.")
		}
	case keymap.Shuffle.Key:
		d = d.shuffled()
	case keymap.Number.Key:
		d = d.numbered(d.layout.Rows, d.layout.Cols)
	case keymap.Pin.Key:
		d = d.aim(converted(d.layout.Pieces, func(p klotski.Piece) klotski.Target { return klotski.Target{Piece: p.Letter, Cell: p.Cell} }))
	default:
		rows, cols, used := growth(name)
		if !used {
			return d, false
		}
		d = d.numbered(d.layout.Rows+rows, d.layout.Cols+cols)
	}
	return d, true
}

// numbered replaces the board with numbered tiles in order.
func (d draft) numbered(rows, cols int) draft {
	l := klotski.Ordered(rows, cols)
	if fault(l) != nil {
		return d.with(l) // which says why not
	}
	d.Remark = board.Say("The tiles are in order. Press %s to shuffle them.", keymap.Shuffle)
	return d.with(l).aim(l.Targets)
}

// swap has a tile change places with whatever is under the cursor.
func (d draft) swap(letter rune) draft {
	l := d.layout
	l.Pieces = slices.Clone(l.Pieces)
	tile := &l.Pieces[l.Index(letter)]
	if other := d.under(); other != none {
		l.Pieces[other].Cell = tile.Cell
	}
	tile.Cell = d.cursor
	return d.with(l)
}

// shuffled slides tiles at random from the goal, so that there is a way back. The dice
// are seeded by the draft, since one key on one draft must always do the same.
func (d draft) shuffled() draft {
	dice := rand.New(rand.NewPCG(crc64.Checksum([]byte(d.Text()), crc64.MakeTable(crc64.ISO)), 0))
	l := d.layout
	l.Pieces = slices.Clone(l.Pieces)
	tiles := map[klotski.Cell]int{}
	for _, target := range l.Targets {
		tiles[target.Cell] = l.Index(target.Piece)
	}
	gaps := slices.DeleteFunc(squares(l), func(c klotski.Cell) bool { _, taken := tiles[c]; return taken || slices.Contains(l.Walls, c) })
	gap := gaps[0]
	for range 2*len(tiles)*len(tiles) + 200 {
		next := step(gap, directions[dice.IntN(len(directions))])
		if tile, ok := tiles[next]; ok {
			delete(tiles, next)
			tiles[gap], gap = tile, next
		}
	}
	for c, tile := range tiles {
		l.Pieces[tile].Cell = c
	}
	return d.with(l)
}
