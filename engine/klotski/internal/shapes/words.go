package shapes

import "math/bits"

// words is a set of bits held by value.
type words interface {
	[1]uint64 | [2]uint64 | [3]uint64 | [4]uint64 | [8]uint64 | [16]uint64
}

// flip adds a bit that a set lacks, or removes one that it has.
func flip[W words](set *W, bit uint16) {
	if len(*set) == 1 {
		(*set)[0] ^= 1 << (bit % 64)
	} else {
		(*set)[bit/64] ^= 1 << (bit % 64)
	}
}

func add[W words](set *W, bit uint16) { (*set)[bit/64] |= 1 << (bit % 64) }

func has[W words](set *W, bit uint16) bool { return (*set)[bit/64]>>(bit%64)&1 != 0 }

// xor sets dst to a ^ b. The first word stands apart so that a set of one needs no loop.
func xor[W words](dst, a, b *W) {
	(*dst)[0] = (*a)[0] ^ (*b)[0]
	for i := 1; i < len(*a); i++ {
		(*dst)[i] = (*a)[i] ^ (*b)[i]
	}
}

// common is 0 if two sets share no bit.
func common[W words](a, b *W) uint64 {
	x := (*a)[0] & (*b)[0]
	for i := 1; i < len(*a); i++ {
		x |= (*a)[i] & (*b)[i]
	}
	return x
}

// members yields the bits of a set in order.
func members[W words](set *W) func(func(uint16) bool) {
	return func(yield func(uint16) bool) {
		for w := range len(*set) {
			for word := (*set)[w]; word != 0; word &= word - 1 {
				if !yield(uint16(64*w + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}
