package catalog

import (
	"slices"

	"puzzlescope/levels"
	"puzzlescope/levels/play"
)

// landings are where a good player sets foot among the first Water Sort levels. Each has
// one spare tube, so it can be lost. Those between can nearly all be won without thought.
var landings = [...]string{"water-2", "water-8", "water-13", "water-20"}

// Leap returns the level that a win leads to past some easier ones, or nil. It takes three
// stars, and a landing that is still unsolved.
func Leap(store play.Store, won levels.Level, result play.Result) *Entry {
	rest := All().From(won)
	if result.Stars < 3 || rest == nil || rest[0].Pack.Key != "water" {
		return nil
	}
	i := slices.IndexFunc(rest[1:], func(e Entry) bool { return slices.Contains(landings[:], e.Key) })
	if i < 1 {
		return nil
	}
	landing := &rest[1+i]
	if _, solved := store.Best(landing.ID); solved {
		return nil
	}
	return landing
}
