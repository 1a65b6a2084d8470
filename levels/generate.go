package levels

import (
	"context"
	"slices"
	"time"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/engine/water"
	"puzzlescope/internal/games"
	"puzzlescope/internal/i18n"
	"puzzlescope/levels/internal/gen"
	"puzzlescope/levels/internal/klotskigen"
	"puzzlescope/levels/internal/watergen"
)

// ErrGaveUp is wrapped by the error for a valid request that could not be met
// within the limits. It does not mean that no such level exists.
var ErrGaveUp = gen.ErrGaveUp

// board makes the board for a request that has been checked.
func (r Request) board(ctx context.Context, job *gen.Job) (engine.Position, error) {
	switch n := r.Size; r.Game {
	case water.Game:
		return watergen.Generate(ctx, job, watergen.Size{Colours: n[games.Colours], Capacity: n[games.Capacity], Empty: n[games.Empty]})
	case klotski.Game:
		return klotskigen.Generate(ctx, job, klotskigen.Size{Rows: n[games.Rows], Cols: n[games.Columns]}, n[games.MinPar])
	}
	return nil, i18n.Errorf("there is no game called %q", r.Game)
}

// Generate makes a solvable level, with a proven Par. Proving the par of a very
// large level can take longer than anyone will wait, so give ctx a deadline.
func Generate(ctx context.Context, r Request) (Level, error) {
	r, err := r.checked()
	if err != nil {
		return Level{}, err
	}
	job := &gen.Job{Dice: gen.Dice(r.Seed), Grade: gen.Easy + gen.Grade(slices.Index(Difficulties(), r.Difficulty)), MaxMemory: r.MaxMemory}
	p, err := r.board(ctx, job)
	if err != nil {
		return Level{}, err
	}
	l := Level{Hidden: r.Hidden}
	l.Start, _ = p.WithRule(r.Rule)
	if l.Par, err = job.Pars(ctx, l.Start); err != nil {
		return Level{}, err
	}
	return titled(l, func(lang i18n.Lang) string { return lang.T("%s, seed %d", games.Grade(string(r.Difficulty)), r.Seed) }), nil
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
