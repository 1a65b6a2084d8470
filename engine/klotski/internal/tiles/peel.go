package tiles

import "slices"

// peeler solves a board as people do: an outer row or column at a time, never to be
// touched again. That always works and takes no time, but the solution is long.
type peeler struct {
	*Puzzle
	grid   grid
	locked []bool
	moves  path
}

func newPeeler(p *Puzzle) *peeler {
	return &peeler{Puzzle: p, grid: newGrid(p.Rows, p.Cols), locked: make([]bool, len(p.Tiles))}
}

// peel returns a solution of a solvable puzzle.
func peel(p *Puzzle) path {
	s := newPeeler(p)
	top, bottom, left, right := 0, p.Rows-1, 0, p.Cols-1
	for bottom-top > 1 || right-left > 1 {
		// The longer way shrinks, from a side that does not hold the blank's home.
		switch tall := bottom-top >= right-left; {
		case tall && int(p.Home)/p.Cols < bottom:
			s.line(bottom*p.Cols+right, -1, right-left+1)
			bottom--
		case tall:
			s.line(top*p.Cols+right, -1, right-left+1)
			top++
		case int(p.Home)%p.Cols < right:
			s.line(bottom*p.Cols+right, -p.Cols, bottom-top+1)
			right--
		default:
			s.line(bottom*p.Cols+left, -p.Cols, bottom-top+1)
			left++
		}
	}
	corner := uint8(top*p.Cols + left)
	last := []uint8{corner, corner + 1, corner + uint8(p.Cols), corner + uint8(p.Cols) + 1}
	s.bring(slices.DeleteFunc(last, func(tile uint8) bool { return tile == p.Home })...)
	return s.moves
}

// line brings a row or column home. Its last tile cannot get in without moving the one
// before, so those two are locked together.
func (s *peeler) line(first, step, length int) {
	for i := range length - 1 {
		s.bring(uint8(first + i*step))
		s.locked[first+i*step] = i < length-2
	}
	a, b := uint8(first+(length-2)*step), uint8(first+(length-1)*step)
	s.bring(a, b)
	s.locked[a], s.locked[b] = true, true
}

// bring takes up to three tiles home, by best-first search over where they and the
// blank are. There are few such states, so the search always ends.
func (s *peeler) bring(tiles ...uint8) {
	type state struct {
		blank uint8
		cells [3]uint8
	}
	type visit struct {
		state
		parent, depth int
	}
	// A tile's step costs about four moves, once the blank has come to it.
	estimate := func(at state) (h int) {
		fetch := 0
		for i, tile := range tiles {
			if distance := s.distance(at.cells[i], tile); distance > 0 {
				h, fetch = h+5*distance, s.distance(at.blank, at.cells[i])
			}
		}
		return h + fetch
	}
	start := state{blank: s.blank()}
	for i, tile := range tiles {
		start.cells[i] = uint8(slices.Index(s.Tiles, tile))
	}
	visits, seen := []visit{{state: start}}, map[state]bool{start: true}
	// The frontier is a stack of visits for each priority.
	frontier, least, id := [][]int{}, 0, 0
	for estimate(visits[id].state) > 0 {
		for _, cell := range s.grid[visits[id].blank] {
			if cell < 0 || s.locked[cell] {
				continue
			}
			next := visit{visits[id].state, id, visits[id].depth + 1}
			if i := slices.Index(next.cells[:len(tiles)], uint8(cell)); i >= 0 {
				next.cells[i] = next.blank
			}
			next.blank = uint8(cell)
			if !seen[next.state] {
				priority := next.depth + estimate(next.state)
				frontier = append(frontier, make([][]int, max(0, priority+1-len(frontier)))...)
				frontier[priority], least = append(frontier[priority], len(visits)), min(least, priority)
				visits, seen[next.state] = append(visits, next), true
			}
		}
		for len(frontier[least]) == 0 {
			least++
		}
		stack := frontier[least]
		id, frontier[least] = stack[len(stack)-1], stack[:len(stack)-1]
	}
	moves := make(path, visits[id].depth)
	for i := range slices.Backward(moves) {
		moves[i], id = visits[id].blank, visits[id].parent
	}
	s.Puzzle, s.moves = s.after(moves), append(s.moves, moves...)
}
