package catalog

import (
	"time"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/play"
)

// Dailies holds a player's best result on each day's puzzle of each game, by date.
type Dailies map[string]map[engine.Game]play.Result

// DailyWins picks the daily puzzles out of a player's results. It goes by their
// titles, which end in the date, since telling by the board would take a search a day.
func DailyWins(store play.Store) Dailies {
	wins := Dailies{}
	for _, result := range store.Results() {
		date := result.Name[max(len(result.Name)-len(time.DateOnly), 0):]
		if result.Name != i18n.English.T("Daily puzzle, %s", date) && result.Name != i18n.Chinese.T("Daily puzzle, %s", date) {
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
