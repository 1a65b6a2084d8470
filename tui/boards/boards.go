// Package boards lists each game's board and editor, so that no screen asks which
// game it has.
package boards

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/levels/puzzle"
	"puzzlescope/tui/board"
	klotskiview "puzzlescope/tui/klotski"
	waterview "puzzlescope/tui/water"
)

// Board is a game with its looks.
type Board struct {
	*puzzle.Descriptor
	board.View
	// Editor is nil for a game that has none.
	Editor board.Editor
	// viewOf is for a game whose levels are not all spoken of alike. It may be nil.
	viewOf func(engine.Position) board.View
}

// Of returns a game's board, or nil if there is no such game.
func Of(game engine.Game) *Board {
	switch game {
	case water.Game:
		return &Board{puzzle.Of(game), waterview.View{}, waterview.Editor{}, nil}
	case klotski.Game:
		return &Board{puzzle.Of(game), klotskiview.View{}, klotskiview.Editor{}, klotskiview.ViewOf}
	}
	return nil
}

// For returns the board of a position's game, with the view that suits the position.
func For(p engine.Position) *Board {
	b := Of(p.Game())
	if b != nil && b.viewOf != nil {
		b.View = b.viewOf(p)
	}
	return b
}

// Editable names the games that have an editor.
func Editable() []engine.Game {
	return slices.DeleteFunc(puzzle.Games(), func(game engine.Game) bool { return Of(game).Editor == nil })
}

// Length writes a number of moves in the unit of a position's rule.
func Length(lang i18n.Lang, p engine.Position, n int) string {
	if For(p).Unit(p.Rule()) == "steps##unit" {
		return lang.N(n, "%d step##length", "%d steps##length", n)
	}
	return lang.N(n, "%d move##length", "%d moves##length", n)
}
