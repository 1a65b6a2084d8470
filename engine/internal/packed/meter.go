package packed

import "time"

// Phase is a kind of work that a [Meter] times.
type Phase int

// The phases of a search.
const (
	MoveGeneration Phase = iota
	Encoding
	LookUp
	Heuristic
	Queue
	Phases
)

// Meter is a stopwatch with a lap for each phase. A nil Meter does nothing, at
// the cost of one predictable branch.
type Meter struct {
	Calls [Phases]int
	Time  [Phases]time.Duration

	began    time.Time
	last     time.Duration
	overhead time.Duration
}

// NewMeter starts a stopwatch. Reading the clock takes about as long as the work
// between two readings, so its cost is measured here and left out of every lap.
func NewMeter() *Meter {
	m := &Meter{began: time.Now(), overhead: time.Hour}
	const batches, readings = 8, 64
	for range batches {
		from := time.Since(m.began)
		for range readings {
			m.last = time.Since(m.began)
		}
		m.overhead = min(m.overhead, (m.last-from)/readings)
	}
	return m
}

// Lap charges the time since the last lap to a number of calls of a phase.
func (m *Meter) Lap(phase Phase, calls int) {
	if m != nil {
		m.lap(phase, calls)
	}
}

func (m *Meter) lap(phase Phase, calls int) {
	now := time.Since(m.began)
	m.Calls[phase] += calls
	m.Time[phase] += max(0, now-m.last-m.overhead)
	m.last = now
}

// Skip charges the time since the last lap to nothing.
func (m *Meter) Skip() {
	if m != nil {
		m.last = time.Since(m.began)
	}
}
