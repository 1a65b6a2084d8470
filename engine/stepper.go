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
	inner *search
	start Position
	// boards holds each node's position as it would be seen, which is what tells a
	// duplicate from a symmetric twin.
	boards packed.Rows[uint64]
	// children holds the boards of the current node's children, and events what has
	// become of those judged so far.
	children packed.Matcher
	events   []Event
	totals   Totals
	trail    trail
}

// NewSearch prepares a search. It fails for [Auto], which cannot be stepped.
func NewSearch(p Position, o Options) (*Search, error) {
	o, err := o.checked()
	if err != nil {
		return nil, err
	}
	if o.Algorithm == Auto {
		return nil, fmt.Errorf("algorithm %q: %w", o.Algorithm, ErrOption)
	}
	s := &Search{inner: newSearch(p, o, newRun(context.Background(), o)), start: p}
	board := s.inner.space.Start()
	s.boards = packed.NewRows[uint64](len(board))
	s.boards.Append(board...)
	return s, nil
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
		s.children.Match(in.space, s.boards.Row(uint32(in.current)), in.keys)
	case EventChild:
		event.Verdict, event.Node = s.observe(), s.describe(in.child.id, &in.child.node)
		s.events = append(s.events, event)
	case EventDone:
		event.Node = Node{ID: NoNode, Parent: NoNode}
		if in.goal != NoNode {
			event.Node = s.Node(in.goal)
		}
	}
	return event
}

// observe keeps the board of the child just judged, and refines its verdict.
func (s *Search) observe() Verdict {
	in := s.inner
	board, id, verdict := s.children.Board(in.judged-1), uint32(in.child.id), in.verdict
	switch {
	case in.child.id == NoNode:
	case verdict == VerdictDuplicate:
		if !slices.Equal(board, s.boards.Row(id)) {
			verdict = VerdictSymmetric
		}
	case in.options.NoTable || int(id) == s.boards.Len():
		s.boards.Truncate(int(id))
		s.boards.Append(board...)
	case in.node(in.child.id).parent == in.current:
		copy(s.boards.Row(id), board)
	}
	s.totals.count(verdict)
	return verdict
}

// Done reports whether Step has returned [EventDone].
func (s *Search) Done() bool { return s.inner.done }

// Result is what the search found. It is the zero Result until the search is done.
func (s *Search) Result() Result {
	if !s.Done() {
		return Result{}
	}
	return s.inner.run.result(s.inner.answer(), s.inner.options.Optimal())
}

// Clone returns an independent search that stands at the same event.
func (s *Search) Clone() *Search {
	in := *s.inner
	in.space, in.strategy, in.run = s.start.Pack(in.options), in.strategy.clone(), new(*in.run)
	in.run.Continue = in.run.proceed
	in.table, in.nodes, in.layers = in.table.Clone(), in.nodes.Clone(), packed.Clone(in.layers)
	in.keys, in.hashes = slices.Clone(in.keys), slices.Clone(in.hashes)
	if in.filter != nil {
		in.filter = new(*in.filter)
	}
	return &Search{
		inner: &in, start: s.start, boards: s.boards.Clone(), totals: s.totals,
		children: s.children.Clone(), events: slices.Clone(s.events),
	}
}
