package tiles

import (
	"math"
	"slices"

	"puzzlescope/engine/internal/packed"
)

// Efforts are counted in nodes, so that only a time limit makes the answer depend on the machine.
const (
	// warmUp is how far Manhattan distance is tried before tables are built.
	warmUp = 20_000
	// patience is how far a proof goes before there must be a good solution in hand.
	patience = 4_000_000
	// outOfReach is more than a proof is begun for: some seconds' work.
	outOfReach = 3e8
	// beamStates is the most states that a beam goes through.
	beamStates = 6_000_000
	// alwaysProven is the largest board whose proofs are never out of reach.
	alwaysProven = 16
)

// solver holds the best solution so far. The run holds the lower bound.
type solver struct {
	*packed.Run
	puzzle *Puzzle
	best   path
}

// Solve returns the cells that the blank goes to, for a puzzle that is solvable and not
// solved, or nil if it has found no solution within the run's depth. The solution is a
// shortest one if the run's lower bound has reached its length.
func Solve(p *Puzzle, run *packed.Run) []uint8 {
	flips := p.flips()
	s := &solver{Run: run, puzzle: p.relabelled(flips)}
	s.solve()
	if s.best == nil {
		s.best = peel(s.puzzle)
	}
	if len(s.best) > run.MaxDepth {
		return nil
	}
	for i, cell := range s.best {
		s.best[i] = flips[cell]
	}
	return s.best
}

func (s *solver) solve() {
	if s.AnySolution {
		s.best = peel(s.puzzle)
	}
	r := strongest(s.puzzle, s.MaxMemory/2, s.Workers)
	t := recipe{r.rows, r.cols, r.home, 1}.build(s.Run)
	if t == nil {
		return
	}
	proof := s.begin(t)
	if r.size > 1 {
		if !s.prove(proof, warmUp) {
			return
		}
		t = r.load(s.Run)
		s.Meter.Lap(packed.Heuristic, len(s.puzzle.Tiles)/r.size)
		if t == nil {
			return
		}
		proof = s.begin(t)
	}
	if len(s.puzzle.Tiles) <= alwaysProven {
		if s.prove(proof, 16*patience) && s.improve(t) {
			s.prove(proof, math.Inf(1))
		}
		return
	}
	if !s.prove(proof, patience) || !s.improve(t) {
		return
	}
	// The best solution may well be a shortest, and then every round below it must be run.
	for s.open() {
		rounds := float64(min(len(s.best)-2, s.MaxDepth)-s.LowerBound)/2 + 1
		if float64(proof.last)*math.Pow(proof.growth(), rounds) > outOfReach || !s.round(proof, outOfReach) {
			return
		}
	}
}

func (s *solver) begin(t *tables) *prover {
	proof := newProver(t, s.puzzle)
	s.Memory, s.LowerBound = t.memory, max(s.LowerBound, proof.estimate())
	return proof
}

// open reports whether a shorter solution is wanted, and may exist.
func (s *solver) open() bool {
	enough := s.best != nil && (len(s.best) <= s.LowerBound || s.AnySolution && len(s.best) <= s.MaxDepth)
	return !enough && s.LowerBound <= s.MaxDepth
}

// prove runs rounds while the next looks no larger than some effort. It reports whether
// the search should go on.
func (s *solver) prove(proof *prover, effort float64) bool {
	for s.open() && float64(proof.last)*proof.growth() <= effort {
		if !s.round(proof, effort) {
			return false
		}
	}
	return s.open()
}

// round runs one round of IDA*, and reports false at a limit. A move changes the Manhattan
// distance by 1, so all solutions have its parity, and each round allows two moves more.
func (s *solver) round(proof *prover, effort float64) bool {
	s.Stored = max(s.Stored, s.LowerBound)
	result := proof.round(s.Run, s.LowerBound, effort)
	s.Meter.Lap(packed.MoveGeneration, int(proof.last))
	switch {
	case result.solution != nil:
		s.best = result.solution
	case result.overran:
		proof.before, proof.last = 0, max(proof.last, int64(effort))
	case !result.stopped:
		s.LowerBound += 2
	}
	return !result.stopped
}

// improve runs ever wider beams, and reports whether the search should go on.
func (s *solver) improve(t *tables) bool {
	s.best = peel(s.puzzle)
	defer s.Meter.Lap(packed.Queue, 1)
	for width := 16; s.open(); width *= 4 {
		bytes := t.memory + beamBytes(s.puzzle, width, len(s.best))
		if width*len(s.best) > min(beamStates, s.MaxStates-1) || bytes > s.MaxMemory/2 {
			break
		}
		s.Memory = bytes
		moves, finished := s.shrink(s.puzzle, t, width)
		if !finished {
			return false
		}
		if len(moves) < len(s.best) {
			s.best = moves
		}
	}
	return s.open()
}

// shrink solves a board by beam search, and by peeling where that falls short. On a large
// board a beam strands tiles all over, so there it is told to finish one outer line, and
// the rest is solved as a smaller board. It reports false at a limit.
func (s *solver) shrink(p *Puzzle, t *tables, width int) (path, bool) {
	if t != nil && t.size == 1 {
		t = nil
	}
	if t != nil || len(p.Tiles) <= 25 {
		// Tiles far from the blank's home come first, or it would have to cross finished ground.
		weight := func(tile uint8) int { return 8 + p.distance(tile, p.Home) }
		moves, finished := newBeam(t, p, weight).search(s.Run, width, len(s.best))
		return append(moves, peel(p.after(moves))...), finished
	}
	rows, cols, step, length := p.Rows-1, p.Cols, -1, p.Cols
	if p.Cols > p.Rows {
		rows, cols, step, length = p.Rows, p.Cols-1, -p.Cols, p.Rows
	}
	moves, finished := newBeam(nil, p, func(tile uint8) int {
		if int(tile)/p.Cols == rows || int(tile)%p.Cols == cols {
			return 16
		}
		return 4
	}).search(s.Run, width, len(s.best))
	if !finished {
		return nil, false
	}
	peeler := newPeeler(p.after(moves))
	peeler.line(len(p.Tiles)-1, step, length)

	rest := peeler.cropped(rows, cols)
	flips := rest.flips()
	more, finished := s.shrink(rest.relabelled(flips), nil, width)
	for i, cell := range more {
		more[i] = uint8(int(flips[cell])/cols*p.Cols + int(flips[cell])%cols)
	}
	return slices.Concat(moves, peeler.moves, more), finished
}
