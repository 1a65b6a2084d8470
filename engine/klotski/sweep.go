package klotski

import (
	"math/bits"
	"slices"
	"sync/atomic"

	"puzzlescope/engine/internal/packed"
)

// sweep is the breadth-first search that auto runs on crowded boards, where no
// heuristic helps. It gains over the general one in three ways:
//
//   - Moves come from a table, by the pattern of the holes (patterns.go).
//   - Under the move rule, the piece that has just moved stays put: wherever it
//     could go now, it could have gone in that one move.
//   - Every move can be taken back, so a child that is not new lies in its
//     parent's layer, the one before or the one after. Only those three are
//     searched, and they fit in the processor's cache.
type sweep[S set] struct {
	patterns[S]
	nodes []sweepNode[S] // from 1, so that 0 can mean none
	work  []job          // its first jobs entries are in use
	jobs  int
	// newest holds, by hash, the start of a chain of nodes that runs from new to
	// old. A look-up leaves it at the first node that is too old to matter.
	newest []uint32
	shift  uint
}

// job is a move to make from a node.
type job struct{ node, move uint32 }

// batch is how many nodes are expanded before their children are looked up.
const batch = 128

// Only buffers pass from one level to the next.
var (
	spareNarrow atomic.Pointer[sweep[[1]uint64]]
	spareWide   atomic.Pointer[sweep[[2]uint64]]
)

// usualNodes is room enough for the traditional board.
const usualNodes = 48 << 10

// Solve implements [packed.Solver].
func (s *space) Solve(run *packed.Run) (packed.Answer, bool) {
	switch {
	case s.words > 2 || bits.OnesCount64(s.holes(s.Start())) > maxHoles:
		return packed.Answer{}, false
	case s.words == 1:
		return solveBySweep[[1]uint64](s, run, &spareNarrow), true
	}
	return solveBySweep[[2]uint64](s, run, &spareWide), true
}

func solveBySweep[S set](s *space, run *packed.Run, spare *atomic.Pointer[sweep[S]]) packed.Answer {
	w := spare.Swap(nil)
	if w == nil {
		// A piece that moves touches a hole, and has at most one new place for each hole.
		w = &sweep[S]{work: make([]job, (batch+1)*4*maxHoles*maxHoles), nodes: make([]sweepNode[S], 0, usualNodes)}
	}
	defer func() {
		if cap(w.nodes) == usualNodes {
			spare.Store(w)
		}
	}()

	key := s.Fold(nil, s.Start())
	run.LowerBound = s.Bound(key)
	w.reset()
	root := sweepNode[S]{pattern: w.find(s.unpack(key)), key: setOf[S](s.present...)}
	s.reflect()
	for i, word := range s.image {
		root.image[i] = word
	}
	w.nodes = append(w.nodes[:0], sweepNode[S]{}, root)
	w.rehash(1, 1<<10)
	run.Meter.Skip()

	goal, exhausted := w.search(s, run)
	if goal == 0 {
		return packed.Answer{Unsolvable: exhausted}
	}
	var keys []packed.Key
	for ; goal != 1; goal = w.nodes[goal].parent {
		keys = append(keys, w.nodes[goal].canonical())
	}
	slices.Reverse(keys)
	run.LowerBound = len(keys)
	return packed.Answer{Found: true, Moves: packed.Trace(s, keys)}
}

// search returns a nearest goal, or 0 and whether it ran out of states.
func (w *sweep[S]) search(s *space, run *packed.Run) (goal uint32, exhausted bool) {
	// The layer being expanded is nodes[layer:next], and the one before began at previous.
	for depth, previous, layer := 0, 1, 1; layer < len(w.nodes); depth++ {
		next := len(w.nodes)
		if run.LowerBound = max(run.LowerBound, depth+1); depth == run.MaxDepth {
			return 0, false
		}
		for at := layer; at < next; {
			if run.Stored, run.Memory = len(w.nodes)-1, w.memory(); !run.Continue() {
				return 0, false
			}
			end := min(at+batch, next, at+1+(run.MaxStates-run.Stored)/16)
			w.expand(s, at, end)
			run.Expanded, run.Generated = run.Expanded+int64(end-at), run.Generated+int64(w.jobs)
			run.Meter.Lap(packed.MoveGeneration, end-at)

			if live := len(w.nodes) - previous + w.jobs; 8*live > len(w.newest) {
				w.rehash(previous, 1<<bits.Len(uint(8*live)))
			}
			goal = w.absorb(uint32(previous), s.goal)
			run.Meter.Lap(packed.LookUp, w.jobs)
			if run.Stored, at = len(w.nodes)-1, end; goal != 0 {
				return goal, false
			}
		}
		previous, layer = layer, next
	}
	return 0, true
}

// expand lists the moves from nodes[from:to].
func (w *sweep[S]) expand(s *space, from, to int) {
	work, count := w.work, 0
	for id := from; id < to; id++ {
		n := &w.nodes[id]
		p := &w.list[n.pattern]
		if p.base == 0 {
			w.survey(s, n.pattern)
		}
		base := p.base
		for word := range len(n.key) {
			movable := p.movable[word]
			movers := n.key[word] & movable
			if !s.oneCell && id > 1 && (len(n.key) == 1 || int(n.moved/64) == word) {
				movers &^= 1 << (n.moved % 64)
			}
			// Three are written whether or not there are so many, since a loop of
			// varying length would cost a mispredicted branch for every node.
			for at, end := count, count+bits.OnesCount64(movers); ; at += 3 {
				second := movers & (movers - 1)
				third := second & (second - 1)
				jobs := work[at : at+3]
				jobs[0] = job{uint32(id), base + rank(movable, movers)}
				jobs[1] = job{uint32(id), base + rank(movable, second)}
				jobs[2] = job{uint32(id), base + rank(movable, third)}
				if movers = third & (third - 1); movers == 0 {
					count = end
					break
				}
			}
			base += uint32(bits.OnesCount64(movable))
		}
	}
	// So far each piece has its first move. Each further one joins the end of the list.
	for i := 0; i < count; i++ {
		j := work[i]
		if !w.moves[j.move].known {
			w.learn(s, j.move)
		}
		next := w.moves[j.move].next
		work[count] = job{j.node, next}
		count += int(-next >> 31)
	}
	w.jobs = count
}

// rank counts the members of a set below the least member of another.
func rank(set, other uint64) uint32 { return uint32(bits.OnesCount64(set & (other - 1) &^ other)) }

// absorb makes the listed moves, keeps each child that no node from oldest on
// equals, and returns the first that is a goal.
//
// Half of the children are new, at random, so a branch on that would be
// mispredicted half of the time. Every child is written to the next free node
// instead, and the count moves on by 0 or 1.
func (w *sweep[S]) absorb(oldest uint32, goal uint) (found uint32) {
	count := uint32(len(w.nodes))
	if cap(w.nodes) < len(w.nodes)+w.jobs {
		w.nodes = slices.Grow(w.nodes, len(w.nodes)+w.jobs)
	}
	nodes, moves, newest, shift := w.nodes[:cap(w.nodes)], w.moves, w.newest, w.shift&63
	goalBit := uint64(1) << goal
	for _, j := range w.work[:w.jobs] {
		m, parent, child := &moves[j.move], &nodes[j.node], &nodes[count]
		for i := range len(child.key) {
			child.key[i], child.image[i] = parent.key[i]^m.change[i], parent.image[i]^m.image[i]
		}
		child.parent, child.pattern, child.moved = j.node, m.pattern, m.slot
		if child.key[0]&goalBit != 0 {
			found, count = count, count+1
			break
		}
		head := &newest[child.hash()>>shift]
		child.older = *head
		other := &nodes[*head]
		fresh := child.unlike(other)
		for other.older*fresh >= oldest {
			other = &nodes[other.older]
			fresh = child.unlike(other)
		}
		*head += (count - *head) * fresh
		count += fresh
	}
	w.nodes = nodes[:count]
	return found
}

// rehash chains the nodes from oldest on afresh.
func (w *sweep[S]) rehash(oldest, size int) {
	w.newest, w.shift = slices.Grow(w.newest[:0], size)[:size], uint(bits.LeadingZeros64(uint64(size-1)))
	clear(w.newest)
	for id := oldest; id < len(w.nodes); id++ {
		head := &w.newest[w.nodes[id].hash()>>w.shift]
		w.nodes[id].older, *head = *head, uint32(id)
	}
}

// memory counts what is in use, not the room that an earlier level left. Nodes
// beyond the usual count thrice, for the copy that is made when they grow.
func (w *sweep[S]) memory() int64 {
	nodes := packed.Bytes(slices.Clip(w.nodes))
	if len(w.nodes) > usualNodes {
		nodes *= 3
	}
	return nodes + packed.Bytes(slices.Clip(w.newest)) + packed.Bytes(slices.Clip(w.list)) + packed.Bytes(slices.Clip(w.moves))
}
