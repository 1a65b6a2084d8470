package timeline

import (
	"puzzlescope/engine"
)

// Mark is how far a search has come.
type Mark struct {
	// N counts the events so far, and Event is the last. It has no kind if N is 0.
	N     int
	Event engine.Event
	// Expanded counts the expansions begun, and Pending the children that the last
	// has yet to test.
	Expanded, Pending int
}

// Done reports whether the search has ended.
func (m Mark) Done() bool { return m.Event.Kind == engine.EventDone }

// Over reports whether there is no next event, because of the end or [MaxEvents].
func (m Mark) Over() bool { return m.Done() || m.N >= MaxEvents }

// count is the number of the last place of a stride that has been reached.
func (m Mark) count(stride Stride) int {
	switch {
	case stride == ByNode && m.Pending > 0:
		return m.Expanded - 1
	case stride == ByNode:
		return m.Expanded
	case stride == ByLayer && m.N == 0:
		return -1
	case stride == ByLayer:
		return m.Event.Layer
	case stride == ToEnd:
		return -1
	}
	return m.N
}

// on reports whether the last event is the one that reached that place.
func (m Mark) on(stride Stride) bool {
	switch {
	case m.N == 0:
		return true
	case stride == ByNode:
		return m.Pending == 0 && (m.Event.Kind == engine.EventExpand || m.Event.Kind == engine.EventChild)
	case stride == ByLayer:
		return m.Event.Kind == engine.EventLayer
	}
	return true
}

// Here is this very place, in the largest stride that names it exactly.
func (m Mark) Here() Place {
	if m.Done() {
		return Place{Stride: ToEnd}
	}
	for _, stride := range []Stride{ByLayer, ByNode} {
		if m.N > 0 && m.on(stride) {
			return m.Ahead(stride, 0)
		}
	}
	return m.Ahead(ByEvent, 0)
}

// Ahead returns the place n strides on.
func (m Mark) Ahead(stride Stride, n int) Place {
	return Place{Stride: stride, N: m.count(stride) + n}
}

// Behind returns the nearest place of a stride before this one.
func (m Mark) Behind(stride Stride) Place {
	n := m.count(stride)
	if m.on(stride) {
		n--
	}
	if n < 0 {
		return Place{}
	}
	return Place{Stride: stride, N: n}
}

// Target is the first event, at or after a place, at which something is so.
type Target struct {
	Place
	When Condition
}

// Condition is what a [Target] waits for. The zero value waits for nothing.
type Condition int

// The conditions.
const (
	// BeforeChild holds when the next event tests a child.
	BeforeChild Condition = iota + 1
	// BeforeNode holds when a node's children have all just been tested.
	BeforeNode
	// OnExpand holds when a node has just been taken.
	OnExpand
)

// At is the target that is just a place.
func At(place Place) Target { return Target{Place: place} }

func (t Target) reachedAt(m Mark) bool { return m.count(t.Stride) >= t.N && m.Meets(t.When) }

// Reached reports whether the search got as far as a place.
func (m Mark) Reached(place Place) bool {
	return place.Stride == ToEnd || m.count(place.Stride) >= place.N
}

// Meets reports whether a condition holds.
func (m Mark) Meets(c Condition) bool {
	switch c {
	case BeforeChild:
		return m.Pending > 0
	case BeforeNode:
		return m.on(ByNode) && m.Event.Verdict != engine.VerdictGoal
	case OnExpand:
		return m.Event.Kind == engine.EventExpand
	}
	return true
}

// is reports whether a mark is certainly the target.
func (t Target) is(m Mark) bool {
	if t.Stride == ToEnd {
		return m.Done()
	}
	return m.count(t.Stride) == t.N && m.on(t.Stride) && t.reachedAt(m)
}

// reachableFrom reports whether a mark is certainly not past the target.
func (t Target) reachableFrom(m Mark) bool {
	count := m.count(t.Stride)
	return count < t.N || count == t.N && m.on(t.Stride)
}
