package explain

import (
	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/i18n"
)

// SiteName names the place or the cell that a position stands at. Its level must have [engine.Sites].
func SiteName(p engine.Position) string {
	at := p.(interface {
		Site() int
		PlaceName(int) string
	})
	return at.PlaceName(at.Site())
}

// OnSites tells a frame's last event by the names of places, for a picture in which
// nodes have no numbers.
func OnSites(l i18n.Lang, f *timeline.Frame) string {
	e, t := f.Event, f.Options.Algorithm.Traits()
	switch {
	case f.N == 0 && !t.BothEnds:
		return l.T("Only the start is known. It waits to be expanded.")
	case t.Frontier == engine.Recorded, e.Verdict == engine.VerdictCutoff:
	case e.Kind == engine.EventLayer && t.ByCost && !t.Informed:
		return l.T("Everything that costs less than %d has been expanded.", e.G)
	case e.Kind == engine.EventExpand:
		return l.T("Expand %s: %s.", SiteName(f.Node.Position), whyNext(t, e))
	case e.Kind == engine.EventChild:
		return childAt(l, t, e, SiteName(f.Children[f.Decided()-1].Position))
	}
	return StepOf(f).In(l)
}

func whyNext(t engine.Traits, e engine.Event) i18n.Phrase {
	switch t.Frontier {
	case engine.Queue:
		return i18n.Text("it has waited the longest")
	case engine.Stack:
		return i18n.Text("it is the newest on the stack")
	}
	return i18n.Text("its %s is the least", Rank(t, e.Node))
}

// Rank writes what an algorithm orders or bounds a node by: "g = 7", or "f = 7 + 5 = 12".
func Rank(t engine.Traits, n engine.Node) i18n.Phrase {
	switch {
	case t.Weighted:
		return i18n.Text("f = %d + %s = %s", n.G, Value(n.F-float64(n.G)), Value(n.F))
	case t.Informed:
		return i18n.Text("h = %d", n.H)
	case t.ByCost:
		return i18n.Text("g = %d", n.G)
	}
	return i18n.Text("depth %d##rank", n.Depth)
}

func childAt(l i18n.Lang, t engine.Traits, e engine.Event, name string) string {
	switch {
	case e.Verdict == engine.VerdictDuplicate && t.Reopens:
		return l.T("%s is known, by a way that is as good: skip it.", name)
	case e.Verdict == engine.VerdictDuplicate:
		return l.T("%s is known already: skip it.", name)
	case e.Verdict == engine.VerdictImproved:
		return l.T("A better way to %s, which now has %s.", name, Rank(t, e.Node))
	case e.Verdict == engine.VerdictGoal && t.BothEnds:
		return l.T("The two waves meet at %s.", name)
	case e.Verdict == engine.VerdictGoal && t.QueuesGoal:
		return l.T("%s is a goal, but waits its turn: a cheaper way may yet turn up.", name)
	case e.Verdict == engine.VerdictGoal:
		return l.T("%s is a goal.", name)
	}
	return l.T("%s is new, and joins the frontier with %s.", name, Rank(t, e.Node))
}

// Score says what the numbers on a level's map are: g, h, or else what an algorithm goes by.
func Score(o engine.Options, score string) i18n.Phrase {
	switch t := o.Algorithm.Traits(); {
	case score == "g", score != "h" && t.ByCost && !t.Informed:
		return i18n.Text("g, the cost so far")
	case score == "h", t.Informed && !t.Weighted:
		return i18n.Text("h, the estimate")
	case t.Informed:
		return i18n.Verbatim(Formula(o))
	}
	return i18n.Text("moves from the start")
}
