package klotski

import (
	"cmp"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/internal/packed"
	"puzzlescope/engine/klotski/internal/plan"
	"puzzlescope/engine/klotski/internal/shapes"
)

// Rearrange is this game's part of [engine.Hardest], and of no use to other programs.
//
// Every move can be taken back, so one breadth-first search from all the solved
// arrangements meets each solvable one at its distance, and the hardest last.
func (p *Position) Rearrange(run *packed.Run) (engine.Arrangements, error) {
	level := p.plan()
	search := shapes.NewWalker(level)
	if search == nil {
		return engine.Arrangements{}, engine.ErrTooManyArrangements
	}
	var found engine.Arrangements
	seed := func(places []uint8) { search.Add(run, places) }
	if !level.Impossible && !arrange(level, true, run, seed) {
		return found, nil
	}
	for depth := 0; ; depth++ {
		states, _ := search.Layer()
		if states == 0 {
			break
		}
		if depth > run.MaxDepth {
			return found, nil
		}
		found.Solvable, found.Length, found.Hardest = found.Solvable+int64(states), depth, p.moved(search.Sample())
		if !search.Advance(run) {
			return found, nil
		}
	}
	found.Complete = arrange(level, false, run, func([]uint8) { found.Layouts++ })
	return found, nil
}

// arranger places the pieces in every way, each class's in ascending order.
type arranger struct {
	run    *packed.Run
	visit  func(places []uint8)
	turns  []turn
	places []uint8
	tries  int
}

// turn is one piece to place.
type turn struct {
	piece   int
	class   *plan.Class
	choices []uint8
}

// arrange visits every arrangement, or every solved one. It reports false at a limit.
func arrange(level *plan.Level, solved bool, run *packed.Run, visit func(places []uint8)) bool {
	a := &arranger{run: run, visit: visit, places: make([]uint8, len(level.Pieces))}
	var taken plan.Set
	for i := range level.Classes {
		c := &level.Classes[i]
		choices := slices.Collect(c.Places.All)
		for n, piece := range c.Pieces {
			if solved && n < len(c.Goals) {
				a.places[piece] = c.Goals[n]
				taken.Merge(&c.Cells[c.Goals[n]])
			} else {
				a.turns = append(a.turns, turn{piece, c, choices})
			}
		}
	}
	// Large pieces go first, since small ones fit wherever there is room left.
	slices.SortStableFunc(a.turns, func(x, y turn) int { return cmp.Compare(y.class.Shape.Len(), x.class.Shape.Len()) })
	return a.place(0, 0, taken)
}

// place goes on from one turn, whose choices before first are spent.
func (a *arranger) place(n, first int, taken plan.Set) bool {
	a.tries++
	if (a.tries%1024 == 0 || a.run.Stored >= a.run.MaxStates) && !a.run.Continue() {
		return false
	}
	if n == len(a.turns) {
		a.visit(a.places)
		return true
	}
	t := &a.turns[n]
	for i := first; i < len(t.choices); i++ {
		cells := &t.class.Cells[t.choices[i]]
		if cells.Meets(&taken) {
			continue
		}
		next, after := 0, taken
		if n+1 < len(a.turns) && a.turns[n+1].class == t.class {
			next = i + 1
		}
		after.Merge(cells)
		a.places[t.piece] = t.choices[i]
		if !a.place(n+1, next, after) {
			return false
		}
	}
	return true
}
