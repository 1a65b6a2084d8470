package screen

import (
	"time"

	tea "charm.land/bubbletea/v2"
)

// Ticker is a timer that knows its own messages. It fires once for each call of
// After, so nothing ticks unless asked. The zero value is stopped; don't copy one
// that is running.
type Ticker struct{ pending *tick }

// tick has a size so that each one has its own address.
type tick struct{ _ byte }

// After starts the timer, dropping the tick that was awaited before.
func (t *Ticker) After(wait time.Duration) tea.Cmd {
	next := new(tick)
	t.pending = next
	return tea.Tick(wait, func(time.Time) tea.Msg { return next })
}

// Fired reports whether msg is the awaited tick.
func (t *Ticker) Fired(msg tea.Msg) bool {
	got, ok := msg.(*tick)
	if !ok || got != t.pending {
		return false
	}
	t.pending = nil
	return true
}

// Stop drops the awaited tick.
func (t *Ticker) Stop() { t.pending = nil }

// Running reports whether a tick is awaited.
func (t *Ticker) Running() bool { return t.pending != nil }
