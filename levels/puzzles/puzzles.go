// Package puzzles lists the games. The reader, the screens and the command line all go
// by their descriptors, and never ask which game they have.
package puzzles

import (
	"slices"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/klotski"
	"puzzlescope/levels/maze"
	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/source"
	"puzzlescope/levels/water"
)

// All lists the games in the order in which to offer them.
func All() []*puzzle.Descriptor {
	return []*puzzle.Descriptor{water.Puzzle, klotski.Puzzle, maze.Maze, maze.Graph}
}

// Of returns a game's descriptor, or nil if there is no such game.
func Of(game engine.Game) *puzzle.Descriptor {
	for _, d := range All() {
		if d.Game == game {
			return d
		}
	}
	return nil
}

// For returns the descriptor of a position's game.
func For(p engine.Position) *puzzle.Descriptor { return Of(p.Game()) }

// Called finds a game by any of its names, in any case, or returns nil.
func Called(name string) *puzzle.Descriptor {
	name = source.Squeeze(name)
	for _, d := range All() {
		if slices.ContainsFunc(d.Aliases, func(alias string) bool { return strings.HasPrefix(name, alias) }) {
			return d
		}
	}
	return Of(engine.Game(name))
}

// Games names every game.
func Games() []engine.Game { return gamesWith(func(*puzzle.Descriptor) bool { return true }) }

// Played names the games that are offered for play, and not for teaching.
func Played() []engine.Game { return gamesWith(func(d *puzzle.Descriptor) bool { return !d.Teaching }) }

// Generated names the games that have a generator.
func Generated() []engine.Game {
	return gamesWith(func(d *puzzle.Descriptor) bool { return d.Generator != nil })
}

func gamesWith(has func(*puzzle.Descriptor) bool) []engine.Game {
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
	return slices.Compact(rules)
}

// KindOf returns the words that suit a position.
func KindOf(p engine.Position) puzzle.Kind {
	d := For(p)
	kind := d.Kind
	if d.KindOf != nil {
		kind = d.KindOf(p)
	}
	kind.Costs = engine.HasCosts(p)
	return kind
}

// Length writes a number of moves in the unit of a position's rule, or their cost if that differs.
func Length(lang i18n.Lang, p engine.Position, n int) string {
	if engine.HasCosts(p) {
		return lang.T("cost %d##length", n)
	}
	if KindOf(p).Steps == p.Rule() {
		return lang.N(n, "%d step##length", "%d steps##length", n)
	}
	return lang.N(n, "%d move##length", "%d moves##length", n)
}

// Tell is a move from a position, for use in a sentence.
func Tell(before engine.Position, move engine.Move) i18n.Phrase {
	return i18n.Func(func(lang i18n.Lang) string { return For(before).Words(lang, before, move) })
}
