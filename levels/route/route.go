// Package route names a screen of the game and a moment in it. The command line,
// the lessons, a class and the screens themselves all open screens this way.
package route

import (
	"reflect"
	"time"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
)

// Start says which screen to open. The zero value is the menu.
type Start struct {
	Screen Screen
	// Level is nil to let the screen choose. Play replays its Moves; the other
	// screens begin at the position after them.
	Level *levels.Level
	// Notes are shown on the status line, such as what reading a level assumed.
	Notes []i18n.Phrase
	// Study says that a look at a solution costs no star, since the command line or the
	// teacher has it anyway. On a set level it still counts.
	Study bool
}

// Screen is one of this package's types that holds what one screen opens with.
type Screen interface{ screen() }

// Same reports whether two routes lead to the same screen, at whatever moment.
func Same(a, b Screen) bool { return reflect.TypeOf(a) == reflect.TypeOf(b) }

// The screens that take nothing but perhaps a level.
type (
	Menu     struct{}
	Generate struct{}

	Settings struct{}
	// Class is the teacher's panel, which offers to set the level.
	Class struct{}
)

// Play plays a level.
type Play struct {
	// Hints is how many of the level's moves a solver made, for the record.
	Hints int
	// Exactly goes back to the start if the level has no moves, where a saved game would carry on.
	Exactly bool
}

// Guide walks a player through a level on their phone.
type Guide struct {
	// Checked says that the player has just held the level against the phone.
	Checked bool
	// Phone begins with the code that leads a phone to the guide's page.
	Phone bool
}

// Watch steps through a solution.
type Watch struct {
	// Options are how to search, and Timeout for how long, unless it is 0.
	Options engine.Options
	Timeout time.Duration
	// Solution is shown in place of searching, and Shortest says that it is proven so.
	Solution []engine.Move
	Shortest bool
	// Frame is the first one shown.
	Frame int
}

// Lab steps a search.
type Lab struct {
	Options engine.Options
	Moment  Moment
	// Trail searches from the level's start, and shows its Moves as a way on the map.
	Trail bool
	// Run sets the search going as soon as its view is ready.
	Run bool
}

// YouAreHere shows the moves of a level as a trail on its map.
func YouAreHere() Lab { return Lab{Moment: Moment{View: MapView}, Trail: true} }

// Race runs searches side by side.
type Race struct {
	// Lanes are the searches. With none, the usual ones race under Options.
	Lanes   []engine.Options
	Options engine.Options
	Tick    int
	// Maps shows each lane on the map of the state space.
	Maps bool
}

// A race has from MinLanes to MaxLanes lanes.
const MinLanes, MaxLanes = 2, 4

// Finish is a tick past the end of every race: its closing table.
const Finish = 1 << 30

// Lesson shows a lesson from a slide, or with no name the list of lessons.
type Lesson struct {
	Name  string
	Slide int
}

// Choose asks how to read a file. The level that is chosen opens in Then, or if that
// is nil goes to Answer.
type Choose struct {
	Question *levels.Question
	Then     *Start
	Answer   func(levels.Choice)
	// Alone ends the game when the screen closes, for a command that only needs the answer.
	Alone bool
}

// Edit opens the editor.
type Edit struct {
	// Game chooses the draft if there is no level. It is empty for the last one used.
	Game engine.Game
	// ForGuide says that the level is being typed in or mended for the guide.
	ForGuide bool
}

func (Guide) screen()    {}
func (Menu) screen()     {}
func (Generate) screen() {}
func (Settings) screen() {}
func (Class) screen()    {}
func (Play) screen()     {}
func (Watch) screen()    {}
func (Lab) screen()      {}
func (Race) screen()     {}
func (Lesson) screen()   {}
func (Choose) screen()   {}
func (Edit) screen()     {}
