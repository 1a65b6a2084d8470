package engine_test

import (
	"iter"
	"testing"

	"puzzlescope/engine"
)

// moor is rough ground, with an estimate far too low to keep A* in little memory.
func moor() engine.Position {
	const side = 100
	type cell [2]int
	steps := map[engine.Move]cell{"u": {-1, 0}, "d": {1, 0}, "l": {0, -1}, "r": {0, 1}}
	next := func(at cell, m engine.Move) cell { return cell{at[0] + steps[m][0], at[1] + steps[m][1]} }
	return engine.Puzzle[cell]{
		Successors: func(at cell) iter.Seq2[engine.Move, cell] {
			return func(yield func(engine.Move, cell) bool) {
				_ = yield("u", next(at, "u")) && yield("d", next(at, "d")) && yield("l", next(at, "l")) && yield("r", next(at, "r"))
			}
		},
		Cost: func(at cell, m engine.Move) int {
			to := next(at, m)
			return 1 + int(uint32(to[0]*7919+to[1]*to[1]*31)*0x9e3779b1>>29)
		},
		Goal:       func(at cell) bool { return at == cell{side, side} },
		Heuristic:  func(at cell) int { return max(side-at[0], at[0]-side) + max(side-at[1], at[1]-side) },
		Admissible: true,
	}.At(cell{})
}

func TestAutoImprovesItsSolutionOnceTheProofHasNoRoom(t *testing.T) {
	p, o := moor(), engine.Options{MaxMemory: 1 << 20}
	brief := solve(t, p, o)
	o.Persist = true
	long, best := solve(t, p, o), solve(t, p, engine.Options{})
	if brief.Status != engine.Solved || long.Optimal || !best.Optimal || long.Cost >= brief.Cost || long.Cost < best.Cost || long.LowerBound > best.Cost {
		t.Errorf("%s at a cost of %d; persisting, %d with a bound of %d; the best is %d", brief.Status, brief.Cost, long.Cost, long.LowerBound, best.Cost)
	}
}
