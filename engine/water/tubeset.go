package water

import "math/bits"

// tubeSet is a set of tubes, or of colours, by number.
type tubeSet struct{ low, high uint64 }

func (s tubeSet) empty() bool { return s.low|s.high == 0 }

func (s tubeSet) several() bool { return bits.OnesCount64(s.low)+bits.OnesCount64(s.high) > 1 }

// mark puts a tube in if in is 1 and takes it out if it is 0, but only if change is 1.
func (s *tubeSet) mark(tube uint8, change, in uint64) {
	bit := change << (tube % 64)
	if tube < 64 {
		s.low = s.low&^bit | bit&-in
	} else {
		s.high = s.high&^bit | bit&-in
	}
}

func (s tubeSet) without(tube int) tubeSet {
	s.mark(uint8(tube), 1, 0)
	return s
}

// pop returns the first tube of a set that is not empty, and the rest.
func (s tubeSet) pop() (int, tubeSet) {
	if s.low != 0 {
		return bits.TrailingZeros64(s.low), tubeSet{s.low & (s.low - 1), s.high}
	}
	return 64 + bits.TrailingZeros64(s.high), tubeSet{0, s.high & (s.high - 1)}
}
