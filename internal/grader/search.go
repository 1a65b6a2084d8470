package grader

import (
	"cmp"
	"math"
	"slices"

	"github.com/dustin/go-humanize"

	"puzzlescope/engine"
	"puzzlescope/internal/student"
)

// unfinishedShare is for a search that would end, but has to be stopped.
const unfinishedShare = 0.3

func (t task) markSearch(session *student.Session, m *Mark) error {
	var wasted int
	var waste, advice *Fault
	for _, level := range t.levels {
		// A count, unlike a time, stops a search at the same place on every machine.
		run, err := session.Search(level.space, 20*len(level.space.States)+100)
		stopped := err == nil && !run.Answered
		search, f, err := t.checkRun(level, run, err)
		if stopped && !search.broken && search.descent == nil && search.wouldEnd() {
			m.Score = round(m.Max * unfinishedShare)
			f.say("Its order is right, but it queues the same states too often to finish.")
		}
		if f != nil || err != nil {
			m.Fault = f
			return err
		}
		m.Expanded, wasted = m.Expanded+len(run.Expanded), wasted+search.wasted
		waste, advice = cmp.Or(waste, search.waste.on(level)), cmp.Or(advice, search.advice.on(level))
	}
	m.Passed, m.Score = true, round(m.Max*thrift(wasted, m.Expanded))
	if m.Score == m.Max {
		m.Advice = cmp.Or(waste, advice)
		return nil
	}
	m.Fault = waste.say("Its answers are right, but over all levels %s of its %s expansions are not needed.", humanize.Comma(int64(wasted)), humanize.Comma(int64(m.Expanded)))
	return nil
}

// thrift is the share of its marks that a right search earns: the share of its
// expansions that it needed, in tenths, and at least half. One in twenty is forgiven.
func thrift(wasted, expanded int) float64 {
	if 20*wasted <= expanded {
		return 1
	}
	return max(0.5, math.Floor(10*float64(expanded-wasted)/float64(expanded))/10)
}

func (f *Fault) on(level *Level) *Fault {
	if f != nil {
		f.Level = level
	}
	return f
}

// checkRun reports what is wrong with the answer, and then the first expansion that
// is wrong or wasted, which is usually its cause.
func (t task) checkRun(level *Level, run student.Run, err error) (*referee, *Fault, error) {
	f := &Fault{Level: level}
	var path []*student.State
	var dear bool
	switch {
	case err != nil:
		if f, err = failed(level, err); err != nil {
			return nil, nil, err
		}
	case run.Answered:
		path, dear = t.checkAnswer(f, run)
	default:
		f.say("It was stopped after %d expansions.", len(run.Expanded))
	}
	search, wrong := follow(level.space, t.name, run.Searched(path))
	if !run.Answered && search.wasted > 0 {
		wrong = cmp.Or(wrong, search.waste)
	}
	if !run.Answered && search.descent != nil {
		wrong = cmp.Or(wrong, search.advice)
	}
	if wrong != nil {
		f.Why, f.Boards, f.Expansion = append(f.Why, wrong.Why...), wrong.Boards, wrong.Expansion
		return search, f, nil
	}
	if dear {
		search.explainCost(f, path, run.Moves)
	}
	if run.Answered && (run.Moves == nil || len(f.Why) == 0) {
		search.checkEnd(f, path)
	}
	if len(f.Why) == 0 {
		return search, nil, nil
	}
	return search, f, nil
}

// checkAnswer adds to f what is wrong with a search's answer, and returns the states
// that the answer passes through, and whether its only fault is its cost.
func (t task) checkAnswer(f *Fault, run student.Run) (path []*student.State, dear bool) {
	start := f.Level.space.Start()
	if run.Moves == nil {
		if start.Goal {
			f.say("It returned None, but the start is a goal already, so the answer is [].").show(start, "the start##board")
		} else if start.Distance != student.Lost {
			f.say("It returned None, but the level can be won in %v.", moves(start.Steps)).show(start, "the start##board")
		}
		return nil, false
	}
	path, refusal := f.Level.space.Walk(run.Moves)
	last, given := path[len(path)-1], moves(len(run.Moves))
	switch {
	case start.Distance == student.Lost:
		f.say("It gave %v, but the level cannot be won, so the answer is None.", given).show(start, "the start##board")
	case refusal != nil:
		f.say("Move %d of its answer, %.40q, is not legal: %v.", len(path), run.Moves[len(path)-1], refusal).show(last, "before that move")
	case !last.Goal:
		f.say("It gave %v, and the level is not yet won.", given).show(last, "where its answer ends")
	case t.name.Search().ByCost && f.Level.hasCosts():
		cost := engine.Cost(start.Position, run.Moves...)
		if cost > start.Distance {
			f.say("Its answer, %v, costs %d, and %v costs only %d.", walk(run.Moves), cost, walk(f.Level.solution(start)), start.Distance).show(start, "the start##board")
		}
		return path, cost > start.Distance
	case t.name.Search().Shortest && len(run.Moves) > start.Steps:
		f.say("It gave %v, and %d will do.", given, start.Steps).show(start, "the start##board")
	default:
		return path, false
	}
	backwards := slices.Clone(run.Moves)
	slices.Reverse(backwards)
	if other, err := f.Level.space.Walk(backwards); err == nil && other[len(other)-1].Goal && !last.Goal {
		f.say("The moves win if they are read backwards.")
	}
	return path, false
}
