// Package board is the contract between the screens and a game's board, and the
// parts that boards share.
package board

import (
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/tui/svg"
	"puzzlescope/tui/theme"
)

// Size is a width and a height in terminal cells.
type Size struct{ W, H int }

// Holds reports whether something of the other size fits in this one.
func (s Size) Holds(other Size) bool { return other.W <= s.W && other.H <= s.H }

// Picture says what to draw. Only Position is required.
type Picture struct {
	Position engine.Position
	// Move is marked: source and target, or piece and route. It is about to be
	// made from Position, unless Made says that it led to Position.
	Move engine.Move
	Made bool
	// Letters labels pieces as moves name them, which tells apart pieces of one
	// shape even in a miniature.
	Letters bool
	// Bare leaves out the ornament round a board, for one that is among others.
	Bare bool
	// Mystery hides whatever neither Position nor any of Seen has uncovered.
	Mystery bool
	Seen    []engine.Position
}

// View draws and describes one game. It has no state, so any goroutine may use it.
type View interface {
	// Title names the game, and HowToPlay explains it in a line.
	Title() i18n.Msg
	HowToPlay() i18n.Msg
	// Classical reports whether levels go by their Chinese names in any language.
	Classical() bool
	// RuleName names a rule in a word or two.
	RuleName(engine.Rule) i18n.Msg
	// Unit is the plural of what a rule counts: "moves" or "steps".
	Unit(engine.Rule) i18n.Msg
	// Summary gives a level's dimensions: "12 colours, 14 tubes".
	Summary(i18n.Lang, engine.Position) string
	// Words puts a move from a position in a sentence with no full stop, and
	// Brief in about 14 cells, for lists.
	Words(lang i18n.Lang, before engine.Position, move engine.Move) string
	Brief(th *theme.Theme, before engine.Position, move engine.Move) string

	// MinSize is the least room that Still and a Table need. Many shapes may do,
	// so it returns the one nearest to room; the board fits if room holds it.
	MinSize(p engine.Position, room Size) Size
	// Scale is how many cells one unit or square has when drawn in room, or 0 if
	// the board does not fit.
	Scale(p engine.Position, room Size) int
	// Still draws as large as fits, centred in exactly room.
	Still(th *theme.Theme, pic Picture, room Size) string
	// Mini draws the largest miniature that fits in room, without padding. If
	// none fits it crops the smallest.
	Mini(th *theme.Theme, pic Picture, room Size) string
	// MiniSize is the size of the miniature that Mini chooses, before cropping.
	// With no room at all, it is the smallest there is.
	MiniSize(th *theme.Theme, p engine.Position, room Size) Size
	// Plain draws for a scrolling terminal or a pipe, with no final newline,
	// labelled as moves are written.
	Plain(th *theme.Theme, pic Picture, width int) string

	// Vector draws for a figure.
	Vector(Picture) svg.Drawing

	// Extra returns the position with the help that a stuck player may take,
	// such as one more tube, or with its small form. Moves that were legal without
	// it stay legal.
	Extra(p engine.Position, small bool) (engine.Position, bool)
	// ExtraName names that help, or is empty if the game has none.
	ExtraName() i18n.Msg

	// NewTable lays out a position to play with. It reads Position, Mystery and
	// Seen from the picture.
	NewTable(Picture) Table
}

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
