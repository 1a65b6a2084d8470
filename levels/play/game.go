// Package play is what a game is, apart from how it is shown: moves and undo, the
// extra help, hints, pars and stars, and the saving of all these.
//
// Nothing here waits. What takes a search is handed out as a [Search], for the front
// end to run within its budget and to bring back.
package play

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/notice"
)

// Game is one player's attempt at a level. It saves itself after every change.
type Game struct {
	State
	// Lang is the player's language. Only one of a level's names is saved: the one they saw.
	Lang i18n.Lang

	store      Store
	id         string
	original   levels.Level // without moves or extra help
	history    *engine.History
	smallExtra bool
	sight      sight
	plan       plan
}

// Open takes up a level where its saved game left off, or after the level's own moves
// if it has any.
func Open(store Store, level levels.Level, lang i18n.Lang) *Game {
	moves := level.Moves
	level.Moves = nil
	g := &Game{Lang: lang, store: store, id: levels.ID(level), original: level, history: engine.NewHistory(level.Start)}
	if moves, known := level.Par[level.Start.Rule()]; known {
		g.Par = Par{Proven, moves}
	}
	var welcome notice.Notice
	if saved, ok := store.Game(g.id); ok {
		if err := g.restore(saved); err != nil {
			welcome = notice.Say(notice.Warn, "The saved game does not replay, so this one is new: %v", err)
		} else if len(moves) == 0 && len(g.history.Moves()) > 0 {
			welcome = notice.Say(notice.Quiet, "Carrying on where you left off; %s restarts.", keymap.Restart)
		}
	}
	if len(moves) > 0 {
		g.follow(moves)
	}
	g.refresh()
	g.Notice = welcome
	return g
}

// ID is the board ID under which the game is saved.
func (g *Game) ID() string { return g.id }

// Original is the level without moves or extra help.
func (g *Game) Original() levels.Level { return g.original }

// Play makes moves. It stops at an illegal one, and at the win, which a drag can go through.
func (g *Game) Play(moves ...engine.Move) bool {
	made := false
	for _, move := range moves {
		if g.history.Position().Solved() || g.history.Play(move) != nil {
			break
		}
		made = true
	}
	return g.keepIf(made)
}

// Undo takes back a move or a restart, if there is one.
func (g *Game) Undo() bool { return g.keepIf(g.history.Undo()) }

// Redo makes again what was undone, if anything was.
func (g *Game) Redo() bool { return g.keepIf(g.history.Redo()) }

// Restart goes back to the start, unless the game is there. It can be undone.
func (g *Game) Restart() bool {
	if !g.keepIf(g.history.Restart()) {
		return false
	}
	g.Notice = notice.Say(notice.Quiet, "Restarted; %s takes that back.", keymap.Undo)
	return true
}

// Retry begins a won level anew.
func (g *Game) Retry() {
	g.history, g.sight = engine.NewHistory(g.original.Start), sight{}
	g.Hints, g.Extras, g.smallExtra, g.plan = 0, 0, false, plan{}
	g.addHints(0)
	g.refresh()
}

// TakeOver goes on from moves that a solver showed, which count as so many hints.
func (g *Game) TakeOver(moves []engine.Move, hints int) {
	g.follow(moves)
	g.addHints(hints)
	g.keepIf(true)
}

// follow makes moves the current attempt. An attempt that they do not continue is
// restarted rather than dropped, so undo can still reach it.
func (g *Game) follow(moves []engine.Move) {
	if made := g.history.Moves(); len(made) <= len(moves) && slices.Equal(made, moves[:len(made)]) {
		moves = moves[len(made):]
	} else {
		g.history.Restart()
	}
	for _, move := range moves {
		if g.history.Play(move) != nil {
			return
		}
	}
}

// keepIf follows up what the player did, if that changed the game.
func (g *Game) keepIf(changed bool) bool {
	if changed {
		g.refresh()
		g.save()
	}
	return changed
}

// refresh brings the state up to date with the history.
func (g *Game) refresh() {
	g.Level, g.Frames = g.original, g.history.Positions()
	g.Level.Start, g.Level.Moves = g.history.Start(), g.history.Moves()
	if g.Extras > 0 {
		g.Level.Key, g.Level.Par = "", nil
	}
	g.Count = g.Level.Start.Tally(g.Level.Moves)[0].Moves
	g.Stuck = !g.Solved() && engine.Stuck(g.Position())
	g.Best, _ = g.store.Best(g.id)
	g.Notice, g.Told, g.Hint, g.WayBack = notice.Notice{}, 0, "", 0
	if g.Level.Hidden && g.sight.look(g.original.Start, g.Frames) && g.plan.Chance < 1 {
		g.plan = plan{} // it was made without knowing this
	}
}
