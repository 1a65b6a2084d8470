package klotski

import (
	"math/bits"
	"slices"
	"sync/atomic"

	"puzzlescope/engine/internal/packed"
)

// Only buffers pass from one level to the next.
var (
	spareNarrow atomic.Pointer[sweep[[1]uint64]]
	spareWide   atomic.Pointer[sweep[[2]uint64]]
)

// crowded reports whether a sweep suits the board.
func (s *space) crowded() bool {
	return s.words <= 2 && bits.OnesCount64(s.unpack(s.Key(nil, s.position))) <= maxHoles
}

// sweeper is a sweep as a prover.
type sweeper[S set] struct {
	*sweep[S]
	space *space
	spare *atomic.Pointer[sweep[S]]
	goal  uint32
}

func newSweeper[S set](s *space, run *packed.Run, spare *atomic.Pointer[sweep[S]]) prover {
	run.LowerBound = s.Estimate(s.Key(nil, s.position))
	defer run.Meter.Skip()
	return &sweeper[S]{sweep: begin(spare.Swap(nil), s), space: s, spare: spare}
}

func (w *sweeper[S]) Layer() (states, goals int) { return len(w.nodes) - w.layer, int(min(w.goal, 1)) }

func (w *sweeper[S]) Advance(run *packed.Run) (ok bool) {
	w.goal, ok = w.advance(w.space, run, 1<<w.space.goal)
	return ok
}

func (w *sweeper[S]) Close() {
	if cap(w.nodes) == usualNodes {
		w.spare.Store(w.sweep)
	}
}

// moves spells the way to the goal. Asking the rule book for it would
// take half as long as the search did.
func (w *sweeper[S]) moves() (moves []string) {
	s := w.space
	var path []uint32
	for id := w.goal; id != 1; id = w.nodes[id].parent {
		path = append(path, id)
	}
	var letters [MaxSide * MaxSide]rune // by place
	for _, piece := range s.position.layout.Pieces {
		letters[s.index(piece.Cell)] = piece.Letter
	}
	for _, id := range slices.Backward(path) {
		child, parent := &w.nodes[id], &w.nodes[w.nodes[id].parent]
		before, after := wordsOf(&parent.key), wordsOf(&child.key)
		from, to := &s.slots[before.firstNotIn(after)], &s.slots[child.moved]
		letters[to.place] = letters[from.place]
		route := s.route(&from.class.shape, from.place, to.place, w.list[parent.pattern].holes)
		moves = append(moves, string(Slide{letters[from.place], route}.Move()))
	}
	return moves
}

// Count implements [packed.Counter].
func (s *space) Count(run *packed.Run, layer func(states, goals int) bool) bool {
	switch {
	case !s.crowded():
		return false
	case s.words == 1:
		count(begin[[1]uint64](nil, s), s, run, layer)
	default:
		count(begin[[2]uint64](nil, s), s, run, layer)
	}
	return true
}

// count holds only the last few layers, however many states there are in all.
func count[S set](w *sweep[S], s *space, run *packed.Run, layer func(states, goals int) bool) {
	for ok := true; ok && w.layer < len(w.nodes); _, ok = w.advance(s, run, 0) {
		goals := 0
		for i := w.layer; i < len(w.nodes); i++ {
			goals += int(w.nodes[i].key[0] >> s.goal & 1)
		}
		if !layer(len(w.nodes)-w.layer, goals) {
			return
		}
		if 2*w.previous > len(w.nodes) {
			w.forget()
		}
	}
}
