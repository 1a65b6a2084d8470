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
	s := newSearch(p, o, r)
	for s.step() != EventDone {
	}
	return r.result(s.answer(), o.Optimal()), nil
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
	return anytime(p, o, r)
}

// anytime is A*, with a greedy search beside it once the level has turned out
// to be big, so that there may be a solution to show if a limit comes first.
func anytime(p Position, o Options, r *run) packed.Answer {
	const headStart, scoutStates = 50_000, 1 << 20
	o.Algorithm = AStar
	exact := newSearch(p, o, r)
	for r.Stored < min(headStart, r.MaxStates/2) && r.Memory < r.MaxMemory/2 && exact.step() != EventDone {
	}
	var found packed.Answer
	if !exact.done {
		o.Algorithm, o.Heuristic = Greedy, MisplacedMixed
		o.MaxDepth, o.MaxStates, o.MaxMemory = r.MaxDepth, min(scoutStates, r.MaxStates/2), r.MaxMemory/4
		scout := newSearch(p, o, newRun(r.ctx, o))
		scout.run.Meter = r.Meter
		for scout.step() != EventDone {
		}
		r.Expanded, r.Generated = r.Expanded+scout.run.Expanded, r.Generated+scout.run.Generated
		if found = scout.answer(); found.Unsolvable {
			return found
		}
	}
	for !(found.Found && r.LowerBound >= len(found.Moves)) && exact.step() != EventDone {
	}
	if found.Found && exact.goal == NoNode {
		return found
	}
	return exact.answer()
}
