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
	depthFirst
	rounds    []Round
	nextBound float64
	// old is the number of nodes that earlier rounds stored.
	old NodeID
	// deepest is, without a table, the greatest f on the path to each depth.
	deepest []float64
}

func (d *deepening) begin(s *search) { d.beginRound(s, s.f(s.node(0))) }

func (d *deepening) beginRound(s *search, bound float64) {
	d.rounds, d.nextBound = append(d.rounds, Round{Bound: bound}), math.Inf(1)
	d.depthFirst.begin(s)
	s.layers = append(s.layers[:0], Layer{Queued: 1})
	s.node(0).mark = 0
	s.prove(min(int(math.Ceil(bound)), s.run.MaxDepth))
}

func (d *deepening) next(s *search) (NodeID, bool) {
	id, ok := d.depthFirst.next(s)
	if !ok {
		if math.IsInf(d.nextBound, 1) {
			return NoNode, false
		}
		d.old, s.tooDeep = NodeID(s.nodes.Len()), false
		if s.round++; s.round == 0 { // the marks have wrapped round
			for id := range d.old {
				s.node(id).mark = 1
			}
			s.round = 2
		}
		d.beginRound(s, d.nextBound)
		id, _ = d.depthFirst.next(s)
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

func (d *deepening) judge(s *search) Verdict {
	round, c := &d.rounds[len(d.rounds)-1], &s.child
	round.Generated++
	if s.knownOrOnPath() {
		switch twin := s.node(c.id); {
		case c.g < twin.g:
			s.improve()
			return d.push(s, VerdictImproved)
		case c.g == twin.g && twin.mark != 0 && twin.mark != s.round:
			twin.mark = 0 // an earlier round stored it, but to this one it is new
			s.countQueued(c.g)
			return d.push(s, VerdictNew)
		}
		return VerdictDuplicate
	}
	s.estimate()
	if f := s.f(&c.node); f > round.Bound && int(c.g) <= s.run.MaxDepth {
		d.nextBound = min(d.nextBound, f)
		return VerdictCutoff
	}
	return d.push(s, s.admit())
}

func (d *deepening) layer(*search, *node) float64 { return float64(len(d.rounds)) }

func (d *deepening) clone() strategy {
	clone := *d
	clone.stack, clone.rounds, clone.deepest = packed.Clone(d.stack), slices.Clone(d.rounds), slices.Clone(d.deepest)
	return &clone
}
