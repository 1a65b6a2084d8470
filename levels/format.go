package levels

import (
	"slices"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/engine/water"
	"puzzlescope/levels/internal/klotskifmt"
	"puzzlescope/levels/internal/source"
	"puzzlescope/levels/internal/waterfmt"
)

// formatVersion is the version of level files, snapshots and board IDs that
// this release writes, and the newest that it reads.
const formatVersion = 1

// codec reads and writes the board of one game. The name, rule and history of
// a level are the same for every game, and are not its concern.
type codec interface {
	Headers() []string
	Read(*source.Document) (source.Reading, error)
	Text(engine.Position) string
	Snapshot(engine.Position) any
	ID(engine.Position) string
	ParseID(string) (engine.Position, bool)
}

type gameFormat struct {
	game engine.Game
	// titles are the game's other names in a "game:" header, without spaces.
	titles []string
	codec
}

// formats is the table of codecs.
func formats() []gameFormat {
	return []gameFormat{
		{water.Game, []string{"watersort", "倒水", "水排序"}, waterfmt.Format{}},
		{klotski.Game, []string{"huarongdao", "华容道", "華容道"}, klotskifmt.Format{}},
	}
}

func formatOf(game engine.Game) (gameFormat, bool) {
	all := formats()
	if i := slices.IndexFunc(all, func(f gameFormat) bool { return f.game == game }); i >= 0 {
		return all[i], true
	}
	return gameFormat{}, false
}

// formatCalled finds a game by any of its names, in any case.
func formatCalled(name string) (gameFormat, bool) {
	name = source.Squeeze(name)
	for _, f := range formats() {
		if slices.ContainsFunc(f.titles, func(title string) bool { return strings.HasPrefix(name, title) }) {
			return f, true
		}
	}
	return formatOf(engine.Game(name))
}
