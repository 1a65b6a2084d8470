package klotski

import (
	"cmp"
	"math"
	"slices"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/tui/board"
)

// grip is where the pointer and the piece were when a drag began.
type grip struct {
	pointer board.Point
	piece   klotski.Cell
}

// wanted returns where a dragged piece would be if nothing stood in its way.
func (g grip) wanted(at board.Point, cell board.Size, piece klotski.Piece, l klotski.Layout) klotski.Cell {
	cells := func(distance, size int) int { return int(math.Round(float64(distance) / (float64(size) + 0.01))) }
	piece.Row = g.piece.Row + cells(at.Y-g.pointer.Y, cell.H)
	piece.Col = g.piece.Col + cells(at.X-g.pointer.X, cell.W)
	return within(l, piece)
}

func (t *table) Mouse(msg tea.MouseMsg, at board.Point, room board.Size) []engine.Move {
	g := fit(t.layout, room)
	switch msg.(type) {
	case tea.MouseClickMsg:
		t.grip = nil
		if msg.Mouse().Button == tea.MouseLeft {
			return t.click(g.at(at), at)
		}
	case tea.MouseMotionMsg, tea.MouseReleaseMsg:
		if t.grip == nil {
			return nil
		}
		wanted := t.grip.wanted(at, g.cell, t.layout.Pieces[t.selected], t.layout)
		moves := t.slide(t.selected, t.pathTowards(wanted))
		if _, released := msg.(tea.MouseReleaseMsg); released || t.position.Solved() {
			t.grip = nil
		}
		return moves
	}
	return nil
}

// click takes hold of a piece, or sends the picked one to an empty square.
func (t *table) click(square klotski.Cell, at board.Point) []engine.Move {
	if oneGap(t.layout) {
		return t.shove(t.layout.At(square))
	}
	if i := t.layout.At(square); i != none {
		t.pick(i)
		t.grip = &grip{at, t.layout.Pieces[i].Cell}
		return nil
	}
	i := t.active()
	if i == none || !onBoard(t.layout, square) {
		return nil
	}
	for _, path := range t.paths(i) {
		if t.after(i, path).Covers(square) {
			return t.slide(i, path)
		}
	}
	t.Remark = board.Refuse("%s cannot get there.", t.actors[i])
	return nil
}

// pathTowards leads the picked piece as near to a place as it can get.
func (t *table) pathTowards(wanted klotski.Cell) string {
	if wanted == t.layout.Pieces[t.selected].Cell {
		return ""
	}
	distance := func(path string) int {
		end := t.after(t.selected, path)
		rows, cols := end.Row-wanted.Row, end.Col-wanted.Col
		return rows*rows + cols*cols
	}
	return slices.MinFunc(append([]string{""}, t.paths(t.selected)...), func(a, b string) int {
		return cmp.Compare(distance(a), distance(b))
	})
}
