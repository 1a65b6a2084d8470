// Package student runs a student's search. It writes the starter kit, starts the
// student's program within limits, and speaks the protocol in docs/homework.md.
package student

import (
	"context"
	"encoding/json"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/puzzles"
)

// MaxStates is the most states that a whole [Space] may have.
const MaxStates = 200_000

// Space is a level's states as a student sees them, with tubes and like pieces
// sorted. It grows as states are expanded. After [Space.Complete] it no longer
// changes, and any number of goroutines may share it.
type Space struct {
	// States begin with the start, and are in the order found.
	States []*State
	byText map[string]*State
	form   puzzle.StudentForm
	// unsorted is the start as the level has it.
	unsorted engine.Position
}

// State is one state of a [Space].
type State struct {
	// Index is its place in [Space.States].
	Index int
	// Position is sorted, and a student's moves refer to it.
	Position engine.Position
	Goal     bool
	// H is the estimate that a student's A* is given. It is at least 1 short of a
	// goal, so that A* may test for the goal as early as BFS does.
	H int
	// Distance is the fewest moves to a goal, or [Lost]. Only a complete space has it.
	Distance int

	successors []Successor
	fields     []byte // JSON, without the braces
}

// Lost is the distance of a state from which no goal can be reached.
const Lost = -1

// Successor is a move and the state that it leads to.
type Successor struct {
	Move  engine.Move
	State *State
}

// NewSpace returns a space that holds only the start.
func NewSpace(start engine.Position) (*Space, error) {
	if _, err := engine.NewSearch(start, engine.Options{Algorithm: engine.BFS}); err != nil {
		return nil, err
	}
	s := &Space{byText: map[string]*State{}, form: puzzles.For(start).Student, unsorted: start}
	if s.form == nil {
		return nil, i18n.Errorf("students' programs cannot search this game")
	}
	s.add(start)
	return s, nil
}

// Start is the level's first state.
func (s *Space) Start() *State { return s.States[0] }

// Find returns the state that stands for a position, or nil if it has not been found.
func (s *Space) Find(p engine.Position) *State { return s.byText[s.form.Sort(p).String()] }

func (s *Space) add(p engine.Position) *State {
	p = s.form.Sort(p)
	text := p.String()
	if known := s.byText[text]; known != nil {
		return known
	}
	fields, _ := json.Marshal(s.form.Fields(p)) // strings and numbers only
	state := &State{Index: len(s.States), Position: p, Goal: p.Solved(), H: s.given(p), Distance: Lost, fields: fields[1 : len(fields)-1]}
	s.States, s.byText[text] = append(s.States, state), state
	return state
}

func (s *Space) given(p engine.Position) int {
	if p.Solved() {
		return 0
	}
	return max(1, s.form.Estimate(p))
}

// Successors lists one move to each other state that is one move away.
func (s *Space) Successors(from *State) []Successor {
	if from.successors != nil {
		return from.successors
	}
	from.successors = []Successor{}
	for _, move := range from.Position.Moves() {
		next, _ := from.Position.Apply(move) // it is legal
		to := s.add(next)
		if to != from && !slices.ContainsFunc(from.successors, func(other Successor) bool { return other.State == to }) {
			from.successors = append(from.successors, Successor{move, to})
		}
	}
	return from.successors
}

// Complete finds every state of a new space, with its distance.
func (s *Space) Complete(ctx context.Context) error {
	// The engine counts many times faster, so a level that is too large is refused at once.
	census, err := engine.TakeCensus(ctx, s.Start().Position, engine.Options{MaxStates: MaxStates})
	if err != nil {
		return err
	}
	parents := map[*State][]*State{}
	for i := 0; i < len(s.States) && ctx.Err() == nil; i++ {
		if census.Stop != "" || len(s.States) > MaxStates {
			return i18n.Errorf("it has more than %d states, and a student's code is tried on every one; choose a smaller level", MaxStates)
		}
		from := s.States[i]
		for _, next := range s.Successors(from) {
			parents[next.State] = append(parents[next.State], from)
		}
	}
	s.measureDistances(parents)
	return ctx.Err()
}

func (s *Space) measureDistances(parents map[*State][]*State) {
	var queue []*State
	for _, state := range s.States {
		if state.Goal {
			state.Distance, queue = 0, append(queue, state)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, parent := range parents[queue[0]] {
			if parent.Distance == Lost {
				parent.Distance, queue = queue[0].Distance+1, append(queue, parent)
			}
		}
	}
}
