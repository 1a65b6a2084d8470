package play

import (
	"cmp"
	"time"

	"puzzlescope/engine"
	"puzzlescope/levels/puzzles"
)

// Store keeps one player's wins and unfinished games. No method waits for a disk.
//
// Records are keyed by the board ID of a level's start, not by its place in a
// pack, so they survive packs being reordered.
type Store interface {
	// Best returns the best result on a level, if it has been solved.
	Best(id string) (Result, bool)
	// Results lists the best result on every level that has been solved, in no order.
	Results() []Result
	// Record notes a win. The level's best result is the better of the two.
	Record(Result)

	// Game returns the game in progress on a level.
	Game(id string) (Saved, bool)
	// Games lists the games that have been begun, the last played first.
	Games() []Saved
	// SaveGame is called after every change to a game. It keeps the log, which
	// the caller must not change afterwards.
	SaveGame(Saved)
	// DeleteGame forgets a game, as after a win.
	DeleteGame(id string)
}

// Witness is a [Store] that also keeps how a level was won. It gets each win by Witness in
// place of Record.
type Witness interface{ Witness(Result, Saved) }

// Result is a win.
type Result struct {
	// ID is the board ID of the level's start, and Name its title.
	ID, Name string
	// Moves is the length of the solution, and Par of the shortest, or 0 if unknown.
	Moves, Par int
	// Stars is from 1 to 3.
	Stars int
	// Hints and Extras count the help that was taken.
	Hints, Extras int
	// At is when the level was won. Record fills it in if it is zero.
	At time.Time
}

// Beats reports whether r is the better result: it has more stars, or else
// fewer extras, moves or hints, in that order.
func (r Result) Beats(other Result) bool {
	return cmp.Or(other.Stars-r.Stars, r.Extras-other.Extras, r.Moves-other.Moves, r.Hints-other.Hints) < 0
}

// Saved is a game in progress, as it is stored.
type Saved struct {
	// ID is the board ID of the level's start, before any extra help.
	ID string
	// Key is the level's built-in name, if it has one, and Name its title.
	Key, Name string
	// Log and Cursor are what [engine.History.Log] returns.
	Log    []engine.Move
	Cursor int
	// Hints and Extras count the help taken so far.
	Hints, Extras int
	// SmallExtra says that the extra help was taken in its small form.
	SmallExtra bool
	// At is when the game last changed. SaveGame fills it in if it is zero.
	At time.Time
}

// Begun reports whether the game has been played. One that has not holds only
// the hints that will count against it.
func (g Saved) Begun() bool { return len(g.Log) > 0 || g.Extras > 0 || g.Name != "" || g.Key != "" }

// Attempt returns the moves in effect since the last restart.
func (g Saved) Attempt() []engine.Move {
	first := g.Cursor
	for first > 0 && g.Log[first-1] != engine.Restart {
		first--
	}
	return g.Log[first:g.Cursor]
}

// Start returns a level's start with the extra help that the game has taken.
func (g Saved) Start(bare engine.Position) engine.Position {
	for range g.Extras {
		bare, _ = puzzles.For(bare).Extra(bare, g.SmallExtra)
	}
	return bare
}
