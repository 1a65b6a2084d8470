package catalog

import (
	"strings"
	"time"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/lookup"
	"puzzlescope/levels/play"
	"puzzlescope/levels/puzzles"
)

// Dailies holds a player's best result on each day's puzzle of each game, by date.
type Dailies map[string]map[engine.Game]play.Result

// DailyDate returns the date of a daily puzzle. It goes by the title, since telling by
// the board would take a search a day.
func DailyDate(title string) (date string, ok bool) {
	date = title[max(len(title)-len(time.DateOnly), 0):]
	return date, title == i18n.English.T("Daily puzzle, %s", date) || title == i18n.Chinese.T("Daily puzzle, %s", date)
}

// DailyWins picks the daily puzzles out of a player's results.
func DailyWins(store play.Store) Dailies {
	wins := Dailies{}
	for _, result := range store.Results() {
		date, daily := DailyDate(result.Name)
		if !daily {
			continue
		}
		if level, err := levels.RestoreID(result.ID); err == nil {
			if wins[date] == nil {
				wins[date] = map[engine.Game]play.Result{}
			}
			wins[date][level.Start.Game()] = result
		}
	}
	return wins
}

// On returns the results on a day's puzzles.
func (d Dailies) On(day time.Time) map[engine.Game]play.Result { return d[day.Format(time.DateOnly)] }

// Streak counts the days in a row with a puzzle won. It is not broken until today is over.
func (d Dailies) Streak(today time.Time) int {
	days := min(len(d.On(today)), 1)
	for day := today.AddDate(0, 0, -1); len(d.On(day)) > 0; day = day.AddDate(0, 0, -1) {
		days++
	}
	return days
}

// StreakText says how many days in a row have been won.
func StreakText(lang i18n.Lang, days int) string {
	return lang.N(days, "Streak: %d day", "Streak: %d days", days)
}

// ShareText tells a friend of a win on a daily puzzle, over the command that plays it.
// It gives no move away.
func ShareText(lang i18n.Lang, game engine.Game, date string, win play.Result, streak int) string {
	stars := strings.Repeat("★", win.Stars) + strings.Repeat("☆", 3-win.Stars)
	line := stars + " " + lang.T("%s in %d, par %d", puzzles.Of(game).Title, win.Moves, win.Par)
	if streak > 1 {
		line += " · " + StreakText(lang, streak)
	}
	return line + "\npuzzlescope play " + lookup.DailyName(game, date)
}
