package shapes

import (
	"math/bits"
	"math/rand/v2"

	"puzzlescope/engine/internal/packed"
	"puzzlescope/engine/klotski/internal/plan"
)

// slot is one class at one place. A key has a bit for each slot, so a move flips two
// bits and nothing needs sorting. Sets of cells are of type C.
type slot[C words] struct {
	cells C
	// fronts are the cells that a step each way enters, and next the slot that it
	// leads to. Exits has a bit for each step that exists.
	fronts [4]C
	next   [4]uint16
	// A state's hash is the XOR of its slots'. Swapping its halves gives the hash of the
	// mirror image.
	hash  uint64
	image uint16
	class uint16
	place uint8
	exits uint8
}

// open has a bit for each step that meets no taken cell.
func open[C words](s *slot[C], taken *C) uint8 {
	return s.exits & (packed.OneIf(common(&s.fronts[0], taken) == 0) | packed.OneIf(common(&s.fronts[1], taken) == 0)<<1 |
		packed.OneIf(common(&s.fronts[2], taken) == 0)<<2 | packed.OneIf(common(&s.fronts[3], taken) == 0)<<3)
}

// scatter is the same for a state and its mirror image.
func scatter(hash uint64) uint32 { return uint32(hash) + uint32(hash>>32) }

// contested returns the cells that more than one piece can cover. No other cell
// can be in a piece's way.
func contested(level *plan.Level) (cells plan.Set) {
	var used plan.Set
	for _, c := range level.Classes {
		var own plan.Set
		for place := range c.Places.All {
			own.Merge(&c.Cells[place])
		}
		for cell := range own.All {
			if len(c.Pieces) > 1 || used.Has(cell) {
				cells.Add(cell)
			}
		}
		used.Merge(&own)
	}
	return cells
}

// board is a level as slots, with keys of type K.
type board[K, C words] struct {
	level  *plan.Level
	slots  []slot[C]
	slotAt [][]uint16 // by class and place
	goal   K
	// onward holds, by the step just made, those that the same move may go on with.
	onward [4]uint8
	// blocked holds the slots that cannot step up, down, left and right. It is indexed
	// by a word of the key, a byte of the taken cells, and that byte's value.
	blocked   [][256][4]uint64
	cellBytes int
}

func newBoard[K, C words](level *plan.Level, cells plan.Set, slots int) *board[K, C] {
	b := &board[K, C]{level: level, slots: make([]slot[C], 0, slots), cellBytes: max(1, (cells.Len()+7)/8)}
	for i, c := range level.Classes {
		b.slotAt = append(b.slotAt, make([]uint16, len(c.Cells)))
		for place := range c.Places.All {
			b.slotAt[i][place] = uint16(len(b.slots))
			b.slots = append(b.slots, slot[C]{class: uint16(i), place: place})
		}
		for _, goal := range c.Goals {
			add(&b.goal, b.slotAt[i][goal])
		}
	}
	b.connect(cells)
	b.tabulate()
	for d := range b.onward {
		switch level.Rule {
		case plan.Move:
			b.onward[d] = 0b1111 &^ (1 << (d ^ 1))
		case plan.Line:
			b.onward[d] = 1 << d
		}
	}
	return b
}

// connect gives each slot its cells, its neighbours, its image and its hash.
func (b *board[K, C]) connect(cells plan.Set) {
	var bitOf [plan.MaxCells]uint16
	count := uint16(0)
	for cell := range cells.All {
		bitOf[cell] = count
		count++
	}
	compact := func(set plan.Set) (compacted C) {
		for cell := range set.All {
			if cells.Has(cell) {
				add(&compacted, bitOf[cell])
			}
		}
		return compacted
	}
	random := rand.NewPCG(1, 1)
	for i := range b.slots {
		s := &b.slots[i]
		c := &b.level.Classes[s.class]
		s.cells = compact(c.Cells[s.place])
		for d, next := range c.Next[s.place] {
			if next != plan.Nowhere {
				s.fronts[d], s.next[d] = compact(c.Cells[next].Without(&c.Cells[s.place])), b.slotAt[s.class][next]
				s.exits |= 1 << d
			}
		}
		s.hash = random.Uint64()
		if b.level.Mirrored {
			s.image = b.slotAt[c.Image][c.Reflected[s.place]]
			switch {
			case int(s.image) == i:
				s.hash = s.hash>>32<<32 | s.hash>>32
			case int(s.image) < i:
				s.hash = bits.RotateLeft64(b.slots[s.image].hash, 32)
			}
		}
	}
}

// tabulate fills in blocked.
func (b *board[K, C]) tabulate() {
	b.blocked = make([][256][4]uint64, len(b.goal)*b.cellBytes)
	for i := range b.slots {
		s, tables := &b.slots[i], b.blocked[i/64*b.cellBytes:]
		for d := range s.fronts {
			tables[0][0][d] |= uint64(^s.exits>>d&1) << (i % 64)
			for cell := range members(&s.fronts[d]) {
				tables[cell/8][1<<(cell%8)][d] |= 1 << (i % 64)
			}
		}
	}
	for t := range b.blocked {
		table := &b.blocked[t]
		for value := 1; value < len(table); value++ {
			// A value blocks what its lowest bit does, and what the rest of it does.
			lowest, rest := &table[value&-value], &table[value&(value-1)]
			table[value] = [4]uint64{lowest[0] | rest[0], lowest[1] | rest[1], lowest[2] | rest[2], lowest[3] | rest[3]}
		}
	}
}

func (b *board[K, C]) isGoal(key *K) bool {
	for w := range len(*key) {
		if b.goal[w]&^(*key)[w] != 0 {
			return false
		}
	}
	return true
}

// mirrors reports whether one key is the mirror image of another.
func (b *board[K, C]) mirrors(key, other *K) bool {
	for i := range members(key) {
		if !has(other, b.slots[i].image) {
			return false
		}
	}
	return true
}

// node returns the state that has each piece at a place.
func (b *board[K, C]) node(places []uint8) (n node[K, C]) {
	for piece, place := range places {
		i := b.slotAt[b.level.ClassOf[piece]][place]
		add(&n.key, i)
		xor(&n.taken, &n.taken, &b.slots[i].cells)
		n.hash ^= b.slots[i].hash
	}
	return n
}

// places undoes node, but for which piece of a class is which.
func (b *board[K, C]) places(key *K) []uint8 {
	places, placed := make([]uint8, len(b.level.Pieces)), make([]int, len(b.level.Classes))
	for i := range members(key) {
		s := &b.slots[i]
		places[b.level.Classes[s.class].Pieces[placed[s.class]]] = s.place
		placed[s.class]++
	}
	return places
}
