package engine

import "math"

const (
	// MaxCost is the most that a move or a solution may cost. A search treats a dearer
	// way as one past its depth limit.
	MaxCost = 1_000_000_000
	// MaxEstimate is the greatest h. A search lowers any greater one to it.
	MaxEstimate = math.MaxUint16
)

// HasCosts reports whether some move of a level may cost other than 1.
func HasCosts(p Position) bool {
	level, ok := p.(costed)
	return ok && level.HasCosts()
}

// Cost returns what a sequence of moves costs. They must be legal.
func Cost(start Position, moves ...Move) (cost int) {
	if !HasCosts(start) {
		return len(moves)
	}
	for _, move := range moves {
		cost += start.(costed).Cost(move)
		start, _ = start.Apply(move)
	}
	return cost
}
