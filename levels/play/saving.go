package play

import (
	"cmp"
	"slices"

	"puzzlescope/engine"
)

// Rejoin takes in what was saved while the level was also open elsewhere, and reports
// whether the history changed. The board stays as it is, and undo reaches the other
// game, which the next move would otherwise overwrite.
func (g *Game) Rejoin() bool {
	other, ok := g.store.Game(g.id)
	if !ok || g.Solved() {
		return false
	}
	g.addHints(0)
	own := g.Saved()
	other.Hints = own.Hints
	if own.Extras > 0 { // the moves may need it
		other.Extras, other.SmallExtra = max(other.Extras, own.Extras), own.SmallExtra
	}
	same := slices.Equal(other.Log, own.Log) && other.Extras == own.Extras
	if same || !other.Begun() || g.restore(other) != nil {
		return false
	}
	g.follow(g.Level.Moves)
	g.refresh()
	return true
}

// Saved is the game in the form in which it is stored.
func (g *Game) Saved() Saved {
	level := g.original
	saved := Saved{ID: g.id, Key: level.Key, Name: cmp.Or(level.Name, level.Chinese), Hints: g.Hints, Extras: g.Extras, SmallExtra: g.smallExtra}
	if level.Key == "" { // a built-in level gets both its names back by its key
		saved.Name = g.Lang.Either(level.Name, level.Chinese)
	}
	saved.Log, saved.Cursor = g.history.Log()
	return saved
}

// restore makes the game a saved one, or leaves it alone if that does not replay.
func (g *Game) restore(saved Saved) error {
	history, err := engine.ResumeHistory(saved.Start(g.original.Start), saved.Log, saved.Cursor)
	if err == nil {
		g.history, g.plan = history, plan{}
		g.Hints, g.Extras, g.smallExtra = saved.Hints, saved.Extras, saved.SmallExtra
	}
	return err
}

func (g *Game) save() {
	g.Touched = true
	g.addHints(0)
	if g.Solved() {
		g.record()
		g.store.DeleteGame(g.id)
	} else {
		g.store.SaveGame(g.Saved())
	}
}

func (g *Game) record() {
	win := g.Result()
	win.ID, win.Name = g.id, cmp.Or(g.original.Name, g.original.Chinese)
	if witness, ok := g.store.(Witness); ok {
		witness.Witness(win, g.Saved())
	} else {
		g.store.Record(win)
	}
}

// addHints counts n hints on top of all that the saved game has, since other
// screens and windows add theirs there.
func (g *Game) addHints(n int) {
	saved, _ := g.store.Game(g.id)
	g.Hints = max(g.Hints, saved.Hints) + n
}

// CountHelp adds a hint to a level's saved game, for a look at its solution elsewhere.
func CountHelp(store Store, id string) {
	saved, _ := store.Game(id)
	saved.ID, saved.Hints = id, saved.Hints+1
	store.SaveGame(saved)
}
