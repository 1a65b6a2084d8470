package engine

import (
	"context"
	"errors"
	"math"
	"runtime"
	"time"

	"puzzlescope/engine/internal/packed"
)

const progressEvery = 100 * time.Millisecond

// run holds a search to its limits, reports its progress and writes its result.
type run struct {
	packed.Run
	ctx      context.Context
	start    Position
	progress func(Stats)
	stop     Stop

	began, reported time.Time // zero for a search that is stepped by hand
	peakMemory      int64
	peakStored      int
	heapAtStart     int64
	heapPeak        int64
}

// newRun takes options that have been checked.
func newRun(ctx context.Context, start Position, o Options) *run {
	r := &run{ctx: ctx, start: start, progress: o.Progress}
	r.MaxDepth, r.MaxStates, r.MaxMemory, r.Continue = o.MaxDepth, o.MaxStates, o.MaxMemory, r.proceed
	r.Workers, r.Persist = o.Workers, o.Persist
	return r
}

// timed starts the clock, and the profile if one is wanted.
func (r *run) timed(profile bool) *run {
	if profile {
		runtime.GC() // or garbage collected meanwhile would hide what the search takes
		r.heapAtStart = heapSize()
		r.Meter = packed.NewMeter()
	}
	r.began = time.Now()
	r.reported = r.began
	return r
}

func (r *run) proceed() bool {
	r.peakMemory, r.peakStored = max(r.peakMemory, r.Memory), max(r.peakStored, r.Stored)
	if (r.progress != nil || r.Meter != nil) && !r.began.IsZero() && time.Since(r.reported) >= progressEvery {
		r.report()
	}
	switch err := r.ctx.Err(); {
	case errors.Is(err, context.DeadlineExceeded):
		r.stop = StopTime
	case err != nil:
		r.stop = StopCancelled
	case r.Stored >= r.MaxStates:
		r.stop = StopStates
	case r.Memory > r.MaxMemory:
		r.stop = StopMemory
	}
	return r.stop == ""
}

func (r *run) report() {
	r.reported = time.Now()
	if r.progress != nil {
		r.progress(r.stats())
	}
	if r.Meter != nil {
		r.heapPeak = max(r.heapPeak, heapSize())
		r.Meter.Skip()
	}
}

func (r *run) stats() Stats {
	s := Stats{
		Expanded: int(min(r.Expanded, math.MaxInt)), Generated: int(min(r.Generated, math.MaxInt)),
		Stored: max(r.peakStored, r.Stored),
		Memory: max(r.peakMemory, r.Memory), LowerBound: r.LowerBound,
	}
	if !r.began.IsZero() {
		s.Elapsed = time.Since(r.began)
	}
	return s
}

// result turns an answer into a Result. A solution is optimal if the method can be trusted
// and its lower bound has reached its cost.
func (r *run) result(answer packed.Answer, trusted bool) Result {
	result := Result{Status: Limit, Stop: r.stop, Moves: convert[Move](answer.Moves), Stats: r.stats()}
	switch {
	case answer.Found:
		result.Status, result.Cost = Solved, Cost(r.start, result.Moves...)
		result.Optimal = result.Cost == 0 || trusted && r.LowerBound >= result.Cost
		if result.Optimal {
			result.Stop, result.LowerBound = "", result.Cost
		}
	case answer.Unsolvable:
		result.Status, result.Stop = Unsolvable, ""
	case r.stop == "":
		result.Stop = StopDepth
	}
	if m := r.Meter; m != nil {
		work := func(p packed.Phase) Work { return Work{m.Calls[p], m.Time[p]} }
		result.Profile = &Profile{
			MoveGeneration: work(packed.MoveGeneration), Encoding: work(packed.Encoding),
			LookUp: work(packed.LookUp), Heuristic: work(packed.Heuristic), Queue: work(packed.Queue),
			PeakMemory: max(max(r.heapPeak, heapSize())-r.heapAtStart, 0),
		}
	}
	return result
}

func heapSize() int64 {
	var m runtime.MemStats
	runtime.ReadMemStats(&m)
	return int64(m.HeapAlloc)
}

func convert[To, From ~string](from []From) []To {
	to := make([]To, len(from))
	for i, text := range from {
		to[i] = To(text)
	}
	return to
}
