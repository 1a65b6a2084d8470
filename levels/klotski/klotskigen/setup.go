package klotskigen

import (
	"cmp"
	"slices"

	"puzzlescope/engine/klotski"
	"puzzlescope/levels/gen"
)

// letters names the pieces, the hero first. A setup has no more pieces than this.
const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// cells is a set of cells, a bit for each.
type cells uint64

// block is a piece without a letter.
type block struct {
	klotski.Cell
	Size
}

func (b block) cells() (set cells) {
	for row := range b.Rows {
		set |= (1<<b.Cols - 1) << ((b.Row+row)*klotski.MaxSide + b.Col)
	}
	return set
}

// setup is a layout being worked on. Its first block is the hero.
type setup struct {
	Size
	blocks []block
	walls  cells
}

func (s Size) area() int { return s.Rows * s.Cols }

// goal is the bottom centre.
func (s Size) goal() klotski.Cell { return klotski.Cell{Row: s.Rows - 2, Col: (s.Cols - 2) / 2} }

// core is the part of the board around the goal that has no more cells than the
// traditional board.
func (s Size) core() block {
	const area = 20
	core := Size{Cols: min(s.Cols, max(4, area/s.Rows))}
	core.Rows = min(s.Rows, area/core.Cols)
	return block{klotski.Cell{Row: s.Rows - core.Rows, Col: s.goal().Col - core.goal().Col}, core}
}

// deal puts the hero on the goal, fills all but two cells of the core with
// traditional pieces, and walls off the rest of the board.
func deal(dice *gen.Dice, s Size) setup {
	const holes, tries = 2, 80
	core, hero := s.core(), block{s.goal(), Size{2, 2}}
	d := setup{s, []block{hero}, block{Size: s}.cells() &^ core.cells()}
	free, room := core.cells()&^hero.cells(), core.area()-hero.area()-holes
	for try := 0; room > 0; try++ {
		// Soldiers come last, or they would crowd out the generals.
		shapes := []Size{{2, 1}, {1, 2}}
		if try >= tries || room <= 4 {
			shapes = append(shapes, Size{1, 1})
		}
		if b := core.random(dice, shapes); b.cells()&^free == 0 && b.area() <= room {
			d.blocks, free, room = append(d.blocks, b), free&^b.cells(), room-b.area()
		}
	}
	return d
}

// thawed returns a copy in which a new piece replaces some walls. It reports
// false if it finds no room for one.
func (d setup) thawed(dice *gen.Dice) (setup, bool) {
	shapes := []Size{{2, 1}, {1, 2}, {3, 1}, {1, 3}, {2, 2}}
	if d.area() > 42 { // or the letters would run out
		shapes = append(shapes[2:], Size{3, 2}, Size{2, 3}, Size{4, 1}, Size{1, 4})
	}
	for try := 0; try < 10*d.area() && len(d.blocks) < len(letters); try++ {
		if b := (block{Size: d.Size}).random(dice, shapes); b.cells()&^d.walls == 0 {
			return setup{d.Size, append(slices.Clone(d.blocks), b), d.walls &^ b.cells()}, true
		}
	}
	return d, false
}

// random returns one of the shapes, somewhere within the block.
func (b block) random(dice *gen.Dice, shapes []Size) block {
	shape := shapes[dice.Below(len(shapes))]
	row := b.Row + dice.Below(b.Rows-shape.Rows+1)
	return block{klotski.Cell{Row: row, Col: b.Col + dice.Below(b.Cols-shape.Cols+1)}, shape}
}

// census counts the pieces of a dealt setup by height and width.
type census [2][2]int

func (d setup) census() (c census) {
	for _, b := range d.blocks {
		c[b.Rows-1][b.Cols-1]++
	}
	return c
}

// position letters the pieces in reading order, so that it does not depend on
// the order of the blocks.
func (d setup) position() *klotski.Position {
	blocks := slices.Clone(d.blocks)
	slices.SortFunc(blocks[1:], func(a, b block) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	l := klotski.Layout{Rows: d.Rows, Cols: d.Cols, Targets: []klotski.Target{{Piece: rune(letters[0]), Cell: d.goal()}}}
	for i, b := range blocks {
		l.Pieces = append(l.Pieces, klotski.Piece{Letter: rune(letters[i]), Cell: b.Cell, Height: b.Rows, Width: b.Cols})
	}
	for i := range klotski.MaxSide * klotski.MaxSide {
		if d.walls>>i&1 != 0 {
			l.Walls = append(l.Walls, klotski.Cell{Row: i / klotski.MaxSide, Col: i % klotski.MaxSide})
		}
	}
	p, _ := klotski.New(l) // blocks never overlap each other or a wall
	return p
}

// moved returns the setup with its pieces where a position has them.
func (d setup) moved(p *klotski.Position) setup {
	d.blocks = nil
	for _, piece := range p.Layout().Pieces {
		d.blocks = append(d.blocks, block{piece.Cell, Size{piece.Height, piece.Width}})
	}
	return d
}
