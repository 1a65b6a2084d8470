package explain

import (
	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/i18n"
)

// Step is an event with what it takes to tell it in one sentence. It is an
// [i18n.Phrase]. An event with no kind stands for the moment before the first.
type Step struct {
	Level   engine.Position
	Options engine.Options
	Event   engine.Event
	// Move leads to the child of an [engine.EventChild].
	Move engine.Move
	// Children is how many an [engine.EventExpand] generated.
	Children int
	// Bound is that of the round, in IDDFS and IDA*.
	Bound float64
	// Result is needed for [engine.EventDone].
	Result engine.Result
}

// StepOf is a frame's last event, ready to be told in a sentence.
func StepOf(f *timeline.Frame) Step {
	step := Step{Level: f.Level, Options: f.Options, Event: f.Event, Children: len(f.Children), Result: f.Result}
	if f.Event.Kind == engine.EventChild {
		step.Move = f.Children[f.Decided()-1].Move
	}
	if len(f.Rounds) > 0 {
		step.Bound = f.Rounds[len(f.Rounds)-1].Bound
	}
	return step
}

// In tells the step in a language.
func (s Step) In(l i18n.Lang) string {
	switch s.Event.Kind {
	case engine.EventLayer:
		return s.layer(l)
	case engine.EventExpand:
		return s.expand(l)
	case engine.EventChild:
		return s.child(l)
	case engine.EventDone:
		return Outcome(l, s.Level, s.Options, s.Result)
	}
	if s.Options.Algorithm.Traits().BothEnds {
		return l.T("Only the start, #0, and the goal, #1, are known. A wave will spread from each.")
	}
	return l.T("Only the start, #0, is known. It waits to be expanded.")
}

func (s Step) layer(l i18n.Lang) string {
	switch e, t := s.Event, s.Options.Algorithm.Traits(); {
	case t.Frontier == engine.Recorded && t.ByCost:
		return l.T("Your code goes on to f = %s for the first time.", Value(e.F))
	case t.Frontier == engine.Recorded:
		return l.T("Your code goes on to depth %d for the first time.", e.Depth)
	case t.BothEnds && e.Backward:
		return l.T("The wave from the goal grows: its nodes at depth %d are expanded.", e.Depth)
	case t.BothEnds:
		return l.T("The wave from the start grows: its nodes at depth %d are expanded.", e.Depth)
	case t.Deepens && t.Informed:
		return l.T("Round %d begins at the start, and accepts f up to %s.", e.Layer, Value(s.Bound))
	case t.Deepens:
		return l.T("Round %d begins at the start, and goes no deeper than %s.", e.Layer, Value(s.Bound))
	case t.ByCost:
		return l.T("Layer %d begins: the least f in the queue is now %s.", e.Layer, Value(e.F))
	case t.Frontier == engine.Queue:
		return l.T("Layer %d begins: the queue holds exactly the nodes at depth %d.", e.Layer, e.Depth)
	}
	return l.T("The search reaches depth %d for the first time.", s.Event.Depth)
}

func (s Step) expand(l i18n.Lang) string {
	var taken string
	switch e, t := s.Event, s.Options.Algorithm.Traits(); {
	case t.Frontier == engine.Recorded && t.ByCost:
		taken = l.T("Your code expands #%d, whose f = %s", e.ID, Value(e.F))
	case t.Frontier == engine.Recorded:
		taken = l.T("Your code expands #%d, at depth %d", e.ID, e.Depth)
	case t.BothEnds && e.Backward:
		taken = l.T("Take #%d from the goal's wave", e.ID)
	case t.BothEnds:
		taken = l.T("Take #%d from the start's wave", e.ID)
	case t.Frontier == engine.Queue:
		taken = l.T("Take #%d from the front of the queue", e.ID)
	case t.Frontier == engine.Stack:
		taken = l.T("Take #%d from the top of the stack", e.ID)
	case t.ByCost:
		taken = l.T("Take #%d, whose f = %s is the least", e.ID, Value(e.F))
	default:
		taken = l.T("Take #%d, whose h = %d is the least", e.ID, e.H)
	}
	if s.Children == 0 {
		return l.T("%s: it has no moves, a dead end.", taken)
	}
	return l.N(s.Children, "%s: it has %d child.", "%s: it has %d children.", taken, s.Children)
}

func (s Step) child(l i18n.Lang) string {
	e, t := s.Event, s.Options.Algorithm.Traits()
	if t.Frontier == engine.Recorded {
		if text := s.recordedChild(l); text != "" {
			return text
		}
	}
	switch e.Verdict {
	case engine.VerdictDuplicate:
		if s.Options.NoTable {
			return l.T("%s leads back to #%d, which is on this path: skip it.", s.Move, e.ID)
		}
		return l.T("%s gives #%d again, which is already known: skip it.", s.Move, e.ID)
	case engine.VerdictSymmetric:
		return l.T("%s gives #%d in another arrangement: skip it.", s.Move, e.ID)
	case engine.VerdictImproved:
		if t.ByCost && engine.HasCosts(s.Level) {
			return l.T("%s is a cheaper way to #%d, with g = %d: it waits again.", s.Move, e.ID, e.G)
		}
		return l.T("%s is a shorter way to #%d, with g = %d: it waits again.", s.Move, e.ID, e.G)
	case engine.VerdictPruned:
		return l.T("%s leaves a colour split in a tube: pruned, which is unsound.", s.Move)
	case engine.VerdictCutoff:
		if limit := s.Options.MaxDepth; limit > 0 && e.Depth > limit {
			return l.T("%s goes past the depth limit of %d: cut off.", s.Move, limit)
		}
		if !t.Informed {
			return l.T("%s goes to depth %d, past this round's bound of %s: cut off.", s.Move, e.Depth, Value(s.Bound))
		}
		return l.T("%s gives f = %s, over this round's bound of %s: cut off.", s.Move, Value(e.F), Value(s.Bound))
	case engine.VerdictGoal:
		if t.BothEnds {
			return l.T("%s gives #%d, which the other wave has reached: the waves meet.", s.Move, e.ID)
		}
		if t.QueuesGoal {
			return l.T("%s reaches a goal, #%d. It waits its turn: a shorter way may yet turn up.", s.Move, e.ID)
		}
		return l.T("%s reaches a goal, #%d, at depth %d.", s.Move, e.ID, e.Depth)
	}
	switch {
	case t.Informed && !t.Weighted:
		return l.T("%s gives a new node, #%d, with h = %d.", s.Move, e.ID, e.H)
	case t.Informed:
		return l.T("%s gives a new node, #%d, with g = %d, h = %d and f = %s.", s.Move, e.ID, e.G, e.H, Value(e.F))
	case t.ByCost:
		return l.T("%s gives a new node, #%d, with g = %d.", s.Move, e.ID, e.G)
	case t.Frontier == engine.Queue:
		return l.T("%s gives a new node, #%d, which joins the back of the queue.", s.Move, e.ID)
	}
	return l.T("%s gives a new node, #%d, which goes on top of the stack.", s.Move, e.ID)
}

// doubt says why a solution is not known to be the cheapest.
func doubt(o engine.Options, level engine.Position, r engine.Result) i18n.Msg {
	if r.Stop == engine.StopDepth {
		return "a way past the depth limit might cost less"
	}
	return Guarantee(o, level)
}

// Outcome says in a sentence how a search ended, and what that proves.
func Outcome(l i18n.Lang, level engine.Position, o engine.Options, r engine.Result) string {
	switch hasCosts := engine.HasCosts(level); {
	case r.Status == engine.Solved && hasCosts && r.Optimal:
		return l.T("Found a solution of cost %d, and none is cheaper.", r.Cost)
	case r.Status == engine.Solved && hasCosts:
		return l.T("Found a solution of cost %d, maybe not the cheapest: %s.", r.Cost, doubt(o, level, r))
	case r.Status == engine.Solved && r.Optimal:
		return l.T("Found a solution of length %d, and none is shorter.", len(r.Moves))
	case r.Status == engine.Solved:
		return l.T("Found a solution of length %d, maybe not the shortest: %s.", len(r.Moves), Guarantee(o, level))
	case r.Status == engine.Unsolvable && o.Algorithm.Traits().BothEnds:
		return l.T("One wave has run out without meeting the other: there is no solution.")
	case r.Status == engine.Unsolvable:
		return l.T("Nothing is left to expand, and no goal was met: there is no solution.")
	}
	switch r.Stop {
	case engine.StopRecording:
		return recordingEnd(l, o.Student.Searches[o.Algorithm])
	case engine.StopPruned:
		return l.T("Nothing is left, but the pruning is unsound, so this proves nothing.")
	case engine.StopDepth:
		return l.T("Gave up at the depth limit. There may still be a solution.")
	case engine.StopStates:
		return l.T("Gave up at the limit on states. There may still be a solution.")
	case engine.StopMemory:
		return l.T("Gave up at the memory limit. There may still be a solution.")
	}
	return l.T("Stopped before the end. There may still be a solution.")
}
