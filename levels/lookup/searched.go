package lookup

import (
	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/puzzles"
)

// Searched is a level's position as its board ID gives it. The order of a search
// follows the numbering of the colours, which moves leave as it was and an ID makes
// afresh. So that one board has one set of counts, every search that reports them
// starts from here.
func Searched(l levels.Level) engine.Position {
	if read, err := levels.RestoreID(levels.ID(l)); err == nil {
		return puzzles.KeepLook(read.Start, l.Position())
	}
	return l.Position()
}
