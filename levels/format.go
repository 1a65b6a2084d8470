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
	// rules begin with different letters, since an ID keeps only the first.
	rules []engine.Rule
	// titles are the game's other names in a "game:" header, without spaces.
	titles []string
	codec
}

// formats is the table of games.
func formats() []gameFormat {
	return []gameFormat{
		{water.Game, []engine.Rule{water.RulePour, water.RuleBall}, []string{"watersort", "倒水", "水排序"}, waterfmt.Format{}},
		{klotski.Game, []engine.Rule{klotski.RuleMove, klotski.RuleStep}, []string{"huarongdao", "华容道", "華容道"}, klotskifmt.Format{}},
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
	name = strings.NewReplacer(" ", "", "-", "", "_", "").Replace(strings.ToLower(name))
	for _, f := range formats() {
		if slices.ContainsFunc(f.titles, func(title string) bool { return strings.HasPrefix(name, title) }) {
			return f, true
		}
	}
	return formatOf(engine.Game(name))
}

// Games lists the games that levels can be read for.
func Games() []engine.Game {
	var games []engine.Game
	for _, f := range formats() {
		games = append(games, f.game)
	}
	return games
}

// Rules lists a game's rules, the default first.
func Rules(game engine.Game) []engine.Rule {
	f, _ := formatOf(game)
	return f.rules
}
