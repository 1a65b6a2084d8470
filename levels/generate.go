package levels

import (
	"context"
	"slices"
	"time"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/gen"
	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/puzzles"
)

// ErrGaveUp is wrapped by the error for a valid request that could not be met
// within the limits. It does not mean that no such level exists.
var ErrGaveUp = gen.ErrGaveUp

// Generate makes a solvable level, with a proven Par. Proving the par of a very
// large level can take longer than anyone will wait, so give ctx a deadline.
func Generate(ctx context.Context, r Request) (Level, error) {
	r, err := r.checked()
	if err != nil {
		return Level{}, err
	}
	job := &gen.Job{Dice: gen.Dice(r.Seed), Grade: gen.Easy + gen.Grade(slices.Index(Difficulties(), r.Difficulty)), MaxMemory: r.MaxMemory, Workers: r.Workers}
	p, err := puzzles.Of(r.Game).Generator.Generate(ctx, job, r.Size)
	if err != nil {
		return Level{}, err
	}
	l := Level{Hidden: r.Hidden}
	l.Start, _ = p.WithRule(r.Rule)
	l.Par, err = job.Pars(ctx, l.Start)
	if err != nil {
		return Level{}, err
	}
	return titled(l, func(lang i18n.Lang) string { return lang.T("%s, seed %d", puzzle.Grade(string(r.Difficulty)), r.Seed) }), nil
}

// Daily returns a game's puzzle for the calendar day of date, in date's own time
// zone. It is the level generated from the date's digits, such as 20270131:
// [Medium] on a weekday, and [Hard] at the weekend.
func Daily(ctx context.Context, game engine.Game, date time.Time) (Level, error) {
	year, month, day := date.Date()
	r := Request{Game: game, Seed: uint64(year)*10000 + uint64(month)*100 + uint64(day), Difficulty: Medium}
	if date.Weekday() == time.Saturday || date.Weekday() == time.Sunday {
		r.Difficulty = Hard
	}
	l, err := Generate(ctx, r)
	if err != nil {
		return Level{}, err
	}
	return titled(l, func(lang i18n.Lang) string { return lang.T("Daily puzzle, %s", date.Format(time.DateOnly)) }), nil
}

func titled(l Level, title func(i18n.Lang) string) Level {
	l.Name, l.Chinese = title(i18n.English), title(i18n.Chinese)
	return l
}
