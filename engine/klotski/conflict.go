package klotski

import "slices"

// resident is a tile that stands in the row, or the column, of its goal.
type resident struct{ seat, line, along, goal int }

// conflicts adds 2 for each tile that must leave its goal's row or column and come back,
// which the Manhattan distance does not count. Tiles in a line cannot pass each other, so
// at most the longest series that is in order may stay.
func (s *wideSpace) conflicts(places []uint8, add func(seat, h int)) {
	var inRows, inCols []resident
	for _, a := range s.aims {
		if len(s.level.Classes[a.class].Pieces) > 1 {
			continue // like tiles could swap their goals
		}
		seat := s.starts[a.class]
		row, col := s.level.At(places[seat])
		goalRow, goalCol := s.level.At(a.goal)
		if row == goalRow {
			inRows = append(inRows, resident{seat, row, col, goalCol})
		}
		if col == goalCol {
			inCols = append(inCols, resident{seat, col, row, goalRow})
		}
	}
	for _, residents := range [][]resident{inRows, inCols} {
		slices.SortFunc(residents, func(a, b resident) int { return (a.line-b.line)<<8 + a.along - b.along })
		var ends []int // by length: the least goal that ends a series in order
		for i, tile := range residents {
			if i > 0 && tile.line != residents[i-1].line {
				ends = ends[:0]
			}
			if length, _ := slices.BinarySearch(ends, tile.goal); length == len(ends) {
				ends = append(ends, tile.goal)
			} else {
				ends[length] = tile.goal
				add(tile.seat, 2)
			}
		}
	}
}
