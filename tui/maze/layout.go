package maze

import (
	"slices"

	"puzzlescope/engine/maze"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
)

// scale is the size of a spot: w columns by h halves of a row. A spot shows one cell, or for
// a maze that is too large a square of shrink by shrink.
type scale struct{ w, h, shrink int }

// scales lists them from the smallest. Without half blocks a spot takes a whole row.
func scales(halves bool) []scale {
	least, list := scale{w: 1, h: 2}, []scale(nil)
	if halves {
		least.h = 1
	}
	for _, shrink := range []int{256, 128, 64, 48, 32, 24, 20, 16, 14, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1} {
		least.shrink = shrink
		list = append(list, least)
	}
	return append(list, closeScales()...)
}

// closeScales are those at which a cell can hold a sign.
func closeScales() []scale { return []scale{{2, 2, 1}, {3, 2, 1}, {4, 4, 1}, {5, 4, 1}, {6, 6, 1}} }

// layout is a maze, or a window on it, at a scale.
type layout struct {
	maze.Grid
	scale
	// window is the spots that are shown.
	window canvas.Rect
}

// lead is the halves above the first spot, which bring a spot's middle to a whole row.
func (s scale) lead() int {
	if s.h == 4 {
		return 1
	}
	return 0
}

func (l layout) size() board.Size {
	return board.Size{W: l.window.W * l.w, H: (l.window.H*l.h + l.lead() + 1) / 2}
}

func whole(g maze.Grid, s scale) layout {
	return layout{g, s, canvas.Rect{W: (g.Cols + s.shrink - 1) / s.shrink, H: (g.Rows() + s.shrink - 1) / s.shrink}}
}

// fit lays out the whole maze, as large as a room holds it.
func fit(g maze.Grid, room board.Size, halves bool) layout {
	all := scales(halves)
	for _, s := range slices.Backward(all) {
		if l := whole(g, s); room.Holds(l.size()) {
			return l
		}
	}
	return whole(g, all[0])
}

// closer lists the scales that a zoom goes through. They skip every other one, so that a step shows.
func closer(g maze.Grid, room board.Size) (list []scale) {
	for _, s := range []scale{{2, 2, 1}, {5, 4, 1}} {
		if s.w > fit(g, room, true).w+1 || s.w == 2 && !room.Holds(whole(g, s).size()) {
			list = append(list, s)
		}
	}
	return list
}

// around lays out as much of a maze as a room holds at a scale, round a cell.
func around(g maze.Grid, s scale, room board.Size, centre int) layout {
	w, h := min(max(room.W/s.w, 1), g.Cols), min(max((2*room.H-s.lead())/s.h, 1), g.Rows())
	x, y := min(max(centre%g.Cols-w/2, 0), g.Cols-w), min(max(centre/g.Cols-h/2, 0), g.Rows()-h)
	return layout{g, s, canvas.Rect{X: x, Y: y, W: w, H: h}}
}

// corner is where the layout begins when it is centred in a room.
func (l layout) corner(room board.Size) board.Point {
	size := l.size()
	return board.Point{X: max(room.W-size.W, 0) / 2, Y: max(room.H-size.H, 0) / 2}
}

// cellAt returns the cell that is drawn at a point of a room.
func (l layout) cellAt(room board.Size, at board.Point) (int, bool) {
	corner, size := l.corner(room), l.size()
	if !(canvas.Rect{X: corner.X, Y: corner.Y, W: size.W, H: size.H}).Has(at.X, at.Y) {
		return 0, false
	}
	col, row := (l.window.X+(at.X-corner.X)/l.w)*l.shrink, (l.window.Y+2*(at.Y-corner.Y)/l.h)*l.shrink
	return row*l.Cols + col, col < l.Cols && row < l.Rows()
}
