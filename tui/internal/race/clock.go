package race

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/tui/internal/screen"
)

// rates are the speeds of a running race, in ticks a second.
func rates() []int {
	return []int{1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000}
}

const (
	firstGear = 3
	// gearTime is how long the race stays at one speed by itself. Lanes can differ
	// ten thousand times, so no one speed shows them all finishing.
	gearTime       = 1500 * time.Millisecond
	beatsPerSecond = 20
	// lastLook is the pause between the last finish and the table.
	lastLook = 1500 * time.Millisecond
)

// clock paces a running race. It changes only how fast ticks are shown, never
// what happens in them.
type clock struct {
	screen.Ticker
	gear   int
	manual bool // the user has chosen the speed
	inGear time.Duration
	ticks  int // in the awaited beat
}

func (c *clock) rate() int { return rates()[c.gear] }

func (c *clock) shift(by int) { c.gear, c.inGear = min(max(c.gear+by, 0), len(rates())-1), 0 }

// wait awaits the next of about so many beats a second.
func (c *clock) wait(beats int) tea.Cmd {
	if !c.manual && c.inGear >= gearTime {
		c.shift(1)
	}
	c.ticks = (c.rate() + beats - 1) / beats
	pause := time.Second * time.Duration(c.ticks) / time.Duration(c.rate())
	c.inGear += pause
	return c.After(pause)
}

// run starts the race, or keeps it going.
func (r *Race) run() tea.Cmd {
	switch {
	case r.now.table:
		return nil
	case r.now.tick == r.field.end():
		r.clock.ticks = 1
		return r.clock.After(lastLook)
	}
	// A race is the content, not an ornament, so it runs with animation off too.
	return r.clock.wait(max(r.env.Host.Budget.Frames(beatsPerSecond), 2))
}

func (r *Race) beat() tea.Cmd {
	var cmd tea.Cmd
	if !r.seek.Running() {
		before := r.now.tick
		cmd = r.goTo(r.now.tick + r.clock.ticks)
		if before < r.field.end() && r.goal > r.field.end() {
			cmd = tea.Batch(cmd, r.goTo(r.field.end())) // the last finish is seen before the table
		}
	}
	return tea.Batch(cmd, r.run())
}
