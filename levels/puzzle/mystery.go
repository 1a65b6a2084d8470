package puzzle

import (
	"context"

	"puzzlescope/engine"
)

// Mystery is how a game hides parts of a level from the player, and advises without
// looking at them.
type Mystery interface {
	// Conceal returns a start with nothing in it that neither it nor the later positions show.
	Conceal(start engine.Position, seen []engine.Position) engine.Position
	// Plan looks ahead from a concealed start, after some moves.
	Plan(ctx context.Context, known engine.Position, made []engine.Move, limits engine.Options) (Outlook, error)
	// Weigh is Plan for judging the last of the moves. If that uncovers something, the
	// chance goes by all that it might be. The outlook may have no moves.
	Weigh(ctx context.Context, known engine.Position, made []engine.Move, limits engine.Options) (Outlook, error)
	// Deduce fills in a concealed start, if there is only one way to.
	Deduce(known engine.Position) engine.Position
}

// Outlook is what a search can tell a player about a position.
type Outlook struct {
	// Status is Solved if there is a way on, and Unsolvable if this attempt is lost.
	Status engine.Status
	Moves  []engine.Move
	// Shortest says that Moves are, or begin, a finish that is proven shortest.
	Shortest bool
	// Chance is how likely Moves are to lead to a win. Below 1, they end with a move that
	// uncovers something.
	Chance float64
	// Hopeless says that not even the start can be won.
	Hopeless bool
}
