// Package tiles solves the 15-puzzle and its kin: a rectangle of distinct tiles with
// one blank. It tests parity, then takes turns between beams, which find ever better
// solutions, and IDA* with ever larger additive pattern databases, which proves.
package tiles

import "slices"

// Puzzle is a board on which each tile is called by its cell in the goal.
type Puzzle struct {
	Rows, Cols int
	// Tiles holds the tile on each cell, row by row. The blank is called Home.
	Tiles []uint8
	Home  uint8
}

// A path is the cells that the blank goes to, in order.
type path = []uint8

// The blank moves up, down, left or right; d^1 undoes d.
const directions = 4

// grid holds the neighbour of each cell in each direction, or -1.
type grid [][directions]int16

func newGrid(rows, cols int) grid {
	g := make(grid, rows*cols)
	for cell := range g {
		row, col := cell/cols, cell%cols
		for d, inside := range [...]bool{row > 0, row < rows-1, col > 0, col < cols-1} {
			g[cell][d] = -1
			if inside {
				g[cell][d] = int16(cell + [...]int{-cols, cols, -1, 1}[d])
			}
		}
	}
	return g
}

func (p *Puzzle) blank() uint8 { return uint8(slices.Index(p.Tiles, p.Home)) }

func (p *Puzzle) distance(a, b uint8) int {
	rows, cols := int(a)/p.Cols-int(b)/p.Cols, int(a)%p.Cols-int(b)%p.Cols
	return max(rows, -rows) + max(cols, -cols)
}

// Solvable applies the parity test. A move swaps the blank with a tile and takes it one
// cell, so the permutation stays odd exactly when the blank's distance from home is, or
// exactly when it is not. Johnson and Story (1879) showed that nothing else matters.
func (p *Puzzle) Solvable() bool {
	tiles, swaps := slices.Clone(p.Tiles), 0
	for cell := range tiles {
		for tile := tiles[cell]; int(tile) != cell; tile = tiles[cell] {
			tiles[cell], tiles[tile] = tiles[tile], tile
			swaps++
		}
	}
	return swaps%2 == p.distance(p.blank(), p.Home)%2
}

// after returns the puzzle once the blank has followed a path.
func (p *Puzzle) after(moves path) *Puzzle {
	next, blank := *p, p.blank()
	next.Tiles = slices.Clone(p.Tiles)
	for _, cell := range moves {
		next.Tiles[blank], next.Tiles[cell], blank = next.Tiles[cell], p.Home, cell
	}
	return &next
}

// relabelled returns the puzzle with every cell renamed.
func (p *Puzzle) relabelled(rename []uint8) *Puzzle {
	next := &Puzzle{Rows: p.Rows, Cols: p.Cols, Tiles: make([]uint8, len(p.Tiles)), Home: rename[p.Home]}
	for cell, tile := range p.Tiles {
		next.Tiles[rename[cell]] = rename[tile]
	}
	return next
}

// cropped returns the top-left part of a puzzle whose other tiles are home.
func (p *Puzzle) cropped(rows, cols int) *Puzzle {
	rename := func(cell uint8) uint8 { return uint8(int(cell)/p.Cols*cols + int(cell)%p.Cols) }
	part := &Puzzle{Rows: rows, Cols: cols, Home: rename(p.Home)}
	for row := range rows {
		for _, tile := range p.Tiles[row*p.Cols:][:cols] {
			part.Tiles = append(part.Tiles, rename(tile))
		}
	}
	return part
}

// flips returns the renaming, its own inverse, that brings Home to the top-left
// quarter. Goals that are mirror images then share their tables.
func (p *Puzzle) flips() []uint8 {
	rename := make([]uint8, len(p.Tiles))
	for cell := range rename {
		row, col := cell/p.Cols, cell%p.Cols
		if 2*(int(p.Home)/p.Cols) >= p.Rows {
			row = p.Rows - 1 - row
		}
		if 2*(int(p.Home)%p.Cols) >= p.Cols {
			col = p.Cols - 1 - col
		}
		rename[cell] = uint8(row*p.Cols + col)
	}
	return rename
}

// turned returns a cell's name once rows and columns are swapped.
func (p *Puzzle) turned(cell uint8) uint8 { return uint8(int(cell)%p.Cols*p.Rows + int(cell)/p.Cols) }

func (p *Puzzle) transposed() *Puzzle {
	next := &Puzzle{Rows: p.Cols, Cols: p.Rows, Tiles: make([]uint8, len(p.Tiles)), Home: p.turned(p.Home)}
	for cell, tile := range p.Tiles {
		next.Tiles[p.turned(uint8(cell))] = p.turned(tile)
	}
	return next
}

// A board is packed into words, a byte a cell, with 0 for the blank.

func boardWords(cells int) int { return (cells + 7) / 8 }

func (p *Puzzle) pack(board []uint64) {
	for cell, tile := range p.Tiles {
		if tile != p.Home {
			toggle(board, uint8(cell), tile)
		}
	}
}

func tileAt(board []uint64, cell uint8) uint8 { return uint8(board[cell/8] >> (cell % 8 * 8)) }

// toggle puts a tile on an empty cell, or takes it off.
func toggle(board []uint64, cell, tile uint8) { board[cell/8] ^= uint64(tile) << (cell % 8 * 8) }
