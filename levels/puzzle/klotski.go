package puzzle

import (
	"context"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/levels/gen"
	klotskifmt "puzzlescope/levels/klotski"
	"puzzlescope/levels/klotski/klotskigen"
)

// The sizes of a generated Klotski level.
const (
	Rows    = "rows"
	Columns = "columns"
	MinPar  = "min-par" // in moves; 0 leaves the par to the difficulty
)

var slidingBlocks = &Descriptor{
	Game:       klotski.Game,
	Aliases:    []string{"huarongdao", "华容道", "華容道"},
	Rules:      []engine.Rule{klotski.RuleMove, klotski.RuleStep, klotski.RuleLine},
	Rearranges: true,
	Format:     klotskifmt.Format{},
	Student:    sortedPieces{},
	Generator: &Generator{
		Sizes: func(string) []Size {
			const longest = 138 // the greatest par on the traditional board
			return []Size{
				{Rows, "Rows", 3, klotski.MaxSide, 5},
				{Columns, "Columns", 3, klotski.MaxSide, 4},
				{MinPar, "Least par", 0, longest, 0},
			}
		},
		Generate: func(ctx context.Context, job *gen.Job, n map[string]int) (engine.Position, error) {
			return klotskigen.Generate(ctx, job, klotskigen.Size{Rows: n[Rows], Cols: n[Columns]}, n[MinPar])
		},
	},
}
