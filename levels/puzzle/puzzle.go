// Package puzzle describes each game once: its rules, file format
// and generator. The reader, the screens and the command line all go by these
// descriptors, and never ask which game they have.
package puzzle

import (
	"slices"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/levels/source"
)

// All lists the games in the order in which to offer them.
func All() []*Descriptor { return []*Descriptor{waterSort, slidingBlocks} }

// Descriptor is all that the program knows of a game beside its rule book.
type Descriptor struct {
	Game engine.Game
	// Aliases are the game's other names in a "game:" header, without spaces.
	Aliases []string
	// Rules has the default first. They begin with different letters, since a
	// board ID keeps only the first.
	Rules []engine.Rule
	// Mystery says whether a level can hide parts of itself from the player.
	Mystery bool
	// Rearranges says whether [engine.Hardest] takes its levels.
	Rearranges bool

	Format Format
	// Generator is nil for a game that has none.
	Generator *Generator
	// Student is nil for a game that students' programs cannot search.
	Student StudentForm
}

// Format reads and writes the board of one game. The name, rule and history of
// a level are the same for every game, and are not its concern.
type Format interface {
	Headers() []string
	Read(*source.Document) (source.Reading, error)
	// Version is the oldest version of the formats that can hold a position. Text,
	// Snapshot and ID write that one, so that a board keeps its ID for ever.
	Version(engine.Position) int
	Text(engine.Position) string
	// Snapshot returns a struct whose JSON fields join those of every snapshot.
	Snapshot(engine.Position) any
	ID(engine.Position) string
	ParseID(string) (engine.Position, bool)
}

// Of returns a game's descriptor, or nil if there is no such game.
func Of(game engine.Game) *Descriptor {
	for _, d := range All() {
		if d.Game == game {
			return d
		}
	}
	return nil
}

// For returns the descriptor of a position's game.
func For(p engine.Position) *Descriptor { return Of(p.Game()) }

// Unseen reports whether a position has parts that nobody has seen. It can then be
// drawn, edited and guided through, but neither played nor searched.
func Unseen(p engine.Position) bool {
	partly, ok := p.(interface{ Hidden() bool })
	return ok && partly.Hidden()
}

// Called finds a game by any of its names, in any case, or returns nil.
func Called(name string) *Descriptor {
	name = source.Squeeze(name)
	for _, d := range All() {
		if slices.ContainsFunc(d.Aliases, func(alias string) bool { return strings.HasPrefix(name, alias) }) {
			return d
		}
	}
	return Of(engine.Game(name))
}

// Games names every game.
func Games() []engine.Game { return gamesWith(func(*Descriptor) bool { return true }) }

// Generated names the games that have a generator.
func Generated() []engine.Game {
	return gamesWith(func(d *Descriptor) bool { return d.Generator != nil })
}

func gamesWith(has func(*Descriptor) bool) []engine.Game {
	var games []engine.Game
	for _, d := range All() {
		if has(d) {
			games = append(games, d.Game)
		}
	}
	return games
}

// Rules lists the rules of all games.
func Rules() []engine.Rule {
	var rules []engine.Rule
	for _, d := range All() {
		rules = append(rules, d.Rules...)
	}
	return rules
}
