package explain

import (
	"cmp"

	"puzzlescope/engine"
	"puzzlescope/i18n"
)

// words holds what is said of each algorithm in the engine's table. All else that
// is said of a search follows from its [engine.Traits].
var words = map[engine.Algorithm]struct{ name, idea, promise, why i18n.Msg }{
	engine.Auto: {
		"Auto##algorithm", "the fastest way to a proven shortest solution", "only a finished proof shows that", "",
	},
	engine.BFS: {
		"BFS", "breadth first: the oldest node next, so layer by layer", "every smaller depth is searched first",
		"It finishes each layer before the next, so the first goal that it meets is a nearest one.",
	},
	engine.DFS: {
		"DFS", "depth first: the newest node next", "DFS takes the first way that it finds",
		"It dives down the newest branch and keeps the first way that it finds, however long.",
	},
	engine.IDDFS: {
		"IDDFS", "depth first, one move deeper each round", "every smaller depth is searched first",
		"Each round goes one move deeper, and every round before the last found nothing.",
	},
	engine.Greedy: {
		"Greedy", "the node with the least estimate h next", "greedy search ignores the moves already made",
		"It follows h alone and ignores the moves already made, so a detour costs it nothing.",
	},
	engine.AStar: {
		"A*", "the node with the least f = g + h next", "h never overestimates",
		"h never overestimates (%d for a true %d at the start), so no node left in the queue can lead to a shorter way.",
	},
	engine.IDAStar: {
		"IDA*", "depth first, to a bound on f that rises each round", "h never overestimates",
		"h never overestimates (%d for a true %d at the start), so no round's bound can step over a shorter way.",
	},
	engine.StudentBFS: {
		"Your BFS", "the nodes that your bfs expanded, in its order", "your code's answer is not a proof",
		"This is the answer that your bfs returned.",
	},
	engine.StudentAStar: {
		"Your A*", "the nodes that your astar expanded, in its order", "your code's answer is not a proof",
		"This is the answer that your astar returned.",
	},
	engine.Bidirectional: {
		"Bi-BFS", "breadth first from both ends, until the two waves meet", "every smaller depth is searched first",
		"Its two waves grow a whole layer at a time, so they first touch on a shortest way.",
	},
}

// Algorithm is an algorithm's short name.
func Algorithm(a engine.Algorithm) i18n.Msg { return words[cmp.Or(a, engine.Auto)].name }

// Idea says in a line, with no full stop, how an algorithm chooses.
func Idea(a engine.Algorithm) i18n.Msg { return words[cmp.Or(a, engine.Auto)].idea }

// Why says in a sentence why a named algorithm keeps its promise of a shortest
// solution, or makes none. It may quote the start's h and true distance.
func Why(l i18n.Lang, a engine.Algorithm, h, distance int) string {
	if t := a.Traits(); t.Weighted && t.Shortest {
		return l.T(words[a].why, h, distance)
	}
	return l.T(words[a].why)
}

// Guarantee says in a clause why the options do, or do not, promise a shortest
// solution of a level. [engine.Options.Optimal] says which.
func Guarantee(o engine.Options, level engine.Position) i18n.Msg {
	o = o.WithDefaults()
	switch {
	case !o.Algorithm.Traits().Shortest || o.Optimal(level):
		return words[o.Algorithm].promise
	case o.PruneSplit:
		return "the pruning is unsound"
	case o.Weight <= 1 || !o.Heuristic.Admissible(level) && o.Heuristic != engine.StudentHeuristic:
		return "this heuristic can overestimate"
	}
	return "a weight above 1 can overestimate"
}

var frontiers = map[engine.Frontier]i18n.Msg{
	engine.Queue: "Queue##frontier", engine.Stack: "Stack##frontier", engine.PriorityQueue: "Priority queue",
	engine.Recorded: "Your frontier",
}

// Frontier names what a named algorithm keeps its waiting nodes in.
func Frontier(a engine.Algorithm) i18n.Msg { return frontiers[a.Traits().Frontier] }
