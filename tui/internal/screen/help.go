package screen

import (
	"slices"

	"puzzlescope/levels"
	"puzzlescope/levels/play"
)

// CountHelp is called by a screen that comes upon a level by itself, and gives away its
// solution or its hidden layers. It is too late to ask, so only a level that is set for the
// class gets a hint, once for each screen.
func (e *Env) CountHelp(level levels.Level) {
	if e.Paid(level) {
		e.help = append(e.help, level)
	}
}

// Paid notes that this screen's look at a level is counted, and reports whether that is new.
func (e *Env) Paid(level levels.Level) bool {
	level.Moves = nil
	id := levels.ID(level)
	if slices.Contains(e.counted, id) {
		return false
	}
	e.counted = append(e.counted, id)
	return true
}

// TakeHelp hands the root model the levels given away since it last called.
func (s *Session) TakeHelp() []levels.Level {
	help := s.help
	s.help = nil
	return help
}

// Attempt is a [Screen] on which a game is played.
type Attempt interface{ Game() *play.Game }
