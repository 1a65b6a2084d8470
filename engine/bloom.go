package engine

// bloom is a Bloom filter of 65,536 bits, small enough to fill up in a lesson.
// Its "no" is certain and spares a look-up. Its "maybe" decides nothing: taking
// it for a yes would drop states that were never seen.
type bloom [1 << 10]uint64

func (b *bloom) places(hash uint32) [3]uint16 {
	first, stride := uint16(hash), uint16(hash>>16)|1
	return [3]uint16{first, first + stride, first + 2*stride}
}

func (b *bloom) add(hash uint32) {
	for _, place := range b.places(hash) {
		b[place/64] |= 1 << (place % 64)
	}
}

func (b *bloom) maybe(hash uint32, totals *Totals) bool {
	for _, place := range b.places(hash) {
		if b[place/64]&(1<<(place%64)) == 0 {
			totals.BloomNo++
			return false
		}
	}
	totals.BloomMaybe++
	return true
}
