package shapes

import (
	"math/bits"
	"slices"

	"puzzlescope/engine/internal/packed"
)

// Which pieces can move, and how far, is too random for a branch to be predicted. So
// the loops here run over a batch of nodes at once, and write each candidate to the
// end of a list, whose length then moves on by 0 or 1.

// move is a child that has not been built yet.
type move struct {
	scattered uint32
	node      uint32 // the parent's place in its shard
	from, to  uint16
}

// walk is a piece on its way from one slot, with the steps left to try from another.
type walk[C words] struct {
	others   C      // the cells of the other pieces
	hash     uint64 // and their hash
	node     uint32
	number   uint32
	from, at uint16
	steps    uint8
}

// expand lists the moves from the next nodes, until it has about a quota of them.
func (s *shard[K, C]) expand(quota int, shardMask uint32) {
	for i := range s.out {
		s.out[i] = s.out[i][:0]
	}
	if s.walks > 1<<31 {
		s.walks = 0
		clear(s.visits)
	}
	first, generated := s.at, 0
	for s.at < s.next && generated < quota {
		end := min(s.next, s.at+1+min(batch-1, (quota-generated)/16))
		generated += s.slide(s.movers(s.at, end), shardMask)
		s.at = end
	}
	s.parents, s.expanded, s.generated = s.nodes, s.at-first, generated
}

const batch = 64

// movers lists the pieces that can move in some nodes, as a node's place in the
// batch above a slot.
func (s *shard[K, C]) movers(first, end int) []uint32 {
	list, count, cellBytes := s.list, 0, s.cellBytes
	for i := first; i < end; i++ {
		n, tables := &s.nodes[i], s.blocked
		for w := range len(n.key) {
			var up, down, left, right uint64
			var taken uint64
			for b := range tables[:cellBytes] {
				if len(n.taken) == 1 && b == 0 || len(n.taken) > 1 && b%8 == 0 {
					taken = n.taken[b/8]
				}
				entry := &tables[b][uint8(taken)]
				up, down, left, right, taken = up|entry[0], down|entry[1], left|entry[2], right|entry[3], taken>>8
			}
			tables = tables[cellBytes:]
			movers, base := n.key[w]&^(n.done[w]|up&down&left&right), uint32((i-first)<<16|64*w)
			for {
				second := movers & (movers - 1)
				third := second & (second - 1)
				entries := list[count : count+3]
				entries[0] = base + uint32(bits.TrailingZeros64(movers))
				entries[1] = base + uint32(bits.TrailingZeros64(second))
				entries[2] = base + uint32(bits.TrailingZeros64(third))
				count += int(packed.OneIf(movers != 0) + packed.OneIf(second != 0) + packed.OneIf(third != 0))
				movers = third & (third - 1)
				if movers == 0 {
					break
				}
			}
		}
	}
	return list[:count]
}

// slide takes each mover to every place in its reach, depth first, and counts the moves.
func (s *shard[K, C]) slide(movers []uint32, shardMask uint32) (count int) {
	slots, stack, visits, nodes := s.slots, s.stack, s.visits, s.nodes[s.at:]
	height := len(movers)
	for i, mover := range movers {
		n, sl, w := &nodes[mover>>16], &slots[uint16(mover)], &stack[height-1-i]
		xor(&w.others, &n.taken, &sl.cells)
		w.hash, w.node, w.number = n.hash^sl.hash, uint32(s.at)+mover>>16, s.walks+1+uint32(i)
		w.from, w.at, w.steps = uint16(mover), uint16(mover), open(sl, &n.taken)
	}
	s.walks += uint32(height)
	for height > 0 {
		top := &stack[height-1]
		d := firstStep[top.steps%16] % 4
		to, left := slots[top.at].next[d], top.steps&(top.steps-1)
		top.steps = left
		height -= int(packed.OneIf(left == 0))
		if visits[to] == top.number || to == top.from {
			continue
		}
		visits[to] = top.number
		target, next := &slots[to], &stack[height]
		m := move{scatter(top.hash ^ target.hash), top.node, top.from, to}
		steps := open(target, &top.others) & s.onward[d]
		next.others, next.hash, next.node, next.number = top.others, top.hash, m.node, top.number
		next.from, next.at, next.steps = m.from, to, steps
		height += int(packed.OneIf(steps != 0))

		out := &s.out[m.scattered&shardMask%maxShards]
		if len(*out) == cap(*out) {
			*out = slices.Grow(*out, max(256, len(*out)))
		}
		*out = (*out)[:len(*out)+1]
		(*out)[len(*out)-1] = m
		count++
	}
	return count
}

// firstStep holds the lowest bit of each set of steps.
var firstStep = [16]uint8{0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0}
