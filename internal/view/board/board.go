// Package board draws the puzzles and lets a player point at them. Screens find
// a game's [View] here and never ask which game it is.
package board

import (
	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/engine/water"
	"puzzlescope/internal/view/board/blocks"
	"puzzlescope/internal/view/board/kit"
	"puzzlescope/internal/view/board/tubes"
)

// These are declared in kit, where the games' views can import them.
type (
	View    = kit.View
	Table   = kit.Table
	Figure  = kit.Figure
	Draft   = kit.Draft
	Tool    = kit.Tool
	Picture = kit.Picture
	Size    = kit.Size
	Point   = kit.Point
)

// Games lists the games that have a view, in the order in which to offer them.
func Games() []engine.Game { return []engine.Game{water.Game, klotski.Game} }

// Of returns a game's view, or nil if there is no such game.
func Of(game engine.Game) View {
	switch game {
	case water.Game:
		return tubes.View{}
	case klotski.Game:
		return blocks.View{}
	}
	return nil
}

// For returns the view of a position's game.
func For(p engine.Position) View { return Of(p.Game()) }
