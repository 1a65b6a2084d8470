package screen

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/levels/notice"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/widget"
)

// jobRefresh is how often a running job redraws the screen. A job that is over
// sooner costs no frames.
const jobRefresh = 200 * time.Millisecond

// Job runs a search in the background, within the host's budget. The zero value
// is idle; don't copy one that is running.
type Job[R any] struct {
	work   *Work
	cancel context.CancelFunc
	ticker Ticker
}

// Work is what the function of a [Job] is given.
type Work struct {
	// Grant is the job's turn, which the job itself releases. Its context also ends
	// when the job is cancelled or its screen closes.
	host.Grant

	env     *Env
	began   time.Time
	granted atomic.Bool
	states  atomic.Int64
}

// Keep is Memory for what the screen goes on holding after the job.
func (w *Work) Keep() int64 { return cmp.Or(w.env.Host.Budget.Keep(w.env.Ctx), w.Memory) }

// Report tells the screen how many states have been searched.
func (w *Work) Report(states int) { w.states.Store(int64(states)) }

// Options returns options that keep to the job's memory and cores, and report its progress.
func (w *Work) Options(options engine.Options) engine.Options {
	options = w.Limit(options)
	options.Progress = func(stats engine.Stats) { w.Report(stats.Expanded) }
	return options
}

// Done is how a job ended. Err is the function's error, or the budget's refusal.
type Done[R any] struct {
	Value R
	Err   error
}

// JobMsg is the message that ends a job.
type JobMsg interface {
	// Arrive is for the root model, which counts the jobs under way.
	Arrive()
}

type finished[R any] struct {
	Done[R]
	work    *Work
	session *Session
}

func (f finished[R]) Arrive() { f.session.jobs.Add(-1) }

// Start cancels what the job was doing, and runs a function once the budget
// allows. The function must not touch the screen.
func (j *Job[R]) Start(env *Env, run func(*Work) (R, error)) tea.Cmd {
	return j.StartWithin(env, 0, run)
}

// StartWithin is Start with a time limit, unless that is 0. The wait for a turn
// does not count against it.
func (j *Job[R]) StartWithin(env *Env, limit time.Duration, run func(*Work) (R, error)) tea.Cmd {
	j.Cancel()
	ctx, cancel := context.WithCancel(env.Ctx)
	work, session := &Work{env: env, began: time.Now()}, env.Session
	j.work, j.cancel = work, cancel
	session.jobs.Add(1)
	return tea.Batch(j.ticker.After(jobRefresh), func() tea.Msg {
		defer cancel()
		end := finished[R]{work: work, session: session}
		grant, err := session.Host.Budget.Acquire(ctx, 0)
		if err != nil {
			end.Err = err
			return end
		}
		defer grant.Release()
		work.Grant = grant
		if limit > 0 {
			var stop context.CancelFunc
			work.Ctx, stop = context.WithTimeout(work.Ctx, limit)
			defer stop()
		}
		work.granted.Store(true)
		end.Value, end.Err = run(work)
		return end
	})
}

// Update must be given every message. It returns how the job ended, once, and
// otherwise nil. A cancelled job never ends.
func (j *Job[R]) Update(msg tea.Msg) (*Done[R], tea.Cmd) {
	if j.ticker.Fired(msg) {
		return nil, j.ticker.After(jobRefresh)
	}
	if end, ok := msg.(finished[R]); ok && end.work == j.work {
		j.Cancel()
		return &end.Done, nil
	}
	return nil, nil
}

// Cancel stops the job, and reports whether it was running.
func (j *Job[R]) Cancel() bool {
	if j.work == nil {
		return false
	}
	j.cancel()
	j.ticker.Stop()
	j.work = nil
	return true
}

// Hurry ends the job's context but still awaits its result, for a search that
// gives the best that it has found.
func (j *Job[R]) Hurry() {
	if j.work != nil {
		j.cancel()
	}
}

// Running reports whether the job has started and not ended.
func (j *Job[R]) Running() bool { return j.work != nil }

// Activity returns how far the job has got.
func (j *Job[R]) Activity() Activity {
	if j.work == nil {
		return Activity{}
	}
	return Activity{true, !j.work.granted.Load(), int(j.work.states.Load()), time.Since(j.work.began)}
}

// Activity is a snapshot of a job's progress, fit for a [Scene].
type Activity struct {
	Running bool
	// Queued means that the job is waiting for its turn in the budget.
	Queued  bool
	States  int
	Elapsed time.Duration
}

// Notice says in a line what the job is doing, or nothing if it is idle.
func (a Activity) Notice() notice.Notice {
	switch {
	case !a.Running:
		return notice.Notice{}
	case a.Elapsed < jobRefresh:
		return notice.Say(notice.Quiet, "Searching…")
	case a.Queued:
		return notice.Say(notice.Quiet, "Waiting for a turn to search. Esc cancels.")
	}
	return notice.Say(notice.Quiet, "Searching: %s states in %.1f s. Esc cancels.", widget.Number(a.States), a.Elapsed.Seconds())
}
