package play

import (
	"cmp"
	"time"

	"puzzlescope/levels"
	"puzzlescope/levels/catalog"
)

// sequel is what a win leads to.
type sequel struct {
	// landing is the level that the player has earned a leap to, if any.
	landing *catalog.Entry
	// On a daily puzzle: the days won in a row, and the line to share.
	streak int
	share  string
}

func (s *model) sequel() sequel {
	if !s.game.Solved() {
		return sequel{}
	}
	level, win, progress := s.game.Original(), s.game.Result(), s.env.Host.Progress
	after := sequel{landing: catalog.Leap(progress, level, win)}
	if date, daily := catalog.DailyDate(cmp.Or(level.Name, level.Chinese)); daily && win.Par > 0 {
		after.streak = catalog.DailyWins(progress).Streak(time.Now())
		after.share = catalog.ShareText(s.env.Theme.Lang, level.Start.Game(), date, win, after.streak)
	}
	return after
}

// nextLevel is the level to go on to, or nil at the end of a game's levels.
func (s *model) nextLevel() *levels.Level {
	if landing := s.sequel().landing; landing != nil {
		return &landing.Level
	}
	return s.next
}
