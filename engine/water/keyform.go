package water

// keyForm divides the words of a key into equal fields, one for each tube.
type keyForm struct {
	words   int
	logBits uint // a field has 1<<logBits bits
	mask    uint64
}

func newKeyForm(count, values int) keyForm {
	if values <= 1<<8 {
		return keyForm{(count + 7) / 8, 3, 1<<8 - 1}
	}
	return keyForm{(count + 3) / 4, 4, 1<<16 - 1}
}

func (f keyForm) get(words []uint64, i int) kindID {
	bit := uint(i) << (f.logBits & 7)
	return kindID(words[bit/64] >> (bit % 64) & f.mask)
}

func (f keyForm) set(words []uint64, i int, id kindID) {
	bit := uint(i) << (f.logBits & 7)
	words[bit/64] = words[bit/64]&^(f.mask<<(bit%64)) | uint64(id)<<(bit%64)
}

func (f keyForm) unpack(ids []kindID, words []uint64) {
	var word uint64
	width := uint(1) << (f.logBits & 7)
	for i := range ids {
		if bit := uint(i) * width; bit%64 == 0 {
			word = words[bit/64]
		}
		ids[i], word = kindID(word&f.mask), word>>(width&63)
	}
}

func (f keyForm) pack(dst []uint64, ids []kindID) []uint64 {
	dst = append(dst, make([]uint64, f.words)...)
	for i, id := range ids {
		f.set(dst[len(dst)-f.words:], i, id)
	}
	return dst
}
