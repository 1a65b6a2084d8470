package explain

import (
	"puzzlescope/engine"
	"puzzlescope/i18n"
)

// Answer says in a sentence why the solution that a search found is a shortest one, or
// may not be. h is the start's estimate, and truth a proven result if there is one.
func Answer(l i18n.Lang, o engine.Options, level engine.Position, h int, truth engine.Result) string {
	distance := truth.Cost
	estimate := o.Weight * float64(h)
	switch {
	case !o.Algorithm.Traits().Shortest || o.Optimal(level):
		return whyShortest(l, o.Algorithm, h, distance)
	case !o.Algorithm.Traits().ByCost && engine.HasCosts(level):
		return l.T("It counts moves and not what they cost, so a longer but cheaper way can be passed over.")
	case o.PruneSplit:
		return l.T("Its pruning can throw away the very boards that a shortest solution needs.")
	case truth.Optimal && estimate > float64(distance):
		return l.T("At the start it estimates %s where the truth is %d. Once it overestimates, a shorter way can be passed over.", Value(estimate), distance)
	case !o.Heuristic.Admissible(level):
		return l.T("This heuristic overestimates on some boards, so a shorter way can be passed over.")
	}
	return l.T("A weight above 1 can overestimate, so a shorter way can be passed over.")
}
