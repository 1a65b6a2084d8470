// Package guide is the dialogue that leads a player through a Water Sort level on their
// phone. It invites a level, has the player check what was read, and then gives one move
// at a time and asks what each uncovers.
//
// A front end shows a [Guide]'s [Card] and calls its methods, which never wait and which
// return what to tell the player. No sentence names a key or a button. A second front
// end shares the guide through a [Link].
package guide

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/engine/water/mystery"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/puzzles"
)

// Game is the game that the guide knows.
const Game = water.Game

// maxUndo bounds what one player can make a server hold.
const maxUndo = 500

// Guide is one player's dialogue. It stores its level after every change.
type Guide struct {
	// Lang is the player's language, in which a new level's name is kept.
	Lang i18n.Lang

	drafts Drafts
	helped func(levels.Level)

	offer *offer // nil unless a level waits to be checked

	guiding      bool
	now          moment
	undos, redos []moment
	others       []Kept // stored beside this level
	// given is the answer just taken, whose run may grow, and doubted one that the
	// counts speak against. Any change to the notebook clears both.
	given, doubted answer
	turn           int
}

// moment is what undo restores.
type moment struct {
	Kept
	plan Plan
}

// New returns a guide that invites a level. It calls helped for each level that it
// begins on and that could also be played for stars.
func New(drafts Drafts, helped func(levels.Level)) *Guide {
	return &Guide{drafts: drafts, helped: helped}
}

// Step is what the player is to do next.
type Step uint8

// The steps. From Thinking on, there is a level being guided.
const (
	Inviting   Step = iota // bring a level
	Checking               // hold what was read against the phone
	Thinking               // wait for [Guide.Search]
	Pouring                // make the next move
	Answering              // say what appeared
	Restarting             // restart on the phone
	Hopeless               // mend the level, or take the extra help
	Failed                 // have the search tried again
	Won
)

// Step returns what the player is to do next.
func (g *Guide) Step() Step {
	switch {
	case g.offer != nil:
		return Checking
	case !g.guiding:
		return Inviting
	}
	_, planned := g.now.rest()
	switch {
	case g.now.Book.now.Solved():
		return Won
	case g.now.Book.asking() >= 0:
		return Answering
	case !planned:
		return Thinking
	case g.now.plan.err != nil:
		return Failed
	case g.now.plan.advice.Kind == mystery.Restart:
		return Restarting
	case g.now.plan.advice.Kind == mystery.Unsolvable:
		return Hopeless
	}
	return Pouring
}

// Turn changes whenever the same call would mean something else. A front end that may
// lag behind, or repeat itself, acts only on the turn that it showed.
func (g *Guide) Turn() int { return g.turn }

// Next says that the player has done what the step asks, if it asks for no more than that.
func (g *Guide) Next() notice.Notice {
	switch g.Step() {
	case Checking:
		return g.accept()
	case Pouring:
		moves, _ := g.now.rest()
		g.Play(moves[0])
	case Restarting:
		return g.Restart()
	case Failed:
		g.now.plan = Plan{}
		g.turn++
	case Won:
		g.guiding = false
		g.turn++
	}
	return notice.Notice{}
}

// Level returns the level that is being checked or guided, with the moves made.
func (g *Guide) Level() (levels.Level, bool) {
	switch {
	case g.offer != nil:
		return g.offer.level, true
	case g.guiding:
		return g.now.Level(), true
	}
	return levels.Level{}, false
}

// Position returns the board to show, or nil. It is the same value until the board changes.
func (g *Guide) Position() engine.Position {
	switch {
	case g.offer != nil:
		return g.offer.shown
	case g.guiding:
		return g.now.Book.now
	}
	return nil
}

// Unfinished reports whether a level is being guided that has yet to be won.
func (g *Guide) Unfinished() bool { return g.guiding && !g.now.Book.now.Solved() }

// CanPlay reports whether the player may now report a move, or the extra help.
func (g *Guide) CanPlay() bool {
	step := g.Step()
	return step >= Thinking && step != Answering && step != Won
}

// CanGoBack reports whether this attempt has a move to take back.
func (g *Guide) CanGoBack() bool { return g.Step() >= Thinking && len(g.now.Book.made) > 0 }

// Play follows moves that the player made, advised or not. It leaves out illegal ones.
func (g *Guide) Play(moves ...engine.Move) {
	for _, move := range moves {
		if !g.CanPlay() {
			return
		}
		if book, err := g.now.Book.replay(append(g.now.Book.made, move)); err == nil {
			g.change(book)
		}
	}
}

// PlayTubes follows a pour between two tubes, numbered from 1, or says why it cannot be made.
func (g *Guide) PlayTubes(from, to int) notice.Notice {
	before := g.turn
	if from > 0 && to > 0 {
		g.Play(water.Pour{From: from - 1, To: to - 1}.Move())
	}
	if g.turn == before {
		return notice.Say(notice.Warn, "Tube %d cannot be poured into tube %d here.", from, to)
	}
	return notice.Notice{}
}

// TakeExtra follows a player who has taken the game's extra help, or its small form.
func (g *Guide) TakeExtra(small bool) {
	if !g.CanPlay() {
		return
	}
	wider, ok := puzzles.Of(Game).Extra(g.now.Book.told, small)
	if book, err := open(wider, g.now.Book.made); ok && err == nil {
		g.change(book)
	}
}

// Restart goes back to the start, and keeps all that was uncovered.
func (g *Guide) Restart() notice.Notice {
	if !g.CanGoBack() {
		return notice.Notice{}
	}
	g.change(g.now.Book.rewind(0))
	return notice.Say(notice.Quiet, "Back at the start. What you uncovered is shown here, though your phone may hide it again.")
}

// Back takes back a move, and keeps what it uncovered.
func (g *Guide) Back() notice.Notice {
	if !g.CanGoBack() {
		return notice.Say(notice.Quiet, "Nothing to undo.")
	}
	made := g.now.Book.made
	g.change(g.now.Book.rewind(len(made) - 1))
	return notice.Say(notice.Quiet, "Taken back: %s.", puzzles.Tell(g.now.Book.now, made[len(made)-1]))
}

// Undo takes back anything, answers too. The moves of an earlier visit go one by one.
func (g *Guide) Undo() notice.Notice {
	if g.travel(&g.undos, &g.redos) {
		return notice.Notice{}
	}
	redos := g.redos
	said := g.Back()
	if g.Step() >= Thinking {
		g.undos, g.redos = nil, append(redos, g.undos...) // it was an undo, so it is redone
	}
	return said
}

// Redo brings back what was undone.
func (g *Guide) Redo() notice.Notice {
	if g.travel(&g.redos, &g.undos) {
		return notice.Notice{}
	}
	return notice.Say(notice.Quiet, "Nothing to redo.")
}

// travel takes the present from one stack, if it can, and puts the old one on the other.
func (g *Guide) travel(from, to *[]moment) bool {
	last := len(*from) - 1
	if last < 0 || g.Step() < Thinking {
		return false
	}
	*to = append(*to, g.now)
	g.show((*from)[last])
	*from = (*from)[:last]
	return true
}

// change moves on to another notebook, undoably.
func (g *Guide) change(book notebook) {
	g.undos, g.redos = append(g.undos[max(len(g.undos)-maxUndo, 0):], g.now), nil
	next := g.now
	next.Book = book
	g.show(next)
}

// show makes a moment the present one, and stores it.
func (g *Guide) show(next moment) {
	g.guiding, g.now, g.given, g.doubted = true, next, answer{}, answer{}
	g.turn++
	save(g.drafts, slices.Concat([]Kept{next.Kept}, g.others))
}
