package mystery

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
)

// Sight is what a player has seen of a level whose colours the program knows: for
// each tube, how many units at its bottom are still covered. Nil has seen nothing.
type Sight []int

// After adds what some positions show, which is each tube's top run.
func (s Sight) After(positions ...engine.Position) Sight {
	s = slices.Clone(s)
	for _, position := range positions {
		p := position.(*water.Position)
		for i := range p.Len() {
			tube := p.Tube(i)
			covered := len(tube)
			for covered > 0 && tube[covered-1] == tube[len(tube)-1] {
				covered--
			}
			if i == len(s) {
				s = append(s, covered)
			}
			s[i] = min(s[i], covered)
		}
	}
	return s
}

// Conceal returns a start with nothing in it that the player has not seen.
func (s Sight) Conceal(start engine.Position) engine.Position {
	p := start.(*water.Position)
	tubes := namesOf(p)
	for i, covered := range s.After(p)[:len(tubes)] {
		copy(tubes[i], slices.Repeat([]string{water.Unseen}, covered))
	}
	concealed, _ := refilled(p, tubes) // it has the same tubes, and no more names
	return concealed
}

// OpenLevel is [Open] for a level that may be a mystery. The notebook then holds
// only what the moves have uncovered.
func OpenLevel(start engine.Position, made []engine.Move, mystery bool) (Notebook, error) {
	book, err := Open(start, made)
	if err != nil || !mystery || book.told.Hidden() {
		return book, err
	}
	frames, _ := engine.Replay(start, made) // Open has replayed them
	return Open(Sight(nil).After(frames...).Conceal(start), made)
}
