package grader

import (
	"cmp"
	"context"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/internal/student"
	"puzzlescope/levels"
	"puzzlescope/levels/lookup"
)

// Level is a level with its whole state space.
type Level struct {
	// Name is a built-in name or a board ID, so it opens the level anywhere.
	Name  string
	space *student.Space
	// blind and target count A*'s expansions with h = 0 and with our own heuristic.
	blind, target int
}

// explored keeps the levels that tasks share.
type explored struct {
	ctx    context.Context
	find   Finder
	byName map[string]*Level
	// puzzles are those of the seed, once they have been made.
	puzzles []*Level
}

func (e *explored) named(name string) (*Level, error) {
	if known := e.byName[name]; known != nil {
		return known, nil
	}
	found, err := e.find(name)
	if err == nil {
		e.byName[name], err = e.explore(found)
	}
	if err != nil {
		return nil, i18n.Errorf("%s: %v##level", name, err)
	}
	return e.byName[name], nil
}

func (e *explored) explore(l levels.Level) (*Level, error) {
	start := lookup.Searched(l)
	space, err := student.NewSpace(start)
	if err != nil {
		return nil, err
	}
	if err := space.Complete(e.ctx); err != nil {
		return nil, err
	}
	level := &Level{Name: cmp.Or(l.Key, levels.ID(levels.Level{Start: start})), space: space}
	level.blind = level.expansions(func(*student.State) int { return 0 })
	level.target = level.expansions(func(s *student.State) int { return s.H })
	return level, nil
}

// unseen are the puzzles that a seed adds.
var unseen = []levels.Request{
	{Game: "water", Size: map[string]int{"colours": 4, "empty": 1}},
	{Game: "water", Size: map[string]int{"colours": 5}},
	{Game: "klotski", Size: map[string]int{"rows": 4, "columns": 4}},
}

// seeded returns the levels that a seed adds to a kind of task.
func (e *explored) seeded(k kind, seed uint64) (made []*Level, err error) {
	if k.seeded != (mazePlan{}) {
		level, err := e.named(k.seeded.draw(seed))
		return []*Level{level}, err
	}
	if e.puzzles == nil {
		e.puzzles, err = e.generate(seed)
	}
	return slices.DeleteFunc(slices.Clone(e.puzzles), func(l *Level) bool { return k.name.Refuses(l.space.Start().Position) != nil }), err
}

// generate makes a seed's puzzles. If one can be lost, the first position that loses
// it serves as an unsolvable level.
func (e *explored) generate(seed uint64) ([]*Level, error) {
	var made []*Level
	for _, request := range unseen {
		request.Seed = seed
		generated, err := levels.Generate(e.ctx, request)
		if err != nil {
			return nil, err
		}
		level, err := e.explore(generated)
		if err != nil {
			return nil, err
		}
		made = append(made, level)
		states := level.space.States
		if i := slices.IndexFunc(states, func(s *student.State) bool { return s.Distance == student.Lost }); i >= 0 {
			lost, err := e.explore(levels.Level{Start: states[i].Position})
			if err != nil {
				return nil, err
			}
			made = append(made, lost)
		}
	}
	return made, nil
}

// solution returns a cheapest solution from a state that has one.
func (l *Level) solution(from *student.State) []engine.Move {
	var path []*student.State
	for at := from.Toward; at != nil; at = at.Toward {
		path = append(path, at)
	}
	return l.space.Play(from.Position, path)
}

func (l *Level) hasCosts() bool { return engine.HasCosts(l.space.Start().Position) }

// price puts a cost into words.
func (l *Level) price(cost int) i18n.Phrase {
	if l.hasCosts() {
		return i18n.Count(cost, "%d unit of cost", "%d units of cost")
	}
	return moves(cost)
}
