package grader

import (
	"slices"

	"puzzlescope/internal/student"
)

func (t task) markSearch(session *student.Session, m *Mark) {
	for _, level := range t.levels {
		// No right search comes near this, and one that passes it has repeated itself.
		run, err := session.Search(level.space, 20*len(level.space.States)+100)
		m.Fault = t.checkRun(level, run, err)
		if m.Fault != nil {
			return
		}
		m.Expanded += len(run.Expanded)
	}
	m.Passed, m.Score = true, m.Max
}

// checkRun reports what is wrong with the answer, and then the first wrong
// expansion, which is usually its cause.
func (t task) checkRun(level *Level, run student.Run, err error) *Fault {
	f := &Fault{Level: level}
	var path []*student.State
	if err != nil {
		f = failed(level, err)
	} else if run.Answered {
		path = checkAnswer(f, run)
	}
	search := newReferee(level.space, t.name)
	if wrong := search.follow(run.Searched(path)); wrong != nil {
		f.Why, f.Boards, f.Expansion = append(f.Why, wrong.Why...), wrong.Boards, wrong.Expansion
		return f
	}
	if run.Answered && (run.Moves == nil || len(f.Why) == 0) {
		search.checkEnd(f, path)
	}
	if len(f.Why) == 0 {
		return nil
	}
	return f
}

// checkAnswer adds to f what is wrong with a search's answer, and returns the states
// that the answer passes through.
func checkAnswer(f *Fault, run student.Run) []*student.State {
	start := f.Level.space.Start()
	if run.Moves == nil {
		if start.Goal {
			f.say("It returned None, but the start is a goal already, so the answer is [].").show(start, "the start##board")
		} else if start.Distance != student.Lost {
			f.say("It returned None, but the level can be won in %v.", moves(start.Distance)).show(start, "the start##board")
		}
		return nil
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
	case len(run.Moves) > start.Distance:
		f.say("It gave %v, and %d will do.", given, start.Distance).show(start, "the start##board")
	default:
		return path
	}
	backwards := slices.Clone(run.Moves)
	slices.Reverse(backwards)
	if other, err := f.Level.space.Walk(backwards); err == nil && other[len(other)-1].Goal && !last.Goal {
		f.say("The moves win if they are read backwards.")
	}
	return path
}

// referee follows a search and knows what it must know: the shortest way to each
// state through those expanded so far. BFS is A* with h = 0, so for both the one rule
// is to expand a waiting state of least f. That leaves ties, and the place of the
// goal test, to the student.
type referee struct {
	space    *student.Space
	informed bool
	g        map[*student.State]int
	// expanded numbers the expansions from 1.
	expanded map[*student.State]int
	improved map[*student.State]bool
	// waiting counts the states of each f. A goal waits for ever, since nothing with
	// a greater f may follow it.
	waiting []int
}

// WrongExpansion returns the first expansion of a run that its algorithm does not
// allow, or nil. The space need not be complete.
func WrongExpansion(space *student.Space, task student.Task, run student.Run) *Fault {
	path, _ := space.Walk(run.Moves)
	return newReferee(space, task).follow(run.Searched(path))
}

func newReferee(space *student.Space, task student.Task) *referee {
	r := &referee{space: space, informed: task == student.AStar, g: map[*student.State]int{}, expanded: map[*student.State]int{}, improved: map[*student.State]bool{}}
	r.reach(space.Start(), 0)
	return r
}

func (r *referee) f(s *student.State) int {
	if r.informed {
		return r.g[s] + s.H
	}
	return r.g[s]
}

// reach notes a way to a state. As H is consistent, it never improves on one expanded.
func (r *referee) reach(s *student.State, g int) {
	if old, seen := r.g[s]; seen && old <= g {
		return
	} else if seen {
		r.waiting[r.f(s)]--
		r.improved[s] = true
	}
	r.g[s] = g
	for len(r.waiting) <= r.f(s) {
		r.waiting = append(r.waiting, 0)
	}
	r.waiting[r.f(s)]++
}

// next returns a waiting state of least f, a goal if there is one, or nil.
func (r *referee) next() (best *student.State) {
	for _, s := range r.space.States {
		if _, seen := r.g[s]; !seen || r.expanded[s] > 0 && !s.Goal {
			continue
		}
		if best == nil || r.f(s) < r.f(best) || r.f(s) == r.f(best) && s.Goal {
			best = s
		}
	}
	return best
}

func (r *referee) follow(expanded []*student.State) *Fault {
	for i, state := range expanded {
		if wrong := r.expand(state); wrong != nil {
			wrong.Expansion = i + 1
			return wrong
		}
	}
	return nil
}

// expand follows one expansion, or says why it is not allowed.
func (r *referee) expand(s *student.State) *Fault {
	number := len(r.expanded) + 1
	if first := r.expanded[s]; first > 0 {
		return new(Fault).say("Expansions %d and %d were of the same state, and once is enough.", first, number).show(s, "expanded twice")
	}
	if slices.ContainsFunc(r.waiting[:r.f(s)], func(n int) bool { return n > 0 }) {
		return r.outOfTurn(number, s, r.next())
	}
	r.expanded[s] = number
	if !s.Goal {
		r.waiting[r.f(s)]--
	}
	for _, next := range r.space.Successors(s) {
		r.reach(next.State, r.g[s]+1)
	}
	return nil
}

func (r *referee) outOfTurn(number int, taken, waiting *student.State) *Fault {
	f := new(Fault)
	if r.informed {
		f.say("Expansion %d took a state with f = %d while one with f = %d waited.", number, r.f(taken), r.f(waiting))
		f.show(taken, "expanded: g %d + h %d", r.g[taken], taken.H).show(waiting, "waiting: g %d + h %d", r.g[waiting], waiting.H)
	} else {
		f.say("Expansion %d took a state at depth %d while one at depth %d waited.", number, r.g[taken], r.g[waiting])
		f.show(taken, "expanded: depth %d", r.g[taken]).show(waiting, "waiting: depth %d", r.g[waiting])
	}
	switch {
	case waiting.Goal:
		f.say("That one is a goal, so the search should have ended.")
	case r.improved[waiting]:
		f.say("That one was first reached by a longer way, and then by a shorter.")
	}
	return f
}

// checkEnd adds to f an answer that the expansions do not bear out. The path is nil
// for "no solution".
func (r *referee) checkEnd(f *Fault, path []*student.State) {
	if waiting := r.next(); path == nil && waiting != nil && !waiting.Goal {
		f.Boards = nil
		f.say("It gave up while a state still waited.").show(waiting, "never expanded")
	}
	for _, s := range path[:max(0, len(path)-1)] {
		if r.expanded[s] == 0 {
			f.say("Its answer passes through a state that it never expanded.").show(s, "never expanded")
			return
		}
	}
}
