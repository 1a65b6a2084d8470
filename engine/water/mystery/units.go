package mystery

import (
	"errors"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
)

// Refill returns a position with the tubes, rule and look of another, and these units.
func Refill(p *water.Position, tubes [][]string) (*water.Position, error) {
	return Build(p.Capacities(), tubes, p.Rule(), p.Look())
}

// Build makes a position from all its parts.
func Build(capacities []int, tubes [][]string, rule engine.Rule, look water.Look) (*water.Position, error) {
	p, err := water.New(capacities, tubes)
	if err != nil {
		return nil, err
	}
	ruled, err := p.WithRule(rule)
	if err != nil {
		return nil, err
	}
	return ruled.(*water.Position).WithLook(look), nil
}

// UnseenTop returns the first tube with an unseen unit on top, or -1.
func UnseenTop(p *water.Position) int {
	return slices.IndexFunc(p.Tubes(), func(tube []string) bool {
		return len(tube) > 0 && tube[len(tube)-1] == water.Unseen
	})
}

// Depth is how many of a tube's highest unseen units lie in a row.
func Depth(p *water.Position, tube int) int {
	_, depth := unseenRun(p, tube)
	return depth
}

// unseenRun finds a tube's highest unseen units: they are depth in a row, below end.
func unseenRun(p *water.Position, tube int) (end, depth int) {
	if tube < 0 || tube >= p.Len() {
		return 0, 0
	}
	units := p.Tubes()[tube]
	end = len(units)
	for end > 0 && units[end-1] != water.Unseen {
		end--
	}
	for depth < end && units[end-1-depth] == water.Unseen {
		depth++
	}
	return end, depth
}

// Reveal returns start with the n highest unseen units of a tube given a colour.
// It does not check the counts: see [Choices] and [Miscounted].
func Reveal(start *water.Position, tube int, colour string, n int) (*water.Position, error) {
	end, depth := unseenRun(start, tube)
	if n < 1 || n > depth {
		return nil, errTooDeep
	}
	tubes := start.Tubes()
	copy(tubes[tube][end-n:], slices.Repeat([]string{colour}, n))
	return Refill(start, tubes)
}

var errTooDeep = errors.New("the tube has not so many unseen units")

// Conceal returns a start with nothing in it that a player has not seen, there or in
// some later positions. Each position shows the top run of each tube.
func Conceal(start *water.Position, seen []engine.Position) *water.Position {
	tubes := start.Tubes()
	for i, tube := range tubes {
		covered := len(tube) - water.TopRun(start.Tube(i))
		for _, position := range seen {
			if p := position.(*water.Position); i < p.Len() {
				covered = min(covered, len(p.Tube(i))-water.TopRun(p.Tube(i)))
			}
		}
		copy(tube, slices.Repeat([]string{water.Unseen}, covered))
	}
	concealed, _ := Refill(start, tubes) // it has the same tubes, and no more names
	return concealed
}
