package race

import (
	"strings"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/explain"
	"puzzlescope/levels/flagset"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// label names a lane: "A*, weight 3".
func label(o engine.Options) i18n.Func {
	return func(l i18n.Lang) string {
		return strings.Join(append([]string{l.T(explain.Algorithm(o.Algorithm))}, flagset.Labels(l, o)...), l.T(", ##between settings"))
	}
}

// truth is a proven result for the level, from a lane that has finished by now or
// at the end from the referee. Its status is empty if there is none.
func (s scene) truth() engine.Result {
	proven := func(r engine.Result) bool { return r.Optimal || r.Status == engine.Unsolvable }
	for _, frame := range s.frames {
		if proven(frame.Result) {
			return frame.Result
		}
	}
	if s.ended() && proven(s.referee) {
		return s.referee
	}
	return engine.Result{}
}

// either chooses the words for a level on which moves are counted, or for one on which they have costs.
func (s scene) either(byMoves, byCost i18n.Msg) i18n.Msg {
	if engine.HasCosts(s.level.Start) {
		return byCost
	}
	return byMoves
}

// verdict is what can be said of a lane's answer so far, in a word or two.
func (s scene) verdict(t *theme.Theme, lane int) (string, *theme.Ink) {
	frame, truth, best := s.frames[lane], s.truth(), s.either("shortest##race", "cheapest##race")
	switch result := frame.Result; {
	case !frame.Final() && frame.Options.Optimal(frame.Level):
		return t.T(s.either("will be shortest", "will be cheapest")), &t.Muted
	case !frame.Final():
		return t.T("no guarantee##race"), &t.Muted
	case result.Status == engine.Unsolvable:
		return t.Check + " " + t.T("proven##race"), &t.Good
	case result.Status != engine.Solved:
		return "? " + t.T("proves nothing"), &t.Bad
	case result.Optimal:
		return t.Check + " " + t.T(best), &t.Good
	case !truth.Optimal:
		return "? " + t.T("not proven##race"), &t.Warn
	case result.Cost == truth.Cost && frame.Options.Algorithm.Traits().Frontier == engine.Recorded:
		return "= " + t.T(best), &t.Good // as another lane, or the referee, has proven
	case result.Cost == truth.Cost:
		return "= " + t.T(s.either("lucky shortest", "lucky cheapest")), &t.Gold
	default:
		return t.Cross + " " + t.T(s.either("%s too long", "%s too dear"), widget.Number(result.Cost-truth.Cost)), &t.Warn
	}
}

// whyAnswer explains a finished lane's verdict.
func (s scene) whyAnswer(l i18n.Lang, lane int) string {
	frame := s.frames[lane]
	switch {
	case frame.MemoryCap > 0:
		return l.T("It filled its share of the memory and gave up. That says nothing about the level.")
	case !frame.Done():
		return l.T("It was stopped after %s events. That says nothing about the level.", widget.Number(frame.N))
	case frame.Result.Status != engine.Solved:
		return explain.Outcome(l, frame.Level, frame.Options, frame.Result)
	case len(frame.Result.Moves) == 0:
		return l.T("The start is already a goal.")
	}
	return explain.Answer(l, frame.Options, frame.Level, s.first[lane].Node.H, s.truth())
}

// why explains a finished lane. A search in rounds is known for needing little memory,
// so it also says why one has stored so much.
func (s scene) why(l i18n.Lang, lane int) string {
	why := s.whyAnswer(l, lane)
	if o := s.lanes[lane]; o.Algorithm.Traits().Deepens && !o.NoTable {
		why += l.T(" It stores states only in a table that spares it repeats; without that seen-set it keeps just one branch.")
	}
	return why
}

// answered reports whether a search has found a solution, or that there is none.
func answered(r engine.Result) bool {
	return r.Status == engine.Solved || r.Status == engine.Unsolvable
}
