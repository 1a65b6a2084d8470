package tiles

import (
	"sync/atomic"
	"time"
)

const pollEvery = 2 * time.Millisecond

// share does some numbered jobs on a number of goroutines, and reports whether they all
// finished. A job is told its goroutine's number, and asks the function that it is given
// whether to go on. Only the calling goroutine, number 0, calls proceed.
func share(jobs, workers int, proceed func() bool, do func(job, worker int, proceed func() bool)) bool {
	var stopped atomic.Bool
	var taken atomic.Int32
	work := func(worker int, proceed func() bool) {
		for job := int(taken.Add(1)); job <= jobs && !stopped.Load(); job = int(taken.Add(1)) {
			do(job-1, worker, proceed)
		}
	}
	ask := func() bool {
		if !stopped.Load() && !proceed() {
			stopped.Store(true)
		}
		return !stopped.Load()
	}
	others := min(workers, jobs) - 1
	done := make(chan struct{}, max(others, 0))
	for i := range others {
		go func() {
			work(i+1, func() bool { return !stopped.Load() })
			done <- struct{}{}
		}()
	}
	work(0, ask)
	for others > 0 {
		select {
		case <-done:
			others--
		case <-time.After(pollEvery):
			ask()
		}
	}
	return !stopped.Load()
}
