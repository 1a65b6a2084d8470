package host

import (
	"cmp"
	"time"

	"puzzlescope/engine"
)

// Progress is what is remembered about one player. No method waits for a disk,
// so all may be called from Update, and from any goroutine.
//
// Records are keyed by the board ID of a level's start, not by its place in a
// pack, so they survive packs being reordered.
type Progress interface {
	// Loaded is closed once the stored records have been read, or could not be.
	// Until then the other methods know only what was written since the start.
	Loaded() <-chan struct{}
	// Trouble says why nothing is being saved, or is nil while all is well.
	Trouble() error
	// Notice is something that the player should hear once although saving
	// works, such as that a damaged database was set aside. It is usually nil.
	Notice() error

	// Setting returns a stored setting, or "".
	Setting(name string) string
	SetSetting(name, value string)

	// Best returns the best result on a level, if it has been solved.
	Best(id string) (Result, bool)
	// Results lists the best result on every level that has been solved, in no order.
	Results() []Result
	// Record notes a win. The level's best result is the better of the two.
	Record(Result)

	// Game returns the game in progress on a level.
	Game(id string) (Game, bool)
	// Games lists the games that have been begun, the last played first.
	Games() []Game
	// SaveGame is called after every change to a game. It keeps the log, which
	// the caller must not change afterwards.
	SaveGame(Game)
	// DeleteGame forgets a game, as after a win.
	DeleteGame(id string)

	// OwnLevels lists the levels that the player made, the oldest first.
	OwnLevels() []OwnLevel
	SaveOwnLevel(OwnLevel)
	DeleteOwnLevel(id string)

	// Draft returns the editor's unfinished work of some name, or "".
	Draft(name string) string
	// SaveDraft keeps a draft, or with no text forgets it. Old ones may be dropped.
	SaveDraft(name, text string)
}

// Result is a win.
type Result struct {
	// ID is the board ID of the level's start, and Name its title.
	ID, Name string
	// Moves is the length of the solution, and Par of the shortest, or 0 if unknown.
	Moves, Par int
	// Stars is from 1 to 3.
	Stars int
	// Hints and ExtraTubes count the help that was taken.
	Hints, ExtraTubes int
	// At is when the level was won. Record fills it in if it is zero.
	At time.Time
}

// Beats reports whether r is the better result: it has more stars, or else
// fewer extra tubes, moves or hints, in that order.
func (r Result) Beats(other Result) bool {
	return cmp.Or(other.Stars-r.Stars, r.ExtraTubes-other.ExtraTubes, r.Moves-other.Moves, r.Hints-other.Hints) < 0
}

// Game is a game in progress.
type Game struct {
	// ID is the board ID of the level's start, before any extra tube.
	ID string
	// Key is the level's built-in name, if it has one, and Name its title.
	Key, Name string
	// Log and Cursor are what [engine.History.Log] returns.
	Log    []engine.Move
	Cursor int
	// Hints and ExtraTubes count the help taken so far.
	Hints, ExtraTubes int
	// ShortTube says that the extra tube holds one unit.
	ShortTube bool
	// At is when the game last changed. SaveGame fills it in if it is zero.
	At time.Time
}

// Begun reports whether the game has been played. One that has not holds only
// the hints that will count against it.
func (g Game) Begun() bool { return len(g.Log) > 0 || g.ExtraTubes > 0 || g.Name != "" || g.Key != "" }

// OwnLevel is a level that the player made or brought.
type OwnLevel struct {
	// ID is the level's board ID, and Name its title.
	ID, Name string
	// Text is the level as a level file.
	Text string
	// At is when it was saved. SaveOwnLevel fills it in if it is zero.
	At time.Time
}
