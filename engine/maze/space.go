package maze

import (
	"math/bits"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/internal/packed"
)

// Heuristics lists those that differ on this level. A graph's [engine.Bound] is its own h.
func (p *Position) Heuristics() []engine.Heuristic {
	if p.graph != nil {
		return []engine.Heuristic{engine.Bound, engine.Zero}
	}
	return []engine.Heuristic{engine.Bound, engine.Zero, engine.Manhattan}
}

// estimate is, in a maze, the Manhattan distance to the farthest goal that is left. Every
// heuristic but Manhattan itself prices each step of it at the cheapest ground.
func (w *world) estimate(s state, heuristic engine.Heuristic) int {
	switch {
	case heuristic == engine.Zero:
		return 0
	case w.graph != nil:
		return w.graph.Places[s.at].H
	}
	steps := 0
	for left := s.left; left != 0; left &= left - 1 {
		steps = max(steps, w.grid.Manhattan(int(s.at), w.goals[bits.TrailingZeros32(left)]))
	}
	if heuristic == engine.Manhattan {
		return steps
	}
	return steps * int(w.cheapest)
}

// Shares gives the estimate that the options name, in one part.
func (p *Position) Shares(o engine.Options) []engine.Share {
	return []engine.Share{{Name: "h", H: p.estimate(p.state, o.Heuristic)}}
}

// Admissible reports whether a heuristic never overestimates on this level.
func (p *Position) Admissible(h engine.Heuristic) bool {
	return len(p.over) == 0 && (h != engine.Manhattan || p.cheapest > 0)
}

// Reversible reports whether every move can be taken back. A visit to one of several goals cannot.
func (p *Position) Reversible() bool {
	if p.graph != nil {
		return !slices.ContainsFunc(p.graph.Roads, func(r Road) bool { return r.OneWay })
	}
	return bits.OnesCount32(p.left) == 1
}

// Target returns the solved position, if there is only one.
func (p *Position) Target(engine.Symmetry) (engine.Position, bool) {
	goals := p.Goals()
	return &Position{p.world, state{int32(goals[0]), p.left}}, len(goals) == 1
}

// Pack implements [engine.Position].
func (p *Position) Pack(o engine.Options) packed.Space {
	return &space{world: p.world, heuristic: o.Heuristic}
}

// space keeps a state in one word.
type space struct {
	*world
	heuristic engine.Heuristic
	parent    state
}

func (s state) key() uint64       { return uint64(s.left)<<32 | uint64(s.at) }
func unpack(key packed.Key) state { return state{int32(key[0]), uint32(key[0] >> 32)} }

func (s *space) Width() int                  { return 1 }
func (s *space) Moves(key packed.Key)        { s.parent = unpack(key) }
func (s *space) Goal(key packed.Key) bool    { return s.solved(unpack(key)) }
func (s *space) Estimate(key packed.Key) int { return s.estimate(unpack(key), s.heuristic) }
func (s *space) Site(key packed.Key) int     { return int(unpack(key).at) }

func (s *space) Key(dst []uint64, p packed.Position) []uint64 {
	return append(dst, p.(*Position).key())
}

func (s *space) Encode(dst []uint64) []uint64 {
	for _, e := range s.from(s.parent.at) {
		dst = append(dst, s.enter(s.parent, e.to).key())
	}
	return dst
}

func (s *space) Costs(dst []int32) []int32 {
	for _, e := range s.from(s.parent.at) {
		dst = append(dst, e.cost)
	}
	return dst
}
