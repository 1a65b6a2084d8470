package packed

// OneIf is 1 or 0, and compiles to no branch. Counting with it is faster than an if
// whose outcome the processor cannot predict.
func OneIf(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}

// Lowest returns a set of bits with only its lowest one left.
func Lowest(set uint64) uint64 { return set & -set }
