// Package catalog sets the built-in packs beside a player's progress: what is
// solved, what is under way, and what to play next.
package catalog

import (
	"slices"
	"sync"
	"time"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/lookup"
	"puzzlescope/levels/play"
	"puzzlescope/tui/host"
)

// Pack is a built-in pack with the ID of each level, by which progress is kept.
type Pack struct {
	levels.Pack
	IDs []string
	// Grades holds each level's difficulty, from 1 to [Grades].
	Grades []int
}

// Packs returns the built-in packs, which the caller must not change.
func Packs() []Pack { return packs() }

var packs = sync.OnceValue(func() []Pack {
	var all []Pack
	packs := levels.Packs()
	for _, pack := range packs {
		ids := make([]string, len(pack.Levels))
		for i, level := range pack.Levels {
			ids[i] = ID(level)
		}
		all = append(all, Pack{pack, ids, grade(pack, packs)})
	}
	return all
})

// ID returns the ID of a level's start.
func ID(level levels.Level) string {
	level.Moves = nil
	return levels.ID(level)
}

// Score is how far a player has got with some levels.
type Score struct{ Levels, Solved, Stars int }

// Score adds up a player's results in the pack.
func (p Pack) Score(progress host.Progress) Score {
	score := Score{Levels: len(p.IDs)}
	for _, id := range p.IDs {
		if best, ok := progress.Best(id); ok {
			score.Solved++
			score.Stars += best.Stars
		}
	}
	return score
}

// FirstUnsolved returns the index of the pack's first unsolved level. If there is
// none, it returns 0 and false.
func (p Pack) FirstUnsolved(progress host.Progress) (int, bool) {
	for i, id := range p.IDs {
		if _, solved := progress.Best(id); !solved {
			return i, true
		}
	}
	return 0, false
}

// Suggest returns the first unsolved level of a game, or of any game if that is
// "". If all are solved it returns the first.
func Suggest(progress host.Progress, game engine.Game) levels.Level {
	var first *levels.Level
	for _, pack := range Packs() {
		if game != "" && pack.Game != game {
			continue
		}
		if i, ok := pack.FirstUnsolved(progress); ok {
			return pack.Levels[i]
		}
		if first == nil {
			first = &pack.Levels[0]
		}
	}
	return *first
}

// Showpiece is the level that stands for the other game beside a first Water Sort level.
func Showpiece() levels.Level {
	classic, _ := levels.Builtin("classic")
	return classic
}

// Next returns the level to offer when no game is under way: the first unsolved
// one after the level won last, so a Klotski player is offered Klotski.
func Next(progress host.Progress) levels.Level {
	var last levels.Level
	var at time.Time
	for _, pack := range Packs() {
		for i, id := range pack.IDs {
			if best, ok := progress.Best(id); ok && best.At.After(at) {
				last, at = pack.Levels[i], best.At
			}
		}
	}
	for level, ok := After(last); ok; level, ok = After(level) {
		if _, solved := progress.Best(ID(level)); !solved {
			return level
		}
	}
	return Suggest(progress, "")
}

// Place returns a built-in level's pack, and its index there.
func Place(level levels.Level) (Pack, int, bool) {
	for _, pack := range Packs() {
		if i := slices.IndexFunc(pack.Levels, func(l levels.Level) bool { return l.Key == level.Key }); i >= 0 {
			return pack, i, true
		}
	}
	return Pack{}, 0, false
}

// After returns the level that follows a built-in one: the next in its pack, or
// the first of its game's next pack.
func After(level levels.Level) (levels.Level, bool) {
	if level.Key == "" {
		return levels.Level{}, false
	}
	passed := false
	for _, pack := range Packs() {
		for _, other := range pack.Levels {
			if passed && pack.Game == level.Start.Game() {
				return other, true
			}
			passed = passed || other.Key == level.Key
		}
	}
	return levels.Level{}, false
}

// LevelOf returns the level that a saved game was begun on.
func LevelOf(game play.Saved) (levels.Level, error) {
	level, err := levels.ParseID(game.ID)
	if err != nil {
		return level, err
	}
	level.Name = game.Name
	return lookup.PreferBuiltin(level, game.Key, game.ID), nil
}

// Latest returns the level of the game that was last played and not finished.
func Latest(progress host.Progress) (levels.Level, bool) {
	for _, game := range progress.Games() {
		if level, err := LevelOf(game); err == nil {
			return level, true
		}
	}
	return levels.Level{}, false
}

// Pick returns the level given, or if that is nil the one to carry on with.
func Pick(progress host.Progress, given *levels.Level) levels.Level {
	if given != nil {
		return *given
	}
	if level, ok := Latest(progress); ok {
		return level
	}
	return Next(progress)
}
