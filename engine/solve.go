package engine

import (
	"context"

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
		result := r.result(auto(p, r), true)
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
	return anytime(p, newSearch(p, o, r), found)
}

// anytime runs an exact search until it ends or proves a solution already found.
// If there is none and the level turns out to be big, it stops to look for any
// solution at all, to have one to show if a limit comes first.
func anytime(p Position, exact *search, found packed.Answer) packed.Answer {
	const headStart, scoutStates = 50_000, 1 << 20
	r := exact.run
	for !found.Found && !exact.done && r.Stored < min(headStart, r.MaxStates/2) && r.Memory < r.MaxMemory/2 {
		exact.step()
	}
	if !found.Found && !exact.done {
		scout := newRun(r.ctx, p, Options{Workers: r.Workers, MaxDepth: r.MaxDepth, MaxStates: min(scoutStates, r.MaxStates/2), MaxMemory: r.MaxMemory / 4})
		scout.AnySolution, scout.Meter = true, r.Meter
		found = auto(p, scout)
		r.Expanded, r.Generated = r.Expanded+scout.Expanded, r.Generated+scout.Generated
		if found.Unsolvable {
			return found
		}
	}
	cost := Cost(p, convert[Move](found.Moves)...)
	for !exact.done && (!found.Found || r.LowerBound < cost) {
		exact.step()
	}
	if found.Found && exact.goal == NoNode {
		return found
	}
	return exact.answer()
}
