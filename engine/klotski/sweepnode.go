package klotski

import (
	"slices"

	"puzzlescope/engine/internal/packed"
)

// sweepNode is a state of a sweep.
type sweepNode[S set] struct {
	key, image    S // the slots as they stand, and in the mirror
	parent, older uint32
	pattern       uint32
	moved         uint8 // the slot of the piece that moved last
}

// hash is the same for a state and its mirror image.
func (n *sweepNode[S]) hash() (h uint64) {
	for i := range len(n.key) {
		h += n.key[i] + n.image[i]
		h = (h ^ h>>29) * 0x9e3779b97f4a7c15
	}
	return h
}

// unlike is 1 if another node is neither this state nor its image, and otherwise 0.
func (n *sweepNode[S]) unlike(other *sweepNode[S]) uint32 {
	var a, b uint64
	for i := range len(n.key) {
		a, b = a|(other.key[i]^n.key[i]), b|(other.key[i]^n.image[i])
	}
	return uint32((a | -a) & (b | -b) >> 63)
}

// canonical returns the state's key in the general packed form.
func (n *sweepNode[S]) canonical() packed.Key {
	key, image := make(packed.Key, len(n.key)), make(packed.Key, len(n.key))
	for i := range key {
		key[i], image[i] = n.key[i], n.image[i]
	}
	if slices.Compare(image, key) < 0 {
		return image
	}
	return key
}
