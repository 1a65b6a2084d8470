package play

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/puzzles"
)

// State is all that there is to show of a game at one moment. A [Game] replaces its
// parts and never changes them, so any goroutine may keep a copy.
type State struct {
	// Level has the moves of this attempt. With extra help it is no longer the
	// built-in level, and has neither its key nor its par.
	Level levels.Level
	// Frames[i] is the position after i of the moves.
	Frames []engine.Position
	// Count is the moves as the level's rule counts them.
	Count int
	// Par is that of the level without extra help.
	Par           Par
	Hints, Extras int
	// Best is the best win before this one, or zero.
	Best Result
	// Stuck says that the player can see that no useful move is left.
	Stuck bool
	// Touched says that the player has changed the game since it was opened.
	Touched bool

	// These last until the position changes.
	Notice  notice.Notice
	Told    Stage       // of the hint
	Hint    engine.Move // on show, once all is told
	WayBack int         // undos on offer, to where the game could still be won
}

// Position is the board now.
func (s State) Position() engine.Position { return s.Frames[len(s.Frames)-1] }

// Solved reports whether the game is won.
func (s State) Solved() bool { return s.Position().Solved() }

// Reached reports whether this attempt has passed through a position.
func (s State) Reached(p engine.Position) bool {
	return p.Rule() == s.Level.Start.Rule() && indexOf(s.Frames, p) >= 0
}

func indexOf(frames []engine.Position, p engine.Position) int {
	text := p.String()
	return slices.IndexFunc(frames, func(frame engine.Position) bool { return frame.String() == text })
}

// Losable reports whether a move can lose the game, which none can if each can be
// taken back by another.
func (s State) Losable() bool { return !engine.Reversible(s.Level.Start) }

// Result is the game as a win, without the level's ID and name.
func (s State) Result() Result {
	r, par := Result{Moves: s.Count, Hints: s.Hints, Extras: s.Extras}, s.Par
	if par.State == Proven {
		r.Par = par.Moves
	}
	r.Stars = Stars(r, par.Moves)
	return r
}

// StarRule explains [Stars] to a player.
const StarRule i18n.Msg = "Par with no help earns three stars. Moves plus hints within one and a half times par earn two."

// Stars rates a win against the shortest solution known, which is 0 if none is.
func Stars(r Result, shortest int) int {
	switch {
	case r.Extras > 0:
		return 1
	case r.Moves <= shortest && r.Hints == 0:
		return 3
	case r.Moves+r.Hints <= shortest+(shortest+1)/2:
		return 2
	}
	return 1
}

// Verdict sums up a win in a line.
func (s State) Verdict(lang i18n.Lang) string {
	start, par := s.Level.Start, s.Par
	switch over := s.Result().Moves - par.Moves; {
	case s.Extras > 0:
		return lang.T("Solved, with help: %s.", puzzles.For(start).ExtraName)
	case par.State == Proven && over <= 0 && engine.HasCosts(start):
		return lang.T("Solved in par: no solution is cheaper.")
	case par.State == Proven && over <= 0: // another rule's count may be over its own par
		return lang.T("Solved in par: no solution has fewer %s.", puzzles.KindOf(start).Unit(start.Rule()))
	case par.State == Proven:
		return lang.T("Solved, %d over par.", over)
	}
	return lang.T("Solved.")
}

// Honour says what is new about a win, if anything is.
func (s State) Honour(lang i18n.Lang) string {
	switch win := s.Result(); {
	case !s.Touched: // it was opened won
		return ""
	case s.Best.Stars == 0:
		return lang.T("First solve!")
	case win.Stars == s.Best.Stars && win.Moves < s.Best.Moves:
		return lang.T("New best! Was %d.", s.Best.Moves)
	case win.Stars > s.Best.Stars:
		return lang.T("New best!")
	}
	return ""
}
