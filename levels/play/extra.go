package play

import (
	"puzzlescope/levels/notice"
	"puzzlescope/levels/puzzles"
)

// CanTakeExtra reports whether the game has extra help that is still on offer.
func (g *Game) CanTakeExtra() bool {
	_, ok := puzzles.For(g.original.Start).Extra(g.original.Start, false)
	return ok && g.Extras == 0 && !g.Solved()
}

// TakeExtra takes the extra help, or its small form.
func (g *Game) TakeExtra(small bool) {
	game := puzzles.For(g.original.Start)
	name := game.ExtraName
	if small {
		name = game.SmallExtraName
	}
	if g.CanTakeExtra() && g.setExtras(1, small) {
		g.Notice = notice.Say(notice.Quiet, "Taken: %s. The result will say so.", name)
	}
}

// GiveBackExtra gives the extra help back, unless the moves made have used it.
func (g *Game) GiveBackExtra() bool { return g.setExtras(0, false) }

func (g *Game) setExtras(n int, small bool) bool {
	saved := g.Saved()
	saved.Extras, saved.SmallExtra = n, small
	err := g.restore(saved)
	if err != nil { // undone moves and earlier attempts may have used the help where this one has not
		saved.Log, saved.Cursor = g.Level.Moves, len(g.Level.Moves)
		err = g.restore(saved)
	}
	return g.keepIf(err == nil)
}
