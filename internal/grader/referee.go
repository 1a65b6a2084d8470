package grader

import (
	"cmp"

	"puzzlescope/engine"
	"puzzlescope/internal/student"
)

// referee follows a search and knows what it must know: the best way to each
// state through those expanded so far. UCS is A* with h = 0, and BFS is UCS with every
// cost 1, so their one rule is to expand a waiting state of least f. That leaves ties
// to the student. DFS has the rule of a [descent] instead.
//
// To expand a state again, or to go on past the goal, breaks no rule, but is a waste.
type referee struct {
	space   *student.Space
	traits  engine.Traits
	descent *descent // nil but for DFS
	g       map[*student.State]int
	// expanded numbers each state's first expansion, from 1.
	expanded map[*student.State]int
	// improved counts the shorter ways found to a state, and repeated its expansions after the first.
	improved, repeated map[*student.State]int
	// queued counts the times that a search could have put a state on its frontier.
	queued map[*student.State]int
	// waiting counts the states of each f, other than goals.
	waiting map[int]int
	// goal is the one of least f that has been reached, and last the state just expanded.
	goal, last *student.State

	// wasted counts the expansions that were not needed, and waste is the first.
	wasted int
	waste  *Fault
	// broken says that an expansion was out of turn.
	broken bool
	// advice is about the first that was not needed, but is forgiven.
	advice *Fault
}

// FirstMistake returns the first expansion of a run that its algorithm does not allow,
// or else the first that it does not need, or else why a cheaper answer may have been
// missed, or nil. The space need not be complete.
func FirstMistake(space *student.Space, task student.Task, run student.Run) *Fault {
	path, _ := space.Walk(run.Moves)
	search, wrong := follow(space, task, run.Searched(path))
	if wrong = cmp.Or(wrong, search.waste); wrong != nil {
		return wrong
	}
	if search.traits.ByCost && engine.HasCosts(space.Start().Position) && path[len(path)-1].Goal {
		f := &Fault{}
		if search.explainCost(f, path, run.Moves); len(f.Why) > 0 {
			return f
		}
	}
	return nil
}

// maxLook is how many expansions a student may spend on a look round before searching.
const maxLook = 20

// follow returns a referee who has followed some expansions, and the first wrong one.
func follow(space *student.Space, task student.Task, expanded []*student.State) (*referee, *Fault) {
	whole := newReferee(space, task)
	wrong := whole.followFrom(0, expanded)
	if wrong == nil && whole.wasted == 0 {
		return whole, nil
	}
	// The search itself may begin at a later expansion of the start.
	for i := 1; i < min(len(expanded), maxLook+1); i++ {
		if expanded[i] != space.Start() {
			continue
		}
		if rest := newReferee(space, task); rest.followFrom(i, expanded) == nil && rest.wasted == 0 {
			return rest, nil
		}
	}
	return whole, wrong
}

func newReferee(space *student.Space, task student.Task) *referee {
	r := &referee{
		space: space, traits: task.Search(), waiting: map[int]int{},
		g: map[*student.State]int{}, expanded: map[*student.State]int{}, improved: map[*student.State]int{}, repeated: map[*student.State]int{},
		queued: map[*student.State]int{},
	}
	if task == student.DFS {
		r.descent = newDescent(space)
	}
	r.reach(space.Start(), 0)
	return r
}

func (r *referee) f(s *student.State) int {
	if r.traits.Informed {
		return r.g[s] + s.H
	}
	return r.g[s]
}

// reach notes a way to a state.
func (r *referee) reach(s *student.State, g int) {
	old, seen := r.g[s]
	if seen && old <= g || r.expanded[s] > 0 {
		return
	}
	if seen {
		r.count(s, -1)
		r.improved[s]++
	}
	r.g[s] = g
	r.count(s, 1)
	if s.Goal && (r.goal == nil || r.f(s) < r.f(r.goal)) {
		r.goal = s
	}
}

func (r *referee) count(s *student.State, change int) {
	if !s.Goal {
		r.waiting[r.f(s)] += change
	}
	if r.waiting[r.f(s)] == 0 {
		delete(r.waiting, r.f(s))
	}
}

// cost is what the search pays for a move.
func (r *referee) cost(next student.Successor) int {
	if r.traits.ByCost {
		return next.Cost
	}
	return 1
}

// waitsBelow reports whether a state that is no goal waits with less than some f.
func (r *referee) waitsBelow(f int) bool {
	for other := range r.waiting {
		if other < f {
			return true
		}
	}
	return false
}

// next returns a waiting state of least f that is no goal, or nil.
func (r *referee) next() (best *student.State) {
	for _, s := range r.space.States {
		_, seen := r.g[s]
		if seen && r.expanded[s] == 0 && !s.Goal && (best == nil || r.f(s) < r.f(best)) {
			best = s
		}
	}
	return best
}

func (r *referee) followFrom(first int, expanded []*student.State) *Fault {
	for i := first; i < len(expanded); i++ {
		if wrong := r.expand(i+1, expanded[i]); wrong != nil {
			r.broken = true
			return wrong
		}
		r.last = expanded[i]
		for _, next := range r.space.Successors(r.last) {
			if s := next.State; r.expanded[s] == 0 || r.g[s] > r.g[r.last] {
				r.queued[s]++
			}
		}
	}
	return nil
}

// wouldEnd reports whether the repeats come only of queueing states more than once,
// which is bound to end. A search that forgets where it has been may never do.
func (r *referee) wouldEnd() bool {
	for s, times := range r.repeated {
		if times > r.queued[s]+1 {
			return false
		}
	}
	return true
}

// expand follows one expansion, or says why it is not allowed.
func (r *referee) expand(number int, s *student.State) *Fault {
	var abandoned *student.State
	if r.descent != nil {
		abandoned = r.descent.take(s)
	}
	if r.expanded[s] > 0 {
		r.repeat(number, s)
		return nil
	}
	// Only a look round can have found a state that the search has not.
	if _, seen := r.g[s]; !seen {
		return (&Fault{Expansion: number}).say("Its answer passes through a state that it never expanded.").show(s, "never expanded")
	}
	switch {
	case abandoned != nil:
		f := (&Fault{Expansion: number}).say("Expansion %d went back to an older branch while a state from expansion %d waited.", number, r.expanded[r.descent.finder[abandoned]])
		return f.show(s, "expanded##state").show(abandoned, "waiting##state")
	case r.descent != nil:
	case r.waitsBelow(r.f(s)):
		return r.outOfTurn(number, s, r.next())
	case r.goal != nil && r.f(s) > r.f(r.goal):
		if r.wasted++; r.waste == nil {
			r.waste = r.outOfTurn(number, s, r.goal)
		}
	}
	r.expanded[s] = number
	r.count(s, -1)
	for _, next := range r.space.Successors(s) {
		r.reach(next.State, r.g[s]+r.cost(next))
	}
	return nil
}

// repeat forgives two things that right searches do: to take a heap entry that a
// shorter way has made stale, as the textbooks' A* does, and to ask twice running, as
// one does who prints the successors. A DFS may check only its own path, as some
// textbooks' does, so all its repeats are forgiven if it ends.
func (r *referee) repeat(number int, s *student.State) {
	again := func() *Fault {
		f := &Fault{Expansion: number}
		return f.say("Expansions %d and %d were of the same state, and once is enough.", r.expanded[s], number).show(s, "expanded twice")
	}
	r.repeated[s]++
	switch {
	case r.descent != nil:
		if r.advice == nil {
			r.advice = again()
		}
	case r.repeated[s] <= r.improved[s]:
		if r.advice == nil {
			r.advice = again().say("A shorter way to it left an old entry in the heap, which can be skipped.")
		}
	case r.repeated[s] == 1 && s == r.last:
		if r.advice == nil {
			r.advice = again().say("Keep the list that successors returns, to use it twice.")
		}
	default:
		if r.wasted++; r.waste == nil {
			r.waste = again()
		}
	}
}

func (r *referee) outOfTurn(number int, taken, waiting *student.State) *Fault {
	f := &Fault{Expansion: number}
	switch {
	case r.traits.Informed:
		f.say("Expansion %d took a state with f = %d while one with f = %d waited.", number, r.f(taken), r.f(waiting))
		f.show(taken, "expanded: g %d + h %d", r.g[taken], taken.H).show(waiting, "waiting: g %d + h %d", r.g[waiting], waiting.H)
	case r.traits.ByCost:
		f.say("Expansion %d took a state with g = %d while one with g = %d waited.", number, r.g[taken], r.g[waiting])
		f.show(taken, "expanded: g %d", r.g[taken]).show(waiting, "waiting: g %d", r.g[waiting])
	default:
		f.say("Expansion %d took a state at depth %d while one at depth %d waited.", number, r.g[taken], r.g[waiting])
		f.show(taken, "expanded: depth %d", r.g[taken]).show(waiting, "waiting: depth %d", r.g[waiting])
	}
	switch {
	case waiting.Goal:
		f.say("That one is a goal, so the search should have ended.")
	case r.improved[waiting] > 0:
		f.say("That one was first reached by a longer way, and then by a shorter.")
	}
	return f
}

// explainCost adds to f why a winning path is not the cheapest, although the order of
// expansion was right.
func (r *referee) explainCost(f *Fault, path []*student.State, answer []engine.Move) {
	paid := 0
	for i, s := range path[1:] {
		paid += engine.Cost(path[i].Position, answer[i])
		if known, seen := r.g[s]; seen && known < paid {
			f.Boards = nil
			f.say("Its answer pays %d to reach a state, but its own expansions found a way for %d. A cheaper way must replace the first one found.", paid, known)
			f.show(s, "reached for %d, and for %d", paid, known)
			return
		}
	}
	if waiting := r.next(); waiting != nil && r.f(waiting) < paid {
		f.Boards = nil
		score := "g"
		if r.traits.Informed {
			score = "f"
		}
		f.say("It stopped while a state with %s = %d waited, which may lead to a cheaper way. Test for the goal when a state leaves the queue.", score, r.f(waiting))
		f.show(waiting, "never expanded")
	}
}

// checkEnd adds to f an answer that the expansions do not bear out. The path is nil
// for "no solution".
func (r *referee) checkEnd(f *Fault, path []*student.State) {
	if waiting := r.next(); path == nil && waiting != nil {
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
