package race

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/tui/internal/screen"
)

// newClock paces a race in ticks a second. It changes only how fast ticks are shown,
// never what happens in them.
func newClock() screen.Clock {
	return screen.Clock{Rates: []float64{1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000}, Speed: 3}
}

const (
	// speedUpAfter is how long the race stays at one speed by itself. Lanes can differ
	// ten thousand times, so no one speed shows them all finishing.
	speedUpAfter = 1500 * time.Millisecond
	// lastLook is the pause between the last finish and the table.
	lastLook = 1500 * time.Millisecond
)

// run starts the race, or keeps it going.
func (r *Race) run() tea.Cmd {
	switch {
	case r.now.table:
		return nil
	case r.now.tick == r.field.end():
		r.clock.Steps = 1
		return r.clock.After(lastLook)
	case !r.speedChosen && r.atSpeed >= speedUpAfter:
		r.clock.Shift(1)
		r.atSpeed = 0
	}
	cmd := r.clock.Beat(r.env, r.clock.Rate())
	r.atSpeed += r.clock.Wait
	return cmd
}

func (r *Race) beat() tea.Cmd {
	var cmd tea.Cmd
	if !r.seek.Running() {
		before := r.now.tick
		cmd = r.goTo(r.now.tick + r.clock.Steps)
		if before < r.field.end() && r.goal > r.field.end() {
			cmd = tea.Batch(cmd, r.goTo(r.field.end())) // the last finish is seen before the table
		}
	}
	return tea.Batch(cmd, r.run())
}
