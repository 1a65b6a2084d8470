package screen

import (
	"slices"

	"puzzlescope/levels"
	"puzzlescope/levels/play"
)

// CountHelp is called by a screen that gives away a level's solution or its hidden
// layers. The player's next win on that level, in any window, has one more hint.
// A screen is counted once for each level, however often it calls.
func (e *Env) CountHelp(level levels.Level) {
	level.Moves = nil
	id := levels.ID(level)
	if !slices.Contains(e.counted, id) {
		e.counted, e.help = append(e.counted, id), append(e.help, level)
	}
}

// TakeHelp hands the root model the levels given away since it last called.
func (s *Session) TakeHelp() []levels.Level {
	help := s.help
	s.help = nil
	return help
}

// Attempt is a [Screen] on which a game is played.
type Attempt interface{ Game() *play.Game }
