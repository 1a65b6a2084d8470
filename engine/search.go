package engine

import (
	"math"
	"slices"

	"puzzlescope/engine/internal/packed"
)

// strategy is a named algorithm with its frontier.
type strategy interface {
	// search runs until a goal is found, or its loops end.
	search(s *search)
	// waiting lists the first nodes on the frontier, the next one first.
	waiting(s *search, limit int) []NodeID
	memory() int64
	clone() strategy
}

// frontier holds the nodes that wait to be expanded.
type frontier interface {
	pop(s *search) (NodeID, bool)
}

// node is what a search keeps beside each key. The path to a node is its chain
// of parents.
type node struct {
	parent NodeID
	g      int32
	h      uint16
	// mark is 0 while the node is queued, and then the round that expanded it. Only
	// deepening has rounds after the first.
	mark uint16
}

// child is a successor of the node being expanded.
type child struct {
	key  packed.Key
	hash uint32
	id   NodeID // NoNode until it is stored or seen
	node
	verdict Verdict // VerdictNew unless the algorithm says otherwise
}

// search is what every named algorithm works on: the nodes, the seen-set, and the
// counts that the lab and the profile show.
type search struct {
	options  Options
	traits   Traits
	optimal  bool // the options promise a shortest solution
	space    packed.Space
	strategy strategy
	run      *run

	roots  []Position // of the first nodes: the start, and perhaps the goal
	table  *packed.Table
	nodes  packed.Rows[node]
	layers []Layer
	filter *bloom
	totals Totals
	round  uint16 // the mark that expansion gives; only deepening changes it

	current   NodeID // being expanded, or about to be
	announced bool   // by a layer event, and current is not yet expanded
	keys      []uint64
	hashes    []uint32
	visited   int // children of current, the last of which is child
	child     child

	stepping  bool
	event     EventKind // the last
	layer     int
	layerRank float64
	goal      NodeID
	tooDeep   bool // MaxDepth has turned a child away
	done      bool
}

// newSearch takes options that have been checked and name an algorithm.
func newSearch(p Position, o Options, r *run) *search {
	space := spaceOf(p, o)
	s := &search{
		options: o, traits: o.Algorithm.Traits(), optimal: o.Optimal(p), space: space, run: r,
		table: packed.NewTable(space.Width()), nodes: packed.NewRows[node](1),
		round: 1, current: NoNode, goal: NoNode, layer: -1, layerRank: -1,
	}
	if o.Bloom {
		s.filter = new(bloom)
	}
	if Bound.Admissible(p) {
		r.LowerBound = max(r.LowerBound, estimate(p, Options{}.WithDefaults()))
	}
	s.storeRoot(p)
	s.strategy = s.traits.begin(s)
	if s.isGoal(0) {
		s.goal = 0
	}
	r.Meter.Skip()
	return s
}

func (s *search) storeRoot(p Position) {
	key := rootKey(s.space, p)
	s.roots, s.child = append(s.roots, p), child{key: key, hash: packed.Hash(key), node: node{parent: NoNode}}
	s.child.h = s.estimate(&s.child)
	s.store(&s.child)
}

func (s *search) isGoal(id NodeID) bool { return s.space.Goal(s.key(id)) }

// seen looks a child up in the seen-set, and gives it its twin's ID and h.
func (s *search) seen(c *child) bool {
	if s.options.NoTable || s.filter != nil && !s.filter.maybe(c.hash, &s.totals) {
		return false
	}
	id, ok := s.table.Find(c.key, c.hash)
	if ok {
		c.id, c.h = NodeID(id), s.nodes.At(id).h
	} else if s.filter != nil {
		s.totals.BloomFalse++
	}
	s.run.Meter.Lap(packed.LookUp, 1)
	return ok
}

// seenOrOnPath is seen for the depth-first algorithms, which without a table
// still refuse to walk in a circle.
func (s *search) seenOrOnPath(c *child) bool {
	if !s.options.NoTable {
		return s.seen(c)
	}
	for c.id = s.current; c.id != NoNode; c.id = s.node(c.id).parent {
		if slices.Equal(s.key(c.id), c.key) {
			c.h = s.node(c.id).h
			break
		}
	}
	s.run.Meter.Lap(packed.LookUp, 1)
	return c.id != NoNode
}

// estimate returns a child's h, which is 0 for an uninformed algorithm.
func (s *search) estimate(c *child) uint16 {
	if !s.traits.Informed {
		return 0
	}
	h := s.space.Estimate(c.key)
	s.run.Meter.Lap(packed.Heuristic, 1)
	return uint16(min(h, math.MaxUint16))
}

// forbidden reports whether the depth limit or the unsound pruning turns a child
// away, and if so gives it its verdict.
func (s *search) forbidden(c *child) bool {
	switch {
	case int(c.g) > s.run.MaxDepth:
		c.verdict, s.tooDeep = VerdictCutoff, true
	case s.options.PruneSplit && s.suspect(c.key):
		c.verdict = VerdictPruned
		s.totals.Pruned++
	}
	return c.verdict != VerdictNew
}

func (s *search) suspect(key packed.Key) bool {
	pruner, ok := s.space.(packed.Pruner)
	return ok && pruner.Suspect(key)
}

// store makes a node of a child, and adds it to the seen-set.
func (s *search) store(c *child) {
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
	s.countQueued(c.g)
	s.run.Meter.Lap(packed.LookUp, 0)
}

// improve gives a known node a child's shorter path.
func (s *search) improve(c *child) {
	twin := s.node(c.id)
	if twin.mark == 0 {
		s.layers[twin.g].Queued--
	}
	*twin, c.verdict = c.node, VerdictImproved
	s.countQueued(twin.g)
}

func (s *search) countQueued(g int32) {
	if int(g) == len(s.layers) {
		s.layers = append(s.layers, Layer{})
	}
	s.layers[g].Queued++
}

// describe takes a stored node, or a child that may have been turned away.
func (s *search) describe(id NodeID, n *node) Node {
	return Node{ID: id, Parent: n.parent, Depth: int(n.g), G: int(n.g), H: int(n.h), F: s.f(n), Backward: s.traits.BothEnds && s.backward(id, n)}
}

func (s *search) backward(id NodeID, n *node) bool {
	if n.parent == NoNode {
		return id == goalRoot
	}
	return s.strategy.(*bidirectional).isBackward(n.parent)
}

// prove records that no solution is shorter than a length, if the options let
// the search be believed.
func (s *search) prove(length int) {
	if length > s.run.LowerBound && s.optimal {
		s.run.LowerBound = length
	}
}

func (s *search) node(id NodeID) *node { return s.nodes.At(uint32(id)) }

func (s *search) key(id NodeID) packed.Key { return s.table.Key(uint32(id)) }

// f is what the algorithm ranks or bounds a node by.
func (s *search) f(n *node) float64 {
	if s.traits.Informed && !s.traits.Weighted {
		return float64(n.h)
	}
	// The conversion keeps the product from being fused, which rounds
	// differently on some processors.
	return float64(n.g) + float64(s.options.Weight*float64(n.h))
}

func (s *search) memory() int64 {
	return s.table.Memory() + s.nodes.Memory() + s.strategy.memory() + packed.Bytes(s.layers) + spaceMemory(s.space)
}

// ancestry returns the keys on the path to a node, without its root's.
func (s *search) ancestry(id NodeID) []packed.Key {
	keys := make([]packed.Key, 0, s.node(id).g)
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
		moves := s.run.Trace(s.space, s.ancestry(s.goal))
		s.prove(len(moves))
		return packed.Answer{Found: true, Moves: moves}
	case s.run.stop != "":
	case s.tooDeep:
		s.run.stop = StopDepth
		s.prove(s.run.MaxDepth + 1)
	case s.totals.Pruned > 0:
		s.run.stop = StopPruned
	default:
		return packed.Answer{Unsolvable: true}
	}
	return packed.Answer{}
}
