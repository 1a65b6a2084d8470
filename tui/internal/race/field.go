package race

import (
	"cmp"
	"context"
	"slices"
	"time"

	"puzzlescope/engine"
	"puzzlescope/engine/statemap"
	"puzzlescope/engine/timeline"
	"puzzlescope/levels/route"
)

// allMemory is what the lanes share when the host sets no limit.
const allMemory = 1 << 30

// field is the lanes of one race. At tick n each has made n expansions or has
// finished, so a race is the same on every machine. A field is a value: a copy can
// go to a background job.
type field []lane

type lane struct {
	line *timeline.Timeline
	// first is the frame before the search begins, and last the one at which it
	// ends, once the race has been that far.
	first, last *timeline.Frame
	space       *statemap.Map // nil until the race is shown on maps
}

func newField(level engine.Position, lanes []engine.Options) (field, error) {
	f := make(field, len(lanes))
	for i, options := range lanes {
		line, err := timeline.New(level, options)
		if err != nil {
			return nil, err
		}
		f[i] = lane{line: line, first: line.First()}
	}
	return f, nil
}

// finish is the first tick that shows a lane's last frame.
func finish(last *timeline.Frame) int { return max(last.Stats.Expanded, 1) }

// fetcher gets a frame from a timeline, or gives up and returns nil.
type fetcher func(lane, timeline.Target) *timeline.Frame

// fetched is the frames at a tick, of as many lanes as have been fetched. The next job
// carries on with the rest, since to fetch a frame again can take a whole turn.
type fetched struct {
	tick   int
	frames []*timeline.Frame
}

// whole reports whether every lane has its frame.
func (f field) whole(p fetched) bool { return len(p.frames) == len(f) }

// complete adds frames until one cannot be fetched.
func (f field) complete(p fetched, fetch fetcher) fetched {
	for _, l := range f[len(p.frames):] {
		frame := l.last
		switch {
		case p.tick == 0:
			frame = l.first
		case l.last == nil || p.tick < finish(l.last):
			frame = l.frame(p.tick, fetch)
		}
		if frame == nil {
			break
		}
		p.frames = append(p.frames, frame)
	}
	return p
}

// frame looks one event ahead, since a search ends in an event of its own, and a
// lane should finish on the tick of its last expansion.
func (l lane) frame(tick int, fetch fetcher) *timeline.Frame {
	frame := fetch(l, timeline.At(timeline.Place{Stride: timeline.ByNode, N: tick}))
	if frame == nil || frame.Final() || l.last != nil {
		return frame
	}
	if next := fetch(l, timeline.At(frame.Ahead(timeline.ByEvent, 1))); next == nil || next.Done() {
		return next
	}
	return frame
}

// try adds the frames that take no noticeable time.
func (f field) try(p fetched) fetched {
	return f.complete(p, func(l lane, to timeline.Target) *timeline.Frame {
		return l.line.Try(to, l.detail())
	})
}

// seek adds frames until the context ends.
func (f field) seek(ctx context.Context, p fetched, memory int64) fetched {
	share := cmp.Or(memory, allMemory) / int64(len(f))
	return f.complete(p, func(l lane, to timeline.Target) *timeline.Frame {
		frame, _ := l.line.Seek(ctx, to, l.detail(), time.Hour, share)
		return frame
	})
}

// noting returns the field with the last frames among some noted.
func (f field) noting(frames []*timeline.Frame) field {
	f = slices.Clone(f)
	for i, frame := range frames {
		if frame.Final() {
			f[i].last = frame
		}
	}
	return f
}

// finishes lists in order the ticks at which lanes are known to finish.
func (f field) finishes() []int {
	var ticks []int
	for _, l := range f {
		if l.last != nil {
			ticks = append(ticks, finish(l.last))
		}
	}
	slices.Sort(ticks)
	return ticks
}

// end is the tick at which the last lane finishes, or [route.Finish] while that is
// not known.
func (f field) end() int {
	if ticks := f.finishes(); len(ticks) == len(f) {
		return ticks[len(ticks)-1]
	}
	return route.Finish
}

// finishAfter returns the first known finish after a tick, or [route.Finish].
func (f field) finishAfter(tick int) int {
	for _, at := range f.finishes() {
		if at > tick {
			return at
		}
	}
	return route.Finish
}

// finishBefore returns the last finish before a tick, or 0.
func (f field) finishBefore(tick int) int {
	for _, at := range slices.Backward(f.finishes()) {
		if at < tick {
			return at
		}
	}
	return 0
}
