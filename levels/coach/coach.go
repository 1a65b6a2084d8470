// Package coach explains solutions and mistakes, for any game. Every sentence is computed
// from the positions, or from the distances that package review proves. A game's
// [puzzle.Reasons] has the first word, and this package says what is left.
package coach

import (
	"context"

	"puzzlescope/engine"
	"puzzlescope/engine/review"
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

func (silent) Chapters(puzzle.Way) []puzzle.Chapter             { return nil }
func (silent) Purposes(w puzzle.Way) []i18n.Phrase              { return make([]i18n.Phrase, len(w.Moves)) }
func (silent) Flaw(context.Context, puzzle.Mistake) i18n.Phrase { return nil }
func (silent) Subject(engine.Position, engine.Move) i18n.Phrase { return nil }
func (silent) Strain(_ engine.Position, _, _ engine.Move) int   { return 0 }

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
	return Hint{Chapters(w)[0].Title, reasonsFor(w.Positions[0]).Subject(w.Positions[0], w.Moves[0]), Purposes(w)[0]}
}

// Purposes says what each move of a solution achieves, in a clause with no subject.
func Purposes(w puzzle.Way) []i18n.Phrase {
	purposes := reasonsFor(w.Positions[0]).Purposes(w)
	for i, purpose := range purposes {
		switch left := len(w.Moves) - i - 1; {
		case purpose != nil:
		case left == 0:
			purposes[i] = i18n.Text("reaches the goal")
		default:
			purposes[i] = i18n.Text("leaves %s to go", length(w.Positions[0], left))
		}
	}
	return purposes
}

// Chapters cuts a solution into a handful of parts, with no two titles alike.
func Chapters(w puzzle.Way) []puzzle.Chapter {
	if len(w.Moves) == 0 {
		return nil
	}
	if chapters := reasonsFor(w.Positions[0]).Chapters(w); chapters != nil {
		return chapters
	}
	return []puzzle.Chapter{{To: len(w.Moves), Title: i18n.Text("reach the goal")}}
}

func length(p engine.Position, n int) i18n.Phrase {
	return i18n.Func(func(lang i18n.Lang) string { return puzzles.Length(lang, p, n) })
}

// Critique says why a move is a mistake.
type Critique struct {
	// Better is a cheapest solution from before the move, and Purpose what its first move
	// achieves, in a clause with no subject.
	Better  puzzle.Way
	Purpose i18n.Phrase
	// Why is whole sentences: what is wrong with the move, and what it costs.
	Why i18n.Phrase
	// Line goes on from after the move: a cheapest solution or, if it loses, a way to a
	// dead end.
	Line puzzle.Way
	// Plain says that Why names a flaw. If it does not, Line is what shows it.
	Plain bool
}

// Criticise explains a move from a position. It reports false unless the move is proven a
// mistake, and a better one is found within the limits.
func Criticise(ctx context.Context, j *review.Judge, before engine.Position, played review.Choice) (Critique, bool) {
	if !played.Verdict().Mistake() {
		return Critique{}, false
	}
	better, ok := j.Line(ctx, before)
	if !ok || len(better) == 0 {
		return Critique{}, false
	}
	after, _ := j.Line(ctx, played.Position)
	c := Critique{Better: puzzle.NewWay(before, better), Line: puzzle.NewWay(played.Position, after)}
	c.Purpose = Purposes(c.Better)[0]
	c.Why = i18n.Text("After it there is no way to win.")
	if played.After.Winnable {
		c.Why = i18n.Text("It costs %s more.", length(before, played.Extra()))
	}
	return c, true
}
