package course

import (
	"strings"

	"puzzlescope/engine"
	"puzzlescope/levels"
)

// Each board here was chosen because a point shows on it, and a test holds it to
// that. They are not taken from the packs, so that the packs are free to change.

// firstPour has few enough states to draw whole, and some are dead ends.
func firstPour() levels.Level {
	return waterLevel("Nine drops", "九滴水", "yellow red red/yellow blue blue/red blue yellow/-")
}

// threeColours is small enough for IDDFS with no table.
func threeColours() levels.Level {
	return waterLevel("Three colours", "三种颜色", "blue yellow yellow blue/red red blue yellow/red blue red yellow/-/-")
}

// fourColours leads the misplaced-mixed heuristic astray.
func fourColours() levels.Level {
	return waterLevel("Four colours", "四种颜色", "yellow green yellow red/green green blue blue/blue yellow green blue/red red red yellow/-/-")
}

// fiveColours is where A* leaves BFS far behind, and a weight costs it moves. Its
// bottom colours all differ, so that its bound can be counted by eye.
func fiveColours() levels.Level {
	return waterLevel("Five colours", "五种颜色",
		"red purple red green/blue yellow blue red/purple yellow blue purple/yellow green green purple/green yellow red blue/-/-")
}

// stripes has few enough children to see at once, and can be solved only through
// tubes that hold a colour in two places.
func stripes() levels.Level {
	return waterLevel("Stripes", "条纹", "red blue red blue/blue red blue red/-/-")
}

func waterLevel(name, chinese, tubes string) levels.Level {
	level, _, err := levels.Read(strings.NewReader(strings.ReplaceAll(tubes, "/", "\n")), levels.ReadOptions{Game: "water"})
	if err != nil {
		panic(err) // the boards are constants
	}
	level.Name, level.Chinese = name, chinese
	return level
}

func traditional(name string) levels.Level {
	level, _ := levels.Builtin(name)
	return level
}

// RaceLevels lists levels that make good races. The first is the default.
func RaceLevels() []levels.Level {
	return []levels.Level{fiveColours(), threeColours(), traditional("classic"), traditional("variant-3")}
}

// RaceLanes are the default lanes, with their other settings taken from base.
func RaceLanes(base engine.Options) []engine.Options {
	lanes := []engine.Options{base, base, base, base}
	for i, algorithm := range []engine.Algorithm{engine.BFS, engine.AStar, engine.IDAStar, engine.AStar} {
		lanes[i].Algorithm = algorithm
	}
	lanes[3].Weight = 3
	return lanes
}
