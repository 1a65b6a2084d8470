package guide

import (
	"cmp"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/water"
)

// offer is a level that the player has yet to hold against the phone.
type offer struct {
	level levels.Level
	book  notebook
	// shown is the level as it was read, with its doubts, but with no more of a
	// mystery than a player would see.
	shown engine.Position
}

// Receive takes a level as news of the one being guided, or else puts it up to be
// checked. Notes are what its reader had to say.
func (g *Guide) Receive(level levels.Level, notes ...i18n.Phrase) notice.Notice {
	if said, same := g.CatchUp(level); same {
		return said
	}
	if err := g.propose(level); err != nil {
		return unusable(err)
	}
	said := notice.Notice{}.Noting(notes...)
	if g.guiding {
		return said.And(notice.Say(notice.Warn, "This does not follow from the level so far. Is it a new one?"))
	}
	return said
}

// Begin guides through a level that the player has already checked.
func (g *Guide) Begin(level levels.Level) notice.Notice {
	if err := g.propose(level); err != nil {
		return unusable(err)
	}
	return g.accept()
}

func unusable(cause error) notice.Notice {
	return notice.Say(notice.Bad, "This level cannot be used: %v", cause)
}

func (g *Guide) propose(level levels.Level) error {
	book, err := openLevel(level)
	if err != nil {
		return err
	}
	g.offer = &offer{level, book, level.Position()}
	g.turn++
	if level.Hidden {
		g.offer.shown = book.now
	}
	return nil
}

// CanDecline reports whether a level is being checked, and there is another to go back to.
func (g *Guide) CanDecline() bool { return g.offer != nil && g.guiding }

// Decline drops the level that is being checked, if it can.
func (g *Guide) Decline() bool {
	if !g.CanDecline() {
		return false
	}
	g.offer = nil
	g.turn++
	return true
}

// accept begins guiding through the level on offer. If it is one that is remembered,
// all that was uncovered of it is taken over.
func (g *Guide) accept() notice.Notice {
	level, book := g.offer.level, g.offer.book
	if err := book.check(); err != nil {
		return notice.Say(notice.Warn, "Mend this first: %v", err)
	}
	if !puzzle.Unseen(level.Start) {
		g.helped(level)
	}
	kept := Remembered(g.drafts)
	for i, earlier := range kept {
		merged, same := earlier.Book.merge(book.now, nil)
		if !same || merged.check() != nil || merged.now.Rule() != book.now.Rule() || len(merged.made) < len(book.made) {
			continue
		}
		g.CarryOn(kept, i)
		g.change(merged)
		if merged.unseen() < book.unseen() {
			return notice.Say(notice.Good, "You have brought this level before, so what you uncovered then is filled in.")
		}
		return notice.Notice{}
	}
	g.CarryOn(slices.Insert(kept, 0, Kept{g.Lang.Either(level.Name, level.Chinese), book}), 0)
	return notice.Notice{}
}

// Remembered returns the levels of this player's that are still to be won, the latest first.
func (g *Guide) Remembered() []Kept { return Remembered(g.drafts) }

// CarryOn guides through one of the levels that are [Remembered].
func (g *Guide) CarryOn(kept []Kept, i int) {
	g.offer, g.undos, g.redos = nil, nil, nil
	g.others = slices.Delete(slices.Clone(kept), i, i+1)
	g.show(moment{Kept: kept[i]})
}

// CatchUp learns from a later picture, and reports whether it is of the level being guided.
func (g *Guide) CatchUp(later levels.Level) (notice.Notice, bool) {
	if !g.guiding || later.Hidden {
		return notice.Notice{}, false
	}
	before := g.now.Book
	planned, _ := g.now.rest()
	merged, same := before.merge(later.Position(), planned)
	if !same {
		return notice.Notice{}, false
	}
	g.Decline()
	if err := merged.check(); err != nil {
		return notice.Say(notice.Warn, "That picture was not taken in, since with it %v.", err), true
	}
	g.change(merged)
	return notice.Say(notice.Good, "Caught up with your phone. Units newly known: %d. If the board differs, undo this.", before.unseen()-merged.unseen()), true
}

// Editable returns what an editor should open on, or nil: the level being checked, for
// [Guide.Begin], or else the start of the one being guided, for [Guide.Mend].
func (g *Guide) Editable() *levels.Level {
	switch {
	case g.offer != nil:
		return &levels.Level{Name: g.offer.level.Name, Chinese: g.offer.level.Chinese, Start: g.offer.shown}
	case g.guiding:
		return &levels.Level{Name: g.now.Name, Start: g.now.Book.told}
	}
	return nil
}

// Mend replaces the start with an edited one, and keeps the moves that still hold.
func (g *Guide) Mend(level levels.Level) notice.Notice {
	book, err := open(level.Start, nil)
	if err != nil {
		return unusable(err)
	}
	var said notice.Notice
	made := g.now.Book.made
	for kept := len(made); kept > 0; kept-- {
		if further, err := book.replay(made[:kept]); err == nil {
			book = further
			break
		}
		said = notice.Say(notice.Warn, "Your move %d cannot be made on this level, so you are back before it. Restart if your phone differs.", kept)
	}
	g.change(book)
	g.now.Name = cmp.Or(level.Name, g.now.Name)
	return said
}

// check reports colours that cannot add up.
func (n notebook) check() error { return water.CheckCounts(n.told) }
