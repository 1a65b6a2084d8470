// Package games lists the games and what may be chosen for each. The reader, the
// generator, the flags and the generator's form all go by it.
package games

import (
	"cmp"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/engine/water"
	"puzzlescope/internal/i18n"
)

// The sizes of a generated level, named as the flags of the gen command are.
const (
	Colours  = "colours"
	Capacity = "capacity"
	Empty    = "empty" // empty tubes

	Rows    = "rows"
	Columns = "columns"
	MinPar  = "min-par" // in moves; 0 leaves the par to the difficulty
)

const (
	// maxColours is how many colours the generator has a name for.
	maxColours = 24
	// maxPar is the par of the longest Klotski level on the traditional board.
	maxPar = 138
)

// Size is one of the numbers that make up the size of a generated level.
type Size struct {
	Name              string
	Label             i18n.Msg
	Min, Max, Default int
}

// Choices is what a level of one game may be.
type Choices struct {
	// Rules has the default first. They begin with different letters, since a
	// board ID keeps only the first.
	Rules []engine.Rule
	Sizes []Size
	// Hidden says whether the game has mystery levels.
	Hidden bool
}

// All lists the games.
func All() []engine.Game { return []engine.Game{water.Game, klotski.Game} }

// ChoicesFor returns a game's choices, with the default sizes for a difficulty.
// An unknown game has none.
func ChoicesFor(game engine.Game, difficulty string) Choices {
	switch game {
	case water.Game:
		colours := cmp.Or(map[string]int{"easy": 5, "hard": 12}[difficulty], 8)
		return Choices{Rules: []engine.Rule{water.RulePour, water.RuleBall}, Hidden: true, Sizes: []Size{
			{Colours, "Colours##number of", 2, maxColours, colours},
			{Capacity, "Capacity", 2, water.MaxCapacity, 4},
			{Empty, "Empty tubes", 1, 6, 2},
		}}
	case klotski.Game:
		return Choices{Rules: []engine.Rule{klotski.RuleMove, klotski.RuleStep}, Sizes: []Size{
			{Rows, "Rows", 3, klotski.MaxSide, 5},
			{Columns, "Columns", 3, klotski.MaxSide, 4},
			{MinPar, "Least par", 0, maxPar, 0},
		}}
	}
	return Choices{}
}

// Rules lists the rules of all games.
func Rules() []engine.Rule {
	var rules []engine.Rule
	for _, game := range All() {
		rules = append(rules, ChoicesFor(game, "").Rules...)
	}
	return rules
}

// Grade names a difficulty, or the lack of one.
func Grade(difficulty string) i18n.Msg {
	names := map[string]i18n.Msg{"easy": "Easy", "medium": "Medium", "hard": "Hard"}
	return cmp.Or(names[difficulty], "Custom")
}
