package play

import (
	"cmp"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/play"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/water/mystery"
	"puzzlescope/tui/internal/catalog"
)

// game is one player's attempt at a level, apart from how it is shown.
type game struct {
	*engine.History
	level  levels.Level // without moves or extra help
	id     string
	hints  int
	extras int
	short  bool // the extra help is in its small form
	sight  mystery.Sight
}

func newGame(level levels.Level) *game {
	level.Moves = nil
	return &game{History: engine.NewHistory(level.Start), level: level, id: levels.ID(level)}
}

// record is the game in the form in which it is saved.
func (g *game) record() play.Saved {
	log, cursor := g.Log()
	return play.Saved{
		ID: g.id, Key: g.level.Key, Name: cmp.Or(g.level.Name, g.level.Chinese),
		Log: log, Cursor: cursor, Hints: g.hints, Extras: g.extras, SmallExtra: g.short,
	}
}

// restore makes the game a saved one, or leaves it alone if that does not replay.
func (g *game) restore(saved play.Saved) error {
	history, err := catalog.History(g.level.Start, saved)
	if err == nil {
		g.History, g.hints, g.extras, g.short = history, saved.Hints, saved.Extras, saved.SmallExtra
	}
	return err
}

// follow makes moves the current attempt. An attempt that they do not continue is
// restarted rather than dropped, so undo can still reach it.
func (g *game) follow(moves []engine.Move) {
	if made := g.Moves(); len(made) <= len(moves) && slices.Equal(made, moves[:len(made)]) {
		moves = moves[len(made):]
	} else {
		g.Restart()
	}
	for _, move := range moves {
		if g.Play(move) != nil {
			return
		}
	}
}

// absorb takes in what was saved while the level was also open on another screen,
// and reports whether there was anything. The board stays as it is, and undo
// reaches the other game, which the next move would otherwise overwrite.
func (g *game) absorb(saved play.Saved) bool {
	moves, own := g.Moves(), g.record()
	if own.Extras > 0 { // the moves may need it
		saved.Extras, saved.SmallExtra = max(saved.Extras, own.Extras), own.SmallExtra
	}
	saved.Hints = max(saved.Hints, own.Hints)
	same := slices.Equal(saved.Log, own.Log) && saved.Extras == own.Extras
	if same || !saved.Begun() || g.restore(saved) != nil {
		return false
	}
	g.follow(moves)
	return true
}

// canTakeExtra reports whether the game's extra help is still on offer.
func (g *game) canTakeExtra() bool {
	if g.extras > 0 {
		return false
	}
	_, ok := puzzles.For(g.Start()).Extra(g.Start(), false)
	return ok
}

// setExtras takes or gives back the extra help, and reports whether the moves made
// allow that.
func (g *game) setExtras(n int, short bool) bool {
	saved := g.record()
	saved.Extras, saved.SmallExtra = n, short
	if g.restore(saved) == nil {
		return true
	}
	// Undone moves and earlier attempts may have used the help where this one has not.
	saved.Log = g.Moves()
	saved.Cursor = len(saved.Log)
	return g.restore(saved) == nil
}

// snapshot is the level as it stands. With extra help it is no longer the
// built-in level, and that level's par does not hold for it.
func (g *game) snapshot() levels.Level {
	level := g.level
	level.Start, level.Moves = g.Start(), g.Moves()
	if g.extras > 0 {
		level.Key, level.Par = "", nil
	}
	return level
}

// result is the game as a win.
func (g *game) result(p par) play.Result {
	saved := g.record()
	r := play.Result{ID: g.id, Name: saved.Name, Moves: g.Start().Tally(g.Moves())[0].Moves, Hints: g.hints, Extras: g.extras}
	if p.state == proven {
		r.Par = p.moves
	}
	r.Stars = stars(r, p.moves)
	return r
}

// stars rates a win against the shortest solution known, which is 0 if none is.
func stars(r play.Result, shortest int) int {
	switch {
	case r.Extras > 0:
		return 1
	case r.Moves <= shortest && r.Hints == 0:
		return 3
	case r.Moves+r.Hints <= shortest+(shortest+1)/2:
		return 2
	}
	return 1
}
