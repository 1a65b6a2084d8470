package engine

import (
	"context"

	"puzzlescope/engine/internal/packed"
)

// Solve searches for a solution. It fails only if the options are invalid: when
// the context ends or a limit is met, the result says so, with what is known.
func Solve(ctx context.Context, p Position, o Options) (Result, error) {
	o, err := o.checked()
	if err != nil {
		return Result{}, err
	}
	r := newRun(ctx, o).timed(o.Profile)
	if o.Algorithm == Auto {
		return r.result(auto(p, r), true), nil
	}
	return r.result(newSearch(p, o, r).toEnd(), o.Optimal()), nil
}

// auto lets the puzzle use its own fastest way if it has one for this level.
func auto(p Position, r *run) packed.Answer {
	if p.Solved() {
		return packed.Answer{Found: true}
	}
	o := Options{Symmetry: FullSymmetry}.WithDefaults()
	if solver, ok := p.Pack(o).(packed.Solver); ok {
		if answer, ok := solver.Solve(&r.Run); ok {
			return answer
		}
	}
	if r.AnySolution {
		o.Algorithm, o.Heuristic = Greedy, MisplacedMixed
		return newSearch(p, o, r).toEnd()
	}
	o.Algorithm = AStar
	return anytime(p, newSearch(p, o, r), r)
}

// anytime runs an exact search. Once the level has turned out to be big, it stops
// to look for any solution at all, to have one to show if a limit comes first.
func anytime(p Position, exact *search, r *run) packed.Answer {
	const headStart, scoutStates = 50_000, 1 << 20
	for r.Stored < min(headStart, r.MaxStates/2) && r.Memory < r.MaxMemory/2 && exact.step() != EventDone {
	}
	var found packed.Answer
	if !exact.done {
		scout := newRun(r.ctx, Options{MaxDepth: r.MaxDepth, MaxStates: min(scoutStates, r.MaxStates/2), MaxMemory: r.MaxMemory / 4})
		scout.AnySolution, scout.Meter = true, r.Meter
		found = auto(p, scout)
		if r.Expanded, r.Generated = r.Expanded+scout.Expanded, r.Generated+scout.Generated; found.Unsolvable {
			return found
		}
	}
	for (!found.Found || r.LowerBound < len(found.Moves)) && exact.step() != EventDone {
	}
	if found.Found && exact.goal == NoNode {
		return found
	}
	return exact.answer()
}
