package mystery

import (
	"context"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
)

// Weigh is [Advise] for judging the last of some moves without hindsight. If that move
// bares an unseen unit, the advice to [Look] has the chance to win, whatever the unit is.
func Weigh(ctx context.Context, start *water.Position, made []engine.Move, limits engine.Options) (Advice, error) {
	advice, err := Advise(ctx, start, made, limits)
	if err != nil || advice.Kind != Look {
		return advice, err
	}
	frames, _ := engine.Replay(start, made) // Advise has replayed them
	s := newStock(start)
	bared, known := newSilhouette(frames[len(frames)-1].(*water.Position), s)
	only, err := s.race(ctx, []*node{{silhouette: bared}}, known)
	if err != nil {
		return Advice{}, err
	}
	advice.Chance = float64(only.wins) / float64(only.games)
	return advice, nil
}
