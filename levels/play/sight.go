package play

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/puzzles"
)

// sight is the positions in which the player has uncovered something of a mystery.
// Neither undo nor a restart covers it again.
type sight struct {
	seen []engine.Position
	// earlier is how many of them were seen when the board was last at its start.
	earlier int
}

// SeenEarlier returns the positions in which layers were uncovered before this attempt.
func (g *Game) SeenEarlier() []engine.Position { return g.sight.seen[:g.sight.earlier] }

// look notes what some frames uncover, and reports whether any of it is new.
func (s *sight) look(start engine.Position, frames []engine.Position) bool {
	if len(frames) == 1 {
		s.earlier = len(s.seen)
	}
	conceal, seen := puzzles.For(start).Mystery.Conceal, slices.Concat(s.seen, frames)
	if conceal(start, seen).String() == conceal(start, s.seen).String() {
		return false
	}
	s.seen = seen
	return true
}

// known returns a level's start as the player knows it, and whether any of it is
// still unseen. Advice goes by it, and so never looks under a layer.
func (s sight) known(level levels.Level) (start engine.Position, blind bool) {
	if !level.Hidden {
		return level.Start, false
	}
	start = puzzles.For(level.Start).Mystery.Conceal(level.Start, s.seen)
	return start, puzzle.Unseen(start)
}
