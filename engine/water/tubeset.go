package water

import "math/bits"

// tubeSet is a set of tubes, by number.
type tubeSet struct{ low, high uint64 }

func (s tubeSet) empty() bool { return s.low|s.high == 0 }

// with returns the set with a tube put in if in is 1, or left out if it is 0.
func (s tubeSet) with(tube uint8, in uint64) tubeSet {
	if tube < 64 {
		s.low = s.low&^(1<<tube) | in<<tube
	} else {
		s.high = s.high&^(1<<(tube%64)) | in<<(tube%64)
	}
	return s
}

// pop returns the first tube of a set that is not empty, and the rest.
func (s tubeSet) pop() (int, tubeSet) {
	if s.low != 0 {
		return bits.TrailingZeros64(s.low), tubeSet{s.low & (s.low - 1), s.high}
	}
	return 64 + bits.TrailingZeros64(s.high), tubeSet{0, s.high & (s.high - 1)}
}
