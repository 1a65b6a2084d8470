// Package timeline lets a search be stepped both ways. A search is deterministic,
// so going back is replaying from a checkpoint, and no algorithm needs an inverse.
// What comes out is an immutable [Frame].
package timeline

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"time"

	"puzzlescope/engine"
)

const (
	// MaxEvents is where every timeline stops.
	MaxEvents = 10_000_000
	// DefaultMemory is what a timeline may hold if its host sets no limit.
	DefaultMemory = 256 << 20

	// quickTime and quickMemory are what [Timeline.Try] may spend. Nobody grants that
	// memory, so the four lanes of a race must stay within a server's least grant.
	quickTime   = 12 * time.Millisecond
	quickMemory = 512 << 10
	// quickDepth is the deepest node whose path is quick to follow.
	quickDepth = 1000
	// checkEvery is the number of events between looks at the clock.
	checkEvery   = 256
	recentFrames = 32
)

// Timeline is one search and its checkpoints. Any goroutine may use it.
type Timeline struct {
	level   engine.Position
	options engine.Options
	first   *Frame

	mu          sync.Mutex
	head        cursor
	checkpoints checkpoints
	// pursued is the target of a seek that ran out of time, which head is short of.
	pursued *Target
	memory  int64
	// boards holds those worked out for the event that head stands at.
	boards map[engine.NodeID]Board
	recent []*Frame
}

// cursor is a search and how far it has come.
type cursor struct {
	search *engine.Search
	Mark
}

// New prepares a timeline. It fails if the options are not those of a named algorithm.
func New(level engine.Position, o engine.Options) (*Timeline, error) {
	o.Progress, o.Profile = nil, false
	search, err := engine.NewSearch(level, o)
	if err != nil {
		return nil, err
	}
	t := &Timeline{level: level, options: o.WithDefaults(), memory: quickMemory, head: cursor{search: search}}
	t.checkpoints.begin(t.head)
	t.first = t.frame(Detail{}, nil)
	return t, nil
}

// First is the frame before any event.
func (t *Timeline) First() *Frame { return t.first }

// Try returns the frame at a target if that takes no noticeable time, and
// otherwise nil: the caller then goes on with [Timeline.Seek] in the background.
func (t *Timeline) Try(to Target, detail Detail) *Frame {
	if !t.mu.TryLock() {
		return nil
	}
	defer t.mu.Unlock()
	if i := slices.IndexFunc(t.recent, func(f *Frame) bool { return f.Detail == detail && to.is(f.Mark) }); i >= 0 {
		return t.recent[i]
	}
	if from, ok := t.restart(to); ok && from.search.CloneBytes() > smallMemory {
		return nil
	}
	deadline := time.Now().Add(quickTime)
	due := func() bool { return time.Now().After(deadline) }
	if t.advance(to, due) != arrived || t.head.Event.Depth > quickDepth {
		return nil
	}
	return t.frame(detail, due)
}

// Seek works towards a target for about a slice of time, within some bytes of
// memory (0 for [DefaultMemory]). It returns the frame that it has come to, and
// whether it is over; if not, the next Seek to that target carries on. It is also
// over at the end of the search and at a cap. The frame is nil if ctx has ended.
func (t *Timeline) Seek(ctx context.Context, to Target, detail Detail, slice time.Duration, memory int64) (frame *Frame, over bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	// What was once allowed stays so, or a server growing busy would take away the
	// very event that is on screen.
	t.memory = max(t.memory, cmp.Or(memory, DefaultMemory))
	deadline := time.Now().Add(slice)
	end := t.advance(to, func() bool { return ctx.Err() != nil || time.Now().After(deadline) })
	if ctx.Err() != nil {
		return nil, false
	}
	frame = t.frame(detail, func() bool { return ctx.Err() != nil })
	if frame != nil && end == full {
		capped := *frame
		capped.MemoryCap, frame = t.memory, &capped
	}
	return frame, end != late
}

// Shrink frees all that can be worked out again, unless a seek is under way.
func (t *Timeline) Shrink() {
	if t.mu.TryLock() {
		defer t.mu.Unlock()
		search, _ := engine.NewSearch(t.level, t.options) // it has worked before
		t.head, t.pursued, t.boards, t.recent = cursor{search: search}, nil, nil, nil
		t.checkpoints.begin(t.head)
	}
}

// ending is why advance returned.
type ending int

const (
	arrived ending = iota
	late           // out of time
	full           // out of memory
)

// advance moves the head to a target, and has the follower ready behind it.
func (t *Timeline) advance(to Target, due func() bool) ending {
	if from, ok := t.restart(to); ok {
		t.head.become(from)
		t.boards = nil
	}
	end := t.search(to, due)
	switch {
	case t.memory < 2*smallMemory:
	case end == late:
		t.checkpoints.leap(t.head)
	case !t.checkpoints.follow(t.head, due):
		end = late
	}
	t.pursued = nil
	if end == late {
		t.pursued = &to
	}
	return end
}

// restart returns the checkpoint to go on from, if that is better than the head.
func (t *Timeline) restart(to Target) (cursor, bool) {
	if t.pursued != nil && *t.pursued == to {
		return cursor{}, false
	}
	best := t.checkpoints.latest(to)
	return best, !to.reachableFrom(t.head.Mark) || best.N > t.head.N
}

// search steps the head.
func (t *Timeline) search(to Target, due func() bool) ending {
	steps, began := 0, time.Now()
	defer func() { t.checkpoints.pace(steps, time.Since(began)) }()
	for !to.reachedAt(t.head.Mark) && !t.head.Over() {
		if t.head.N%checkEvery == 0 && t.head.search.CloneBytes() > t.searchRoom() {
			return full
		}
		steps++
		if steps%checkEvery == 0 && due() {
			return late
		}
		t.head.step()
		t.boards = nil
		t.checkpoints.offer(t.head, t.memory)
	}
	return arrived
}

// searchRoom is the memory that the search itself may fill. It leaves room for the
// follower, unless there is too little to need one.
func (t *Timeline) searchRoom() int64 { return max(t.memory/2, min(t.memory, smallMemory)) }

func (c *cursor) step() {
	c.Event = c.search.Step()
	c.N, c.Pending = c.N+1, c.search.Pending()
	if c.Event.Kind == engine.EventExpand {
		c.Expanded++
	}
}

func (c cursor) clone() cursor { return cursor{c.search.Clone(), c.Mark} }

// become makes a cursor a copy of another. If that is large, the old search is
// collected first, so that the copy takes its pages: fresh ones cost more time than
// the copying does, and would double the memory.
func (c *cursor) become(other cursor) {
	*c = cursor{}
	if other.search.CloneBytes() > DefaultMemory/4 {
		runtime.GC()
	}
	*c = other.clone()
}

func (t *Timeline) remember(frame *Frame) {
	if len(t.recent) == recentFrames {
		t.recent = slices.Delete(t.recent, 0, 1)
	}
	t.recent = append(t.recent, frame)
}
