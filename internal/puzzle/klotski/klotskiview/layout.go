package klotskiview

import (
	"math"
	"slices"

	"puzzlescope/engine/klotski"
	"puzzlescope/internal/view/board"
	"puzzlescope/internal/view/canvas"
)

// The fewest and most terminal rows to a square of the board.
const (
	smallest = 2
	largest  = 12
)

// grid places a board's squares on the canvas.
type grid struct {
	cell  board.Size
	floor canvas.Rect // inside the frame
}

// newGrid makes squares so many rows tall. One of their columns is the gap
// between pieces, and the rest are even in number, to centre Chinese names.
func newGrid(l klotski.Layout, rows int) grid {
	cell := board.Size{W: 2*rows + 1, H: rows}
	return grid{cell, canvas.Rect{X: 2, Y: 1, W: l.Cols*cell.W + 1, H: l.Rows * cell.H}}
}

func (g grid) frame() canvas.Rect { return g.floor.Grow(2, 1) }
func (g grid) size() board.Size   { return board.Size{W: g.frame().W, H: g.frame().H} }

// fit chooses the largest squares that the room holds, and centres the board.
func fit(l klotski.Layout, room board.Size) grid {
	g := newGrid(l, largest)
	// Large pieces can spare four rows for the scroll's edges and knobs.
	for g.cell.H > smallest && (!room.Holds(g.size()) || g.cell.H > 5 && g.size().H+4 > room.H) {
		g = newGrid(l, g.cell.H-1)
	}
	g.floor.X += max(room.W-g.size().W, 0) / 2
	g.floor.Y += max(room.H-g.size().H, 0) / 2
	return g
}

// block returns what a piece covers, without the gap at its sides.
func (g grid) block(p klotski.Piece) canvas.Rect {
	return canvas.Rect{
		X: g.floor.X + 1 + p.Col*g.cell.W, Y: g.floor.Y + p.Row*g.cell.H,
		W: p.Width*g.cell.W - 1, H: p.Height * g.cell.H,
	}
}

func (g grid) square(c klotski.Cell) canvas.Rect {
	return g.block(klotski.Piece{Cell: c, Height: 1, Width: 1})
}

// at returns the square under the pointer, which may be off the board.
func (g grid) at(p board.Point) klotski.Cell {
	return klotski.Cell{
		Row: int(math.Floor(float64(p.Y-g.floor.Y) / float64(g.cell.H))),
		Col: int(math.Floor(float64(p.X-g.floor.X-1) / float64(g.cell.W))),
	}
}

// lettered returns the piece that has a letter, or none.
func lettered(l klotski.Layout, letter rune) int {
	return slices.IndexFunc(l.Pieces, func(p klotski.Piece) bool { return p.Letter == letter })
}

func pieceAt(l klotski.Layout, c klotski.Cell) int {
	return slices.IndexFunc(l.Pieces, func(p klotski.Piece) bool { return p.Covers(c) })
}

func onBoard(l klotski.Layout, c klotski.Cell) bool {
	return klotski.Piece{Height: l.Rows, Width: l.Cols}.Covers(c)
}

// within moves a piece the least that brings it onto the board.
func within(l klotski.Layout, p klotski.Piece) klotski.Cell {
	return klotski.Cell{Row: max(min(p.Row, l.Rows-p.Height), 0), Col: max(min(p.Col, l.Cols-p.Width), 0)}
}

// heroAtHome is the hero as he would lie on the goal.
func heroAtHome(l klotski.Layout) (klotski.Piece, bool) {
	i := lettered(l, l.Hero)
	if i == none {
		return klotski.Piece{}, false
	}
	hero := l.Pieces[i]
	hero.Cell = l.Goal
	return hero, true
}

// squares lists the squares that a piece covers.
func squares(p klotski.Piece) []klotski.Cell {
	cells := make([]klotski.Cell, 0, p.Height*p.Width)
	for i := range cap(cells) {
		cells = append(cells, klotski.Cell{Row: p.Row + i/p.Width, Col: p.Col + i%p.Width})
	}
	return cells
}

// step returns the square next to another.
func step(from klotski.Cell, direction byte) klotski.Cell {
	return klotski.Slide{Path: string(direction)}.Route(from)[1]
}
