package levels

import (
	"cmp"
	"context"
	"slices"
	"time"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/engine/water"
	"puzzlescope/internal/i18n"
	"puzzlescope/levels/internal/gen"
	"puzzlescope/levels/internal/klotskigen"
	"puzzlescope/levels/internal/watergen"
)

// ErrGaveUp is wrapped by the error for a valid request that could not be met
// within the limits. It does not mean that no such level exists.
var ErrGaveUp = gen.ErrGaveUp

// generator makes the levels of one game.
type generator struct {
	sizes func(Difficulty) []Range
	make  func(context.Context, *gen.Job, map[Dimension]int) (engine.Position, error)
	hides bool
}

// generatorOf is the table of generators.
func generatorOf(game engine.Game) (generator, bool) {
	g, ok := map[engine.Game]generator{
		water.Game: {
			sizes: func(d Difficulty) []Range {
				colours := cmp.Or(map[Difficulty]int{Easy: 5, Hard: 12}[d], 8)
				return []Range{{Colours, 2, watergen.MaxColours, colours}, {Capacity, 2, water.MaxCapacity, 4}, {Empty, 1, 6, 2}}
			},
			make: func(ctx context.Context, job *gen.Job, n map[Dimension]int) (engine.Position, error) {
				return watergen.Generate(ctx, job, watergen.Size{Colours: n[Colours], Capacity: n[Capacity], Empty: n[Empty]})
			},
			hides: true,
		},
		klotski.Game: {
			sizes: func(Difficulty) []Range {
				return []Range{{Rows, 3, klotski.MaxSide, 5}, {Columns, 3, klotski.MaxSide, 4}, {MinPar, 0, klotskigen.MaxPar, 0}}
			},
			make: func(ctx context.Context, job *gen.Job, n map[Dimension]int) (engine.Position, error) {
				return klotskigen.Generate(ctx, job, klotskigen.Size{Rows: n[Rows], Cols: n[Columns]}, n[MinPar])
			},
		},
	}[game]
	return g, ok
}

// Generate makes a solvable level, with a proven Par. Proving the par of a very
// large level can take longer than anyone will wait, so give ctx a deadline.
func Generate(ctx context.Context, r Request) (Level, error) {
	r, err := r.checked()
	if err != nil {
		return Level{}, err
	}
	g, _ := generatorOf(r.Game)
	job := &gen.Job{Dice: gen.Dice(r.Seed), Grade: gen.Easy + gen.Grade(slices.Index(Difficulties(), r.Difficulty)), MaxMemory: r.MaxMemory}
	p, err := g.make(ctx, job, r.Size)
	if err != nil {
		return Level{}, err
	}
	l := Level{Hidden: r.Hidden}
	l.Start, _ = p.WithRule(r.Rule)
	if l.Par, err = job.Pars(ctx, l.Start); err != nil {
		return Level{}, err
	}
	return titled(l, func(lang i18n.Lang) string { return lang.T("%s, seed %d", r.Difficulty.In(lang), r.Seed) }), nil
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
