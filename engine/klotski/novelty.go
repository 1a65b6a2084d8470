package klotski

import (
	"math/bits"

	"puzzlescope/engine/internal/packed"
	"puzzlescope/engine/klotski/internal/plan"
)

// novelty remembers which pairs of pieces have stood where. A state that shows a new pair
// is worth keeping whatever its score, and that takes a beam across a plateau. Pairs are
// hashed, since a mistake only changes which states are kept.
type novelty struct {
	space  *wideSpace
	seen   []uint64
	shift  uint
	places [plan.MaxCells]uint8
}

func newNovelty(space *wideSpace, width int) *novelty {
	size := min(bits.Len(uint(width))+15, 23)
	return &novelty{space: space, seen: make([]uint64, 1<<size/64), shift: uint(32 - size)}
}

// add notes the pairs that a slide has made, and reports whether any is new in a band
// of states.
func (n *novelty) add(key packed.Key, slide wideSlide, band int32) bool {
	spread(n.places[:], key)
	moved, fresh := n.hash(int(slide.seat), slide.to)+uint32(band)*0x2545f491, uint64(0)
	for seat := range n.space.seats {
		pair := (moved + n.hash(seat, n.places[seat])) * 0xc2b2ae35 >> n.shift
		fresh |= ^n.seen[pair/64] & (1 << (pair % 64))
		n.seen[pair/64] |= 1 << (pair % 64)
	}
	return fresh != 0
}

func (n *novelty) hash(seat int, place uint8) uint32 {
	x := uint32(n.space.seats[seat].number<<8|int(place)+1) * 0x9e3779b1
	return (x ^ x>>15) * 0x85ebca6b
}
