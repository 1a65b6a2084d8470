package guide

import (
	"context"
	"sync"

	"puzzlescope/levels/notice"
)

// Link lets a second front end, on any goroutine, see and drive a guide. The guide stays
// with its owner, who carries out each [Request] and then calls [Link.Publish].
type Link struct {
	requests chan Request

	mu    sync.Mutex
	shown Shown
}

// Shown is a guide as it was last published.
type Shown struct {
	// Guide is a copy, and is only to be read.
	Guide *Guide
	// Reply is what it last said, if that still holds.
	Reply notice.Notice
	// Stale is closed once there is something newer.
	Stale chan struct{}
}

// Request is what the second front end wants done.
type Request struct {
	// Link is the one that it came by.
	Link *Link
	// Do acts on the guide and returns its reply.
	Do func(*Guide) notice.Notice
}

// NewLink returns a link to a guide.
func NewLink(g *Guide) *Link {
	return &Link{requests: make(chan Request), shown: Shown{Guide: new(*g), Stale: make(chan struct{})}}
}

// Publish shows the guide as it is now, with what it has just said, if anything.
func (l *Link) Publish(g *Guide, reply notice.Notice) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if before := l.shown.Guide; reply.Text == nil && before.turn == g.turn {
		if before.Step() == g.Step() {
			return
		}
		reply = l.shown.Reply // only a search has ended
	}
	close(l.shown.Stale)
	l.shown = Shown{new(*g), reply, make(chan struct{})}
}

// Shown returns what was last published.
func (l *Link) Shown() Shown {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.shown
}

// Requests is what the owner listens to.
func (l *Link) Requests() <-chan Request { return l.requests }

// Ask hands the owner something to do. It fails if ctx ends first.
func (l *Link) Ask(ctx context.Context, do func(*Guide) notice.Notice) error {
	select {
	case l.requests <- Request{l, do}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Own is the owner of a guide that has no other front end. It returns when ctx ends.
func (l *Link) Own(ctx context.Context, g *Guide) {
	for ctx.Err() == nil {
		l.ownTurn(ctx, g)
	}
}

// ownTurn runs the search that the guide waits for, if any, until the guide moves on.
func (l *Link) ownTurn(ctx context.Context, g *Guide) {
	ended := make(chan func(), 1)
	if search := g.Search(); search != nil {
		limited, cancel := context.WithTimeout(ctx, SearchTime)
		defer cancel()
		go func() {
			plan, err := search(limited, SearchLimits)
			ended <- func() { g.Hear(plan, err) }
		}()
	}
	for turn := g.turn; turn == g.turn; {
		select {
		case <-ctx.Done():
			return
		case request := <-l.requests:
			l.Publish(g, request.Do(g))
		case hear := <-ended:
			hear()
			l.Publish(g, notice.Notice{})
		}
	}
}
