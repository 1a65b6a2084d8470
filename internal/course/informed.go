package course

import (
	"cmp"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/internal/route"
)

// These are the lessons on searches that estimate the distance to a goal.

func bound(a *author) {
	level := fiveColours()
	blind, guided := engine.Options{Algorithm: engine.BFS}, engine.Options{Algorithm: engine.AStar}
	p := a.probe(level, guided)
	h := p.Node(0).H
	bfs, astar := a.solve(level.Start, blind), a.solve(level.Start, guided)

	distance := quiz{answer: 2}
	distance.choices = append(distance.choices, text("at most %v", h), text("exactly %v", h), text("at least %v", h))
	reveal := a.ask(picture(level), distance, "Count the blocks that sit on another colour: there are %v. "+
		"Each must come off, and a pour lifts just one. How many moves will this level take?", h)
	reveal(picture(level), "At least %v: some blocks may need a second pour. This estimate is h. "+
		"It is never too high, so we call it admissible. (The truth here is %v.)", h, len(astar.Moves))

	// At a moment when the nearest, the most promising and the best node all differ,
	// the choice tells A* from both BFS and greedy search.
	var nearest, promising, best engine.Node
	p.until(func(e engine.Event) bool {
		waiting := p.Frontier(p.Len())
		if e.Kind != engine.EventChild || p.Pending() > 0 || len(waiting) == 0 {
			return false
		}
		best = waiting[0]
		nearest = slices.MinFunc(waiting, func(a, b engine.Node) int { return cmp.Or(a.G-b.G, b.H-a.H) })
		promising = slices.MinFunc(waiting, func(a, b engine.Node) int { return a.H - b.H })
		return nearest.F > best.F && nearest.G < best.G && promising.F > best.F && promising.H < best.H
	})
	next := quiz{answer: 1}
	for _, node := range []engine.Node{nearest, best, promising} {
		next.choices = append(next.choices, text("g = %v, h = %v##choice", node.G, node.H))
	}
	reveal = a.ask(p.view(route.NodeView), next,
		"A state has cost g moves so far, and needs at least h more. Here are three that are waiting. Which promises the shortest solution?")
	a.light(route.WaitingView, int(nearest.ID), int(best.ID), int(promising.ID))
	reveal(p.expand().view(route.NodeView), "The one with the least f = g + h, here %v. A* always expands that one. "+
		"BFS would take the least g, and greedy search the least h.", best.G+best.H)

	reveal = a.ask(picture(level), roughly(astar.Expanded, bfs.Expanded/5, bfs.Expanded*2/3),
		"BFS expands %v states to solve this level. How many does A* need?", bfs.Expanded)
	reveal(results(level, blind, guided), "Just %v, for the same %v moves. A state whose f is over %[2]v cannot be on a shortest way, "+
		"so A* never expands it.", astar.Expanded, len(astar.Moves))

	level = traditional("classic")
	bfs, astar = a.solve(level.Start, blind), a.solve(level.Start, guided)
	reveal = a.ask(picture(level), roughly(astar.Expanded, bfs.Expanded/40, bfs.Expanded/4),
		"Now Klotski, where h counts Cao Cao and the pieces on his goal. BFS expands %v states. And A*?", bfs.Expanded)
	reveal(results(level, blind, guided), "It needs %v: hardly a saving. Here h says %v when the truth is %v, so it rules out almost nothing. "+
		"A* is only as good as its estimate.", astar.Expanded, a.probe(level, guided).Node(0).H, len(astar.Moves))
}

func overestimate(a *author) {
	level := fourColours()
	honest := engine.Options{Algorithm: engine.AStar}
	bold := engine.Options{Algorithm: engine.AStar, Heuristic: engine.MisplacedMixed}
	p := a.probe(level, bold)
	start, shortest := p.view(route.HeuristicView), len(a.solve(level.Start, honest).Moves)

	reveal := a.ask(picture(level), among(1, "a shortest solution", "maybe a longer one", "maybe none at all"),
		"A tempting h: count the units in the wrong tube, and add 2 for each mixed tube. Here that makes %v. What will A* find with it?", p.Node(0).H)
	reveal(results(level, honest, bold), "It finds %v moves where %v will do, and cannot tell. "+
		"One pour can move several units and mend two tubes, so this h can be too high.", p.end().length(), shortest)

	a.say(a.probe(level, honest).view(route.HeuristicView), "This level is small, so we can check h against the true distance of every state. "+
		"First the admissible h: it never crosses the diagonal.")
	graph, over, solvable := a.explore(level, bold), 0, 0
	for id := range engine.NodeID(graph.States) {
		if distance, ok := graph.Distance(id); ok {
			if solvable++; graph.Estimate(id) > distance {
				over++
			}
		}
	}
	a.say(start, "Now the tempting one. It is too high on %v of %v states. A single one, in the wrong place, would be enough.", over, solvable)
	a.say(selecting(start, 1), "Here is its worst mistake. It charges for each stray unit, and again for the tube that holds it, so the same work is counted twice.")

	for _, node := range p.Frontier(p.Len()) {
		_, board := p.Path(node.ID)
		if rest := a.solve(board, honest); rest.Optimal && node.G+len(rest.Moves) == shortest {
			a.say(p.view(route.TreeView), "A shortest way led through #%v, only %v moves from a goal. But h said %v, so f was %v, "+
				"and it was still waiting when a goal with f = %v came up.", int(node.ID), len(rest.Moves), node.H, node.G+node.H, p.length())
			a.light("", int(node.ID))
			break
		}
	}

	level = fiveColours()
	weighted := engine.Options{Algorithm: engine.AStar, Weight: 3}
	exact, hasty := a.solve(level.Start, honest), a.solve(level.Start, weighted)
	reveal = a.ask(picture(level), among(0, "less search", "a shorter solution", "nothing##choice"),
		"Yet people overestimate on purpose: weighted A* ranks by f = g + %vh. What do they hope to gain?", int(weighted.Weight))
	reveal(results(level, honest, weighted), "Less search: %v expansions in place of %v, but %v moves in place of %v. "+
		"A fair trade, if you never call the answer shortest.", hasty.Expanded, exact.Expanded, len(hasty.Moves), len(exact.Moves))
}
