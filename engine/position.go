package engine

import (
	"errors"
	"fmt"

	"puzzlescope/engine/internal/packed"
)

// Game names a puzzle, as level files and the command line write it.
type Game string

// Rule names what counts as one move. Each game declares its own rules.
type Rule string

// Move is one move in its game's notation, such as "3-12" or "G-dl".
type Move string

// Position is one arrangement of a puzzle under one rule. Positions are
// immutable, so they may be kept and shared between goroutines.
//
// Only the puzzles of this module implement Position, so it may gain methods;
// other programs bring a [Puzzle]. Moves, Apply, Solved and String are all that a
// search needs; rulebook.go lists what else it can use.
type Position interface {
	// Game names the puzzle.
	Game() Game
	// Rule is the rule in force.
	Rule() Rule
	// Rules lists the game's rules, the default first.
	Rules() []Rule
	// WithRule returns the same arrangement under another of the game's rules,
	// or [ErrRule].
	WithRule(Rule) (Position, error)

	// Moves lists one legal move for each position that is one move away,
	// always in the same order.
	Moves() []Move
	// Apply returns the position after a move, or a [*MoveError].
	Apply(Move) (Position, error)
	// Solved reports whether the puzzle is won.
	Solved() bool

	// Join returns the one move that does what two legal moves in a row do, if
	// the rule counts them as one. The move is empty if they cancel out.
	Join(first, second Move) (joined Move, ok bool)
	// Tally counts a legal sequence of moves under each rule by which it can be
	// scored, the rule in force first.
	Tally([]Move) []Count

	// String writes the arrangement on one line. Two positions of one level are
	// the same exactly when their strings are.
	String() string

	// Pack returns a faster form of the level for this package's searches, or nil if
	// it has none. Its result is internal, and of no use to other programs.
	Pack(Options) packed.Space
}

// Count is a number of moves under a rule.
type Count struct {
	Rule  Rule
	Moves int
}

// Errors that every game shares.
var (
	ErrRule     = errors.New("this game has no such rule")
	ErrNotation = errors.New("this is not how a move is written")
	ErrHidden   = errors.New("a position cannot be searched while a part of it is hidden")
)

// MoveError says why a move was refused.
type MoveError struct {
	Move Move
	// Number is the move's place in a sequence, from 1, or 0 for a lone move.
	Number int
	// Err is [ErrNotation] or one of the game's own errors.
	Err error
}

func (e *MoveError) Error() string {
	if e.Number > 0 {
		return fmt.Sprintf("move %d (%q): %v", e.Number, e.Move, e.Err)
	}
	return fmt.Sprintf("move %q: %v", e.Move, e.Err)
}

func (e *MoveError) Unwrap() error { return e.Err }

// Replay returns start and the position after each move. At an illegal move it
// returns the positions so far and a [*MoveError].
func Replay(start Position, moves []Move) ([]Position, error) {
	frames := append(make([]Position, 0, len(moves)+1), start)
	for i, move := range moves {
		next, err := frames[i].Apply(move)
		if err != nil {
			return frames, numbered(err, i+1)
		}
		frames = append(frames, next)
	}
	return frames, nil
}

func numbered(err error, number int) error {
	if refused, ok := errors.AsType[*MoveError](err); ok {
		refused.Number = number
	}
	return err
}
