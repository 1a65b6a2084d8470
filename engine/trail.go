package engine

import (
	"fmt"
	"slices"
	"sync"

	"puzzlescope/engine/internal/packed"
)

// waypoint is a state as it looks at the end of one way to it.
type waypoint struct {
	key packed.Key
	Successor
}

// onward asks the rule book for a successor with each of some keys. Where several
// successors share a key, each is used once, in the rule book's order.
func onward(from Position, space packed.Space, keys []uint64) []waypoint {
	width := space.Width()
	found, missing := make([]waypoint, len(keys)/width), len(keys)/width
	var key packed.Key
	for next := range Successors(from) {
		key = space.Key(key[:0], next.Position)
		for i := range found {
			if found[i].key == nil && slices.Equal(keys[i*width:][:width], key) {
				found[i], missing = waypoint{slices.Clone(key), next}, missing-1
				break
			}
		}
		if missing == 0 {
			return found
		}
	}
	panic(fmt.Sprintf("engine: the packed form has a move from %s that the rule book has not", from))
}

// cheapest is onward for one key, to which several moves may lead at different costs.
func cheapest(from Position, space packed.Space, key packed.Key) waypoint {
	best := onward(from, space, key)[0]
	if HasCosts(from) {
		for next := range Successors(from) {
			if next.Cost < best.Cost && slices.Equal(space.Key(nil, next.Position), key) {
				best.Successor = next
			}
		}
	}
	return best
}

// trail turns a path of keys into real moves, since keys forget the names of tubes
// and pieces. It keeps the last path: the next usually shares most of it, and a
// depth-first path is thousands of moves long.
type trail []waypoint

// trails holds a trail from each root. Clones share it, so that going back to one
// does not mean following a long path afresh.
type trails struct {
	sync.Mutex
	from [2]trail
}

// follow goes from a start through the given keys, and returns the moves and the
// position that they reach.
func (t *trail) follow(start Position, space packed.Space, keys []packed.Key) ([]Move, Position) {
	moves, at := make([]Move, len(keys)), start
	for i, key := range keys {
		if i == len(*t) || !slices.Equal((*t)[i].key, key) {
			*t = append((*t)[:i], cheapest(at, space, key))
		}
		moves[i], at = (*t)[i].Move, (*t)[i].Position
	}
	return moves, at
}
