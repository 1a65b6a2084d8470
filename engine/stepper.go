package engine

import (
	"context"
	"fmt"
	"slices"

	"puzzlescope/engine/internal/packed"
)

// Search is a named algorithm that advances one [Event] at a time and can be
// looked into between events. It is the search that [Solve] runs, and gives the
// same counts. There is no stepping back: keep a [Search.Clone] and step that
// forward again.
//
// A Search serves one goroutine at a time, even for reading.
type Search struct {
	inner  *search
	twins  *twins
	events []Event // of the current node's children so far
	totals Totals
	trails *trails
}

// NewSearch prepares a search. It fails as [Solve] does, and for [Auto], which
// cannot be stepped.
func NewSearch(p Position, o Options) (*Search, error) {
	o, err := o.checked(p)
	if err != nil {
		return nil, err
	}
	if o.Algorithm == Auto {
		return nil, fmt.Errorf("algorithm %q: %w", o.Algorithm, ErrOption)
	}
	inner := newSearch(p, o, newRun(context.Background(), p, o))
	return &Search{inner: inner, twins: newTwins(inner), trails: new(trails)}, nil
}

// Step advances the search and says what happened.
func (s *Search) Step() Event {
	in := s.inner
	event := Event{Kind: in.step(), Layer: max(in.layer, 0)}
	switch event.Kind {
	case EventLayer:
		event.Node, s.events = s.Node(in.current), s.events[:0]
	case EventExpand:
		event.Node, s.events = s.Node(in.current), s.events[:0]
		s.twins.expand(in)
	case EventChild:
		event.Verdict, event.Node = s.twins.refine(in), in.describe(in.child.id, &in.child.node)
		s.events = append(s.events, event)
		s.totals.count(event.Verdict)
	case EventDone:
		event.Node = Node{ID: NoNode, Parent: NoNode}
		if in.goal != NoNode {
			event.Node = s.Node(in.goal)
		}
	}
	return event
}

// Done reports whether Step has returned [EventDone].
func (s *Search) Done() bool { return s.inner.done }

// Result is what the search found. It is the zero Result until the search is done.
func (s *Search) Result() Result {
	if !s.Done() {
		return Result{}
	}
	return s.inner.run.result(s.inner.answer(), s.inner.optimal)
}

// Clone returns an independent search that stands at the same event.
func (s *Search) Clone() *Search {
	in := *s.inner
	in.space, in.strategy, in.run = cloneSpace(in.space, in.roots[0], in.options), in.strategy.clone(), new(*in.run)
	in.run.Continue = in.run.proceed
	in.table, in.nodes, in.layers = in.table.Clone(), in.nodes.Clone(), packed.Clone(in.layers)
	in.keys, in.hashes, in.costs = slices.Clone(in.keys), slices.Clone(in.hashes), slices.Clone(in.costs)
	if in.filter != nil {
		in.filter = new(*in.filter)
	}
	return &Search{inner: &in, twins: s.twins.clone(in.roots[0], in.options), totals: s.totals, events: slices.Clone(s.events), trails: s.trails}
}
