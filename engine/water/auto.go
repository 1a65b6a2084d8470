package water

import "puzzlescope/engine/internal/packed"

// account shares out a run's time among the searches of auto. It counts
// expansions, not the clock, so that the answer is the same on every machine.
type account struct {
	*packed.Run
	memory  func() int64
	until   int // the search whose turn it is stops at so many expansions
	stopped bool
}

// spend counts an expansion, and reports false if there may be no more for now.
func (a *account) spend() bool {
	if a.Expanded >= a.until || a.stopped {
		return false
	}
	if a.Due() {
		a.Memory = a.memory()
		a.stopped = !a.Continue()
	}
	a.Expanded++
	return !a.stopped
}

func (s *space) Solve(run *packed.Run) (packed.Answer, bool) {
	if s.position.rule != RulePour {
		return packed.Answer{}, false
	}
	a := &account{Run: run}
	p := newProver(s.catalogue, a)
	exact := newGuided(s, p)
	a.memory = func() int64 { return p.memory() + exact.memory() }
	bound := s.Bound(s.Fold(nil, s.Start()))
	run.LowerBound = bound
	run.Meter.Lap(packed.Heuristic, 1)

	solvable := false
	for turn := 1 << 12; !a.stopped; turn *= 2 {
		for a.until = a.Expanded + turn; ; run.LowerBound++ {
			if run.LowerBound > run.MaxDepth {
				return packed.Answer{}, true
			}
			result := exact.solve(run.LowerBound - bound)
			if result == yes {
				return found(exact.path), true
			}
			if result == unknown {
				break
			}
			if p.load(s.start); p.search(run.LowerBound-bound) == no && p.hopeless() {
				return packed.Answer{Unsolvable: true}, true
			}
		}
		if !solvable {
			a.until = a.Expanded + turn
			p.load(s.start)
			result := p.search(anyWaste)
			if result == no {
				return packed.Answer{Unsolvable: true}, true
			}
			solvable = result == yes
		}
	}
	return packed.Answer{}, true
}

func found(path []Pour) packed.Answer {
	answer := packed.Answer{Found: true}
	for _, m := range path {
		answer.Moves = append(answer.Moves, string(m.Move()))
	}
	return answer
}
