package tiles

import "slices"

// narrowest is the least width of a beam. Narrower ones often stall.
const narrowest = 64

// scout looks for a good solution by beams. On a large board a beam strands tiles all
// over, so there it finishes one outer line, and the rest is solved as a smaller board.
type scout struct {
	style
	width int
	// tables returns those for a board and its transpose, or nil at a limit.
	tables func(*Puzzle) []*tables
	// proceed is told of the work, and reports false at a limit.
	proceed func(counts) bool
}

// style is the tastes for a line and for a whole board. Boards differ in which suits them.
type style struct{ line, whole taste }

// The weights were chosen on random boards from 5x5 to 16x16. Halving or doubling one
// changes the lengths by a few percent.
var styles = [...]style{
	{
		line:  taste{square: 2, wantedSquare: 3, wantedStep: 2, fetch: 4, move: 3},
		whole: taste{rise: 32, square: 14, wantedStep: -12, fetch: 6},
	},
	{
		line:  taste{square: 2, wantedSquare: 1, wantedStep: 8, fetch: 4, move: 3},
		whole: taste{rise: 32, square: 7, wantedStep: -8},
	},
}

// varied returns one of many styles that are much like this one, which is number 0.
func (s style) varied(number int) style {
	n := int32(number)
	s.line.wantedStep += n % 7
	s.line.fetch += n % 3
	s.whole.square += n % 5
	s.whole.wantedStep += n % 4
	return s
}

// solve returns a solution of a board whose Home is in the top-left quarter, or false at a limit.
func (s *scout) solve(p *Puzzle) (path, bool) {
	if len(p.Tiles) > maxTableCells {
		return s.shrink(p)
	}
	// Weak tables lead a beam astray on all but small boards.
	const smallBoard, strongSize = 20, 3
	both := s.tables(p)
	if both == nil {
		return nil, false
	}
	if len(p.Tiles) > smallBoard && both[0].size < strongSize {
		return s.shrink(p)
	}
	moves, ok := s.bring(p, s.whole, func(uint8) bool { return true }, both...)
	return append(moves, peel(p.after(moves))...), ok
}

// shrink solves the last row or column, whichever is shorter, and then the rest.
func (s *scout) shrink(p *Puzzle) (path, bool) {
	rows, cols, step, length := p.Rows-1, p.Cols, -1, p.Cols
	if p.Cols > p.Rows {
		rows, cols, step, length = p.Rows, p.Cols-1, -p.Cols, p.Rows
	}
	moves, ok := s.bring(p, s.line, func(tile uint8) bool { return int(tile)/p.Cols == rows || int(tile)%p.Cols == cols })
	if !ok {
		return nil, false
	}
	peeler := newPeeler(p.after(moves))
	peeler.line(len(p.Tiles)-1, step, length)

	rest := peeler.cropped(rows, cols)
	flips := rest.flips()
	more, ok := s.solve(rest.relabelled(flips))
	for i, cell := range more {
		more[i] = uint8(int(flips[cell])/cols*p.Cols + int(flips[cell])%cols)
	}
	return slices.Concat(moves, peeler.moves, more), ok
}

// bring takes the wanted tiles home, or as near as it can. Where a beam stalls, the next
// goes on from there and heeds the other tiles less. It reports false at a limit.
func (s *scout) bring(p *Puzzle, t taste, wanted func(tile uint8) bool, both ...*tables) (moves path, ok bool) {
	const tries = 4
	ok = true
	proceed := func(work counts) bool {
		ok = s.proceed(work)
		return ok
	}
	forward := newAutomaton(newGrid(p.Rows, p.Cols), 0)
	for try := range tries {
		more, home := newBeam(newExpander(p, forward, both...), t, wanted).search(max(s.width, narrowest<<try), proceed)
		p, moves = p.after(more), append(moves, more...)
		if home || !ok {
			return moves, ok
		}
		t.square /= 2
		t.fetch += t.fetch / 2
	}
	return moves, ok
}
