package klotski

import "math/bits"

// Where a piece can go depends only on where it is and where the holes are, and a
// crowded board has few ways to place its holes: the traditional one has 190. So
// the moves are worked out once for each pattern of holes that a search meets,
// and finding a state's moves is one AND.

// set is a key held by value.
type set interface{ [1]uint64 | [2]uint64 }

// pattern is one placing of the holes.
type pattern[S set] struct {
	holes uint64
	known bool // its moves have been worked out
	// movable holds the slots from which a piece could move, were one there.
	movable S
	// The moves from a slot begin at moves[base+first[slot]].
	base  uint32
	first [2 * 64]uint16
}

// patternMove is one move under one pattern.
type patternMove[S set] struct {
	// change flips the slot left and the slot entered; image does so in the mirror.
	change, image S
	pattern       uint16 // of the holes afterwards
	to            uint8
	more          uint8 // 1 if the next move is from the same slot
}

type patterns[S set] struct {
	list  []pattern[S]
	moves []patternMove[S]
	index map[uint64]uint16
}

// maxHoles keeps the patterns far fewer than the states, and their number within
// 16 bits.
const maxHoles = 3

func (p *patterns[S]) reset() {
	if p.index == nil {
		p.index = make(map[uint64]uint16, 256)
	}
	p.list, p.moves = p.list[:0], p.moves[:0]
	clear(p.index)
}

func (p *patterns[S]) find(holes uint64) uint16 {
	i, ok := p.index[holes]
	if !ok {
		i = uint16(len(p.list))
		p.index[holes], p.list = i, append(p.list, pattern[S]{holes: holes})
	}
	return i
}

// learn works out the moves of a pattern.
func (p *patterns[S]) learn(s *space, index uint16) {
	entry := p.list[index]
	entry.known, entry.base = true, uint32(len(p.moves))
	for from := range s.slots {
		sl := &s.slots[from]
		if sl.obstacles(entry.holes) != 0 || sl.cells&entry.holes != 0 {
			continue
		}
		entry.first[from] = uint16(len(p.moves) - int(entry.base))
		for places := s.reach(&sl.class.shape, sl.place, entry.holes); places != 0; places &= places - 1 {
			to := sl.class.slotAt[bits.TrailingZeros64(places)]
			p.moves = append(p.moves, patternMove[S]{
				change: setOf[S](uint16(from), to), image: setOf[S](sl.image, s.slots[to].image),
				pattern: p.find(entry.holes ^ sl.cells ^ s.slots[to].cells), to: uint8(to), more: uint8(min(places&(places-1), 1)),
			})
			entry.movable[from/64] |= 1 << (from % 64)
		}
	}
	p.list[index] = entry
}

func setOf[S set](slots ...uint16) (s S) {
	for _, i := range slots {
		s[i/64] |= 1 << (i % 64)
	}
	return s
}
