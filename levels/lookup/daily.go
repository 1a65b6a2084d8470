package lookup

import (
	"slices"
	"strings"
	"time"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/puzzles"
)

// DailyName is the LEVEL that stands for a day's puzzle, such as daily-water-2027-01-31.
func DailyName(game engine.Game, date string) string { return "daily-" + string(game) + "-" + date }

// dailyNamed splits what has the form of a [DailyName]. A file's extension or path rules that out.
func dailyNamed(arg string) (game engine.Game, date string, ok bool) {
	rest, prefixed := strings.CutPrefix(strings.ToLower(arg), "daily-")
	name, date, _ := strings.Cut(rest, "-")
	game = engine.Game(name)
	return game, date, prefixed && slices.Contains(puzzles.Generated(), game) && date != "" && strings.Trim(date, "0123456789-") == ""
}

func (f Finder) daily(game engine.Game, date string) (levels.Level, []i18n.Phrase, error) {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return levels.Level{}, nil, i18n.Errorf("there is no such date; write it as in %s", DailyName(game, "2027-01-31"))
	}
	l, err := f.Daily(game, day)
	if err != nil {
		return levels.Level{}, nil, err
	}
	return f.withOptions(l)
}
