// Package reviewtest is a plain breadth-first search over the rule book, for tests to hold
// reviews and explanations against.
package reviewtest

import (
	"math/rand/v2"

	"puzzlescope/engine"
	"puzzlescope/engine/review"
)

// Truth knows every position of a small level whose moves all cost 1.
type Truth struct {
	identify func(engine.Position) string
	toGo     map[string]int
	// Positions has one for each state that the start leads to.
	Positions []engine.Position
}

// Search walks forwards from a start, and then backwards from every goal.
func Search(start engine.Position) Truth {
	t := Truth{engine.Identifier(start, engine.SwapSymmetry), map[string]int{}, []engine.Position{start}}
	parents := map[string][]string{t.identify(start): nil}
	var queue []string
	for i := 0; i < len(t.Positions); i++ {
		name := t.identify(t.Positions[i])
		if t.Positions[i].Solved() {
			t.toGo[name], queue = 0, append(queue, name)
		}
		for next := range engine.Successors(t.Positions[i]) {
			child := t.identify(next.Position)
			if _, seen := parents[child]; !seen {
				t.Positions = append(t.Positions, next.Position)
			}
			parents[child] = append(parents[child], name)
		}
	}
	for i := 0; i < len(queue); i++ {
		for _, parent := range parents[queue[i]] {
			if _, seen := t.toGo[parent]; !seen {
				t.toGo[parent], queue = t.toGo[queue[i]]+1, append(queue, parent)
			}
		}
	}
	return t
}

// Distance is a position's true distance.
func (t Truth) Distance(p engine.Position) review.Distance {
	cost, winnable := t.toGo[t.identify(p)]
	return review.Distance{Cost: cost, Winnable: winnable, Lost: !winnable}
}

// Counts returns a position's choices, the best of them, and the losing ones.
func (t Truth) Counts(p engine.Position) [3]int {
	var choices, best, losing int
	seen := map[string]bool{t.identify(p): true}
	for next := range engine.Successors(p) {
		if seen[t.identify(next.Position)] {
			continue
		}
		seen[t.identify(next.Position)] = true
		choices++
		if after := t.Distance(next.Position); after.Lost {
			losing++
		} else if after.Cost == t.Distance(p).Cost-1 {
			best++
		}
	}
	return [3]int{choices, best, losing}
}

// Wander makes up to n random moves, and stops at a goal.
func Wander(dice *rand.Rand, p engine.Position, n int) (moves []engine.Move) {
	for legal := p.Moves(); len(moves) < n && len(legal) > 0 && !p.Solved(); legal = p.Moves() {
		move := legal[dice.IntN(len(legal))]
		p, _ = p.Apply(move)
		moves = append(moves, move)
	}
	return moves
}
