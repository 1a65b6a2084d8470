package puzzle

import (
	"cmp"
	"context"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/gen"
)

// Generator makes a game's levels.
type Generator struct {
	// Sizes lists what may be chosen, with the defaults for a difficulty.
	Sizes func(difficulty string) []Size
	// Generate is given a value within its limits for each of the sizes.
	Generate func(ctx context.Context, job *gen.Job, size map[string]int) (engine.Position, error)
}

// Size is one of the numbers that make up the size of a generated level. Its
// name is that of a flag of the gen command.
type Size struct {
	Name              string
	Label             i18n.Msg
	Min, Max, Default int
}

// Grade names a difficulty, or the lack of one.
func Grade(difficulty string) i18n.Msg {
	names := map[string]i18n.Msg{"easy": "Easy", "medium": "Medium", "hard": "Hard"}
	return cmp.Or(names[difficulty], "Custom")
}
