package packed

import (
	"math/bits"
	"runtime"
	"slices"
)

// Table is a set of keys that remembers the order in which they came. A key's
// index in that order is its ID, so the table is also a queue, and a range of
// IDs is a layer of a breadth-first search.
type Table struct {
	keys Rows[uint64]
	// slots is an open-addressed index: 32 bits of hash above ID+1, or 0. The
	// hash spares most look-ups a visit to the key, and growth all of them.
	slots   []uint64
	shift   uint8
	indexed int
}

// NewTable returns an empty table for keys of a width.
func NewTable(width int) *Table {
	const initialBits = 8
	return &Table{keys: NewRows[uint64](width), slots: make([]uint64, 1<<initialBits), shift: 32 - initialBits}
}

// Hash mixes a key into 32 bits.
func Hash(key Key) uint32 {
	h := seed
	for _, word := range key {
		h = mix(h, word)
	}
	return finish(h)
}

const seed uint64 = 0x243f6a8885a308d3

func mix(h, word uint64) uint64 {
	hi, lo := bits.Mul64(h^word, 0x9e3779b97f4a7c15)
	return hi ^ lo
}

func finish(h uint64) uint32 { return uint32(h * 0xd6e8feb86659fd93 >> 32) }

// Len is the number of keys.
func (t *Table) Len() int { return t.keys.len }

// Width is the number of words in a key.
func (t *Table) Width() int { return t.keys.width }

// Key returns the key with an ID.
func (t *Table) Key(id uint32) Key { return t.keys.Row(id) }

// AppendHashes appends the hash of each of some keys.
func AppendHashes(dst []uint32, keys []uint64, width int) []uint32 {
	for ; width == 2 && len(keys) >= 2; keys = keys[2:] {
		dst = append(dst, finish(mix(mix(seed, keys[0]), keys[1])))
	}
	for ; len(keys) > 0; keys = keys[width:] {
		dst = append(dst, Hash(keys[:width]))
	}
	return dst
}

// Prepare appends the hash of each key, and prefetches its slot.
func (t *Table) Prepare(dst []uint32, keys []uint64) []uint32 {
	first := len(dst)
	dst = AppendHashes(dst, keys, t.keys.width)
	t.Prefetch(dst[first:])
	return dst
}

// Prefetch reads the slot of each hash. The cache misses then overlap, where look-ups
// one by one would wait for each.
func (t *Table) Prefetch(hashes []uint32) {
	var sum uint64
	slots, shift := t.slots, t.shift&31
	for _, hash := range hashes {
		sum += slots[hash>>shift]
	}
	runtime.KeepAlive(sum) // or the compiler would drop the loop
}

// Find returns the ID of a key. Whole keys are compared, never hashes alone.
func (t *Table) Find(key Key, hash uint32) (id uint32, ok bool) {
	mask := uint32(len(t.slots) - 1)
	for i := hash >> (t.shift & 31); ; i = (i + 1) & mask {
		slot := t.slots[i]
		if slot == 0 {
			return 0, false
		}
		if id := uint32(slot) - 1; uint32(slot>>32) == hash && slices.Equal(t.keys.Row(id), key) {
			return id, true
		}
	}
}

// Add adds a key that is not in the table, and returns its ID.
func (t *Table) Add(key Key, hash uint32) uint32 {
	t.indexed++
	if t.indexed > t.room() {
		old := t.slots
		t.slots, t.shift = Make[uint64](2*len(old)), t.shift-1
		for _, slot := range old {
			if slot != 0 {
				t.place(slot)
			}
		}
	}
	id := t.keys.Append(key...)
	t.place(uint64(hash)<<32 | uint64(id+1))
	return id
}

func (t *Table) room() int { return len(t.slots) / 8 * 5 }

// place gives a key the very slot that it hashes to, and moves any older key from
// there to the next free one, since a search mostly meets again what it met lately.
func (t *Table) place(slot uint64) {
	slots, mask := t.slots, uint32(len(t.slots)-1)
	home := uint32(slot>>32) >> (t.shift & 31)
	free := home
	for slots[free] != 0 {
		free = (free + 1) & mask
	}
	slots[free] = slots[home]
	slots[home] = slot
}

// Append stores a key where Find will not see it, for searches with no seen-set.
func (t *Table) Append(key Key) uint32 { return t.keys.Append(key...) }

// Truncate forgets all but the first n keys, none of which came by Add.
func (t *Table) Truncate(n int) { t.keys.Truncate(n) }

// Memory is the table's size in bytes. It counts the outgrown indexes, which
// stay with the process until collected, and the next one when it is near.
func (t *Table) Memory() int64 {
	index := 2 * Bytes(t.slots)
	if t.indexed > t.room()-t.room()/32 {
		index *= 2
	}
	return t.keys.Memory() + index
}

// Clone returns a copy that shares nothing.
func (t *Table) Clone() *Table {
	clone := *t
	clone.keys, clone.slots = t.keys.Clone(), slices.Clone(t.slots)
	return &clone
}
