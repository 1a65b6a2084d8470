package klotski

import (
	"math/bits"
	"slices"
)

// Where a piece can go depends only on where it is and where the holes are, and a
// crowded board has few ways to place its holes: the traditional one has 190. So
// a move is worked out the first time that a search needs it, and kept under its
// pattern of holes. Finding a state's moves is then one AND.

// maxHoles keeps the patterns far fewer than the states.
const maxHoles = 3

// set is a key held by value.
type set interface{ [1]uint64 | [2]uint64 }

// pattern is one placing of the holes.
type pattern[S set] struct {
	holes uint64
	// movable holds the slots from which a piece could move, were one there. The
	// first move from the nth of them is moves[base+n].
	movable S
	base    uint32 // 0 until movable is known
}

// patternMove is one move under one pattern.
type patternMove[S set] struct {
	// change flips the slot left and the slot entered; image does so in the mirror.
	change, image S
	// pattern is that of the holes afterwards. Until the move is worked out it is
	// the one before, and slot is the one left instead of the one entered.
	pattern uint32
	slot    uint8
	known   bool
	next    uint32 // move from the same slot, or 0
}

type patterns[S set] struct {
	list  []pattern[S]
	moves []patternMove[S] // from 1
	index map[uint64]uint32
	// By cell: the slots that lie on it, and those that could step into it.
	covering, facing [MaxSide * MaxSide]S
}

func (p *patterns[S]) reset(s *space) {
	if p.index == nil {
		p.index, p.moves = make(map[uint64]uint32, 256), make([]patternMove[S], 0, 16<<10)
	}
	p.list, p.moves = p.list[:0], p.moves[:1]
	clear(p.index)
	clear(p.covering[:])
	clear(p.facing[:])
	for i, sl := range s.slots {
		for cell := range ones(sl.cells) {
			p.covering[cell][i/64] |= 1 << (i % 64)
		}
		for cell := range ones(s.spread(sl.cells) &^ sl.cells & s.floor) {
			p.facing[cell][i/64] |= 1 << (i % 64)
		}
	}
}

func (p *patterns[S]) find(holes uint64) uint32 {
	i, ok := p.index[holes]
	if !ok {
		i = uint32(len(p.list))
		p.index[holes], p.list = i, append(p.list, pattern[S]{holes: holes})
	}
	return i
}

// survey finds the movable slots of a pattern, and makes room for their moves.
func (p *patterns[S]) survey(s *space, index uint32) {
	entry := &p.list[index]
	entry.base = uint32(len(p.moves))
	if room := 4 * len(s.slots); cap(p.moves)-len(p.moves) < room {
		p.moves = slices.Grow(p.moves, len(p.moves)+room)
	}
	for word := range len(entry.movable) {
		var covering, facing uint64
		for hole := range ones(entry.holes) {
			covering, facing = covering|p.covering[hole][word], facing|p.facing[hole][word]
		}
		for bit := range ones(facing &^ covering) {
			if from := uint(word)*64 + bit; s.slots[from].obstacles(entry.holes) == 0 {
				entry.movable[word] |= 1 << bit
				p.moves = append(p.moves, patternMove[S]{pattern: index, slot: uint8(from)})
			}
		}
	}
}

// learn works out the moves from one slot, given the place kept for the first.
func (p *patterns[S]) learn(s *space, at uint32) {
	from, holes := uint16(p.moves[at].slot), p.list[p.moves[at].pattern].holes
	sl := &s.slots[from]
	for places := s.reach(&sl.class.shape, sl.place, holes); ; {
		to := sl.class.slotAt[bits.TrailingZeros64(places)]
		p.moves[at] = patternMove[S]{
			change: setOf[S](from, to), image: setOf[S](sl.image, s.slots[to].image),
			pattern: p.find(holes ^ sl.cells ^ s.slots[to].cells), slot: uint8(to), known: true,
		}
		places &= places - 1
		if places == 0 {
			return
		}
		p.moves[at].next, at = uint32(len(p.moves)), uint32(len(p.moves))
		p.moves = append(p.moves, patternMove[S]{})
	}
}

func setOf[S set](slots ...uint16) (s S) {
	for _, i := range slots {
		s[i/64] |= 1 << (i % 64)
	}
	return s
}
