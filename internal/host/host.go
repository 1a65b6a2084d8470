// Package host describes what the command line and the SSH server hand to the
// game: where to start, and the only ways in which it may reach the world.
package host

import (
	"time"

	"puzzlescope/engine"
	"puzzlescope/internal/i18n"
	"puzzlescope/levels"
)

// Config is the setting of one player's game. Every field may be left zero.
type Config struct {
	Start Start
	// Getenv reads the player's environment, never the server's.
	Getenv func(string) string
	// Flags override the player's stored settings for this run.
	Flags Flags

	Progress Progress
	// Files is nil over SSH, where exports go to the screen and the clipboard.
	Files  Files
	Budget Budget
	// Class is nil unless the game is served.
	Class Class
}

// WithDefaults returns a copy whose Getenv, Progress and Budget are not nil.
func (c *Config) WithDefaults() *Config {
	var filled Config
	if c != nil {
		filled = *c
	}
	if filled.Getenv == nil {
		filled.Getenv = func(string) string { return "" }
	}
	if filled.Progress == nil {
		filled.Progress = new(Memory)
	}
	if filled.Budget == nil {
		filled.Budget = Unshared{}
	}
	return &filled
}

// Flags are settings given on the command line. A zero field leaves the choice
// to the stored settings, and then to the terminal.
type Flags struct {
	Lang        i18n.Lang
	Background  Background
	ASCII       bool
	NoAnimation bool
}

// Background is the kind of background that colours are chosen for.
type Background string

// The backgrounds. The zero value asks the terminal.
const (
	Dark  Background = "dark"
	Light Background = "light"
)

// Screen names a screen of the game.
type Screen string

// The screens. The zero value is the menu.
const (
	Menu     Screen = ""
	Play     Screen = "play"
	Watch    Screen = "watch"
	Lab      Screen = "lab"
	Race     Screen = "race"
	Lesson   Screen = "lesson"
	Edit     Screen = "edit"
	Generate Screen = "generate"
	Settings Screen = "settings"
	Panel    Screen = "class"
)

// Start says which screen to open, and at what moment. Each screen reads only
// the fields that concern it.
type Start struct {
	Screen Screen
	// Level is nil to let the screen choose. Play replays its Moves; the other
	// screens begin at the position after them.
	Level *levels.Level
	// Options are how to search.
	Options engine.Options

	// Solution is what watch shows, from the level's position, in place of
	// searching; Shortest says that it is proven so. Frame is the first shown.
	Solution []engine.Move
	Shortest bool
	Frame    int
	// Timeout limits watch's search, unless it is 0.
	Timeout time.Duration
	// Hints is how many of the level's moves a solver made, for play's record.
	Hints int

	// Moment is where in the search, and in which view, the lab opens.
	Moment Moment
	// Lanes are the searches of a race, which opens at tick Frame.
	Lanes []engine.Options
	// Lesson names a lesson, which opens at slide Frame. Empty is the list.
	Lesson string

	// Notes are shown on the status line, such as what reading a level assumed.
	Notes []i18n.Phrase
}
