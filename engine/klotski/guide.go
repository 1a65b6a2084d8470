package klotski

import (
	"puzzlescope/engine/internal/packed"
	"puzzlescope/engine/klotski/internal/cars"
	"puzzlescope/engine/klotski/internal/plan"
)

// guide rates states for a beam, on one goroutine.
type guide interface {
	// first rates the level's start.
	first(packed.Key) rating
	// rate is given the parent's score, and need not look for a bound above enough.
	rate(key packed.Key, parent, enough int32) rating
}

// rating is what a guide makes of a state.
type rating struct {
	// score orders a beam. No solution from here is shorter than bound, and there is none if
	// that is far.
	score, bound int32
	// looked holds the seats that the bound rests on. It stands wherever the others go.
	looked uint64
}

const (
	far = cars.Never
	// stepCost is what a move adds to a score.
	stepCost = 16
)

func newGuide(s *wideSpace) guide {
	if b := cars.New(s.level); b != nil {
		return &blockers{bound: b}
	}
	return newRoads(s)
}

// blockers is the guide for cars.
type blockers struct {
	bound  *cars.Bound
	places [plan.MaxCells]uint8
}

func (b *blockers) first(key packed.Key) rating {
	// A search that need not look far is quick, so each looks one move further.
	var r rating
	for enough := int32(1); ; enough++ {
		next := b.rate(key, far*stepCost, enough)
		if next.bound < r.bound {
			return r
		}
		if r = next; r.bound != enough {
			return r
		}
	}
}

func (b *blockers) rate(key packed.Key, parent, enough int32) rating {
	// How much worse than its parent a state is matters little, and is dear to find out.
	spread(b.places[:], key)
	guess, bound, looked := b.bound.Rate(b.places[:], int(min(enough, parent/stepCost+1)))
	return rating{int32(guess) * stepCost, int32(bound), looked}
}
