package catalog

import (
	"puzzlescope/engine"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/host"
)

// History replays a saved game from its level's start, with the help that it took.
func History(start engine.Position, game host.Game) (*engine.History, error) {
	for range game.ExtraTubes {
		helped, ok := boards.For(start).Extra(start, game.ShortTube)
		if !ok {
			break
		}
		start = helped
	}
	return engine.ResumeHistory(start, game.Log, game.Cursor)
}
