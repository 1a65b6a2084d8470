package student

import (
	"context"

	"puzzlescope/engine"
	"puzzlescope/i18n"
)

// Record runs one search on a space. A run that fails is returned too.
func (p *Program) Record(ctx context.Context, task Task, space *Space, limits Limits) (Run, error) {
	session, err := p.Start(ctx, task, limits)
	if err != nil {
		return Run{}, err
	}
	defer session.Close()
	return session.Search(space, MaxStates)
}

// Measure returns the student's heuristic on every state of a complete space, and
// whether it is admissible there.
func (p *Program) Measure(ctx context.Context, space *Space, limits Limits) (h func(engine.Position) int, admissible bool, err error) {
	session, err := p.Start(ctx, Heuristic, limits)
	if err != nil {
		return nil, false, err
	}
	defer session.Close()
	values, err := session.Estimates(space)
	if err != nil {
		return nil, false, err
	}
	admissible = true
	for state, h := range values {
		admissible = admissible && (state.Distance == Lost || Whole(h) <= state.Distance)
	}
	const mostShown = 999
	return func(p engine.Position) int { return min(Whole(values[space.Find(p)]), mostShown) }, admissible, nil
}

// ForEngine returns a student who has done nothing yet on the space's level.
func (s *Space) ForEngine(name string) *engine.Student {
	return &engine.Student{
		Name: name, Start: s.unsorted,
		Identify:   func(p engine.Position) string { return s.form.Sort(p).String() },
		Searches:   map[engine.Algorithm]engine.Recording{},
		Heuristics: map[engine.Heuristic]func(engine.Position) int{engine.GivenHeuristic: s.given},
	}
}

// Recording returns a run, with the error that ended it, for the engine to play back.
func (s *Space) Recording(run Run, err error) engine.Recording {
	recording := engine.Recording{Err: err}
	path, refusal := s.Walk(run.Moves)
	for _, state := range run.Searched(path) {
		recording.Expanded = append(recording.Expanded, state.Position.String())
	}
	switch {
	case err != nil:
	case !run.Answered:
		recording.Err = i18n.Errorf("It was stopped after %d expansions.", len(run.Expanded))
	case run.Moves == nil:
	case refusal != nil || !path[len(path)-1].Goal:
		recording.Err = i18n.Errorf("The moves that it returned do not win.")
	default:
		recording.Moves = s.Play(s.unsorted, path[1:])
	}
	return recording
}

// Play returns the moves that lead from a position through some states, as a player
// makes them: with the tubes staying where they are.
func (s *Space) Play(from engine.Position, path []*State) []engine.Move {
	moves := []engine.Move{}
	for _, state := range path {
		for _, move := range from.Moves() {
			next, _ := from.Apply(move) // it is legal
			if s.Find(next) == state {
				moves, from = append(moves, move), next
				break
			}
		}
	}
	return moves
}
