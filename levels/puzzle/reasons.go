package puzzle

import (
	"puzzlescope/engine"
	"puzzlescope/engine/review"
	"puzzlescope/i18n"
)

// Reasons is how a game explains its moves. All that it says must be true of the positions
// that it is given. Its phrases are clauses, with no capital or full stop. Where it has
// nothing simple to say it returns nil, and package coach says what holds in any game.
type Reasons interface {
	// Read studies a solution, which need not be a shortest one.
	Read(Way) Reading
	// Flaw says what is wrong with a move: "fills the last empty tube".
	Flaw(Mistake) i18n.Phrase
	// Doom says what can never be done again, given every position that a lost one leads
	// to, itself first: "no tube can be emptied".
	Doom(reachable []engine.Position) i18n.Phrase
	// Subject names what a move picks up: "tube 3".
	Subject(before engine.Position, move engine.Move) i18n.Phrase
	// Strain says how hard a move is to follow after another, which is empty at the start.
	// Of several shortest solutions, one with little strain is told.
	Strain(before engine.Position, last, move engine.Move) int
}

// Reading is what a game sees in one solution. Positions and moves count from 0.
type Reading interface {
	// Landmark says how well a position would end a chapter, from 0 to [Milestone].
	Landmark(position int) int
	// Title states, as an order, the aim of the moves between two positions: "free tube 3".
	Title(from, to int) i18n.Phrase
	// Purpose says what a move achieves: "frees tube 3".
	Purpose(move int) i18n.Phrase
}

// Milestone is the weight of the greatest landmarks.
const Milestone = 10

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

// Mistake is a move that is proven worse than another.
type Mistake struct {
	Played review.Choice
	// Better is a cheapest solution from the position before the move.
	Better Way
}
