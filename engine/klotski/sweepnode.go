package klotski

import (
	"math/bits"

	"puzzlescope/engine/internal/packed"
)

// sweepNode is a state of a sweep.
type sweepNode[S set] struct {
	key, image    S // the slots as they stand, and in the mirror
	parent, older uint32
	pattern       uint32
	moved         uint8 // the slot of the piece that moved last
}

// words is a set in a form that the compiler keeps in registers, as it will not an
// array of two. For a set of one word the second is 0, and costs nothing.
type words struct{ first, second uint64 }

func wordsOf[S set](s *S) words {
	if len(*s) == 1 {
		return words{first: (*s)[0]}
	}
	return words{(*s)[0], (*s)[len(*s)-1]}
}

func store[S set](s *S, w words) {
	(*s)[0] = w.first
	if len(*s) > 1 {
		(*s)[len(*s)-1] = w.second
	}
}

func (w words) xor(v words) words { return words{w.first ^ v.first, w.second ^ v.second} }

// unlike is 1 if a set is neither a key nor its image, and otherwise 0.
func (w words) unlike(key, image words) uint32 {
	a, b := (w.first^key.first)|(w.second^key.second), (w.first^image.first)|(w.second^image.second)
	return uint32(packed.OneIf(a != 0) & packed.OneIf(b != 0))
}

// hash is the same for a state and its mirror image.
func hash(key, image words) uint64 {
	h := key.first + image.first + (key.second+image.second)*0xd6e8feb86659fd93
	return (h ^ h>>29) * 0x9e3779b97f4a7c15
}

// firstNotIn returns the least slot of a set that another lacks.
func (w words) firstNotIn(v words) int {
	if only := w.first &^ v.first; only != 0 {
		return bits.TrailingZeros64(only)
	}
	return 64 + bits.TrailingZeros64(w.second&^v.second)
}
