package puzzle

import (
	"context"

	"puzzlescope/engine"
	"puzzlescope/engine/review"
	"puzzlescope/i18n"
)

// Reasons is how a game explains its moves. All that it says must be true of the positions
// that it is given. Where it has nothing simple to say it returns nil, and package coach
// says what holds in any game.
type Reasons interface {
	// Chapters cuts a solution into a handful of parts.
	Chapters(Way) []Chapter
	// Purposes says what each move of a solution achieves, in a clause with no subject:
	// "frees tube 3".
	Purposes(Way) []i18n.Phrase
	// Flaw says what is wrong with a move, in a clause with no subject: "fills the last
	// empty tube".
	Flaw(context.Context, Mistake) i18n.Phrase
	// Subject names what a move picks up: "tube 3".
	Subject(before engine.Position, move engine.Move) i18n.Phrase
	// Strain says how hard a move is to follow after another, which is empty at the start.
	// Of several shortest solutions, one with little strain is told.
	Strain(before engine.Position, last, move engine.Move) int
}

// Way is some moves, with the start and the position after each.
type Way struct {
	Moves     []engine.Move
	Positions []engine.Position
}

// NewWay replays some moves, which must be legal.
func NewWay(start engine.Position, moves []engine.Move) Way {
	positions, _ := engine.Replay(start, moves)
	return Way{moves, positions}
}

// From returns what is left of a way after some moves.
func (w Way) From(made int) Way { return Way{w.Moves[made:], w.Positions[made:]} }

// Chapter is a part of a solution. It leads from position From to position To, so it has
// the moves from From up to, but not including, To.
type Chapter struct {
	From, To int
	// Title states the aim as an order, with no capital or full stop: "free tube 3".
	Title i18n.Phrase
}

// Mistake is a move that is proven worse than another.
type Mistake struct {
	Played review.Choice
	// Better is a cheapest solution from the position before the move.
	Better Way
	// After is a cheapest solution from the position after it, if there is one.
	After Way
}
