// Package explain puts searches into words, so that the lab, the race, the
// lessons and the command line all call things by the same names.
package explain

import (
	"math"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize"

	"puzzlescope/engine"
	"puzzlescope/engine/statemap"
	"puzzlescope/i18n"
)

// Heuristic says in a line, with no full stop, what a heuristic counts, and
// whether it can overestimate on a level.
func Heuristic(h engine.Heuristic, level engine.Position) i18n.Msg {
	switch safe := h.Admissible(level); {
	case h == engine.StudentHeuristic:
		return "your heuristic, rounded up to whole moves"
	case h == engine.GivenHeuristic:
		return "the h that your astar is given: it never overestimates"
	case h == engine.Zero:
		return "always 0: safe, and no help"
	case h == engine.Manhattan && safe:
		return "the rows and columns still to cross: it never overestimates"
	case h == engine.Manhattan:
		return "the rows and columns still to cross; too high where ground costs 0"
	case h == engine.LinearConflict:
		return "manhattan, plus 2 for each tile that must let others by"
	case h == engine.Bound && !safe:
		return "the level's own h; it overestimates"
	case h == engine.Misplaced && safe:
		return "counts what is out of place; here it never overestimates"
	case h == engine.Misplaced:
		return "counts what is out of place; can overestimate"
	case h == engine.MisplacedMixed && !safe:
		return "misplaced, plus 2 for each obstacle; can overestimate"
	}
	return "a lower bound: it never overestimates"
}

// Symmetry says in a line, with no full stop, which positions a symmetry merges.
func Symmetry(s engine.Symmetry) i18n.Msg {
	switch s {
	case engine.NoSymmetry:
		return "every tube and piece is told apart"
	case engine.FullSymmetry:
		return "swaps and mirror images count as one state"
	}
	return "swapping tubes or like pieces changes nothing"
}

// Formula writes what the options rank or bound nodes by: "f = g + 3h".
func Formula(o engine.Options) string {
	o = o.WithDefaults()
	switch t := o.Algorithm.Traits(); {
	case !t.Informed && !t.ByCost:
		return "f = depth"
	case !t.Informed:
		return "f = g"
	case !t.Weighted:
		return "f = h"
	}
	return "f = g + " + Estimate(o.Weight)
}

// Estimate is "h", or with a weight "3h".
func Estimate(weight float64) string {
	if weight == 1 {
		return "h"
	}
	return Value(weight) + "h"
}

// Verdict names a verdict in a word.
func Verdict(v engine.Verdict) i18n.Msg {
	switch v {
	case engine.VerdictNew:
		return "new##verdict"
	case engine.VerdictDuplicate:
		return "duplicate##verdict"
	case engine.VerdictSymmetric:
		return "symmetric##verdict"
	case engine.VerdictImproved:
		return "shorter##verdict"
	case engine.VerdictCutoff:
		return "cut off##verdict"
	case engine.VerdictPruned:
		return "pruned##verdict"
	case engine.VerdictGoal:
		return "goal##verdict"
	}
	return ""
}

// Tally is how many children got a verdict.
type Tally struct {
	Verdict engine.Verdict
	Count   int
}

// Tallies lists the verdicts that a search has given.
func Tallies(t engine.Totals) []Tally {
	return slices.DeleteFunc([]Tally{
		{engine.VerdictNew, t.New}, {engine.VerdictDuplicate, t.Duplicate}, {engine.VerdictSymmetric, t.Symmetric},
		{engine.VerdictImproved, t.Improved}, {engine.VerdictCutoff, t.Cutoff}, {engine.VerdictPruned, t.Pruned},
		{engine.VerdictGoal, t.Goal},
	}, func(t Tally) bool { return t.Count == 0 })
}

// Value writes an f, a bound or a weight, to at most two decimals.
func Value(f float64) string { return strconv.FormatFloat(math.Round(f*100)/100, 'f', -1, 64) }

// Bytes writes an amount of memory.
func Bytes(n int64) string { return humanize.IBytes(uint64(n)) }

// Extent says how much of a state space a map holds.
func Extent(l i18n.Lang, m *statemap.Map) string {
	count := humanize.Comma(int64(m.Len()))
	if m.Stop != "" {
		return l.N(m.Len(), "only the nearest %s state", "only the nearest %s states", count)
	}
	return l.N(m.Len(), "%s state##whole map", "all %s states", count)
}
