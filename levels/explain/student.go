package explain

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/i18n"
)

// Algorithms are those that a key goes through. A student's comes just before ours of
// the same kind, so that one press compares them.
func Algorithms(level engine.Position, o engine.Options) []engine.Algorithm {
	var list []engine.Algorithm
	theirs := engine.StudentAlgorithms()
	for _, ours := range engine.Algorithms(level)[1:] {
		if _, recorded := studentOn(level, o).Searches[theirs[ours]]; recorded {
			list = append(list, theirs[ours])
		}
		list = append(list, ours)
	}
	return list
}

// Heuristics are those that a key goes through.
func Heuristics(level engine.Position, o engine.Options) []engine.Heuristic {
	theirs := slices.DeleteFunc([]engine.Heuristic{engine.StudentHeuristic, engine.GivenHeuristic}, func(h engine.Heuristic) bool {
		return studentOn(level, o).Heuristics[h] == nil
	})
	return append(engine.HeuristicsOf(level), theirs...)
}

// studentOn returns the student's work if it was done on a level, and otherwise none.
func studentOn(level engine.Position, o engine.Options) engine.Student {
	if o.Student == nil || level == nil || o.Student.Start.String() != level.String() {
		return engine.Student{}
	}
	return *o.Student
}

// HeuristicName is a heuristic's short name.
func HeuristicName(h engine.Heuristic) i18n.Msg {
	switch h {
	case engine.StudentHeuristic:
		return "your h"
	case engine.GivenHeuristic:
		return "given h"
	}
	return i18n.Msg(h)
}

// recordedChild tells those verdicts whose usual words say what the search does with
// the child, which only the student's code knows.
func (s Step) recordedChild(l i18n.Lang) string {
	switch e := s.Event; {
	case e.Verdict == engine.VerdictDuplicate || e.Verdict == engine.VerdictSymmetric:
		return l.T("%s gives #%d, a state that your code has met before.", s.Move, e.ID)
	case e.Verdict == engine.VerdictImproved && engine.HasCosts(s.Level):
		return l.T("%s is a cheaper way to #%d, with g = %d.", s.Move, e.ID, e.G)
	case e.Verdict == engine.VerdictImproved:
		return l.T("%s is a shorter way to #%d, with g = %d.", s.Move, e.ID, e.G)
	case e.Verdict == engine.VerdictGoal && s.Options.Algorithm.Traits().ByCost:
		return l.T("%s reaches a goal, #%d, with g = %d.", s.Move, e.ID, e.G)
	case e.Verdict == engine.VerdictGoal:
		return l.T("%s reaches a goal, #%d, at depth %d.", s.Move, e.ID, e.Depth)
	case s.Options.Algorithm == engine.StudentUCS:
		return l.T("%s gives a new node, #%d, with g = %d.", s.Move, e.ID, e.G)
	case !s.Options.Algorithm.Informed():
		return l.T("%s gives a new node, #%d, at depth %d.", s.Move, e.ID, e.Depth)
	}
	return ""
}

func recordingEnd(l i18n.Lang, r engine.Recording) string {
	switch {
	case r.Err != nil:
		return l.Err(r.Err)
	case r.Moves == nil:
		return l.T("Your code returned None, but its expansions do not show that there is no solution.")
	}
	return l.T("Your code's answer ends at a state that it never reached.")
}
