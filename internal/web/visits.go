package web

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"puzzlescope/internal/classroom"
	"puzzlescope/internal/roster"
)

const (
	// linger is how long a seat is kept for a phone that has been put away.
	linger = time.Minute
	// A presentation that plays has a new figure for each frame.
	figureRate = 60
)

var (
	errFull     = errors.New("the class is full")
	errStranger = errors.New("the browser has not signed in")
)

// visits are the seats that browsers hold.
type visits struct {
	ctx  context.Context
	room *classroom.Room
	most int

	mu      sync.Mutex
	byLogin map[string]*visit
	seated  sync.WaitGroup
}

// visit is one student's seat, which all their requests and tabs share.
type visit struct {
	login         string
	seat          *classroom.Seat
	taps, figures *rate.Limiter
	streams       atomic.Int32
	changed       atomic.Pointer[chan struct{}] // closed and replaced at each change
	drawn         atomic.Pointer[drawnFooter]

	// Guarded by visits.mu.
	requests, following int
	unused              *time.Timer
}

// next returns a channel that closes at the next change.
func (v *visit) next() <-chan struct{} { return *v.changed.Load() }

// resume returns the visit of a browser whose cookie holds a login. It must be released.
func (vs *visits) resume(ctx context.Context, who classroom.Visitor) (*visit, error) {
	if who.User == "" {
		return nil, errStranger
	}
	who.Returning = true
	if _, err := vs.room.Admit(who); err != nil { // the code may have been replaced since
		return nil, err
	}
	vs.mu.Lock()
	v := vs.hold(who.User)
	vs.mu.Unlock()
	if v != nil {
		return v, nil
	}
	return vs.begin(ctx, who)
}

// hold counts a request of a login's, and returns its visit if it has one.
func (vs *visits) hold(login string) *visit {
	v := vs.byLogin[login]
	if v != nil {
		v.requests++
	}
	return v
}

// begin seats a visitor, or finds the seat that they have. It must be released.
func (vs *visits) begin(ctx context.Context, who classroom.Visitor) (*visit, error) {
	vs.mu.Lock()
	err := vs.refusal()
	vs.mu.Unlock()
	if err != nil {
		return nil, err // before a new guest is stored
	}
	seat, err := vs.room.Join(ctx, who)
	if err != nil {
		return nil, err
	}
	code, _ := roster.Code(who.User)
	login := cmp.Or(seat.State().Login, code)

	vs.mu.Lock()
	defer vs.mu.Unlock()
	if v := vs.hold(login); v != nil {
		seat.Leave()
		return v, nil
	}
	if err := vs.refusal(); err != nil {
		seat.Leave()
		return nil, err
	}
	return vs.keep(login, seat), nil
}

func (vs *visits) refusal() error {
	if len(vs.byLogin) >= vs.most || vs.ctx.Err() != nil {
		return errFull
	}
	return nil
}

// keep passes on a seat's changes, until it has lain unused or the server stops.
func (vs *visits) keep(login string, seat *classroom.Seat) *visit {
	v := &visit{
		login: login, seat: seat, requests: 1,
		taps: rate.NewLimiter(tapRate, tapBurst), figures: rate.NewLimiter(figureRate, figureRate),
	}
	v.changed.Store(new(make(chan struct{})))
	vs.byLogin[login] = v
	ctx, leave := context.WithCancel(vs.ctx)
	v.unused = time.AfterFunc(linger, func() {
		vs.mu.Lock()
		defer vs.mu.Unlock()
		if v.requests == 0 && vs.byLogin[login] == v {
			delete(vs.byLogin, login)
			leave()
		}
	})
	vs.seated.Go(func() {
		defer seat.Leave()
		for seat.Wait(ctx) {
			close(*v.changed.Swap(new(make(chan struct{}))))
		}
	})
	return v
}

func (vs *visits) release(v *visit) {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	v.requests--
	v.unused.Reset(linger)
}

// follow counts a visit as following until each of its tabs has called the result.
func (vs *visits) follow(v *visit) (stop func()) {
	add := func(tabs int) {
		vs.mu.Lock()
		defer vs.mu.Unlock()
		v.following += tabs
		v.seat.Follow(v.following > 0)
	}
	add(1)
	return func() { add(-1) }
}

// wait returns once every seat has been given up, after the server has stopped.
func (vs *visits) wait() {
	vs.mu.Lock() // so that none is being taken
	defer vs.mu.Unlock()
	vs.seated.Wait()
}
