package engine

import (
	"math"
	"slices"
)

// deepening is IDDFS and IDA*: depth-first search in rounds, each of which turns
// away every child whose f is over a bound. The next bound is the least f that
// was turned away, so no round can step over a better goal. For IDDFS, f is the
// depth. A round that turns nothing away has seen everything.
//
// With the table, each state keeps its best way from round to round, and a round
// enters it only by so good a way, and once. Without, every path is walked anew.
type deepening struct {
	stack
	start     NodeID
	rounds    []Round
	nextBound float64
	// To count repeated work: the number of nodes that earlier rounds stored or,
	// without a table, the greatest f on the current path down to each depth.
	oldNodes  NodeID
	greatestF []float64
}

func beginDeepening(s *search, start NodeID) strategy {
	d := &deepening{start: start}
	d.beginRound(s, s.f(s.node(start)))
	return d
}

func (d *deepening) beginRound(s *search, bound float64) {
	s.prove(int(math.Ceil(bound)))
	d.rounds = append(d.rounds, Round{Bound: bound})
	d.nextBound = math.Inf(1)
	s.setAllAside()
	s.wait(d.start)
	d.push(d.start)
}

func (d *deepening) search(s *search) {
	for {
		d.searchRound(s, d.rounds[len(d.rounds)-1].Bound)
		if !s.proceed() || math.IsInf(d.nextBound, 1) {
			return
		}
		d.oldNodes = NodeID(s.nodes.Len())
		d.beginRound(s, d.nextBound)
	}
}

func (d *deepening) searchRound(s *search, bound float64) {
	for node := range s.takeFrom(d) {
		for child := range s.expand(node, float64(len(d.rounds))) {
			if twin, seen := s.lookUpOrOnPath(child); seen {
				d.revisit(s, child, twin)
				continue
			}
			child.h = s.estimate(child)
			if f := s.f(&child.node); f > bound && !s.pastLimit(child) {
				child.verdict = VerdictCutoff
				d.nextBound = min(d.nextBound, f)
				continue
			}
			if s.forbidden(child) {
				s.turnAway(child)
				continue
			}
			id := s.store(child)
			d.push(id)
			if s.isGoal(id) {
				s.succeed(child, id)
				return
			}
		}
	}
}

// revisit stacks a known state if this way to it is better, or is the round's first
// that is as good.
func (d *deepening) revisit(s *search, c *child, twin NodeID) {
	known := s.node(twin)
	c.h = known.h
	switch now, before := s.spent(&c.node), s.spent(known); {
	case now > before, now == before && known.status != setAside:
		s.skip(c, twin)
	case s.pastLimit(c):
		s.turnAway(c)
	case now < before:
		s.improve(c, twin)
		d.push(twin)
	default:
		c.id = twin
		s.wait(twin)
		d.push(twin)
	}
}

// pop keeps the round's counts.
func (d *deepening) pop(s *search) (NodeID, bool) {
	id, ok := d.stack.pop(s)
	if ok {
		round := &d.rounds[len(d.rounds)-1]
		round.Expanded++
		if d.repeats(s, id) {
			round.Repeated++
		}
	}
	return id, ok
}

// repeats reports whether an earlier round reached a node. Without a table, it did if
// its bound let the whole path through.
func (d *deepening) repeats(s *search, id NodeID) bool {
	if !s.options.NoTable {
		return id < d.oldNodes
	}
	n := s.node(id)
	f := s.f(n)
	if n.depth > 0 {
		f = max(f, d.greatestF[n.depth-1])
	}
	d.greatestF = append(d.greatestF[:n.depth], f)
	return len(d.rounds) > 1 && f <= d.rounds[len(d.rounds)-2].Bound
}

func (d *deepening) clone() strategy {
	clone := *d
	clone.stack, clone.rounds, clone.greatestF = d.copy(), slices.Clone(d.rounds), slices.Clone(d.greatestF)
	return &clone
}
