package student

import (
	"errors"
	"slices"

	"puzzlescope/engine"
)

// Run is what a student's search did on one level.
type Run struct {
	// Expanded lists the states whose successors it asked for.
	Expanded []*State
	// Answered says that it returned. Moves is then nil if it found no solution.
	Answered bool
	Moves    []engine.Move
}

// Walk makes a student's moves, each from its own sorted state. It returns the states
// passed through, the start first, and stops at a move that it must refuse.
func (s *Space) Walk(moves []engine.Move) ([]*State, error) {
	path := []*State{s.Start()}
	for _, move := range moves {
		from := path[len(path)-1]
		next, err := from.Position.Apply(move)
		if refused, ok := errors.AsType[*engine.MoveError](err); ok {
			return path, refused.Err
		} else if err != nil {
			return path, err
		}
		path = append(path, s.add(next))
	}
	return path, nil
}

// Searched returns the expansions that belong to the search. It leaves out a last
// pass along the solution's path, by which a search that kept only parents recovers
// its moves.
func (r Run) Searched(path []*State) []*State {
	times := map[*State]int{}
	for _, state := range r.Expanded {
		times[state]++
	}
	end := len(r.Expanded)
	for ; end > 0; end-- {
		last := r.Expanded[end-1]
		if times[last] < 2 || !slices.Contains(path, last) {
			break
		}
		times[last] = 0 // once is enough to recover a move
	}
	return r.Expanded[:end]
}
