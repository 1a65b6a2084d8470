// Package playfield is what play and watch share: a board that animates, and the
// list of moves beside it.
package playfield

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/internal/view/board"
	"puzzlescope/tui/internal/screen"
)

// A move's animation takes about span, and would like this many frames.
const (
	span   = 400 * time.Millisecond
	frames = 12
)

// Playfield is a table and the clock that runs its animations.
type Playfield struct {
	board.Table
	ticker screen.Ticker
	last   time.Time // when the table was last advanced
}

// Animate must be called at the end of every Update, with its message. It ticks
// only while the table is moving.
func (s *Playfield) Animate(env *screen.Env, msg tea.Msg) tea.Cmd {
	if s.ticker.Fired(msg) {
		s.Advance(time.Since(s.last))
	}
	if !s.Moving() || s.ticker.Running() {
		return nil
	}
	allowed := env.Frames(frames)
	if allowed <= 0 {
		s.Settle()
		return nil
	}
	s.last = time.Now()
	return s.ticker.After(span / time.Duration(allowed))
}
