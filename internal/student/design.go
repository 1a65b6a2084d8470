package student

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/levels/puzzle"
)

// Description is what a program says of a state of its own design, in the task [Tour].
type Description struct {
	Goal bool
	H    estimate
	// Text is the state as the program prints it.
	Text string
	// Successors gives the program's number for the state that each move leads to.
	Successors map[engine.Move]int
}

// Describe asks about the states that a program has given some numbers. Each stands
// for the true state at the same index. To ask about 0, the start, begins a new maze.
func (s *Session) Describe(space *Space, numbers []int, states []*State) ([]Description, error) {
	request := []byte(`{"describe":`)
	if numbers[0] == 0 {
		rows, start := space.form.(puzzle.TourForm).Rows(space.Start().Position)
		maze, _ := json.Marshal(rows)
		request = fmt.Appendf(s.request(space, "maze"), `%s,"start":[%d,%d],"describe":`, maze, start[0], start[1])
	}
	list, _ := json.Marshal(numbers)
	reply, err := s.ask(append(append(request, list...), '}'))
	if failure, ok := errors.AsType[*Failure](err); ok && reply.State != nil {
		if i := slices.Index(numbers, *reply.State); i >= 0 {
			failure.State = states[i]
		}
	}
	if err == nil && len(reply.States) != len(numbers) {
		err = s.misspoke()
	}
	for i := range reply.States {
		reply.States[i].Text = shorten(reply.States[i].Text, 80)
	}
	return reply.States, err
}

// Blank returns a space of the same level with no states, for [Space.AddCopy] to fill.
func (s *Space) Blank() *Space { return &Space{byText: s.byText, form: s.form, unsorted: s.unsorted} }

// AddCopy adds a copy of a complete space's state. It has no successors until it is given them.
func (s *Space) AddCopy(of *State) *State {
	state := *of
	state.Index, state.successors = len(s.States), []Successor{}
	s.States = append(s.States, &state)
	return &state
}

// Link gives a copy one more successor.
func (s *State) Link(next Successor) { s.successors = append(s.successors, next) }
