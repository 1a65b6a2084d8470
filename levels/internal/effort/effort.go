// Package effort gives the measure by which the built-in packs are ordered: how
// many moves a simple player makes to win a level once.
package effort

import (
	"context"
	"errors"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/engine/water"
	"puzzlescope/levels/klotski/klotskigen"
	"puzzlescope/levels/water/watergen"
)

// Games is how many games of a Water Sort level are played to measure it.
const Games = 1000

// Of measures a level whose par is known.
func Of(ctx context.Context, p engine.Position, par int) (int, error) {
	switch p := p.(type) {
	case *water.Position:
		return watergen.Play(p, Games).Effort(), nil
	case *klotski.Position:
		return klotskigen.Effort(ctx, p, par)
	}
	return 0, errors.ErrUnsupported
}
