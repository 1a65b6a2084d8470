package catalog

import (
	"puzzlescope/engine"
	"puzzlescope/levels/play"
	"puzzlescope/levels/puzzles"
)

// History replays a saved game from its level's start, with the help that it took.
func History(start engine.Position, game play.Saved) (*engine.History, error) {
	for range game.Extras {
		helped, ok := puzzles.For(start).Extra(start, game.SmallExtra)
		if !ok {
			break
		}
		start = helped
	}
	return engine.ResumeHistory(start, game.Log, game.Cursor)
}
