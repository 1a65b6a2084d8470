package water

// lanes divides words into equal fields.
type lanes struct {
	words   int
	logBits uint // a lane has 1<<logBits bits
	mask    uint64
}

func newLanes(count, values int) lanes {
	if values <= 1<<8 {
		return lanes{(count + 7) / 8, 3, 1<<8 - 1}
	}
	return lanes{(count + 3) / 4, 4, 1<<16 - 1}
}

func (l lanes) get(words []uint64, i int) kindID {
	bit := uint(i) << (l.logBits & 7)
	return kindID(words[bit/64] >> (bit % 64) & l.mask)
}

func (l lanes) set(words []uint64, i int, id kindID) {
	bit := uint(i) << (l.logBits & 7)
	words[bit/64] = words[bit/64]&^(l.mask<<(bit%64)) | uint64(id)<<(bit%64)
}

func (l lanes) unpack(ids []kindID, words []uint64) {
	var word uint64
	width := uint(1) << (l.logBits & 7)
	for i := range ids {
		if bit := uint(i) * width; bit%64 == 0 {
			word = words[bit/64]
		}
		ids[i], word = kindID(word&l.mask), word>>(width&63)
	}
}

func (l lanes) pack(dst []uint64, ids []kindID) []uint64 {
	dst = append(dst, make([]uint64, l.words)...)
	for i, id := range ids {
		l.set(dst[len(dst)-l.words:], i, id)
	}
	return dst
}
