package packed

import (
	"math"
	"slices"
)

// Refused is the ID of a key for which there was no room.
const Refused = math.MaxUint32

// Batch adds many keys to a table at once, which is faster than one by one: their
// cache misses overlap, and most need no branch that could be mispredicted.
type Batch struct {
	// IDs holds the ID of each key, and Added the places of the keys that were new.
	IDs, Added []uint32
	// Full is set if a key was refused.
	Full bool
}

// Add looks the keys up in a table that is not empty, and adds those that are new
// while it holds fewer than room.
func (b *Batch) Add(t *Table, keys []uint64, hashes []uint32, room int) {
	b.IDs, b.Added, b.Full = slices.Grow(b.IDs[:0], len(hashes))[:len(hashes)], b.Added[:0], false
	for from := 0; from < len(hashes); from += atOnce {
		b.add(t, keys[from*t.keys.width:], hashes[from:min(from+atOnce, len(hashes))], from, room)
	}
}

// atOnce is few enough that a key seldom repeats one that is added in the same go.
const atOnce = 128

func (b *Batch) add(t *Table, keys []uint64, hashes []uint32, from, room int) {
	t.touch(hashes)
	ids, width, slots, shift := b.IDs[from:][:len(hashes)], t.keys.width, t.slots, t.shift&31

	// Most keys are in the first slot that they hash to. Any other is compared with
	// key 0, which is at hand in the cache.
	for i, hash := range hashes {
		slot := slots[hash>>shift]
		same := uint32((slot>>32 ^ uint64(hash) - 1) >> 32)
		ids[i] = (uint32(slot) - min(uint32(slot), 1)) & same
	}
	var rest [atOnce]uint8
	for _, i := range rest[:t.mismatches(&rest, ids, keys)] {
		key := keys[int(i)*width:][:width]
		switch id, known := t.Find(key, hashes[i]); {
		case known:
			ids[i] = id
		case t.Len() < room:
			ids[i], b.Added = t.Add(key, hashes[i]), append(b.Added, uint32(from+int(i)))
		default:
			ids[i], b.Full = Refused, true
		}
	}
}

// mismatches lists the places of the keys that are not those with the given IDs, and
// returns how many there are.
func (t *Table) mismatches(places *[atOnce]uint8, ids []uint32, keys []uint64) (count uint) {
	blocks, width := t.keys.blocks, t.keys.width
	if width <= 2 { // as most keys are, and a loop over so few words costs more than they do
		for i, id := range ids {
			block, at, last := blocks[id>>blockBits], int(id%blockRows)*width, width-1
			difference := (block[at] ^ keys[i*width]) | (block[at+last] ^ keys[i*width+last])
			places[count%atOnce] = uint8(i)
			count += uint((difference | -difference) >> 63)
		}
		return count
	}
	for i, id := range ids {
		if !slices.Equal(t.keys.Row(id), keys[i*width:][:width]) {
			places[count], count = uint8(i), count+1
		}
	}
	return count
}
