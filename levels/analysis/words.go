package analysis

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/review"
	"puzzlescope/i18n"
	"puzzlescope/levels/coach"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/puzzles"
)

// Label names a step's verdict in a word or two.
func (s Step) Label() i18n.Msg {
	switch {
	case s.Risky:
		return "risky##verdict"
	case s.Verdict == review.Best:
		return "best##verdict"
	case s.Verdict == review.Slower:
		return "slower##verdict"
	case s.Verdict == review.Loses:
		return "losing##verdict"
	case s.Verdict == review.Lost:
		return "already lost##verdict"
	case !s.Open():
		return "fair guess##verdict"
	}
	return "not known##verdict"
}

// Played puts move i in a sentence.
func (a Analysis) Played(i int) i18n.Phrase {
	return notice.Sentence(puzzles.Tell(a.Positions[i], a.Level.Moves[i]))
}

// Instead says what would have been better than move i, or returns nil.
func (a Analysis) Instead(i int) i18n.Phrase {
	step := a.Steps[i]
	if len(step.Better) == 0 {
		return nil
	}
	better := puzzles.Tell(a.Positions[i], step.Better[0])
	if step.Purpose == nil {
		return i18n.Text("Better: %s.", better)
	}
	return i18n.Text("Better: %s, which %s.", better, step.Purpose)
}

// Count returns how many of the moves are of some kind.
func (a Analysis) Count(is func(Step) bool) (n int) {
	for _, step := range a.Steps {
		if is(step) {
			n++
		}
	}
	return n
}

// Complete reports whether no limit has left anything unsaid.
func (a Analysis) Complete() bool {
	unsaid := func(s Step) bool { return s.Open() || s.Mistake() && s.Why == nil }
	return !slices.ContainsFunc(a.Steps, unsaid) && (a.Level.Hidden || a.ToGo[0].Known())
}

// Losing returns the move that lost the game, or -1.
func (a Analysis) Losing() int {
	return slices.IndexFunc(a.Steps, func(s Step) bool { return s.Verdict == review.Loses })
}

// Turn returns the move to look at first: the one that lost, or else the first mistake, or -1.
func (a Analysis) Turn() int {
	if i := a.Losing(); i >= 0 {
		return i
	}
	return slices.IndexFunc(a.Steps, Step.Mistake)
}

// Summary says in a sentence how the game went, and claims only what is proven.
func (a Analysis) Summary() notice.Notice {
	start, made := a.Level.Start, len(a.Steps)
	cost, first, last := engine.Cost(start, a.Level.Moves...), a.ToGo[0], a.ToGo[made]
	switch won := a.Positions[made].Solved(); {
	case won && first.Winnable && cost == first.Cost:
		return notice.Say(notice.Good, "Won with %s, and every move was a best one.", coach.Amount(start, cost))
	case won && first.Winnable:
		return notice.Say(notice.Plain, "Won with %s, where %d would have done.", coach.Amount(start, cost), first.Cost)
	case won:
		return notice.Say(notice.Plain, "Won with %s.", coach.Amount(start, cost))
	case first.Lost:
		return notice.Say(notice.Bad, "This level has no solution.")
	case a.Losing() >= 0:
		return notice.Say(notice.Bad, "Move %d lost the game.", a.Losing()+1)
	case last.Winnable:
		return notice.Say(notice.Plain, "The game can still be won, with %s to go.", coach.Amount(start, last.Cost))
	case last.Lost || made > 0 && a.Steps[made-1].Verdict == review.Lost:
		return a.lostSomewhere()
	case a.Level.Hidden && a.Complete():
		return notice.Say(notice.Plain, "Layers are still hidden, so each move is judged by what could be seen.")
	}
	return notice.Say(notice.Warn, "Whether the game can still be won is not known.")
}

func (a Analysis) lostSomewhere() notice.Notice {
	if a.Level.Hidden && a.Complete() {
		return notice.Say(notice.Warn, "The game was lost by a guess, while layers were still hidden.")
	}
	return notice.Say(notice.Bad, "The game is lost. Which move lost it is not known.")
}
