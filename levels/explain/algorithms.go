package explain

import (
	"strings"

	"puzzlescope/engine"
	"puzzlescope/i18n"
)

// words is what is said of an algorithm.
type words struct {
	name i18n.Msg
	// idea is how it chooses. promise and why are a clause and a sentence on why it finds
	// a best solution, or need not.
	idea, promise, why i18n.Msg
}

// wordsFor must know every row of the engine's table, which a test holds.
func wordsFor(a engine.Algorithm) words {
	const (
		byLayers   i18n.Msg = "every smaller depth is searched first"
		admissible i18n.Msg = "h never overestimates"
		noProof    i18n.Msg = "your code's answer is not a proof"
	)
	initials := i18n.Msg(strings.ToUpper(strings.Replace(string(a), "star", "*", 1)))
	switch a {
	case engine.Auto, "":
		return words{"Auto##algorithm", "the fastest way to a proven shortest solution", "only a finished proof shows that", ""}
	case engine.BFS:
		return words{initials, "breadth first: the oldest node next, so layer by layer", byLayers,
			"It finishes each layer before the next, so the first goal that it meets is a nearest one."}
	case engine.DFS:
		return words{initials, "depth first: the newest node next", "DFS takes the first way that it finds",
			"It dives down the newest branch and keeps the first way that it finds, however long."}
	case engine.IDDFS:
		return words{initials, "depth first, one move deeper each round", byLayers,
			"Each round goes one move deeper, and every round before the last found nothing."}
	case engine.UCS:
		return words{initials, "the node with the least cost so far, g, next", "every cheaper way is searched first",
			"It always takes the cheapest node, so none left in the queue can lead to a cheaper way."}
	case engine.Greedy:
		return words{"Greedy", "the node with the least estimate h next", "greedy search ignores the moves already made",
			"It follows h alone and ignores the moves already made, so a detour costs it nothing."}
	case engine.AStar:
		return words{initials, "the node with the least f = g + h next", admissible,
			"h never overestimates (%d for a true %d at the start), so no node left in the queue can lead to a shorter way."}
	case engine.IDAStar:
		return words{initials, "depth first, to a bound on f that rises each round", admissible,
			"h never overestimates (%d for a true %d at the start), so no round's bound can step over a shorter way."}
	case engine.Bidirectional:
		return words{"Bi-BFS", "breadth first from both ends, until the two waves meet", byLayers,
			"Its two waves grow a whole layer at a time, so they first touch on a shortest way."}
	case engine.StudentBFS:
		return words{"Your BFS", "the nodes that your bfs expanded, in its order", noProof, "This is the answer that your bfs returned."}
	case engine.StudentDFS:
		return words{"Your DFS", "the nodes that your dfs expanded, in its order", noProof, "This is the answer that your dfs returned."}
	case engine.StudentUCS:
		return words{"Your UCS", "the nodes that your ucs expanded, in its order", noProof, "This is the answer that your ucs returned."}
	case engine.StudentAStar:
		return words{"Your A*", "the nodes that your astar expanded, in its order", noProof, "This is the answer that your astar returned."}
	}
	return words{name: initials}
}

// Algorithm is an algorithm's short name.
func Algorithm(a engine.Algorithm) i18n.Msg { return wordsFor(a).name }

// Idea says in a line, with no full stop, how an algorithm chooses.
func Idea(a engine.Algorithm) i18n.Msg { return wordsFor(a).idea }

// whyShortest says in a sentence why a named algorithm keeps its promise of a shortest
// solution, or makes none. It may quote the start's h and true distance.
func whyShortest(l i18n.Lang, a engine.Algorithm, h, distance int) string {
	if t := a.Traits(); t.Weighted && t.Shortest {
		return l.T(wordsFor(a).why, h, distance)
	}
	return l.T(wordsFor(a).why)
}

// Guarantee says in a clause why the options do, or do not, promise a shortest
// solution of a level. [engine.Options.Optimal] says which.
func Guarantee(o engine.Options, level engine.Position) i18n.Msg {
	o = o.WithDefaults()
	switch t := o.Algorithm.Traits(); {
	case !t.Shortest || o.Optimal(level):
		return wordsFor(o.Algorithm).promise
	case !t.ByCost && engine.HasCosts(level):
		return "it counts moves, and not what they cost"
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
