// Package watergen makes Water Sort levels, and measures how hard they are.
package watergen

import (
	"cmp"
	"context"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/levels/gen"
	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/water/dye"
)

// mostColours leaves out the last two of [dye.Names], which are hard to see.
const mostColours = 24

// Size is the shape of a level: a full tube for each colour, and empty tubes.
type Size struct{ Colours, Capacity, Empty int }

// Generator offers [Generate] to the player.
var Generator = &puzzle.Generator{
	Sizes: func(difficulty string) []puzzle.Size {
		usual := cmp.Or(map[string]int{"easy": 5, "hard": 12}[difficulty], 8)
		return []puzzle.Size{
			{Name: "colours", Label: "Colours##number of", Min: 2, Max: mostColours, Default: usual},
			{Name: "capacity", Label: "Capacity", Min: 2, Max: water.MaxCapacity, Default: 4},
			{Name: "empty", Label: "Empty tubes", Min: 1, Max: 6, Default: 2},
		}
	},
	Generate: func(ctx context.Context, job *gen.Job, n map[string]int) (engine.Position, error) {
		return Generate(ctx, job, Size{n["colours"], n["capacity"], n["empty"]})
	},
}

// Generate returns a solvable level. A grade is relative to the size: of several
// levels, it takes the one of least, middle or most effort.
func Generate(ctx context.Context, job *gen.Job, size Size) (*water.Position, error) {
	if job.Grade == gen.Ungraded {
		return Deal(ctx, job, size)
	}
	const rivals, games = 9, 200
	type rival struct {
		level  *water.Position
		effort int
	}
	field := make([]rival, rivals)
	for i := range field {
		p, err := Deal(ctx, job, size)
		if err != nil {
			return nil, err
		}
		field[i] = rival{p, Play(p, games).Effort()}
	}
	slices.SortStableFunc(field, func(a, b rival) int { return cmp.Compare(a.effort, b.effort) })
	return field[int(job.Grade-gen.Easy)*(rivals-1)/2].level, nil
}

// Deal returns a random solvable level in which no tube is finished.
func Deal(ctx context.Context, job *gen.Job, size Size) (*water.Position, error) {
	const shuffles = 50
	for range shuffles {
		units := size.sorted()
		for size.anyFinished(units) {
			gen.Shuffle(&job.Dice, units)
		}
		p := size.level(units)
		if ok, err := job.Solvable(ctx, p); ok || err != nil {
			return p, err
		}
	}
	return stir(ctx, job, size)
}

// Shuffled returns a level of unequal tubes, which may have no solution. Each full
// tube brings a colour of as many units as it holds, and starts mixed. The
// capacities must be valid, with at least two full tubes of two units or more.
func Shuffled(dice *gen.Dice, full, empty []int) *water.Position {
	var units []string
	for i, name := range dye.Names()[:len(full)] {
		units = append(units, slices.Repeat([]string{name}, full[i])...)
	}
	for {
		gen.Shuffle(dice, units)
		tubes, rest, mixed := make([][]string, len(full)+len(empty)), units, true
		for i, capacity := range full {
			tubes[i], rest = rest[:capacity], rest[capacity:]
			mixed = mixed && !slices.Equal(tubes[i][1:], tubes[i][:capacity-1])
		}
		if mixed {
			p, _ := water.New(slices.Concat(full, empty), tubes)
			return p
		}
	}
}

// stir serves sizes at which hardly any shuffle can be solved. From the sorted
// level it swaps two units at a time, and takes back a swap that spoils it.
func stir(ctx context.Context, job *gen.Job, size Size) (*water.Position, error) {
	const swapsPerUnit = 8
	units := size.sorted()
	for swaps := 0; swaps < swapsPerUnit*len(units) || size.anyFinished(units); swaps++ {
		a, b := job.Below(len(units)), job.Below(len(units))
		if units[a] == units[b] {
			continue
		}
		units[a], units[b] = units[b], units[a]
		if ok, err := job.Solvable(ctx, size.level(units)); err != nil {
			return nil, err
		} else if !ok {
			units[a], units[b] = units[b], units[a]
		}
	}
	return size.level(units), nil
}

// sorted lists the units of the solved level, tube by tube.
func (s Size) sorted() []string {
	var units []string
	for _, name := range dye.Names()[:s.Colours] {
		units = append(units, slices.Repeat([]string{name}, s.Capacity)...)
	}
	return units
}

func (s Size) anyFinished(units []string) bool {
	for tube := range slices.Chunk(units, s.Capacity) {
		if slices.Equal(tube[1:], tube[:len(tube)-1]) {
			return true
		}
	}
	return false
}

func (s Size) level(units []string) *water.Position {
	tubes := slices.Collect(slices.Chunk(units, s.Capacity))
	p, _ := water.New(s.Capacity, append(tubes, make([][]string, s.Empty)...)) // sizes are within the game's limits
	return p
}
