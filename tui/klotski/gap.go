package klotski

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/tui/board"
)

// Tiles round a single gap are never picked: an arrow, a click or a number slides them.

func (t *table) tileKey(name string) ([]engine.Move, bool) {
	if !slices.Contains([]string{"left", "right", "up", "down"}, name) {
		// Where there is a 12, pressing 1 must not move the 1.
		if i := t.keyed(name); i != none && labelWidth(t.layout) == 1 {
			return t.shove(i), true
		}
		return nil, false
	}
	movers := t.movers(name[:1])
	if len(movers) == 0 {
		t.Remark = board.Refuse("No tile can slide that way into the gap.")
		return nil, true
	}
	return t.shove(movers[0]), true
}

// shove slides a tile towards the gap, and with it any tiles between.
func (t *table) shove(i int) []engine.Move {
	if i == none {
		return nil
	}
	for _, direction := range []byte(directions) {
		row, at := []int{}, t.layout.Pieces[i].Cell
		for ; t.layout.At(at) != none; at = step(at, direction) {
			row = append(row, t.layout.At(at))
		}
		if !onBoard(t.layout, at) || slices.Contains(t.layout.Walls, at) {
			continue
		}
		var moves []engine.Move
		for _, tile := range slices.Backward(row) {
			moves = append(moves, t.slide(tile, string(direction))...)
			if t.position.Solved() {
				break
			}
		}
		t.selected = none
		return moves
	}
	t.Remark = board.Refuse("%s is not in line with the gap.", t.actors[i])
	return nil
}
