package klotski

import (
	"math"

	"puzzlescope/engine/klotski"
	"puzzlescope/levels/klotski/cast"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
)

// How many terminal rows a square of the board may have.
const (
	flat     = 1 // only for a board that would not fit a standard window otherwise
	smallest = 2
	largest  = 12
)

// grid places a board's squares on the canvas.
type grid struct {
	cell  board.Size
	floor canvas.Rect // inside the frame
	inset canvas.Rect // for the picture of the goal; empty if there is none
}

// newGrid makes squares so many rows tall. One of their columns is the gap
// between pieces, and the rest are even in number, to centre Chinese names.
func newGrid(l klotski.Layout, rows int) grid {
	cell := board.Size{W: max(2*rows, labelWidth(l)) + 1, H: rows}
	return grid{cell: cell, floor: canvas.Rect{X: 2, Y: 1, W: l.Cols*cell.W + 1, H: l.Rows * cell.H}}
}

// leastGrid is the smallest on which a board is played.
func leastGrid(l klotski.Layout) grid {
	if g := newGrid(l, smallest); board.StandardRoom.Holds(g.size()) {
		return g
	}
	return newGrid(l, flat)
}

func labelWidth(l klotski.Layout) int {
	width := 1
	for _, piece := range l.Pieces {
		width = max(width, canvas.Width(klotski.Label(piece.Letter)))
	}
	return width
}

func (g grid) frame() canvas.Rect { return g.floor.Grow(2, 1) }
func (g grid) size() board.Size   { return board.Size{W: g.frame().W, H: g.frame().H} }

// largestGrid has the largest squares that the room holds.
func largestGrid(l klotski.Layout, room board.Size) grid {
	g, least := newGrid(l, largest), leastGrid(l).cell.H
	// Large pieces can spare four rows for the scroll's edges and knobs.
	for g.cell.H > least && (!room.Holds(g.size()) || g.cell.H > 5 && g.size().H+4 > room.H) {
		g = newGrid(l, g.cell.H-1)
	}
	return g
}

// centred moves the board to the middle of a room, with so many columns kept on its right.
func (g grid) centred(room board.Size, kept int) grid {
	g.floor.X += max(room.W-g.size().W-kept, 0) / 2
	g.floor.Y += max(room.H-g.size().H, 0) / 2
	return g
}

// insetGap is the columns between a board and the picture of its goal.
const insetGap = 2

// beside puts the picture of the goal on the board's right, leaving a row for its caption.
func (g grid) beside(picture board.Size) grid {
	frame := g.frame()
	g.inset = canvas.Rect{X: frame.X + frame.W + insetGap, Y: frame.Y + max(frame.H-picture.H+1, 2)/2, W: picture.W, H: picture.H}
	return g
}

// fit lays out a board in a room, with what belongs beside it.
func fit(l klotski.Layout, room board.Size) grid {
	g := largestGrid(l, room)
	if cast.KindOf(l) == cast.Traffic && wayOut(l) == 'r' {
		return g.centred(room, min(max(room.W-g.size().W-2, 0), 8)) // for the road out
	}
	if !pictured(l) {
		return g.centred(room, 0)
	}
	picture, framed := tinyGrid(l).floorSize(), newGrid(l, smallest).size()
	if g.cell.H > 2*smallest && g.size().W+framed.W+2*insetGap <= room.W {
		picture = framed
	}
	// A goal that nobody could guess is worth smaller squares.
	rest := board.Size{W: room.W - picture.W - insetGap - 1, H: room.H}
	if smaller := largestGrid(l, rest); rest.Holds(smaller.size()) && (smaller == g || !inOrder(l)) {
		return smaller.centred(room, picture.W+insetGap).beside(picture)
	}
	return g.centred(room, 0)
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

func onBoard(l klotski.Layout, c klotski.Cell) bool {
	return klotski.Piece{Height: l.Rows, Width: l.Cols}.Covers(c)
}

// within moves a piece the least that brings it onto the board.
func within(l klotski.Layout, p klotski.Piece) klotski.Cell {
	return klotski.Cell{Row: max(min(p.Row, l.Rows-p.Height), 0), Col: max(min(p.Col, l.Cols-p.Width), 0)}
}

// squares lists all the squares of a board.
func squares(l klotski.Layout) []klotski.Cell {
	return klotski.Piece{Height: l.Rows, Width: l.Cols}.Cells()
}

// step returns the square next to another.
func step(from klotski.Cell, direction byte) klotski.Cell {
	return klotski.Slide{Path: string(direction)}.Route(from)[1]
}
