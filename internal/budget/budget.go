// Package budget shares out the time, memory and cores of a server among its players.
package budget

import (
	"context"
	"math"
	"runtime"
	"runtime/metrics"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"puzzlescope/i18n"
	"puzzlescope/tui/host"
)

const (
	// shortTurn is how long a search may run while others wait.
	shortTurn = time.Second
	// A player who has lately searched for longer than lightUse queues behind the
	// others. Pars and hints take less, and one turn of a lab more. A search counts
	// for forgetting times as long as it ran.
	lightUse, forgetting = 100 * time.Millisecond, 10
	// Below slightUse a player goes first of all, so that when a whole class asks at
	// once, everyone's first search comes before anyone's second.
	slightUse = 10 * time.Millisecond
	// maxWait is how long a search waits for its turn.
	maxWait = time.Minute
	// leastMemory is granted however full the server is. It covers the hints of
	// ordinary levels.
	leastMemory = 4 << 20
	// modestKeep is enough for a lab to search all of the classic Klotski, and
	// leastKeep is what a full server allows.
	modestKeep, leastKeep = 11 << 18, 512 << 10
	// framesPerCore is the animation frames a second that all players share.
	framesPerCore = 100
)

// Budget lets a few searches run at once. Most take milliseconds and never
// notice it. When all turns are taken, the oldest search is stopped after
// shortTurn, as if it had met its time limit. The newest light request goes next,
// so that a hint waits for one turn however many huge searches are queued. Heavy
// ones go in order, or labs that keep asking again would shut out the rest.
type Budget struct {
	// total is the bytes for all, and timeout the longest that a search may run.
	total   int64
	timeout time.Duration
	cores   int
	turns   int
	frames  *rate.Limiter
	// liveHeap is the bytes in use, searches' results that are kept included.
	liveHeap func() int64
	// players is how many are connected.
	players func() int

	mu      sync.Mutex
	running []*turn // oldest first
	waiting []*turn
	kept    int64 // promised to open labs and races, which may not have filled it yet
	keeping int   // to how many players
}

// New returns a budget of so many bytes, and so long for each search.
func New(total int64, timeout time.Duration, players func() int) *Budget {
	cores := runtime.GOMAXPROCS(0)
	return &Budget{
		total:    total,
		timeout:  timeout,
		cores:    cores,
		turns:    min(max(cores, 2), 8),
		frames:   rate.NewLimiter(rate.Limit(framesPerCore*cores), framesPerCore*cores),
		liveHeap: liveHeap,
		players:  players,
	}
}

func liveHeap() int64 {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

// rank is a turn's place in the queue. The highest goes first.
type rank int

const (
	heavy rank = iota // the player has lately searched for longer than lightUse
	light             // for longer than slightUse
	fresh
	teaching // never stopped for others
)

type turn struct {
	rank    rank
	granted chan struct{}
	stop    context.CancelCauseFunc
	workers int // set before granted is closed
	// Guarded by Budget.mu.
	overdue, stopped bool
}

// share is one session's [host.Budget].
type share struct {
	*Budget
	teacher bool

	// Guarded by Budget.mu.
	keepers   map[context.Context]bool
	allowance int64
	forgotten time.Time // when the searches so far stop counting
}

// Share returns one player's part.
func (b *Budget) Share(teacher bool) host.Budget {
	return &share{Budget: b, teacher: teacher, keepers: map[context.Context]bool{}}
}

// Keep implements [host.Budget]. A whole class may open the lab at once, long
// before any of it shows in the heap, so this memory is counted as it is promised.
func (s *share) Keep(ctx context.Context) int64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.keepers) == 0 {
		s.allowance = s.offer()
		s.kept, s.keeping = s.kept+s.allowance, s.keeping+1
	}
	if !s.keepers[ctx] {
		s.keepers[ctx] = true
		context.AfterFunc(ctx, func() {
			s.mu.Lock()
			defer s.mu.Unlock()
			delete(s.keepers, ctx)
			if len(s.keepers) == 0 {
				s.kept, s.keeping = s.kept-s.allowance, s.keeping-1
			}
		})
	}
	return s.allowance
}

// offer is the allowance for one more player. A student gets a modest one while
// there is room, and a part of whatever is spare once that much has been put by
// for the others who are connected, and for some latecomers.
func (s *share) offer() int64 {
	const latecomers, sharers = 64, 8
	if s.teacher {
		return s.total / 10
	}
	room, others := s.usable()-s.kept, int64(max(s.players()-s.keeping, 0))
	if room < modestKeep {
		return leastKeep
	}
	spare := max(room-modestKeep*(others+latecomers), 0)
	return min(modestKeep+spare/(others+sharers), max(s.total/32, modestKeep))
}

// usable leaves a third of the memory for the garbage collector to work in.
func (b *Budget) usable() int64 { return b.total * 2 / 3 }

// Acquire implements [host.Budget].
func (s *share) Acquire(ctx context.Context, memory int64) (host.Grant, error) {
	ctx, stop := context.WithCancelCause(ctx)
	t := &turn{rank: fresh, granted: make(chan struct{}), stop: stop}
	s.update(func() {
		switch use := time.Until(s.forgotten) / forgetting; {
		case s.teacher:
			t.rank = teaching
		case use > lightUse:
			t.rank = heavy
		case use > slightUse:
			t.rank = light
		}
		s.waiting = append(s.waiting, t)
	})
	release := func() {
		stop(nil)
		is := func(other *turn) bool { return other == t }
		s.update(func() { s.waiting, s.running = slices.DeleteFunc(s.waiting, is), slices.DeleteFunc(s.running, is) })
	}
	select {
	case <-t.granted:
	case <-ctx.Done():
		release()
		return host.Grant{}, ctx.Err()
	case <-time.After(maxWait):
		release()
		return host.Grant{}, i18n.Errorf("the server is too busy to search; try again in a minute")
	}

	began := time.Now()
	overdue := time.AfterFunc(shortTurn, func() { s.update(func() { t.overdue = t.rank != teaching }) })
	ctx, cancel := context.WithTimeout(ctx, s.timeout)
	// A search that is stuck writing to its client must not keep others waiting.
	unwatch := context.AfterFunc(ctx, func() { time.AfterFunc(shortTurn, release) })
	if allowed := s.memory(); memory <= 0 || memory > allowed {
		memory = allowed
	}
	return host.Grant{Ctx: timedOut{ctx}, Memory: memory, Workers: t.workers, Release: func() {
		overdue.Stop()
		unwatch()
		cancel()
		s.update(func() { s.forgotten = time.Now().Add(max(time.Until(s.forgotten), 0) + time.Since(began)*forgetting) })
		release()
	}}, nil
}

// timedOut makes a turn that was cut short end as one that ran out of time, and
// not as one that the player cancelled.
type timedOut struct{ context.Context }

func (c timedOut) Err() error {
	if err := c.Context.Err(); err == nil || context.Cause(c.Context) != context.DeadlineExceeded {
		return err
	}
	return context.DeadlineExceeded
}

// Value hides the inner context, so that contexts made from this one ask its Err.
func (c timedOut) Value(key any) any { return context.WithoutCancel(c.Context).Value(key) }

// memory is what one search may use. It shrinks as the server fills.
func (b *Budget) memory() int64 {
	b.mu.Lock()
	defer b.mu.Unlock()
	free := b.usable() - max(b.liveHeap(), b.kept)
	return max(free/int64(b.turns+1), leastMemory)
}

// workers is how many cores the next search gets: half of those that are idle, so
// that some are left for frames and for the searches to come.
func (b *Budget) workers() int {
	idle := b.cores
	for _, t := range b.running {
		idle -= t.workers
	}
	return max(idle/2, 1)
}

// update changes the queues, and then gives out and takes back turns.
func (b *Budget) update(change func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	change()
	for len(b.running) < b.turns && len(b.waiting) > 0 {
		next := 0
		for i, t := range b.waiting {
			if best := b.waiting[next].rank; t.rank > best || t.rank == best && best != heavy {
				next = i
			}
		}
		b.waiting[next].workers = b.workers()
		close(b.waiting[next].granted)
		b.running = append(b.running, b.waiting[next])
		b.waiting = slices.Delete(b.waiting, next, next+1)
	}
	wanted := len(b.waiting)
	for _, t := range b.running {
		if t.stopped {
			wanted--
		}
	}
	for _, t := range b.running {
		if wanted > 0 && t.overdue && !t.stopped {
			t.stopped = true
			t.stop(context.DeadlineExceeded)
			wanted--
		}
	}
}

// Frames implements [host.Budget]. It is asked before each frame, which it takes
// from one bucket; as that empties, all animations grow coarser together.
func (b *Budget) Frames(want int) int {
	frames := int(math.Round(float64(want) * b.frames.Tokens() / float64(b.frames.Burst())))
	if frames <= 0 || !b.frames.Allow() {
		return 0
	}
	return frames
}
