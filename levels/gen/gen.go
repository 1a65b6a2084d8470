// Package gen is what the games' generators share.
//
// A seed gives the same level on every platform and in every release. So a
// generator uses only [Dice] and integers, and judges a candidate only by facts
// about the puzzle: never by the clock, by a solver's counts, or by which of
// several equal answers a solver gives. A search that meets a limit has
// established no fact, and ends the whole job with an error.
package gen

import (
	"context"
	"errors"

	"puzzlescope/engine"
	"puzzlescope/i18n"
)

// Grade is how hard a level should be.
type Grade int

// The grades.
const (
	Ungraded Grade = iota
	Easy
	Medium
	Hard
)

// ErrGaveUp is wrapped by the error for a valid request that could not be met.
var ErrGaveUp = i18n.Errorf("gave up")

// Job is one run of a generator.
type Job struct {
	Dice
	Grade     Grade
	MaxMemory int64
	Workers   int
}

// Solvable reports whether a position can be won.
func (j *Job) Solvable(ctx context.Context, p engine.Position) (bool, error) {
	status := engine.Winnable(ctx, p, engine.Options{MaxMemory: j.MaxMemory, Workers: j.Workers})
	if status == engine.Limit || ctx.Err() != nil {
		return false, Stopped(ctx)
	}
	return status == engine.Solved, nil
}

// Pars returns a solvable position's par under each rule by which a game from
// it is scored.
func (j *Job) Pars(ctx context.Context, p engine.Position) (map[engine.Rule]int, error) {
	pars := map[engine.Rule]int{}
	for _, count := range p.Tally(nil) {
		ruled, err := p.WithRule(count.Rule)
		if err != nil {
			return nil, err
		}
		pars[count.Rule], err = j.par(ctx, ruled)
		if err != nil {
			return nil, err
		}
	}
	return pars, nil
}

func (j *Job) par(ctx context.Context, p engine.Position) (int, error) {
	result, err := engine.Solve(ctx, p, engine.Options{MaxMemory: j.MaxMemory, Workers: j.Workers})
	switch {
	case err != nil:
		return 0, err
	case result.Status == engine.Unsolvable:
		return 0, i18n.Errorf("this level has no solution, so it has no par")
	case !result.Optimal:
		return 0, Stopped(ctx)
	}
	return result.Cost, nil
}

// Stopped returns the error for a search that met a limit.
func Stopped(ctx context.Context) error {
	switch err := ctx.Err(); {
	case errors.Is(err, context.DeadlineExceeded):
		return i18n.Errorf("%v: time ran out before a level and its par were proven; try a smaller size", ErrGaveUp)
	case err != nil:
		return err
	}
	return i18n.Errorf("%v: memory ran out before a level and its par were proven; try a smaller size", ErrGaveUp)
}
