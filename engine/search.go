package engine

import (
	"math"
	"slices"

	"puzzlescope/engine/internal/packed"
)

// strategy is all that tells one named algorithm from another: which node is
// expanded next, and what becomes of a child.
type strategy interface {
	// begin puts the start, node 0, on the frontier.
	begin(s *search)
	// next takes a node off the frontier.
	next(s *search) (NodeID, bool)
	// judge decides about s.child, and stores and queues it if it is to be kept.
	judge(s *search) Verdict
	// layer rises when a node, about to be expanded, begins a new layer.
	layer(s *search, n *node) float64
	// waiting lists the first nodes on the frontier, the next one first.
	waiting(s *search, limit int) []NodeID
	memory() int64
	clone() strategy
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

// child is the one being judged.
type child struct {
	key  packed.Key
	hash uint32
	id   NodeID
	node
}

// search is the loop that every named algorithm shares, turned inside out so
// that it returns after each event.
type search struct {
	options  Options
	optimal  bool
	space    packed.Space
	strategy strategy
	run      *run

	table  *packed.Table
	nodes  packed.Rows[node]
	layers []Layer
	filter *bloom
	totals Totals
	round  uint16 // the mark that expansion gives; only deepening changes it

	current NodeID // being expanded, or about to be
	held    bool   // current has been announced by a layer event, but not expanded
	keys    []uint64
	hashes  []uint32
	judged  int
	child   child
	verdict Verdict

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
		options: o, optimal: o.OptimalFor(p), space: space, strategy: newStrategy(o.Algorithm), run: r,
		table: packed.NewTable(space.Width()), nodes: packed.NewRows[node](1),
		round: 1, current: NoNode, goal: NoNode, layer: -1, layerRank: -1,
	}
	if o.Bloom {
		s.filter = new(bloom)
	}
	key := space.Key(nil, p)
	if Bound.AdmissibleFor(p) {
		r.LowerBound = max(r.LowerBound, estimate(p, Options{}.WithDefaults()))
	}
	s.child = child{key: key, hash: packed.Hash(key), node: node{parent: NoNode}}
	s.estimate()
	s.store()
	s.strategy.begin(s)
	if space.Goal(key) {
		s.goal = 0
	}
	r.Meter.Skip()
	return s
}

func newStrategy(a Algorithm) strategy {
	switch a {
	case BFS:
		return new(breadthFirst)
	case DFS:
		return new(depthFirst)
	case IDDFS, IDAStar:
		return new(deepening)
	}
	return new(bestFirst)
}

// step advances by one event.
func (s *search) step() EventKind {
	if s.done || s.goal != NoNode {
		return s.finish()
	}
	if !s.held && s.run.Due() {
		if s.run.Memory = s.memory(); !s.run.Continue() {
			return s.finish()
		}
	}
	if s.judged < len(s.hashes) {
		s.judgeChild()
		return EventChild
	}
	if !s.held {
		id, ok := s.strategy.next(s)
		s.run.Meter.Lap(packed.Queue, 1)
		if !ok || s.goal != NoNode {
			return s.finish()
		}
		s.current, s.hashes, s.judged = id, s.hashes[:0], 0
		if rank := s.strategy.layer(s, s.node(id)); rank > s.layerRank {
			s.layer, s.layerRank, s.held = s.layer+1, rank, true
			return EventLayer
		}
	}
	s.held = false
	s.expand()
	return EventExpand
}

func (s *search) toEnd() packed.Answer {
	for !s.done {
		s.step()
	}
	return s.answer()
}

func (s *search) expand() {
	n, meter := s.node(s.current), s.run.Meter
	n.mark = s.round
	s.layers[n.g].Queued--
	s.layers[n.g].Done++
	s.run.Expanded++

	s.space.Moves(s.key(s.current))
	meter.Lap(packed.MoveGeneration, 1)
	s.keys = s.space.Encode(s.keys[:0])
	meter.Lap(packed.Encoding, len(s.keys)/s.space.Width())
	s.hashes = s.table.Prepare(s.hashes, s.keys)
	meter.Lap(packed.LookUp, 0)
}

func (s *search) judgeChild() {
	width := len(s.child.key)
	s.child = child{
		key: s.keys[s.judged*width:][:width], hash: s.hashes[s.judged], id: NoNode,
		node: node{parent: s.current, g: s.node(s.current).g + 1},
	}
	s.judged++
	s.run.Generated++
	// In A* only a goal that leaves the queue is known to be a nearest one.
	if s.verdict = s.strategy.judge(s); s.verdict == VerdictGoal && s.options.Algorithm != AStar {
		s.goal = s.child.id
	}
	s.run.Meter.Lap(packed.Queue, 0)
}

func (s *search) finish() EventKind {
	s.done, s.run.Memory = true, s.memory()
	return EventDone
}

// known looks the child up in the seen-set, and gives it its twin's ID and h.
func (s *search) known() bool {
	c := &s.child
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

// knownOrOnPath is known for the depth-first algorithms, which without a table
// still refuse to walk in a circle.
func (s *search) knownOrOnPath() bool {
	if !s.options.NoTable {
		return s.known()
	}
	c := &s.child
	for c.id = s.current; c.id != NoNode; c.id = s.node(c.id).parent {
		if slices.Equal(s.key(c.id), c.key) {
			c.h = s.node(c.id).h
			break
		}
	}
	s.run.Meter.Lap(packed.LookUp, 1)
	return c.id != NoNode
}

func (s *search) estimate() {
	if s.options.Algorithm.Informed() {
		s.child.h = uint16(min(s.space.Estimate(s.child.key), math.MaxUint16))
		s.run.Meter.Lap(packed.Heuristic, 1)
	}
}

// admit stores a child that is not known, unless a limit or a pruning forbids.
func (s *search) admit() Verdict {
	switch {
	case int(s.child.g) > s.run.MaxDepth:
		s.tooDeep = true
		return VerdictCutoff
	case s.options.PruneSplit && s.suspect(s.child.key):
		s.totals.Pruned++
		return VerdictPruned
	}
	s.store()
	if s.space.Goal(s.child.key) {
		return VerdictGoal
	}
	return VerdictNew
}

func (s *search) suspect(key packed.Key) bool {
	pruner, ok := s.space.(packed.Pruner)
	return ok && pruner.Suspect(key)
}

func (s *search) store() {
	c := &s.child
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

// improve gives a known node the child's shorter path.
func (s *search) improve() {
	twin := s.node(s.child.id)
	if twin.mark == 0 {
		s.layers[twin.g].Queued--
	}
	*twin = s.child.node
	s.countQueued(twin.g)
}

func (s *search) countQueued(g int32) {
	if int(g) == len(s.layers) {
		s.layers = append(s.layers, Layer{})
	}
	s.layers[g].Queued++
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
	if s.options.Algorithm == Greedy {
		return float64(n.h)
	}
	// The conversion keeps the product from being fused, which rounds
	// differently on some processors.
	return float64(n.g) + float64(s.options.Weight*float64(n.h))
}

func (s *search) memory() int64 {
	return s.table.Memory() + s.nodes.Memory() + s.strategy.memory() + packed.Bytes(s.layers) + spaceMemory(s.space)
}

// ancestry returns the keys on the path to a node, without the start's.
func (s *search) ancestry(id NodeID) []packed.Key {
	keys := make([]packed.Key, 0, s.node(id).g)
	for ; id != 0; id = s.node(id).parent {
		keys = append(keys, s.key(id))
	}
	slices.Reverse(keys)
	return keys
}

// answer says what the search has established so far.
func (s *search) answer() packed.Answer {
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
