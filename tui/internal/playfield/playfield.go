// Package playfield is what play and watch share: a board that animates, and the
// list of moves beside it.
package playfield

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
)

// A move's animation takes at most span, and would like this many frames.
const (
	span   = 640 * time.Millisecond
	frames = 16
)

// Playfield is a table and the clock that runs its animations.
type Playfield struct {
	board.Table
	// Card times what a screen shows of a win besides the board. If CardWaits, it
	// runs only once the table is still.
	Card      board.Clock
	CardWaits bool

	ticker screen.Ticker
	last   time.Time // when the table was last advanced
	haste  float64   // how much faster than usual the move is shown: 1 is twice as fast
}

// Follow shows the last of a game's positions, and the way to it if the table draws that.
func (s *Playfield) Follow(frames []engine.Position) {
	s.Set(frames[len(frames)-1])
	if tracer, ok := s.Table.(board.Tracer); ok {
		tracer.Trace(frames)
	}
}

// Moving reports whether the table or the card is animating.
func (s *Playfield) Moving() bool { return s.Table.Moving() || s.Card.Moving() }

// Settle skips to the end of both.
func (s *Playfield) Settle() {
	s.Table.Settle()
	s.Card.Settle()
	s.haste = 0
}

// FinishWithin hurries the move that is being shown, since another is coming. If
// it would be only a flicker, it is skipped.
func (s *Playfield) FinishWithin(d time.Duration) {
	if d < span/3 {
		s.Settle()
		return
	}
	s.haste = max(float64(span)/float64(d)-1, 0)
}

// Animate must be called at the end of every Update, with its message. It ticks
// only while something is moving.
func (s *Playfield) Animate(env *screen.Env, msg tea.Msg) tea.Cmd {
	if s.ticker.Fired(msg) {
		passed := time.Duration(float64(time.Since(s.last)) * (1 + s.haste))
		if !s.CardWaits || !s.Table.Moving() {
			s.Card.Advance(passed)
		}
		s.Advance(passed)
	}
	if !s.Moving() {
		s.haste = 0
		return nil
	}
	if s.ticker.Running() {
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
