package water

import (
	"math"
	"unsafe"

	"puzzlescope/engine/internal/packed"
)

// frontier queues racks by depth, which is how many runs have been lifted, and within a
// depth by the least waste that they can end with. Nearly all racks are shallow, so
// taking some from each depth in turn finds good solutions long before A* would.
type frontier struct {
	depths []depthQueue
	turn   int // the depth that was last given one
	best   int // a depth with the least waste
	bytes  int64
}

type depthQueue struct {
	layers [][]rackEntry // by waste; the newest last
	least  int           // the first layer that is not empty, or none
}

// rackEntry is out of date if its node has since been reached with less waste.
type rackEntry struct {
	id    uint32
	waste int16
	least int16 // the waste of any solution through it
	depth uint16
	last  stir
}

const none = math.MaxInt

func (f *frontier) push(e rackEntry) {
	depth, waste := int(e.depth), int(e.least)
	for depth >= len(f.depths) {
		f.depths = append(f.depths, depthQueue{least: none})
	}
	q := &f.depths[depth]
	for waste >= len(q.layers) {
		q.layers = append(q.layers, nil)
		f.bytes += int64(unsafe.Sizeof(q.layers[0]))
	}
	f.bytes -= packed.Bytes(q.layers[waste])
	q.layers[waste], q.least = append(q.layers[waste], e), min(q.least, waste)
	f.bytes += packed.Bytes(q.layers[waste])
}

// least returns the least waste of all, or none, and makes the deepest such depth the best.
func (f *frontier) least() int {
	least := none
	for depth := range f.depths {
		if f.depths[depth].least <= least {
			f.best, least = depth, f.depths[depth].least
		}
	}
	return least
}

// pop takes an entry with less waste than a limit: the best of all, or when hunting the
// best of the next depth. least must have been called since the last push.
func (f *frontier) pop(limit int, hunting bool) (rackEntry, bool) {
	if len(f.depths) == 0 || f.depths[f.best].least >= limit {
		return rackEntry{}, false
	}
	q := &f.depths[f.best]
	for found := !hunting; !found; found = q.least < limit {
		f.turn = (f.turn + 1) % len(f.depths)
		q = &f.depths[f.turn]
	}
	layer := q.layers[q.least]
	q.layers[q.least] = layer[:len(layer)-1]
	if len(layer) == 1 {
		q.layers[q.least], f.bytes = nil, f.bytes-packed.Bytes(layer)
		for q.least < len(q.layers) && len(q.layers[q.least]) == 0 {
			q.least++
		}
		if q.least == len(q.layers) {
			q.least = none
		}
		f.least()
	}
	return layer[len(layer)-1], true
}

// memory counts each layer twice, for the garbage of its growth.
func (f *frontier) memory() int64 { return 2 * f.bytes }
