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
	return s.words <= 2 && bits.OnesCount64(s.holes(s.Start())) <= maxHoles
}

// Solve implements [packed.Solver].
func (s *space) Solve(run *packed.Run) (packed.Answer, bool) {
	switch {
	case !s.crowded():
		return packed.Answer{}, false
	case s.words == 1:
		return solve(s, run, &spareNarrow), true
	}
	return solve(s, run, &spareWide), true
}

func solve[S set](s *space, run *packed.Run, spare *atomic.Pointer[sweep[S]]) packed.Answer {
	w := begin(spare.Swap(nil), s)
	defer func() {
		if cap(w.nodes) == usualNodes {
			spare.Store(w)
		}
	}()
	run.LowerBound = s.Bound(s.Fold(nil, s.Start()))
	run.Meter.Skip()
	for length := 1; w.layer < len(w.nodes); length++ {
		if run.LowerBound = max(run.LowerBound, length); length > run.MaxDepth {
			return packed.Answer{}
		}
		goal, ok := w.advance(s, run, 1<<s.goal)
		if !ok {
			return packed.Answer{}
		}
		if goal != 0 {
			keys := make([]packed.Key, 0, length)
			for ; goal != 1; goal = w.nodes[goal].parent {
				keys = append(keys, w.nodes[goal].canonical())
			}
			slices.Reverse(keys)
			return packed.Answer{Found: true, Moves: packed.Trace(s, keys)}
		}
	}
	return packed.Answer{Unsolvable: true}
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
