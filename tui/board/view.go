// Package board is the contract between the screens and a game's board, and the
// parts that boards share.
package board

import (
	"strings"

	"puzzlescope/engine"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/svg"
	"puzzlescope/tui/theme"
)

// Size is a width and a height in terminal cells.
type Size = canvas.Size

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
	// Traditional asks for the ornament of an old Chinese layout.
	Traditional bool
	// Mystery hides whatever neither Position nor any of Seen has uncovered. On a
	// [Ground], Seen is drawn as a way.
	Mystery bool
	Seen    []engine.Position
}

// View is how a game looks. Only Game and Full are required: the methods derive from
// Full whatever is left out. It has no state, so any goroutine may use it.
type View struct {
	Game engine.Game
	// Full lays out the largest board that fits in a room, or else the smallest.
	Full func(pic Picture, room Size) Sketch

	// Least is for a board that can take many shapes. See [View.MinSize].
	Least func(p engine.Position, room Size) Size
	// Small is Full for miniatures.
	Small func(th *theme.Theme, pic Picture, room Size) Sketch
	// Printed lays out a board for a scrolling terminal, labelled as moves are written.
	Printed func(th *theme.Theme, pic Picture, width int) Sketch
	// Caption, Figure and Table replace what Brief, Vector and NewTable derive.
	Caption func(th *theme.Theme, before engine.Position, move engine.Move) string
	Figure  func(Picture) svg.Drawing
	Table   func(Picture) Table
	// Ground is nil unless the board is its own map.
	Ground Ground
	// Legend is for a board that names its pieces only where there is room. See [View.Renamer].
	Legend func(th *theme.Theme, p engine.Position, room Size, drawn string) *strings.Replacer
	// Chips draws each colour that a position has or could gain, by name. The guide needs it.
	Chips func(*theme.Theme, engine.Position) map[string]string

	// NewDraft begins editing from a position, or from a blank board if it is nil, and
	// ParseDraft reads what [Draft.Text] wrote. A game with no editor has neither.
	NewDraft   func(engine.Position) Draft
	ParseDraft func(text string) (Draft, error)
}

// MinSize is the least room that Still and a table need. Many shapes may do, so it
// returns the one nearest to room; the board fits if room holds it.
func (v View) MinSize(p engine.Position, room Size) Size {
	if v.Least != nil {
		return v.Least(p, room)
	}
	return v.Full(Picture{Position: p}, Size{}).Size
}

// Scale is how many cells one unit or square has in a room, or 0 if the board does not fit.
func (v View) Scale(p engine.Position, room Size) int {
	if sketch := v.Full(Picture{Position: p}, room); room.Holds(sketch.Size) {
		return max(sketch.Scale, 1)
	}
	return 0
}

// Still draws as large as fits, centred in exactly room.
func (v View) Still(th *theme.Theme, pic Picture, room Size) string {
	sketch := v.Full(pic, room)
	if sketch.Fills {
		return Render(th, room, sketch.Paint)
	}
	return Render(th, room, func(th *theme.Theme, c *canvas.Canvas) {
		c.Paste(max(room.W-sketch.W, 0)/2, max(room.H-sketch.H, 0)/2, sketch.painted(th))
	})
}

func (v View) small(th *theme.Theme, pic Picture, room Size) Sketch {
	if v.Small != nil {
		return v.Small(th, pic, room)
	}
	return v.Full(pic, room)
}

// Mini draws the largest miniature that fits in room, without padding. If none fits it
// crops the smallest.
func (v View) Mini(th *theme.Theme, pic Picture, room Size) string {
	sketch := v.small(th, pic, room)
	return Render(th, Size{W: min(sketch.W, room.W), H: min(sketch.H, room.H)}, sketch.Paint)
}

// MiniSize is the size of the miniature that Mini chooses, before cropping.
func (v View) MiniSize(th *theme.Theme, p engine.Position, room Size) Size {
	return v.small(th, Picture{Position: p}, room).Size
}

// Plain draws for a scrolling terminal or a pipe, with no final newline.
func (v View) Plain(th *theme.Theme, pic Picture, width int) string {
	if v.Printed != nil {
		return Printed(th, v.Printed(th, pic, width).painted(th))
	}
	return Printed(th, v.Full(pic, Size{W: width, H: StandardRoom.H}).painted(th))
}

// Brief tells a move in about 14 cells, for lists.
func (v View) Brief(th *theme.Theme, before engine.Position, move engine.Move) string {
	if v.Caption != nil {
		return v.Caption(th, before, move)
	}
	return string(move)
}

// Renamer rewrites text so that it calls pieces only what a drawing of the board calls them.
func (v View) Renamer(th *theme.Theme, p engine.Position, room Size, drawn string) *strings.Replacer {
	if v.Legend != nil {
		return v.Legend(th, p, room, drawn)
	}
	return strings.NewReplacer()
}

// Vector draws for a figure.
func (v View) Vector(pic Picture) svg.Drawing {
	if v.Figure != nil {
		return v.Figure(pic)
	}
	return traced(v.Full(pic, StandardRoom).painted(theme.For(theme.Look{Depth: theme.TrueColour})))
}

// NewTable lays out a position to play with.
func (v View) NewTable(pic Picture) Table {
	if v.Table != nil {
		return v.Table(pic)
	}
	return &Chooser{View: v, Picture: pic}
}

// StandardRoom is what a window of 80x24 leaves for a board.
var StandardRoom = Size{W: 80, H: 20}
