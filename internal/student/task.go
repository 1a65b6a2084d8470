package student

import (
	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/puzzles"
)

// Task is a part of the homework. A search's is named as its [engine.Algorithm] is.
type Task string

// The tasks.
const (
	BFS        Task = "bfs"
	DFS        Task = "dfs"
	UCS        Task = "ucs"
	AStar      Task = "astar"
	AStarCosts Task = "astar-costs"
	Heuristic  Task = "heuristic"
	// Tour is to design the states and a heuristic for a maze with several goals.
	Tour Task = "tour"
)

// Code is the task whose code does this one, and so its name in the protocol.
func (t Task) Code() Task {
	if t == AStarCosts {
		return AStar
	}
	return t
}

// Search describes the algorithm that the task asks for. It is zero if there is none.
func (t Task) Search() engine.Traits { return engine.Algorithm(t.Code()).Traits() }

// Refuses says why the task cannot be set on a level, or returns nil.
func (t Task) Refuses(p engine.Position) error {
	switch _, tours := puzzles.For(p).Student.(puzzle.TourForm); {
	case t == Heuristic && p.Game() != "water":
		return i18n.Errorf("a student's heuristic is for Water Sort only")
	case t == Tour && !tours:
		return i18n.Errorf("a tour needs a maze")
	}
	return nil
}
