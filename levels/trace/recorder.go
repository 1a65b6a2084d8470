package trace

import (
	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/explain"
)

// recorder steps a search and turns its events into lines.
type recorder struct {
	search  *engine.Search
	options engine.Options
	detail  Detail

	events int
	last   engine.Event
	// decided counts the children of the node being expanded so far. Their boards
	// are costly, so children is filled only once a line needs it.
	decided  int
	children []engine.Child
}

func (r *recorder) start(level string, p engine.Position) line {
	o := r.options
	l := startLine{
		head: head{Event: "start"}, Version: version, Level: level, ID: levels.ID(levels.Level{Start: p}),
		Game: p.Game(), Rule: p.Rule(), Algorithm: o.Algorithm, Symmetry: o.Symmetry, Table: !o.NoTable, Board: p.String(),
	}
	if o.Algorithm.Informed() {
		l.Heuristic = o.Heuristic
	}
	if o.Algorithm.Traits().Weighted {
		l.Weight = o.Weight
	}
	return l
}

// step advances by one event, and returns its line if the detail asks for it.
func (r *recorder) step() line {
	r.last = r.search.Step()
	r.events++
	switch e := r.last; e.Kind {
	case engine.EventLayer:
		if r.detail&Layers != 0 {
			return r.layer(e)
		}
	case engine.EventExpand:
		r.decided, r.children = 0, nil
		if r.detail&Nodes != 0 {
			_, board := r.search.Path(e.ID)
			return r.node(e, "", board)
		}
	case engine.EventChild:
		r.decided++
		if kept(e.Verdict) && r.detail&Nodes != 0 || !kept(e.Verdict) && r.detail&Prunings != 0 {
			if r.children == nil {
				r.children = r.search.Children()
			}
			child := r.children[r.decided-1]
			return r.node(e, child.Move, child.Position)
		}
	}
	return nil
}

// kept reports whether a child with a verdict joins the frontier.
func kept(v engine.Verdict) bool {
	return v == engine.VerdictNew || v == engine.VerdictImproved || v == engine.VerdictGoal
}

func (r *recorder) layer(e engine.Event) line {
	l := layerLine{head: head{string(e.Kind), r.events}, Layer: e.Layer, Wave: r.wave(e), Frontier: r.search.Waiting(), totals: totalsOf(r.search.Stats())}
	switch rounds := r.search.Rounds(); {
	case len(rounds) > 0:
		l.Bound = &rounds[len(rounds)-1].Bound
	case r.options.Algorithm.Traits().ByCost:
		l.F = &e.F
	default:
		l.Depth = &e.Depth
	}
	return l
}

func (r *recorder) node(e engine.Event, move engine.Move, board engine.Position) line {
	l := nodeLine{
		head: head{string(e.Kind), r.events}, Layer: e.Layer, Wave: r.wave(e), Verdict: e.Verdict,
		Parent: optional(e.Parent), Move: move, Depth: e.Depth, G: e.G, Board: board.String(),
	}
	if e.Kind == engine.EventExpand || kept(e.Verdict) {
		l.Node = optional(e.ID)
	} else {
		l.Twin = optional(e.ID)
	}
	if !r.options.Algorithm.Informed() {
		return l
	}
	l.H, l.F = &e.H, &e.F
	if r.detail&Shares != 0 && l.Node != nil {
		l.Shares = []share{}
		for _, s := range r.search.Shares(e.ID) {
			l.Shares = append(l.Shares, share(s))
		}
	}
	return l
}

// wave is empty unless the search has two.
func (r *recorder) wave(e engine.Event) wave {
	switch {
	case e.Backward:
		return backward
	case r.options.Algorithm.Traits().BothEnds:
		return forward
	}
	return ""
}

func (r *recorder) done(result engine.Result) line {
	t := r.search.Totals()
	l := doneLine{
		head: head{string(engine.EventDone), r.events}, Status: result.Status, Stop: result.Stop, totals: totalsOf(result.Stats),
		Verdicts: verdicts{t.New, t.Duplicate, t.Symmetric, t.Improved, t.Cutoff, t.Pruned, t.Goal}, tallies: explain.Tallies(t),
	}
	if result.Status == engine.Solved {
		l.Node, l.Length, l.Cost = optional(r.last.ID), new(len(result.Moves)), &result.Cost
	}
	return l
}

func totalsOf(s engine.Stats) totals { return totals{s.Expanded, s.Generated, s.Stored} }

func optional(id engine.NodeID) *engine.NodeID {
	if id == engine.NoNode {
		return nil
	}
	return &id
}
