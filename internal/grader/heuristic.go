package grader

import (
	"context"
	"iter"
	"math"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"puzzlescope/engine"
	"puzzlescope/internal/student"
)

// estimates holds a heuristic's value for every state of a level.
type estimates = map[*student.State]float64

func (t task) markHeuristic(session *student.Session, m *Mark) error {
	var r rating
	for _, level := range t.levels {
		h, err := session.Estimates(level.space)
		if err != nil {
			m.Fault, err = failed(level, err)
			return err
		}
		if m.Fault = r.add(level, h); m.Fault != nil {
			return nil
		}
	}
	r.conclude(m)
	return nil
}

// rating adds up A*'s expansions with a heuristic, with h = 0 and with our own.
type rating struct {
	expanded, blind, target int
	weakest                 *Fault
}

// add counts a level, or says why the heuristic is wrong on it.
func (r *rating) add(level *Level, h estimates) *Fault {
	if f := checkHeuristic(level, h); f != nil || level.space.Start().Distance == student.Lost {
		return f
	}
	r.expanded += level.expansions(func(s *student.State) int { return student.Whole(h[s]) })
	r.blind += level.blind
	r.target += level.target
	if r.weakest == nil {
		r.weakest = underestimate(level, h)
	}
	return nil
}

func (r *rating) conclude(m *Mark) {
	m.Passed, m.Score, m.Expanded = true, m.Max, r.expanded
	// With no state on which it is the weaker, a larger count is only the luck of ties.
	if r.expanded > r.target && r.weakest != nil {
		m.Score = round(m.Max * share(r.expanded, r.blind, r.target))
		m.Fault = r.weakest.say("It is admissible and consistent, but over all levels A* expands %s states with it. Full marks need %s, and h = 0 takes %s.",
			humanize.Comma(int64(r.expanded)), humanize.Comma(int64(r.target)), humanize.Comma(int64(r.blind)))
	}
}

const leastShare = 0.25

// share is a quarter for a heuristic that saves nothing, and rises evenly with each
// halving of the expansions, to 1 at the target.
func share(expanded, blind, target int) float64 {
	if expanded >= blind {
		return leastShare
	}
	progress := math.Log(float64(blind)/float64(expanded)) / math.Log(float64(blind)/float64(target))
	return math.Floor(100+300*progress) / 400
}

// expansions runs the engine's A* on the level with a heuristic. The engine weighs all
// that a state points to, so it is given numbers.
func (l *Level) expansions(h func(*student.State) int) int {
	states := l.space.States
	puzzle := engine.Puzzle[int]{
		Successors: func(i int) iter.Seq2[engine.Move, int] {
			return func(yield func(engine.Move, int) bool) {
				for _, next := range l.space.Successors(states[i]) {
					if !yield(next.Move, next.State.Index) {
						return
					}
				}
			}
		},
		Goal:      func(i int) bool { return states[i].Goal },
		Heuristic: func(i int) int { return h(states[i]) },
	}
	if l.hasCosts() {
		puzzle.Cost = func(i int, move engine.Move) int { return engine.Cost(states[i].Position, move) }
	}
	result, _ := engine.Solve(context.Background(), puzzle.At(0), engine.Options{Algorithm: engine.AStar}) // the options are valid
	return result.Expanded
}

// checkHeuristic returns the fault that is nearest to a goal, an overestimate before
// an inconsistency, or nil.
func checkHeuristic(level *Level, h estimates) *Fault {
	f := &Fault{Level: level}
	if s := level.nearest(func(s *student.State) bool { return h[s] < -student.Rounding }); s != nil {
		return f.say("h is %s here, and no number of moves is below 0.", number(h[s])).show(s, "h = %s", number(h[s]))
	}
	overestimated := func(s *student.State) bool {
		return s.Distance != student.Lost && h[s] > float64(s.Distance)+student.Rounding
	}
	if s := level.nearest(overestimated); s != nil && s.Goal {
		return f.say("h is %s here, at a goal, so it is not admissible.", number(h[s])).show(s, "h = %s", number(h[s]))
	} else if s != nil {
		return f.say("h is %s here, so it is not admissible: this wins in %v: %s.", number(h[s]), level.price(s.Distance), spell(level.solution(s))).show(s, "h = %s", number(h[s]))
	}
	steepest := func(s *student.State) *student.Successor {
		for _, next := range level.space.Successors(s) {
			if h[s] > h[next.State]+float64(next.Cost)+student.Rounding {
				return &next
			}
		}
		return nil
	}
	if s := level.nearest(func(s *student.State) bool { return steepest(s) != nil }); s != nil {
		next := steepest(s)
		f.say("h falls from %s to %s in the one move %s, so it is not consistent.", number(h[s]), number(h[next.State]), next.Move)
		f.show(s, "h = %s", number(h[s])).show(next.State, "h = %s", number(h[next.State]))
		f.Boards[1].Position, _ = s.Position.Apply(next.Move) // unsorted, so that the move can be seen
		return f
	}
	return nil
}

// underestimate shows the simplest state on which a heuristic is weaker than ours.
func underestimate(level *Level, h estimates) *Fault {
	s := level.nearest(func(s *student.State) bool { return s.Distance != student.Lost && student.Whole(h[s]) < s.H })
	if s == nil {
		return nil
	}
	f := &Fault{Level: level}
	return f.say("h is only %s here, and winning takes %v.", number(h[s]), level.price(s.Distance)).show(s, "h = %s", number(h[s]))
}

// nearest returns the state that is nearest to a goal among those that match, or nil.
func (l *Level) nearest(matches func(*student.State) bool) (best *student.State) {
	for _, s := range l.space.States {
		// As an unsigned number, Lost is the farthest of all.
		if (best == nil || uint(s.Distance) < uint(best.Distance)) && matches(s) {
			best = s
		}
	}
	return best
}

func number(h float64) string {
	if math.IsInf(h, 1) {
		return "inf"
	}
	return strconv.FormatFloat(h, 'g', 10, 64)
}

func spell(moves []engine.Move) string {
	words := make([]string, len(moves))
	for i, move := range moves {
		words[i] = string(move)
	}
	return strings.Join(words, " ")
}
