// Package catalog sets the built-in packs beside a player's progress: what is
// solved, what is under way, and what to play next.
package catalog

import (
	"slices"
	"sync"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/lookup"
	"puzzlescope/levels/play"
)

// Entry is a built-in level in its place.
type Entry struct {
	levels.Level
	// ID is that of its start, by which progress is kept.
	ID   string
	Pack *levels.Pack
	// Number is its place in the pack, from 1, and Grade its difficulty, from 1 to [Grades].
	Number, Grade int
}

// List is built-in levels in their order. The caller must not change one.
type List []Entry

// All lists every built-in level, pack by pack.
var All = sync.OnceValue(func() (all List) {
	packs := levels.Packs()
	for _, pack := range packs {
		for i, grade := range grades(pack, packs) {
			all = append(all, Entry{pack.Levels[i], ID(pack.Levels[i]), &pack, i + 1, grade})
		}
	}
	return all
})

// ID returns the ID of a level's start.
func ID(level levels.Level) string {
	level.Moves = nil
	return levels.ID(level)
}

// Of returns the levels of one game.
func (l List) Of(game engine.Game) List {
	return slices.DeleteFunc(slices.Clone(l), func(e Entry) bool { return e.Pack.Game != game })
}

// Packs divides the list by pack.
func (l List) Packs() (packs []List) {
	for ; len(l) > 0; l = l[len(l[0].Pack.Levels):] {
		packs = append(packs, l[:len(l[0].Pack.Levels)])
	}
	return packs
}

// From returns a level and those after it, or nothing if it is not in the list.
func (l List) From(level levels.Level) List {
	if i := slices.IndexFunc(l, func(e Entry) bool { return e.Key == level.Key }); i >= 0 {
		return l[i:]
	}
	return nil
}

// Traditional reports whether a level is one of the old Chinese layouts, which keep their
// own names and ornament in any language.
func Traditional(level levels.Level) bool {
	rest := All().From(level)
	return rest != nil && (rest[0].Pack.Key == "three-kingdoms" || rest[0].Pack.Key == "traditional")
}

// Score is how far a player has got with some levels.
type Score struct{ Levels, Solved, Stars int }

// Score adds up a player's results.
func (l List) Score(store play.Store) Score {
	score := Score{Levels: len(l)}
	for _, e := range l {
		if best, ok := store.Best(e.ID); ok {
			score.Solved++
			score.Stars += best.Stars
		}
	}
	return score
}

// Suggest returns the first level that is unsolved, or else the first.
func (l List) Suggest(store play.Store) Entry {
	for _, e := range l {
		if _, solved := store.Best(e.ID); !solved {
			return e
		}
	}
	return l[0]
}

// After returns the built-in level of the same game that follows one, or nil.
func After(level levels.Level) *levels.Level {
	if rest := All().From(level).Of(level.Start.Game()); len(rest) > 1 {
		return &rest[1].Level
	}
	return nil
}

// Next returns the level to offer when no game is under way: a [Leap] from the level
// won last, or the first unsolved one after it, so a Klotski player is offered Klotski.
func Next(store play.Store) levels.Level {
	var last Entry
	var win play.Result
	for _, e := range All() {
		if best, ok := store.Best(e.ID); ok && best.At.After(win.At) {
			last, win = e, best
		}
	}
	if win.At.IsZero() {
		return All().Suggest(store).Level
	}
	if landing := Leap(store, last.Level, win); landing != nil {
		return landing.Level
	}
	return slices.Concat(All().From(last.Level).Of(last.Pack.Game), All()).Suggest(store).Level
}

// LevelOf returns the level that a saved game was begun on.
func LevelOf(game play.Saved) (levels.Level, error) {
	level, err := levels.RestoreID(game.ID)
	if err != nil {
		return level, err
	}
	level.Name = game.Name
	return lookup.PreferBuiltin(level, game.Key, game.ID), nil
}

// Pick returns the level given or, if that is nil, the one to carry on with: that of the
// last unfinished game, in which case begun is true, or else the next.
func Pick(store play.Store, given *levels.Level) (level levels.Level, begun bool) {
	if given != nil {
		return *given, false
	}
	for _, game := range store.Games() {
		if level, err := LevelOf(game); err == nil {
			return level, true
		}
	}
	return Next(store), false
}
