package klotski

import (
	"math"

	"puzzlescope/engine"
	"puzzlescope/engine/internal/packed"
	"puzzlescope/engine/klotski/internal/plan"
	"puzzlescope/engine/klotski/internal/shapes"
)

// SolveFast is this game's part of [engine.Auto], and of no use to other programs.
func (p *Position) SolveFast(run *packed.Run) (packed.Answer, bool) {
	if p.traditional() {
		switch s := newSpace(p, engine.Options{Symmetry: engine.FullSymmetry}.WithDefaults()); {
		case s.crowded() && s.words == 1:
			return solve(s, run, &spareNarrow), true
		case s.crowded():
			return solve(s, run, &spareWide), true
		}
	}
	level := p.plan()
	if level.Impossible {
		return packed.Answer{Unsolvable: true}, true
	}
	if board, ok := asTiles(level); ok {
		return p.solveTiles(board, run), true
	}
	level.FindMirror()
	s := &anytime{Run: run, position: p, level: level}
	if exact := shapes.NewSolver(level); exact == nil || !s.breadthFirst(exact) {
		s.Stored, s.Memory = 0, 0
		s.scout(math.MaxInt64)
	}
	return s.best, true
}

// anytime takes turns between breadth-first search, which proves, and beams, which
// find a solution where that would take too long. Turns are counted in states, so only
// a time limit makes the answer depend on the machine.
type anytime struct {
	*packed.Run
	position *Position
	level    *plan.Level
	best     packed.Answer
	beams    *beams
	stopped  bool
}

// settled reports whether there is nothing more to look for, or no leave to.
func (s *anytime) settled() bool {
	return s.stopped || s.best.Unsolvable || s.LowerBound > s.MaxDepth ||
		s.best.Found && (s.AnySolution || s.LowerBound >= len(s.best.Moves))
}

// breadthFirst reports false if it has given up for want of room, and beams may do better.
func (s *anytime) breadthFirst(exact shapes.Solver) bool {
	// steep is the growth from layer to layer that marks a roomy board.
	const steep, sizeable = 4, 2000
	proceed, full := s.Continue, false
	defer func() { s.Continue = proceed }()
	defer exact.Close()
	exact.Add(s.Run, s.level.Start())
	for length, last, work := 1, 1, int64(0); ; length++ {
		s.LowerBound = max(s.LowerBound, length)
		states, _ := exact.Layer()
		roomy := states > sizeable && states >= steep*last
		// A beam's state costs about 16 of these. On a crowded board beams seldom help, and
		// get a thirtieth of the time.
		switch {
		case s.settled():
		case roomy:
			s.scout(work)
		case s.AnySolution && states > sizeable:
			s.scout(work / 16)
		case work > 1<<22:
			s.scout(work / 512)
		}
		if s.settled() {
			return true
		}
		// Even if layers only doubled from here, they would not fit.
		if roomy && s.best.Found && math.Ldexp(64*float64(states), len(s.best.Moves)-length) > float64(s.MaxMemory) {
			return false
		}

		before := s.Generated
		s.Continue = func() bool {
			full = roomy && (s.Memory > s.MaxMemory || s.Stored >= s.MaxStates)
			return !full && proceed()
		}
		if !exact.Advance(s.Run) {
			return !full
		}
		s.Continue, last, work = proceed, states, work+s.Generated-before
		switch states, goals := exact.Layer(); {
		case goals > 0:
			s.best = packed.Answer{Found: true, Moves: s.spell(exact.Path())}
		case states == 0:
			s.best = packed.Answer{Unsolvable: true}
		default:
			continue
		}
		return true
	}
}

// scout runs ever wider beams, until they have generated some number of states in all.
func (s *anytime) scout(work int64) {
	if s.beams == nil {
		s.beams = newBeams(s.position)
		s.LowerBound = max(s.LowerBound, s.beams.lowerBound())
	}
	stored, memory := s.Stored, s.Memory
	for !s.settled() && 2*s.beams.work < work {
		longest := s.MaxDepth
		if s.best.Found {
			longest = len(s.best.Moves) - 1
		}
		result := s.beams.next(s.Run, longest)
		s.Stored, s.Memory = stored, memory
		if result.keys != nil {
			s.best = packed.Answer{Found: true, Moves: s.Trace(s.beams.space, result.keys)}
		}
		s.stopped, s.best.Unsolvable = result.stopped, result.bound == math.MaxInt
		if !s.best.Unsolvable {
			s.LowerBound = max(s.LowerBound, result.bound)
		}
	}
}

func (s *anytime) spell(slides []plan.Slide) []string {
	moves := make([]string, 0, len(slides))
	s.level.Spell(slides, func(piece int, path string) {
		moves = append(moves, string(Slide{s.position.layout.Pieces[piece].Letter, path}.Move()))
	})
	return moves
}
