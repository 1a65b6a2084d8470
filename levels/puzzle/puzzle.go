// Package puzzle says what the program needs of a game beside its rule book. Each game
// fills in a [Descriptor] in its own folder, and package puzzles lists them.
package puzzle

import (
	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// Descriptor is all that the program knows of a game beside its rule book.
type Descriptor struct {
	Game engine.Game
	// Aliases are the game's other names in a "game:" header, without spaces.
	Aliases []string
	// Rules has the default first. They begin with different letters, since a
	// board ID keeps only the first.
	Rules []engine.Rule
	// Mystery is nil unless a level can hide parts of itself from the player.
	Mystery Mystery
	// Rearranges says whether [engine.Hardest] takes its levels.
	Rearranges bool
	// Teaching says that its levels are there to show searches, and are offered with the lessons.
	Teaching bool

	Kind
	// KindOf is for a game whose levels are not all spoken of alike. It may be nil.
	KindOf func(engine.Position) Kind
	// RuleName names a rule in a word or two.
	RuleName func(engine.Rule) i18n.Msg
	// Summary gives a level's dimensions: "12 colours, 14 tubes".
	Summary func(i18n.Lang, engine.Position) string
	// Words puts a move from a position in a sentence with no full stop.
	Words func(lang i18n.Lang, before engine.Position, move engine.Move) string
	// Spell, unless it is nil, turns the words of a typed list into moves, where those differ.
	Spell func(start engine.Position, words []engine.Move) []engine.Move
	// Reasons is nil for a game that has nothing special to say of its moves.
	Reasons Reasons

	// ExtraName names the help that a stuck player may take, such as one more tube, and
	// AddExtra gives it. A game that has none leaves them out.
	ExtraName, SmallExtraName i18n.Msg
	AddExtra                  func(p engine.Position, small bool) (engine.Position, error)

	Format Format
	// Generator is nil for a game that has none.
	Generator *Generator
	// Student is nil for a game that students' programs cannot search.
	Student StudentForm
}

// Extra returns a position with the game's extra help, or with its small form. Moves
// that were legal without it stay legal.
func (d *Descriptor) Extra(p engine.Position, small bool) (engine.Position, bool) {
	if d.AddExtra != nil {
		if helped, err := d.AddExtra(p, small); err == nil {
			return helped, true
		}
	}
	return p, false
}

// Kind is how a game, or a branch of its family, is spoken of.
type Kind struct {
	// Title names it, and HowToPlay explains it in a line.
	Title, HowToPlay i18n.Msg
	// Steps is the rule, if any, whose moves are called steps.
	Steps engine.Rule
	// Costs says that a level's moves differ in cost, which is then what its rule counts.
	Costs bool
}

// Unit is the plural of what a rule counts.
func (k Kind) Unit(rule engine.Rule) i18n.Msg {
	if k.Costs {
		return "cost##unit"
	}
	if rule == k.Steps {
		return "steps##unit"
	}
	return "moves##unit"
}

// Format reads and writes the board of one game. The name, rule and history of
// a level are the same for every game, and are not its concern.
type Format interface {
	// Syntax lists the headers and the forms that are read.
	Syntax() source.Syntax
	// Version is the oldest version of the formats that can hold a position. Text,
	// Snapshot and ID write that one, so that a board keeps its ID for ever.
	Version(engine.Position) int
	Text(engine.Position) string
	// Snapshot returns a struct whose JSON fields join those of every snapshot.
	Snapshot(engine.Position) any
	ID(engine.Position) string
	ParseID(string) (engine.Position, bool)
}

// Checker is what a [Format] also implements if its forms ask more of a level than
// the rule book does. A board ID that is given as a level is held to the same.
type Checker interface{ Check(engine.Position) error }

// Unseen reports whether a position has parts that nobody has seen. It can then be
// drawn, edited and guided through, but neither played nor searched.
func Unseen(p engine.Position) bool {
	partly, ok := p.(interface{ Hidden() bool })
	return ok && partly.Hidden()
}

// StudentForm is how a student's program sees a game. docs/homework.md fixes it.
type StudentForm interface {
	// Sort returns the one position that stands for all those which differ only in
	// the order of tubes, or of like pieces.
	Sort(engine.Position) engine.Position
	// Fields returns a struct whose JSON fields describe a sorted position.
	Fields(engine.Position) any
	// Estimate is a consistent heuristic that a student could find. It is apart from
	// the engine's bound, so that marks stay the same when that improves.
	Estimate(engine.Position) int
}

// TourForm is a [StudentForm] that can show a program the level itself, so that it
// designs the states.
type TourForm interface {
	// Rows also gives the start's row and column, since a digit there leaves no room for an S.
	Rows(engine.Position) (rows []string, start [2]int)
}
