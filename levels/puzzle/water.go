package puzzle

import (
	"cmp"
	"context"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/levels/gen"
	waterfmt "puzzlescope/levels/water"
	"puzzlescope/levels/water/watergen"
)

// The sizes of a generated Water Sort level.
const (
	Colours  = "colours"
	Capacity = "capacity"
	Empty    = "empty" // empty tubes
)

var waterSort = &Descriptor{
	Game:    water.Game,
	Aliases: []string{"watersort", "倒水", "水排序"},
	Rules:   []engine.Rule{water.RulePour, water.RuleBall},
	Mystery: true,
	Format:  waterfmt.Format{},
	Student: sortedTubes{},
	Generator: &Generator{
		Sizes: func(difficulty string) []Size {
			const named = 24 // colours that the generator has a name for
			return []Size{
				{Colours, "Colours##number of", 2, named, cmp.Or(map[string]int{"easy": 5, "hard": 12}[difficulty], 8)},
				{Capacity, "Capacity", 2, water.MaxCapacity, 4},
				{Empty, "Empty tubes", 1, 6, 2},
			}
		},
		Generate: func(ctx context.Context, job *gen.Job, n map[string]int) (engine.Position, error) {
			return watergen.Generate(ctx, job, watergen.Size{Colours: n[Colours], Capacity: n[Capacity], Empty: n[Empty]})
		},
	},
}
