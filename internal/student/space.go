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
	// H is the estimate that a student's A* is given. Where every move costs 1 it is at
	// least 1 short of a goal, so that A* may test for the goal as early as BFS does.
	H int
	// Distance is the least cost of reaching a goal and Steps the fewest moves, or both
	// are [Lost]. Toward is next on a cheapest way. Only a complete space has them.
	Distance, Steps int
	Toward          *State

	successors []Successor
	fields     []byte // JSON, without the braces
}

// Lost is the distance of a state from which no goal can be reached.
const Lost = -1

// Successor is a move and the state that it leads to.
type Successor struct {
	Move  engine.Move
	Cost  int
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
	state := &State{Index: len(s.States), Position: p, Goal: p.Solved(), H: s.given(p), Distance: Lost, Steps: Lost, fields: fields[1 : len(fields)-1]}
	s.States, s.byText[text] = append(s.States, state), state
	return state
}

func (s *Space) given(p engine.Position) int {
	if p.Solved() {
		return 0
	}
	if engine.HasCosts(p) {
		return s.form.Estimate(p)
	}
	return max(1, s.form.Estimate(p))
}

// Successors lists one move to each other state that is one move away.
func (s *Space) Successors(from *State) []Successor {
	if from.successors != nil {
		return from.successors
	}
	from.successors = []Successor{}
	for next := range engine.Successors(from.Position) {
		to := s.add(next.Position)
		if to != from && !slices.ContainsFunc(from.successors, func(other Successor) bool { return other.State == to }) {
			from.successors = append(from.successors, Successor{next.Move, next.Cost, to})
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
	parents := map[*State][]Successor{}
	for i := 0; i < len(s.States) && ctx.Err() == nil; i++ {
		if census.Stop != "" || len(s.States) > MaxStates {
			return i18n.Errorf("it has more than %d states, and a student's code is tried on every one; choose a smaller level", MaxStates)
		}
		from := s.States[i]
		for _, next := range s.Successors(from) {
			parents[next.State] = append(parents[next.State], Successor{next.Move, next.Cost, from})
		}
	}
	s.measureDistances(parents)
	return ctx.Err()
}

// measureDistances spreads from the goals, and again from any state to which it finds a cheaper way.
func (s *Space) measureDistances(parents map[*State][]Successor) {
	var queue []*State
	for _, state := range s.States {
		if state.Goal {
			state.Distance, state.Steps, queue = 0, 0, append(queue, state)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		child := queue[0]
		for _, back := range parents[child] {
			parent, distance := back.State, child.Distance+back.Cost
			if parent.Steps == Lost {
				parent.Steps = child.Steps + 1
			}
			if parent.Distance == Lost || distance < parent.Distance {
				parent.Distance, parent.Toward, queue = distance, child, append(queue, parent)
			}
		}
	}
}
