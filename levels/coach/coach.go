// Package coach explains solutions and mistakes, for any game. Every sentence is computed
// from the positions, or from the distances that package review proves. A game's
// [puzzle.Reasons] has the first word, and this package says what is left.
package coach

import (
	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/puzzles"
)

func reasonsFor(p engine.Position) puzzle.Reasons {
	if reasons := puzzles.For(p).Reasons; reasons != nil {
		return reasons
	}
	return silent{}
}

// silent is the reasons of a game that has none.
type silent struct{}

func (silent) Read(puzzle.Way) puzzle.Reading                   { return silent{} }
func (silent) Flaw(puzzle.Mistake) i18n.Phrase                  { return nil }
func (silent) Doom([]engine.Position) i18n.Phrase               { return nil }
func (silent) Subject(engine.Position, engine.Move) i18n.Phrase { return nil }
func (silent) Strain(_ engine.Position, _, _ engine.Move) int   { return 0 }
func (silent) Landmark(int) int                                 { return 0 }
func (silent) Title(_, _ int) i18n.Phrase                       { return nil }
func (silent) Purpose(int) i18n.Phrase                          { return nil }

// Hint is the first move of a solution, in the steps by which it is given away. The
// phrases are clauses, with no capital or full stop.
type Hint struct {
	// Aim is the present aim, as an order: "free tube 3".
	Aim i18n.Phrase
	// Subject is the piece or tube to pick up. It is nil in a game that has no such thing.
	Subject i18n.Phrase
	// Purpose is what the move achieves: "makes room for Guan Yu".
	Purpose i18n.Phrase
}

// HintFor explains the first move of a solution, which must have one. It does not search,
// and says nothing that needs the solution to be shortest.
func HintFor(w puzzle.Way) Hint {
	story := Tell(w, nil)
	return Hint{story.Chapters[0].Title, reasonsFor(w.Positions[0]).Subject(w.Positions[0], w.Moves[0]), story.Purpose(0)}
}

// Amount words a cost: as so many moves, unless the level's moves differ in cost.
func Amount(p engine.Position, cost int) i18n.Phrase {
	if engine.HasCosts(p) {
		return i18n.Text("a cost of %d", cost)
	}
	return i18n.Func(func(lang i18n.Lang) string { return puzzles.Length(lang, p, cost) })
}
