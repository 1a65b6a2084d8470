package klotski

import (
	"math/bits"
	"slices"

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
//     searched, and they fit in the processor's cache. That is why it has chains of
//     its own: a [packed.Table] cannot forget.
type sweep[S set] struct {
	patterns[S]
	nodes []sweepNode[S] // from 1, so that 0 can mean none
	// The last layer is nodes[layer:], and the one before begins at previous.
	previous, layer int
	work            []job // its first jobs entries are in use
	jobs            int
	// newest holds, by hash, the start of a chain of nodes that runs from new to
	// old. A look-up leaves it at the first node that is too old to matter.
	newest []uint32
	shift  uint
}

// job is a move to make from a node.
type job struct{ node, move uint32 }

// batch is how many nodes are expanded before their children are looked up.
const batch = 128

// usualNodes is room enough for the traditional board.
const usualNodes = 48 << 10

// begin returns a sweep that holds the start alone, reusing the buffers of a spare
// one if it is not nil.
func begin[S set](w *sweep[S], s *space) *sweep[S] {
	if w == nil {
		// A piece that moves touches a hole, and has at most one new place for each hole.
		w = &sweep[S]{work: make([]job, (batch+1)*4*maxHoles*maxHoles), nodes: make([]sweepNode[S], 0, usualNodes)}
	}
	w.reset(s)
	// The start as it stands, though its key may be its mirror image.
	holes := s.floor
	s.present = s.present[:0]
	for piece := range s.classOf {
		i := s.slotOf(s.position, piece)
		s.present, holes = append(s.present, i), holes&^s.slots[i].cells
	}
	root := sweepNode[S]{pattern: w.find(holes), key: setOf[S](s.present...)}
	s.reflect()
	for i, word := range s.image {
		root.image[i] = word
	}
	w.nodes, w.previous, w.layer = append(w.nodes[:0], sweepNode[S]{}, root), 1, 1
	w.rehash(1 << 10)
	return w
}

// advance expands the last layer, so that its children become the last. It stops
// at a child that has one of the wanted slots, or at a limit, which it reports.
func (w *sweep[S]) advance(s *space, run *packed.Run, wanted uint64) (found uint32, ok bool) {
	next := len(w.nodes)
	for at := w.layer; at < next && found == 0; {
		run.Stored, run.Memory = len(w.nodes)-1, w.memory()
		if !run.Continue() {
			return 0, false
		}
		end := min(at+batch, next, at+1+(run.MaxStates-run.Stored)/16)
		w.expand(s, at, end)
		run.Expanded, run.Generated = run.Expanded+int64(end-at), run.Generated+int64(w.jobs)
		run.Meter.Lap(packed.MoveGeneration, end-at)

		if live := len(w.nodes) - w.previous + w.jobs; 4*live > len(w.newest) {
			w.rehash(1 << bits.Len(uint(8*live)))
		}
		found = w.absorb(wanted)
		run.Meter.Lap(packed.LookUp, w.jobs)
		run.Stored, at = len(w.nodes)-1, end
	}
	w.previous, w.layer = w.layer, next
	return found, true
}

// forget drops the layers that no child can equal, and with them all parents.
func (w *sweep[S]) forget() {
	gone := w.previous - 1
	w.nodes = slices.Delete(w.nodes, 1, w.previous)
	w.previous, w.layer = 1, w.layer-gone
	w.rehash(len(w.newest))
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
				movers = third & (third - 1)
				if movers == 0 {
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
		count += int(packed.OneIf(next != 0))
	}
	w.jobs = count
}

// rank counts the members of a set below the least member of another.
func rank(set, other uint64) uint32 { return uint32(bits.OnesCount64(set & (other - 1) &^ other)) }

// absorb makes the listed moves, keeps each child that no node of the last layers
// equals, and returns the first that has one of the wanted slots.
//
// Half of the children are new, at random, so a branch on that would be
// mispredicted half of the time. Every child is written to the next free node
// instead, and the count moves on by 0 or 1.
func (w *sweep[S]) absorb(wanted uint64) (found uint32) {
	count := uint32(len(w.nodes))
	if cap(w.nodes) < len(w.nodes)+w.jobs {
		// slices.Grow would write to all the new room at once, which delays a time limit.
		w.nodes = append(make([]sweepNode[S], 0, 2*len(w.nodes)+w.jobs), w.nodes...)
	}
	nodes, moves, newest, shift := w.nodes[:cap(w.nodes)], w.moves, w.newest, w.shift&63
	oldest := uint32(w.previous)
	for _, j := range w.work[:w.jobs] {
		m, parent, child := &moves[j.move], &nodes[j.node], &nodes[count]
		key, image := wordsOf(&parent.key).xor(wordsOf(&m.change)), wordsOf(&parent.image).xor(wordsOf(&m.image))
		store(&child.key, key)
		store(&child.image, image)
		child.parent, child.pattern, child.moved = j.node, m.pattern, m.slot
		if key.first&wanted != 0 {
			found, count = count, count+1
			break
		}
		head := &newest[hash(key, image)>>shift]
		child.older = *head
		other := &nodes[*head]
		fresh := wordsOf(&other.key).unlike(key, image)
		// One test does for both ends of the walk: the product is 0 once a twin is found.
		for other.older*fresh >= oldest {
			other = &nodes[other.older]
			fresh = wordsOf(&other.key).unlike(key, image)
		}
		*head += (count - *head) * fresh // a fresh child becomes the head
		count += fresh
	}
	w.nodes = nodes[:count]
	return found
}

// rehash chains the nodes of the last layers afresh.
func (w *sweep[S]) rehash(size int) {
	w.newest, w.shift = slices.Grow(w.newest[:0], size)[:size], uint(bits.LeadingZeros64(uint64(size-1)))
	clear(w.newest)
	for id := w.previous; id < len(w.nodes); id++ {
		head := &w.newest[hash(wordsOf(&w.nodes[id].key), wordsOf(&w.nodes[id].image))>>w.shift]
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
