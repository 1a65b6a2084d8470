package engine

import (
	"errors"
	"fmt"
	"iter"

	"puzzlescope/engine/internal/packed"
)

// Puzzle is a program's own puzzle, whose states are values of type S. A search
// calls the functions from one goroutine.
type Puzzle[S comparable] struct {
	// Successors yields the moves from a state, each with a name of its own and the
	// state that it leads to, always in the same order.
	Successors func(S) iter.Seq2[Move, S]
	// Cost, if set, gives the cost of a move from a state, from 0 to [MaxCost]; a
	// search panics at any other. Without it every move costs 1.
	Cost func(S, Move) int
	// Goal reports whether a state is solved.
	Goal func(S) bool
	// Heuristic, if set, estimates the cost to come, from 0 to [MaxEstimate]. It
	// stands for every [Options.Heuristic] but [Zero].
	Heuristic func(S) int
	// Admissible promises that Heuristic never overestimates. Without that promise,
	// a solution that it helped to find is not called optimal.
	Admissible bool
}

// At returns a state as a [Position], for [Solve], [NewSearch], [Explore] and the rest.
func (p Puzzle[S]) At(state S) Position { return own[S]{&p, state} }

// State returns the state behind a position that came from [Puzzle.At], directly or
// by moves. It panics for any other.
func (Puzzle[S]) State(p Position) S { return p.(own[S]).state }

// own is a position of a [Puzzle]. It has no game, and one rule with no name.
type own[S comparable] struct {
	puzzle *Puzzle[S]
	state  S
}

var errNoMove = errors.New("there is no such move")

func (o own[S]) Game() Game                  { return "" }
func (o own[S]) Rule() Rule                  { return "" }
func (o own[S]) Rules() []Rule               { return []Rule{""} }
func (o own[S]) Join(_, _ Move) (Move, bool) { return "", false }
func (o own[S]) Tally(moves []Move) []Count  { return []Count{{Moves: len(moves)}} }
func (o own[S]) String() string              { return fmt.Sprint(o.state) }
func (o own[S]) Solved() bool                { return o.puzzle.Goal(o.state) }
func (o own[S]) Admissible(Heuristic) bool   { return o.puzzle.Admissible || o.puzzle.Heuristic == nil }

func (o own[S]) WithRule(rule Rule) (Position, error) {
	if rule != "" {
		return nil, ErrRule
	}
	return o, nil
}

func (o own[S]) HasCosts() bool { return o.puzzle.Cost != nil }

func (o own[S]) Cost(move Move) int {
	if !o.HasCosts() {
		return 1
	}
	cost := o.puzzle.Cost(o.state, move)
	if cost < 0 || cost > MaxCost {
		panic(fmt.Sprintf("engine: move %q from %v costs %d, which is not from 0 to MaxCost", move, o.state, cost))
	}
	return cost
}

func (o own[S]) successors(yield func(Successor) bool) {
	for move, state := range o.puzzle.Successors(o.state) {
		if !yield(Successor{move, o.Cost(move), own[S]{o.puzzle, state}}) {
			return
		}
	}
}

func (o own[S]) Moves() (moves []Move) {
	for move := range o.puzzle.Successors(o.state) {
		moves = append(moves, move)
	}
	return moves
}

func (o own[S]) Apply(move Move) (Position, error) {
	for next := range o.successors {
		if next.Move == move {
			return next.Position, nil
		}
	}
	return nil, &MoveError{Move: move, Err: errNoMove}
}

func (o own[S]) Shares(Options) []Share {
	if o.puzzle.Heuristic == nil {
		return nil
	}
	return []Share{{"h", max(o.puzzle.Heuristic(o.state), 0)}}
}

// Pack tells states apart by their values, since two may print alike.
func (o own[S]) Pack(options Options) packed.Space {
	return newRuleBook(o, options, o.puzzle.State)
}
