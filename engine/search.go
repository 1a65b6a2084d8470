package engine

import (
	"iter"
	"math"
	"slices"

	"puzzlescope/engine/internal/packed"
)

// strategy is a named algorithm with its frontier.
type strategy interface {
	// search runs until a goal is found, or its loops end.
	search(s *search)
	// order yields the frontier's entries, the next one first.
	order(s *search) iter.Seq[NodeID]
	memory() int64
	clone() strategy
}

// node is what a search keeps beside each key. The path to a node is its chain
// of parents.
type node struct {
	parent   NodeID
	depth    int32 // the number of moves on that path
	g        int32 // what they cost
	h        uint16
	status   status
	backward bool // the path begins at the goal
}

type status uint8

const (
	waiting status = iota
	expanded
	setAside // left from an earlier round of deepening
)

// child is a successor of the node being expanded.
type child struct {
	key  packed.Key
	hash uint32
	node
	// What its event will say, in a stepped search: NoNode and VerdictNew, until the
	// algorithm decides otherwise.
	id      NodeID
	verdict Verdict
}

// search is what every named algorithm works on: the nodes, the seen-set, and the
// counts that the lab and the profile show.
type search struct {
	options  Options
	traits   Traits
	optimal  bool // the options promise a cheapest solution
	hasCosts bool
	space    packed.Space
	strategy strategy
	run      *run

	roots  []Position // of the first nodes: the start, and perhaps the goal
	table  *packed.Table
	nodes  packed.Rows[node]
	layers []Layer // by depth
	filter *bloom
	totals Totals
	goal   NodeID
	// cutoffCost is the least g of a child that was past the limit, or math.MaxInt.
	// Nothing can be proven of solutions that cost more.
	cutoffCost int
	// tooDeep says that there was such a child; in deepening, in this round.
	tooDeep bool

	place
}

// newSearch takes options that have been checked and name an algorithm.
func newSearch(p Position, o Options, r *run) *search {
	space := spaceOf(p, o)
	s := &search{
		options: o, traits: o.Algorithm.Traits(), optimal: o.Optimal(p), hasCosts: HasCosts(p), space: space, run: r,
		table: packed.NewTable(space.Width()), nodes: packed.NewRows[node](1), goal: NoNode, cutoffCost: math.MaxInt,
		place: place{current: NoNode, layer: -1, layerRank: -1},
	}
	if o.Bloom {
		s.filter = new(bloom)
	}
	if Bound.Admissible(p) {
		r.LowerBound = max(r.LowerBound, estimate(p, Options{}.WithDefaults()))
	}
	start := s.storeRoot(p)
	s.strategy = s.traits.begin(s, start)
	if s.isGoal(start) {
		s.goal = start
	}
	r.Meter.Skip()
	return s
}

func (s *search) storeRoot(p Position) NodeID {
	s.roots = append(s.roots, p)
	key := rootKey(s.space, p)
	root := child{key: key, hash: packed.Hash(key), node: node{parent: NoNode}}
	root.h = s.estimate(&root)
	return s.store(&root)
}

// What an algorithm may ask. Asking changes nothing but the profile's and the filter's counts.

func (s *search) node(id NodeID) *node { return s.nodes.At(uint32(id)) }

func (s *search) key(id NodeID) packed.Key { return s.table.Key(uint32(id)) }

func (s *search) isGoal(id NodeID) bool { return s.space.Goal(s.key(id)) }

// lookUp returns a child's twin: the node in the seen-set that has the same state.
func (s *search) lookUp(c *child) (twin NodeID, seen bool) {
	if s.options.NoTable || s.filter != nil && !s.filter.maybe(c.hash, &s.totals) {
		return NoNode, false
	}
	id, seen := s.table.Find(c.key, c.hash)
	if !seen && s.filter != nil {
		s.totals.BloomFalse++
	}
	s.run.Meter.Lap(packed.LookUp, 1)
	return NodeID(id), seen
}

// lookUpOrOnPath is lookUp for the depth-first algorithms, which without a table
// still refuse to walk in a circle.
func (s *search) lookUpOrOnPath(c *child) (twin NodeID, seen bool) {
	if !s.options.NoTable {
		return s.lookUp(c)
	}
	twin = s.onPath(c.key, c.parent)
	s.run.Meter.Lap(packed.LookUp, 1)
	return twin, twin != NoNode
}

// onPath returns the node with a key among a node and its ancestors, or NoNode.
func (s *search) onPath(key packed.Key, id NodeID) NodeID {
	for id != NoNode && !slices.Equal(s.key(id), key) {
		id = s.node(id).parent
	}
	return id
}

// estimate returns a child's h, which is 0 for an uninformed algorithm.
func (s *search) estimate(c *child) uint16 {
	if !s.traits.Informed {
		return 0
	}
	h := s.space.Estimate(c.key)
	s.run.Meter.Lap(packed.Heuristic, 1)
	return uint16(min(h, MaxEstimate))
}

// spent is how far the algorithm takes a node to be from the start.
func (s *search) spent(n *node) int32 {
	if s.traits.ByCost {
		return n.g
	}
	return n.depth
}

// f is what the algorithm ranks or bounds a node by.
func (s *search) f(n *node) float64 {
	if s.traits.Informed && !s.traits.Weighted {
		return float64(n.h)
	}
	// The conversion keeps the product from being fused with the sum, which would round
	// differently on some processors.
	return float64(s.spent(n)) + float64(s.options.Weight*float64(n.h))
}

// forbidden reports whether a limit, or the unsound pruning, rules a child out.
func (s *search) forbidden(c *child) bool {
	return s.pastLimit(c) || s.options.PruneSplit && s.suspect(c)
}

func (s *search) pastLimit(c *child) bool { return int(c.depth) > s.run.MaxDepth || c.g > MaxCost }

func (s *search) suspect(c *child) bool {
	pruner, ok := s.space.(packed.Pruner)
	return ok && pruner.Suspect(c.key)
}

// What an algorithm may do with a child.

// skip drops a child, since its twin will do.
func (s *search) skip(c *child, twin NodeID) {
	if s.stepping {
		c.id, c.h, c.verdict = twin, s.node(twin).h, VerdictDuplicate
	}
}

// turnAway drops a forbidden child, and notes that the search is no longer complete.
func (s *search) turnAway(c *child) {
	if s.pastLimit(c) {
		c.verdict = VerdictCutoff
		s.tooDeep, s.cutoffCost = true, min(s.cutoffCost, int(c.g))
	} else {
		c.verdict = VerdictPruned
		s.totals.Pruned++
	}
}

// store makes a node of a child, and adds it to the seen-set.
func (s *search) store(c *child) NodeID {
	if s.options.NoTable {
		s.table.Append(c.key)
	} else {
		s.table.Add(c.key, c.hash)
	}
	if s.filter != nil {
		s.filter.add(c.hash)
	}
	c.id = NodeID(s.nodes.Append(c.node))
	s.run.Stored = max(s.run.Stored, s.nodes.Len())
	s.layerAt(c.depth).Queued++
	s.run.Meter.Lap(packed.LookUp, 0)
	return c.id
}

// improve gives a child's better path to its twin, which then waits to be expanded.
func (s *search) improve(c *child, twin NodeID) {
	known := s.node(twin)
	if known.status == waiting {
		s.layers[known.depth].Queued--
	}
	*known = c.node
	s.wait(twin)
	c.id, c.verdict = twin, VerdictImproved
}

// succeed ends the search at a child that reaches a goal.
func (s *search) succeed(c *child, goal NodeID) { c.verdict, s.goal = VerdictGoal, goal }

// wait counts a stored node as waiting again.
func (s *search) wait(id NodeID) {
	n := s.node(id)
	n.status = waiting
	s.layerAt(n.depth).Queued++
}

// setAllAside begins a round: the nodes stay known, but none waits or has been expanded.
func (s *search) setAllAside() {
	for id := range NodeID(s.nodes.Len()) {
		s.node(id).status = setAside
	}
	s.layers, s.tooDeep = s.layers[:0], false
}

func (s *search) layerAt(depth int32) *Layer {
	for int(depth) >= len(s.layers) {
		s.layers = append(s.layers, Layer{})
	}
	return &s.layers[depth]
}

// prove records that no solution costs less than so much, if the options let the
// search be believed.
func (s *search) prove(cost int) {
	if cost > s.run.LowerBound && s.optimal {
		s.run.LowerBound = max(s.run.LowerBound, min(cost, s.cutoffCost))
	}
}

// describe takes a stored node, or a child that may have been turned away.
func (s *search) describe(id NodeID, n *node) Node {
	return Node{ID: id, Parent: n.parent, Depth: int(n.depth), G: int(n.g), H: int(n.h), F: s.f(n), Backward: n.backward}
}

func (s *search) memory() int64 {
	return s.table.Memory() + s.nodes.Memory() + s.strategy.memory() + packed.Bytes(s.layers) + spaceMemory(s.space)
}

// ancestry returns the keys on the path to a node, without its root's.
func (s *search) ancestry(id NodeID) []packed.Key {
	keys := make([]packed.Key, 0, s.node(id).depth)
	for ; s.node(id).parent != NoNode; id = s.node(id).parent {
		keys = append(keys, s.key(id))
	}
	slices.Reverse(keys)
	return keys
}

// answer says what the search has established so far.
func (s *search) answer() packed.Answer {
	if recording, ok := s.strategy.(*playback); ok {
		return recording.answer(s)
	}
	switch {
	case s.goal != NoNode:
		cost := int(s.node(s.goal).g)
		s.prove(cost)
		if s.optimal && s.cutoffCost < cost { // a way of more moves might cost less
			s.run.stop = StopDepth
		}
		moves, _ := new(trail).follow(s.run.start, s.space, s.ancestry(s.goal))
		return packed.Answer{Found: true, Moves: convert[string](moves)}
	case s.run.stop != "":
	case s.tooDeep:
		s.run.stop = StopDepth
		s.prove(s.cutoffCost)
	case s.totals.Pruned > 0:
		s.run.stop = StopPruned
	default:
		return packed.Answer{Unsolvable: true}
	}
	return packed.Answer{}
}
