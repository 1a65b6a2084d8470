package engine

import (
	"math"
	"slices"

	"puzzlescope/engine/internal/packed"
)

// deepening is IDDFS and IDA*: depth-first search in rounds, each of which turns
// away every child whose f is over a bound. The next bound is the least f that
// was turned away, so no round can step over a nearer goal. IDDFS is the case
// h = 0. A round that turns nothing away has seen everything.
//
// With the table, each state keeps its least g from round to round, and a round
// enters it only at that depth, and once. Without, every path is walked anew.
type deepening struct {
	stack
	rounds    []Round
	nextBound float64
	// old is the number of nodes that earlier rounds stored.
	old NodeID
	// deepest is, without a table, the greatest f on the path to each depth.
	deepest []float64
}

func beginDeepening(s *search) strategy {
	d := new(deepening)
	d.beginRound(s, s.f(s.node(0)))
	return d
}

func (d *deepening) search(s *search) {
	for node := range s.takeFrom(d) {
		round := &d.rounds[len(d.rounds)-1]
		for child := range s.expand(node, float64(len(d.rounds))) {
			round.Generated++
			if s.seenOrOnPath(child) {
				d.revisit(s, child)
				continue
			}
			child.h = s.estimate(child)
			if f := s.f(&child.node); f > round.Bound && int(child.g) <= s.run.MaxDepth {
				child.verdict, d.nextBound = VerdictCutoff, min(d.nextBound, f)
				continue
			}
			if s.forbidden(child) {
				continue
			}
			s.store(child)
			d.push(child)
			if s.isGoal(child.id) {
				child.verdict, s.goal = VerdictGoal, child.id
				return
			}
		}
	}
}

// revisit stacks a known state if this way to it is shorter, or is the round's
// first of the shortest length.
func (d *deepening) revisit(s *search, c *child) {
	switch twin := s.node(c.id); {
	case c.g < twin.g:
		s.improve(c)
		d.push(c)
	case c.g == twin.g && twin.mark != 0 && twin.mark != s.round:
		twin.mark = 0
		s.countQueued(c.g)
		d.push(c)
	default:
		c.verdict = VerdictDuplicate
	}
}

func (d *deepening) beginRound(s *search, bound float64) {
	d.rounds, d.nextBound = append(d.rounds, Round{Bound: bound}), math.Inf(1)
	d.stack = append(d.stack, entry{})
	s.layers = append(s.layers[:0], Layer{Queued: 1})
	s.node(0).mark = 0
	s.prove(min(int(math.Ceil(bound)), s.run.MaxDepth))
}

// pop begins the next round when the stack is empty.
func (d *deepening) pop(s *search) (NodeID, bool) {
	id, ok := d.stack.pop(s)
	if !ok {
		if math.IsInf(d.nextBound, 1) {
			return NoNode, false
		}
		d.old, s.tooDeep = NodeID(s.nodes.Len()), false
		s.round++
		if s.round == 0 { // the marks have wrapped round
			for id := range d.old {
				s.node(id).mark = 1
			}
			s.round = 2
		}
		d.beginRound(s, d.nextBound)
		id, _ = d.stack.pop(s)
	}
	round := &d.rounds[len(d.rounds)-1]
	round.Expanded++
	if d.repeats(s, id) {
		round.Repeated++
	}
	return id, true
}

// repeats reports whether an earlier round reached a node.
func (d *deepening) repeats(s *search, id NodeID) bool {
	if !s.options.NoTable {
		return id < d.old
	}
	n := s.node(id)
	f := s.f(n)
	if n.g > 0 {
		f = max(f, d.deepest[n.g-1])
	}
	d.deepest = append(d.deepest[:n.g], f)
	return len(d.rounds) > 1 && f <= d.rounds[len(d.rounds)-2].Bound
}

func (d *deepening) clone() strategy {
	clone := *d
	clone.stack, clone.rounds, clone.deepest = packed.Clone(d.stack), slices.Clone(d.rounds), slices.Clone(d.deepest)
	return &clone
}
