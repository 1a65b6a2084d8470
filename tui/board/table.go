package board

import (
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/tui/theme"
)

// Figure is a board as it looks at one moment.
type Figure interface {
	// Draw draws as large as fits, centred in exactly room.
	Draw(th *theme.Theme, room Size) string
	// Status says what has been picked up, or why a move was refused. It may be empty.
	Status(i18n.Lang) (text string, refused bool)
}

// Table is a board to play on. Its position changes at once and the picture
// catches up, so input never waits for an animation.
type Table interface {
	Figure
	// Key and Mouse return the legal moves that the player made, which the table
	// has already applied. They need the room given to Draw, since arrows and the
	// pointer go by where things are drawn. The pointer is counted from its top left,
	// and may be outside it. Esc is used only to put something down.
	Key(msg tea.KeyPressMsg, room Size) (moves []engine.Move, used bool)
	Mouse(msg tea.MouseMsg, at Point, room Size) []engine.Move
	// Keys lists the keys that Key takes, the most useful first.
	Keys(*theme.Theme) []key.Binding

	// Set shows another position of the same level, gliding there if it is one
	// move forward or back. It does nothing if that position is already shown.
	Set(engine.Position)
	// Mark marks a move as [Picture] does, until the position changes. The empty
	// move clears the mark. Either way, the status is cleared.
	Mark(move engine.Move, made bool)

	// Celebrate shows that the position is won. It is an animation like any other,
	// which follows the winning move's and lasts for [Feat.Length]. Its last frame
	// may stay, until Set shows another position.
	Celebrate(Feat)

	// Moving reports whether an animation is running. Call Advance until it is
	// not, or Settle to skip it.
	Moving() bool
	Advance(time.Duration)
	Settle()

	// Freeze returns an immutable copy that any goroutine may draw.
	Freeze() Figure
}

// Point is a terminal cell, counted from 0.
type Point struct{ X, Y int }
