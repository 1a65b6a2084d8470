package course

import (
	"math"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/internal/route"
)

// These are the lessons on searches that use no estimate.

func states(a *author) {
	level, options := firstPour(), engine.Options{Algorithm: engine.BFS, Symmetry: engine.NoSymmetry}
	a.say(picture(level), "Sort the colours into tubes of their own, pouring only onto the same colour or into an empty tube. "+
		"One whole picture like this is a state, and one pour is a move.")

	p := a.probe(level, options).judge()
	moves := len(p.Children())
	reveal := a.ask(picture(level), exactly("%v moves##choice", moves, moves-1, 4*moves),
		"A computer cannot see which move is good, so it tries them all. How many moves are there from this state?")
	reveal(p.view(route.NodeView), "There are %v, all into the empty tube. "+
		"Making every move of a state is called expanding it, and the states that come out are its children.", moves)
	a.light(route.ChildrenView)

	a.say(p.layer(2).view(route.TreeView), "Now expand the children, then theirs. States are points and moves are lines: "+
		"the puzzle is a graph, and the search draws it as it goes.")

	graph := a.explore(level, options)
	reveal = a.ask(p.view(route.TreeView), roughly(graph.States, 20*graph.States, 400*graph.States),
		"Suppose that we go on until no move gives anything new. How many states will we have?")
	p.end()
	reveal(p.view(route.TreeView), "Only %v, for the rules forbid most pours. And we need not see them all: "+
		"with %v states drawn, one of them is already a goal.", graph.States, p.Len())

	a.say(p.view(route.PathView), "Each state remembers its parent. Walk back from the goal, and there is the solution: %v moves. "+
		"All that is left to decide is which state to expand next.", p.length())
}

func layers(a *author) {
	level := traditional("classic")
	a.say(picture(level), "Slide the pieces until Cao Cao, the big square, stands at the exit. "+
		"Any solution is hard to find. We want the shortest, and we want to be sure.")

	p := a.probe(level, engine.Options{Algorithm: engine.BFS}).judge()
	a.say(p.view(route.NodeView), "Breadth-first search keeps a queue. It expands the start and lines up its %v children. "+
		"They are layer 1: every state that is one move away.", p.width(1))
	a.light(route.ChildrenView)

	p.until(func(e engine.Event) bool { return p.Pending() == 0 && len(p.Layers()) > 2 })
	oldest, newest := int(p.Frontier(1)[0].ID), p.Len()-1
	next := quiz{answer: 1}
	next.choices = append(next.choices, text("#%v, the newest", newest), text("#%v, the oldest", oldest), text("the best-looking one"))
	reveal := a.ask(p.view(route.TreeView), next, "We have just found #%v, in layer 2. Which state does BFS expand next?", newest)
	reveal(p.judge().view(route.NodeView), "The oldest, #%v. First in, first out: all of layer 1 is expanded before any of layer 2. "+
		"That one rule is the whole algorithm.", oldest)

	p.layer(3)
	reveal = a.ask(p.view(route.LayersView), among(2, "keep growing", "level off", "swell and shrink"),
		"The layers so far hold %v, %v, %v and %v states. What will they do as we go deeper?", p.width(0), p.width(1), p.width(2), p.width(3))
	var widths []int
	for depth := range len(p.end().Layers()) - 1 { // the goal's layer is not whole
		widths = append(widths, p.width(depth))
	}
	wide, narrow := bottleneck(widths)
	reveal(p.view(route.LayersView), "Layer %v holds %v states, but layer %v only %v: a narrow pass that every solution must cross. "+
		"The goal turns up in layer %v.", wide, widths[wide], narrow, widths[narrow], p.length())
	a.light("", wide, narrow, p.length())

	arrival := p.view(route.PathView)
	arrival = selecting(arrival, 5) // the last few boards, so that the goal is on screen
	reveal = a.ask(arrival, among(1, "perhaps##choice", "no##choice", "only more search can tell"),
		"BFS stopped at the first goal that it met, %v moves from the start. Could a cleverer player do it in %v?", p.length(), p.length()-1)
	reveal(p.view(route.LayersView), "No. Layers 0 to %v hold every state within %[1]v moves, and none is a goal. "+
		"BFS's first answer is a shortest one, and the layers are the proof.", p.length()-1)
	a.light("", p.length())
}

// bottleneck returns the layer, and the later one, between which the width falls most.
func bottleneck(widths []int) (wide, narrow int) {
	for later, width := range widths {
		if widest := slices.Index(widths, slices.Max(widths[:later+1])); widths[widest]*widths[narrow] > widths[wide]*width {
			wide, narrow = widest, later
		}
	}
	return wide, narrow
}

func seen(a *author) {
	const depth = 6
	level := traditional("classic")
	p := a.probe(level, engine.Options{Algorithm: engine.BFS}).judge().expand()
	before, children := p.view(route.NodeView), len(p.Children())
	fresh := p.judge().count(engine.VerdictNew)
	reveal := a.ask(before, exactly("%v of them", fresh, children-1, children),
		"We are one move from the start, and this state has %v children. How many are states that we have never met?", children)
	a.light(route.ChildrenView)
	reveal(p.view(route.NodeView), "Only %v. The rest are old boards, or old boards with two soldiers swapped. "+
		"To notice, the search looks each child up in its seen-set.", fresh)
	a.light(route.ChildrenView)

	p.until(func(e engine.Event) bool { return e.Verdict == engine.VerdictDuplicate && e.G == p.Node(e.ID).G })
	stage := p.view(route.TwinView)
	stage = selecting(stage, len(p.Children())-p.Pending())
	a.say(stage, "Here is a subtler repeat: the same moves in another order. Two paths, one board. "+
		"Whatever can follow the second can follow the first, so we drop it.")

	kept := p.layer(depth).width(depth)
	forgetful := a.probe(level, engine.Options{Algorithm: engine.BFS, NoTable: true}).layer(depth)
	copies := forgetful.width(depth)
	reveal = a.ask(p.view(route.LayersView), roughly(copies, copies/500, copies/25),
		"With the seen-set, layer %v holds %v states. Now switch it off, and believe that every child is new. How large is layer %[1]v?", depth, kept)
	growth := float64(copies) / float64(forgetful.width(depth-1))
	reveal(forgetful.view(route.LayersView), "It holds %v nodes: the same few boards, over and over. Each layer is now about %v times the one before.",
		copies, int(math.Round(growth)))

	digits := 1 + int(math.Log10(float64(copies))+float64(p.end().length()-depth)*math.Log10(growth))
	totals, stats := p.Totals(), p.Stats()
	a.say(p.view(route.LayersView), "At that rate the size of layer %v would have %v digits. With the seen-set, "+
		"%v%% of all children are turned away, and %v states are enough.",
		p.length(), digits, percent(totals.Duplicate+totals.Symmetric, stats.Generated), stats.Stored)
}

func symmetry(a *author) {
	apart := engine.Options{Algorithm: engine.BFS, Symmetry: engine.NoSymmetry}
	merged := engine.Options{Algorithm: engine.BFS}
	mirrored := engine.Options{Algorithm: engine.BFS, Symmetry: engine.FullSymmetry}

	naive, p := a.probe(stripes(), apart).judge(), a.probe(stripes(), merged).judge()
	children, different := naive.count(engine.VerdictNew), p.count(engine.VerdictNew)
	reveal := a.ask(naive.view(route.NodeView), exactly("%v of them", different, 1, children),
		"The seen-set calls all %v of these children new. Look as a player would: how many are really different?", children)
	a.light(route.ChildrenView)
	reveal(p.view(route.NodeView), "Only %v. Who cares which empty tube we pour into? "+
		"Sort the tubes before the look-up, and such twins become one state.", different)
	a.light(route.ChildrenView)

	level := fiveColours()
	many, few := a.solve(level.Start, apart).Expanded, a.solve(level.Start, merged).Expanded
	reveal = a.ask(picture(level), roughly(few, few/10, many/2),
		"On this level, BFS expands %v states if it tells the tubes apart. How many if it does not?", many)
	reveal(results(level, apart, merged), "Just %v, which is %v times fewer. It is not only the two empty tubes: "+
		"any tube that runs dry can take the place of any other.", few, times(many, few))

	level = traditional("classic")
	p = a.probe(level, mirrored).judge()
	stage, _ := p.twin(engine.VerdictSymmetric)
	whole, half := a.solve(level.Start, merged), a.solve(level.Start, mirrored)
	reveal = a.ask(stage, among(1, "it may get longer", "it stays the same", "it is halved"),
		"Klotski has a mirror: these two boards are reflections, so we keep only one. What happens to the length of the solution?")
	reveal(results(level, merged, mirrored), "Still %v moves, from %v expansions in place of %v. "+
		"A board and its reflection are equally far from the exit, so nothing is lost.", len(half.Moves), half.Expanded, whole.Expanded)
}

func deepening(a *author) {
	level := threeColours()
	wide, deep := engine.Options{Algorithm: engine.BFS}, engine.Options{Algorithm: engine.DFS, NoTable: true}
	rounds := engine.Options{Algorithm: engine.IDDFS, NoTable: true}
	bfs, dfs := a.solve(level.Start, wide), a.solve(level.Start, deep)
	a.say(results(level, wide, deep), "BFS keeps every state that it meets. DFS needs only the path that it is on, "+
		"but its answer takes %v moves where %v will do. Can we have the best of both?", len(dfs.Moves), len(bfs.Moves))

	atLimit := func(e engine.Event) bool { return e.Verdict == engine.VerdictCutoff }
	p := a.probe(level, rounds).layer(3).until(atLimit)
	a.say(p.view(route.TreeView), "Iterative deepening is DFS with a limit on depth. No goal? "+
		"Forget it all, raise the limit by one, and start again. So the first goal is a nearest one.")

	early, repeated := p.layer(4).until(atLimit).view(route.TreeView), 0
	for _, round := range p.end().Rounds() {
		repeated += round.Repeated
	}
	stats := p.Stats()
	share := percent(repeated, stats.Expanded)
	reveal := a.ask(early, among(min(share*3/100, 2), "under a third", "about half", "nearly all"),
		"Each round repeats all of the round before. That sounds wasteful. By the end, how much of the work will have been repetition?")
	all := p.Rounds()
	whole := all[len(all)-2] // the goal cuts the last one short
	reveal(p.view(route.RoundsView), "Just %v%%. A round is about %v times the size of the one before, "+
		"so the newest layer outweighs all the old ones together.", share, times(whole.Expanded, whole.Repeated))

	reveal = a.ask(picture(level), roughly(stats.Stored, bfs.Stored*3, stats.Expanded/10),
		"It expanded %v nodes to solve this. What is the most that it held in memory at one time?", stats.Expanded)
	reveal(results(level, wide, rounds), "Only %v: one path, and the children waiting beside it. "+
		"The price is time, since with no seen-set it walks every path to each board.", stats.Stored)

	guided := engine.Options{Algorithm: engine.IDAStar, NoTable: true}
	a.say(results(level, wide, rounds, guided), "Limit f = g + h in place of the depth, and you have IDA*: "+
		"as little memory, the same %v moves, and %v expansions.", len(bfs.Moves), a.solve(level.Start, guided).Expanded)
}

func unsolvable(a *author) {
	bfs := engine.Options{Algorithm: engine.BFS}
	level := traditional("variant-3")
	reveal := a.ask(picture(level), among(2, "never##choice", "after a long search", "when its queue is empty"),
		"This layout is passed around as a puzzle, yet nobody solves it. When may a program say that nobody ever will?")
	p := a.probe(level, bfs).end()
	reveal(p.view(route.LayersView), "The layers swell, shrink and stop. There are just %v states; every move from each leads to another of them, "+
		"and none is a goal. That is a proof.", p.Len())

	small := p.Len()
	level = traditional("zou-tou-wu-lu")
	p = a.probe(level, bfs).end()
	reveal = a.ask(picture(level), roughly(p.Len(), 2*small, 100*p.Len()),
		"This one is called “No way out”, and it has more room to move. How many states must we visit to prove the name right?")
	reveal(p.view(route.LayersView), "All %v, in %v layers. One path shows that a puzzle can be solved; "+
		"to show that it cannot, a search must rule out every state.", p.Len(), len(p.Layers()))

	level = stripes()
	pruned := engine.Options{Algorithm: engine.BFS, PruneSplit: true}
	p = a.probe(level, pruned).judge()
	reveal = a.ask(picture(level), among(1, "yes: the queue is empty", "not necessarily"),
		"A shortcut: drop any board with a colour split in one tube, as hopeless. With it, BFS empties its queue here too. Is this level unsolvable?")
	reveal(p.view(route.NodeView), "Look at what it dropped: all %v first moves. "+
		"“Looks hopeless” is a guess, and the search never got to test it.", p.count(engine.VerdictPruned))
	a.light(route.ChildrenView)
	a.say(results(level, pruned, bfs), "Without the shortcut it takes just %v moves. "+
		"An empty queue is a proof only if everything that we dropped was safe to drop.", len(a.solve(level.Start, bfs).Moves))
}
