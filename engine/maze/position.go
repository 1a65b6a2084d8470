// Package maze is mazes and graphs, which have one rule book: a walker goes from place to
// place along roads, and pays for each. A maze's places are its cells.
//
// position.go is the rule book, and grid.go and graph.go make its levels. The other files
// are what searches use, which the tests hold against it.
package maze

import (
	"errors"
	"slices"

	"puzzlescope/engine"
)

// The two games, and their one rule.
const (
	GameMaze  engine.Game = "maze"
	GameGraph engine.Game = "graph"
	RuleCost  engine.Rule = "cost" // a solution is as good as its moves are cheap
)

// Why a move is refused.
var (
	ErrNoRoad = errors.New("no road leads there")
	ErrWall   = errors.New("a wall is in the way")
)

// Position is a walker in a maze or a graph. It implements [engine.Position].
type Position struct {
	*world
	state
}

// state is all that moves change.
type state struct {
	at int32
	// left has a bit for each goal that is still to visit. The last keeps its bit when it
	// is reached, so a level with one goal has exactly one state for each place.
	left uint32
}

// world is the part of a level that never changes. It has a grid or a graph.
type world struct {
	grid  *Grid
	graph *Graph
	// The ways out of place i are exits[first[i]:first[i+1]].
	first []int32
	exits []exit
	// goal has a bit for each place that is one. A graph's goals share theirs, so any will do.
	goal              []uint32
	goals             []int
	cheapest, dearest int32
	// over lists the places of a graph whose h is too high.
	over []Overestimate
}

type exit struct{ to, cost int32 }

func (w *world) from(place int32) []exit { return w.exits[w.first[place]:w.first[place+1]] }

func (w *world) enter(s state, place int32) state {
	if rest := s.left &^ w.goal[place]; rest != 0 {
		return state{place, rest}
	}
	return state{place, s.left}
}

func (w *world) solved(s state) bool { return s.left == w.goal[s.at] }

// name is how the move from one place to the next is written.
func (w *world) name(from, to int32) engine.Move {
	if w.graph != nil {
		return engine.Move(w.graph.Places[to].Name)
	}
	return w.grid.direction(int(from), int(to))
}

func (p *Position) find(move engine.Move) (exit, bool) {
	for _, e := range p.from(p.at) {
		if p.name(p.at, e.to) == move {
			return e, true
		}
	}
	return exit{}, false
}

// Moves implements [engine.Position]. A maze's are in the order u, d, l, r, and a graph's in
// that of its roads.
func (p *Position) Moves() (moves []engine.Move) {
	for _, e := range p.from(p.at) {
		moves = append(moves, p.name(p.at, e.to))
	}
	return moves
}

// Apply implements [engine.Position].
func (p *Position) Apply(move engine.Move) (engine.Position, error) {
	e, ok := p.find(move)
	switch {
	case ok:
		return &Position{p.world, p.enter(p.state, e.to)}, nil
	case p.graph != nil:
		return nil, &engine.MoveError{Move: move, Err: ErrNoRoad}
	case slices.Contains([]engine.Move{Up, Down, Left, Right}, move):
		return nil, &engine.MoveError{Move: move, Err: ErrWall}
	}
	return nil, &engine.MoveError{Move: move, Err: engine.ErrNotation}
}

// Solved reports whether the walker is on the last goal.
func (p *Position) Solved() bool { return p.solved(p.state) }

// HasCosts reports whether any move costs other than 1.
func (p *Position) HasCosts() bool { return p.cheapest != 1 || p.dearest != 1 }

// Cost is what a legal move costs.
func (p *Position) Cost(move engine.Move) int {
	e, _ := p.find(move)
	return int(e.cost)
}

// Site is the number of the walker's place or cell, and Sites how many there are.
func (p *Position) Site() int  { return int(p.at) }
func (p *Position) Sites() int { return len(p.goal) }

// Goals lists the places that are still to visit, or the one that ends the walk.
func (p *Position) Goals() []int {
	return slices.DeleteFunc(slices.Clone(p.goals), func(place int) bool { return p.left&p.goal[place] == 0 })
}

// PlaceName is a place's name, or a cell's row and column, counted from 1.
func (p *Position) PlaceName(place int) string {
	if p.graph != nil {
		return p.graph.Places[place].Name
	}
	return p.grid.cellName(place)
}

// String is the walker's place. If a maze began with several goals, those left follow.
func (p *Position) String() string {
	text := p.PlaceName(p.Site())
	if p.grid != nil && len(p.goals) > 1 {
		for _, goal := range p.Goals() {
			text += " G" + p.PlaceName(goal)
		}
	}
	return text
}

// Game implements [engine.Position].
func (p *Position) Game() engine.Game {
	if p.graph != nil {
		return GameGraph
	}
	return GameMaze
}

// Rule, Rules and Join implement [engine.Position].
func (p *Position) Rule() engine.Rule                         { return RuleCost }
func (p *Position) Rules() []engine.Rule                      { return []engine.Rule{RuleCost} }
func (p *Position) Join(_, _ engine.Move) (engine.Move, bool) { return "", false }

// Tally implements [engine.Position]. The rule counts what the moves cost.
func (p *Position) Tally(moves []engine.Move) []engine.Count {
	return []engine.Count{{Rule: RuleCost, Moves: engine.Cost(p, moves...)}}
}

// WithRule implements [engine.Position].
func (p *Position) WithRule(rule engine.Rule) (engine.Position, error) {
	if rule != RuleCost {
		return nil, engine.ErrRule
	}
	return p, nil
}

// start finishes a world whose exits and goals are set, and puts the walker in it.
func (w *world) start(place int) *Position {
	w.cheapest, w.dearest = 1, 1
	if len(w.exits) > 0 {
		w.cheapest, w.dearest = w.exits[0].cost, w.exits[0].cost
	}
	for _, e := range w.exits {
		w.cheapest, w.dearest = min(w.cheapest, e.cost), max(w.dearest, e.cost)
	}
	var all state
	for _, goal := range w.goals {
		all.left |= w.goal[goal]
	}
	return &Position{w, w.enter(all, int32(place))}
}
