package engine

import (
	"context"
	"math"

	"puzzlescope/engine/internal/packed"
)

// Solve searches for a solution. It fails only for invalid options, an algorithm
// that does not suit the level, or with [ErrHidden]. When the context ends or a
// limit is met, the result says so, with what is known.
func Solve(ctx context.Context, p Position, o Options) (Result, error) {
	o, err := o.checked(p)
	if err != nil {
		return Result{}, err
	}
	r := newRun(ctx, p, o).timed(o.Profile)
	if o.Algorithm == Auto {
		result := r.result(persist(r, auto(p, r)), true)
		if result.Status == Solved && !result.Optimal && result.Stop == "" {
			result.Stop = StopOutOfReach
		}
		return result, nil
	}
	return r.result(newSearch(p, o, r).toEnd(), o.Optimal(p)), nil
}

// auto lets the puzzle use its own fastest way if it has one for this level.
func auto(p Position, r *run) packed.Answer {
	if p.Solved() {
		return packed.Answer{Found: true}
	}
	o := Options{Symmetry: FullSymmetry}.WithDefaults()
	var found packed.Answer
	if solver, ok := p.(fastSolver); ok {
		answer, suits := solver.SolveFast(&r.Run)
		if suits {
			return answer
		}
		found = answer
		r.proceed() // keeps the peaks
		r.Stored, r.Memory = 0, 0
	}
	if r.AnySolution {
		o.Algorithm, o.Heuristic = Greedy, MisplacedMixed
		return newSearch(p, o, r).toEnd()
	}
	o.Algorithm = AStar
	if !Bound.Admissible(p) {
		o.Heuristic = Zero
	}
	return anytime(newSearch(p, o, r), found)
}

// anytime runs an exact search until it ends or proves a solution already found. If the
// level turns out to be big, it pauses to look for any solution at all, and later for better
// ones, to have one to show if a limit comes first.
func anytime(exact *search, found packed.Answer) packed.Answer {
	const headStart, firstStates = 50_000, 1 << 20
	r := exact.run
	s := newScout(r, found)
	proveUntil := func(states int, memory int64) (unsettled bool) {
		for !exact.done && !s.settled() && r.Stored < states && r.Memory < memory {
			exact.step()
		}
		return !exact.done && !s.settled()
	}
	if proveUntil(min(headStart, r.MaxStates/2), r.MaxMemory/2) && !found.Found {
		s.look(min(firstStates, r.MaxStates/2), r.MaxMemory/4)
	}
	for states := 4 * headStart; proveUntil(states, r.MaxMemory/4*3) && r.Stored >= states; states *= 2 {
		s.look(states/8, r.MaxMemory/4)
	}
	proveUntil(math.MaxInt, math.MaxInt64)
	if exact.goal == NoNode && (s.best.Found || s.best.Unsolvable) {
		return s.best
	}
	return exact.answer()
}
