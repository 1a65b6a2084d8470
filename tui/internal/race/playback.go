package race

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/levels/notice"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// lastLook is the pause between the last finish and the table.
const lastLook = 1500 * time.Millisecond

// reel plays a race. Its speed changes how fast ticks are shown, never what happens in them.
func (r *Race) reel() screen.Reel {
	return screen.Reel{
		Verb:  "run##race",
		Rates: []float64{1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000},
		// Lanes can differ ten thousand times, so no one speed shows them all finishing.
		Pace:    func() float64 { return float64(max(r.now.tick/3, 10)) },
		Advance: r.advance, Rewind: r.rewind, Interrupt: r.interrupt,
		Announce: func(rate float64) { r.env.Say(notice.Quiet, "Ticks a second: %s", widget.Number(int(rate))) },
	}
}

func (r *Race) advance(ticks int) tea.Cmd {
	switch {
	case r.seek.Running():
		return nil
	case r.now.tick < r.field.end():
		r.looked, r.until = 0, lastTick
		r.goal = r.now.tick + ticks
		return r.pursue()
	case r.looked < lastLook:
		r.looked += r.playback.Wait()
		return nil
	}
	r.playback.Pause()
	return r.goTo(route.Finish)
}

func (r *Race) rewind() bool {
	ended := r.now.table
	if ended {
		r.goTo(0) // which never needs a job
	}
	return ended
}

// interrupt stays at the tick shown.
func (r *Race) interrupt() bool {
	if !r.seek.Cancel() {
		return false
	}
	r.goal, r.until = r.now.tick, table
	return true
}
