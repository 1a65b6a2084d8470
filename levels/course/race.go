package course

import (
	"puzzlescope/engine"
	"puzzlescope/levels"
)

// RaceLevels lists levels that make good races. The first is the default.
func RaceLevels() []levels.Level {
	classic, _ := levels.Builtin("classic")
	unsolvable, _ := levels.Builtin("variant-3")
	return []levels.Level{Find("astar").levels["five"], Find("deepening").levels["three"], classic, unsolvable}
}

// RaceLanes are the default lanes, with their other settings taken from base. On a maze or a
// graph they are the textbook's four. The level may be nil.
func RaceLanes(level engine.Position, base engine.Options) []engine.Options {
	lanes := []engine.Options{base, base, base, base}
	if engine.Sites(level) > 0 {
		for i, algorithm := range []engine.Algorithm{engine.BFS, engine.UCS, engine.Greedy, engine.AStar} {
			lanes[i].Algorithm = algorithm
		}
		return lanes
	}
	for i, algorithm := range []engine.Algorithm{engine.BFS, engine.AStar, engine.IDAStar, engine.AStar} {
		lanes[i].Algorithm = algorithm
	}
	lanes[3].Weight = 3
	return lanes
}
