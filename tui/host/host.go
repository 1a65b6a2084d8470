// Package host describes what the command line and the SSH server hand to the
// game: where to start, and the only ways in which it may reach the world.
package host

import (
	"puzzlescope/i18n"
	"puzzlescope/levels/route"
)

// Config is the setting of one player's game. Every field may be left zero.
type Config struct {
	Start route.Start
	// Getenv reads the player's environment, never the server's.
	Getenv func(string) string
	// Flags override the player's stored settings for this run.
	Flags Flags

	Progress Progress
	// Files is nil over SSH, where exports go to the screen and the clipboard.
	Files  Files
	Budget Budget
	// Lessons is nil if there are only the built-in ones.
	Lessons Lessons
	// Class is nil unless the game is served.
	Class Class
	// Phones is nil on a server that has no pages.
	Phones Phones
}

// Flags are settings given on the command line. A zero field leaves the choice
// to the stored settings, and then to the terminal.
type Flags struct {
	Lang        i18n.Lang
	Background  Background
	ASCII       bool
	NoAnimation bool
	NoLetters   bool
}

// Background is the kind of background that colours are chosen for.
type Background string

// The backgrounds. The zero value asks the terminal.
const (
	Dark  Background = "dark"
	Light Background = "light"
)
