package klotski

import (
	"math"

	"puzzlescope/engine"
	"puzzlescope/engine/internal/packed"
)

// scouts sends out ever wider beams, which find a solution, then better ones, and in the
// end a proof.
type scouts struct {
	*anytime
	hands  []*hand // by worker
	start  packed.Key
	rating rating // of the start

	sent int
	// nextWidth stops growing once a beam has not fitted.
	nextWidth      int
	cramped        bool
	expanded, work int64 // states, and their children
	// What the run holds besides a beam.
	stored int
	held   int64
}

// hand is what one goroutine works with.
type hand struct {
	*wideSpace
	guide  guide
	keys   []uint64
	hashes []uint32
}

func newScouts(a *anytime) *scouts {
	s := &scouts{anytime: a, nextWidth: 1}
	s.hire(1)
	s.start = s.hands[0].Key(nil, a.position)
	s.rating = s.hands[0].guide.first(s.start)
	if s.rating.bound < far {
		a.run.LowerBound = max(a.run.LowerBound, int(s.rating.bound))
	} else {
		a.best.Unsolvable = true
	}
	return s
}

// hire makes ready as many of some workers as the run allows, and counts them.
func (s *scouts) hire(workers int) int {
	workers = min(workers, s.run.Workers)
	for len(s.hands) < workers {
		space := newWideSpace(s.position, engine.Options{Symmetry: engine.SwapSymmetry, Heuristic: engine.Bound})
		s.hands = append(s.hands, &hand{wideSpace: space, guide: newGuide(space)})
	}
	return workers
}

// proceed is the run's Continue, for a beam of some size.
func (s *scouts) proceed(states int, memory int64) bool {
	s.run.Stored, s.run.Memory = s.stored+states, s.held+memory
	return s.run.Continue()
}

// send runs the next beam, and reports false if that met a limit.
func (s *scouts) send() bool {
	s.stored, s.held = s.run.Stored, s.run.Memory
	b := &beam{scouts: s, style: s.nextStyle(), longest: s.run.MaxDepth}
	if s.best.Found {
		b.longest = len(s.best.Moves) - 1
	}
	keys, ok := b.search()
	if b.bound == math.MaxInt {
		s.best.Unsolvable = true
		return true
	}
	s.run.LowerBound = max(s.run.LowerBound, b.bound)
	if !ok {
		s.nextWidth, s.cramped = b.width/2, true
		return false
	}
	s.run.Stored, s.run.Memory = s.stored, s.held
	if keys != nil {
		level := s.hands[0].level
		trips := level.Trips(s.hands[0].slidesAlong(keys))
		trips = level.Trim(trips, func() bool { return !s.run.AnySolution && s.run.Continue() })
		s.best = packed.Answer{Found: true, Moves: s.position.spell(level, trips)}
	}
	return true
}

// nextStyle doubles the width. Focused beams find the shorter solutions, but some boards
// defeat them, so until there is one each width is tried both ways.
func (s *scouts) nextStyle() style {
	s.sent++
	next := style{width: s.nextWidth, focused: s.best.Found || s.sent%2 == 1, salt: uint32(2*s.sent+1) * 0x9e3779b1}
	if !s.cramped && (s.best.Found || !next.focused) {
		s.nextWidth *= 2
	}
	return next
}
