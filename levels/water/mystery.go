package water

import (
	"context"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/engine/water/mystery"
	"puzzlescope/i18n"
	"puzzlescope/levels/puzzle"
)

// CheckCounts says which colour is probably mistaken for another, if the colours of a
// level with unseen units cannot add up.
func CheckCounts(p *water.Position) error {
	switch m, wrong := mystery.Miscounted(p); {
	case !wrong:
		return nil
	case m.Surplus > 0:
		return i18n.Errorf("there are %d units of %s, and a tube holds %d: one may be another colour", m.Surplus, m.Colour, p.Capacity())
	default:
		return i18n.Errorf("%s cannot add up to %s: %s may be one of the others",
			i18n.Count(m.Colours, "%d colour", "%d colours"), i18n.Count(m.Tubes, "%d full tube", "%d full tubes"), m.Colour)
	}
}

// hiddenLayers is Water Sort's [puzzle.Mystery].
type hiddenLayers struct{}

func (hiddenLayers) Conceal(start engine.Position, seen []engine.Position) engine.Position {
	return mystery.Conceal(start.(*water.Position), seen)
}

func (hiddenLayers) Plan(ctx context.Context, known engine.Position, made []engine.Move, limits engine.Options) (puzzle.Outlook, error) {
	advice, err := mystery.Advise(ctx, mystery.Infer(known.(*water.Position)), made, limits)
	outlook := puzzle.Outlook{Status: engine.Unsolvable, Moves: advice.Moves, Shortest: advice.Shortest, Chance: advice.Chance}
	outlook.Hopeless = advice.Kind == mystery.Unsolvable
	if advice.Kind == mystery.Pour {
		outlook.Status = engine.Solved
	}
	return outlook, err
}

func (hiddenLayers) Weigh(ctx context.Context, known engine.Position, made []engine.Move, limits engine.Options) (puzzle.Outlook, error) {
	advice, err := mystery.Weigh(ctx, known.(*water.Position), made, limits)
	if advice.Kind == mystery.Restart || advice.Kind == mystery.Unsolvable {
		return puzzle.Outlook{Status: engine.Unsolvable}, err
	}
	return puzzle.Outlook{Status: engine.Solved, Chance: advice.Chance}, err
}

func (hiddenLayers) Deduce(known engine.Position) engine.Position {
	return mystery.Infer(known.(*water.Position))
}
