package packed

import (
	"sync"
	"sync/atomic"
)

// Each does jobs 0 to n-1 with a number of workers, of which the caller is worker 0.
func Each(workers, n int, do func(worker, job int)) {
	if min(workers, n) <= 1 {
		for job := range n {
			do(0, job)
		}
		return
	}
	var taken atomic.Int32
	var wg sync.WaitGroup
	work := func(worker int) {
		for job := int(taken.Add(1)); job <= n; job = int(taken.Add(1)) {
			do(worker, job-1)
		}
	}
	for worker := 1; worker < min(workers, n); worker++ {
		wg.Go(func() { work(worker) })
	}
	work(0)
	wg.Wait()
}
