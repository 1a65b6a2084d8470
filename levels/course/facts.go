package course

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/i18n"
)

// fact is a number that a caption can quote about a moment of a search.
type fact struct {
	// numbered says that it takes a layer, round or node in brackets. Without one, it
	// is about the present one.
	numbered bool
	of       func(m moment, number int) (int, error)
}

// facts is the table that docs/lessons.md explains.
func facts() map[string]fact {
	return map[string]fact{
		"expanded":  ofFrame(func(f *timeline.Frame) int { return f.Stats.Expanded }),
		"generated": ofFrame(func(f *timeline.Frame) int { return f.Stats.Generated }),
		"stored":    ofFrame(func(f *timeline.Frame) int { return f.Stats.Stored }),
		"waiting":   ofFrame(func(f *timeline.Frame) int { return f.Waiting }),
		"dropped":   ofFrame(func(f *timeline.Frame) int { return f.Totals.Duplicate + f.Totals.Symmetric }),
		"layers":    ofFrame(func(f *timeline.Frame) int { return len(f.Layers) }),
		"node":      ofFrame(func(f *timeline.Frame) int { return int(f.Node.ID) }),
		"children":  ofFrame(func(f *timeline.Frame) int { return len(f.Children) }),
		"new":       ofFrame(func(f *timeline.Frame) int { return childrenThatAre(f, engine.VerdictNew) }),
		"pruned":    ofFrame(func(f *timeline.Frame) int { return childrenThatAre(f, engine.VerdictPruned) }),
		"repeated": ofFrame(func(f *timeline.Frame) (n int) {
			for _, round := range f.Rounds {
				n += round.Repeated
			}
			return n
		}),

		"layer": {true, layerSize},
		"round": {true, roundSize},
		"g":     ofNode(func(n engine.Node) int { return n.G }),
		"h":     ofNode(func(n engine.Node) int { return n.H }),
		"f":     ofNode(func(n engine.Node) int { return int(n.F) }),

		"length": ofSolution(func(r engine.Result) int { return len(r.Moves) }),
		"cost":   ofSolution(func(r engine.Result) int { return r.Cost }),
		"par":    {false, func(m moment, _ int) (int, error) { return m.par() }},

		"states": ofGraph(func(*engine.Graph, engine.NodeID) bool { return true }),
		"goals":  ofGraph((*engine.Graph).Goal),
		"winnable": ofGraph(func(g *engine.Graph, id engine.NodeID) bool {
			_, ok := g.Distance(id)
			return ok
		}),
		"overestimated": ofGraph(func(g *engine.Graph, id engine.NodeID) bool {
			distance, ok := g.Distance(id)
			return ok && g.Estimate(id) > distance
		}),
		"inconsistent": ofGraph(func(g *engine.Graph, id engine.NodeID) bool {
			return slices.ContainsFunc(g.Edges(id), func(to engine.NodeID) bool { return g.Estimate(id) > g.Estimate(to)+g.EdgeCost(id, to) })
		}),
	}
}

func ofFrame(count func(*timeline.Frame) int) fact {
	return fact{of: func(m moment, _ int) (int, error) {
		f, err := m.frame()
		if err != nil {
			return 0, err
		}
		return count(f), nil
	}}
}

func ofSolution(count func(engine.Result) int) fact {
	return fact{of: func(m moment, _ int) (int, error) {
		result, err := m.solution()
		return count(result), err
	}}
}

func childrenThatAre(f *timeline.Frame, verdict engine.Verdict) int {
	return len(slices.DeleteFunc(slices.Clone(f.Children), func(c engine.Child) bool { return c.Verdict != verdict }))
}

func layerSize(m moment, depth int) (int, error) {
	f, err := m.frame()
	if err != nil {
		return 0, err
	}
	if depth < 0 {
		depth = f.Node.Depth
	}
	if depth >= len(f.Layers) {
		return 0, i18n.Errorf("at this moment the search has layers 0 to %d", len(f.Layers)-1)
	}
	return f.Layers[depth].Done + f.Layers[depth].Queued, nil
}

func roundSize(m moment, round int) (int, error) {
	f, err := m.frame()
	if err != nil {
		return 0, err
	}
	if round < 0 {
		round = max(len(f.Rounds)-1, 0)
	}
	if round >= len(f.Rounds) {
		return 0, i18n.Errorf("at this moment the search has had no round %d; they are counted from 0", round)
	}
	return f.Rounds[round].Expanded, nil
}

// candidate asks a frame for one node.
func candidate(id int) timeline.Detail {
	detail := timeline.Detail{Part: timeline.CandidatesPart, Item: 1}
	detail.Nodes[0] = engine.NodeID(id)
	return detail
}

func ofNode(score func(engine.Node) int) fact {
	return fact{true, func(m moment, id int) (int, error) {
		var detail timeline.Detail
		if id >= 0 {
			detail = candidate(id)
		}
		f, err := m.frameWith(detail)
		switch {
		case err != nil:
			return 0, err
		case id < 0:
			return score(f.Node.Node), nil
		case len(f.Candidates) == 0:
			return 0, i18n.Errorf("at this moment no node #%d is waiting", id)
		}
		return score(f.Candidates[0].Node), nil
	}}
}

// ofGraph counts the states of the whole level for which something holds.
func ofGraph(holds func(*engine.Graph, engine.NodeID) bool) fact {
	return fact{of: func(m moment, _ int) (n int, err error) {
		g, err := m.graph()
		if err != nil {
			return 0, err
		}
		for id := range engine.NodeID(g.States) {
			if holds(g, id) {
				n++
			}
		}
		return n, nil
	}}
}
