// Package boards lists each game's board, so that no screen asks which game it has.
package boards

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/board"
	"puzzlescope/tui/klotski"
	"puzzlescope/tui/maze"
	"puzzlescope/tui/water"
)

var all = []*board.View{&water.View, &klotski.View, &maze.Maze, &maze.Graph}

// Of returns the board of a game, which must be one of those listed.
func Of(game engine.Game) board.View {
	return *all[slices.IndexFunc(all, func(v *board.View) bool { return v.Game == game })]
}

// For returns the board of a position's game.
func For(p engine.Position) board.View { return Of(p.Game()) }

// Editable names the games that have an editor.
func Editable() []engine.Game {
	return slices.DeleteFunc(puzzles.Games(), func(game engine.Game) bool { return Of(game).NewDraft == nil })
}
