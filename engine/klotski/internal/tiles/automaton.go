package tiles

import (
	"slices"

	"puzzlescope/engine/internal/packed"
)

// automaton tells the blank where it may go, given its last moves. It forbids each walk
// that shifts the tiles just as a shorter one does, or one as long that comes first in
// the order of the directions (Taylor and Korf, 1993). The first of a board's shortest
// solutions holds no such walk, so it is never lost.
//
// The first states are those of a blank that has not moved yet, by cell.
type automaton []state

type state struct {
	steps        [directions]step
	count, blank uint8
}

// step is a move of the blank: the state that it leads to, the cell and the direction.
type step uint32

func (s step) next() uint32     { return uint32(s >> 10) }
func (s step) cell() uint8      { return uint8(s >> 2) }
func (s step) direction() uint8 { return uint8(s % directions) }

// walk is a node in the tree of the walks that are allowed. Walks are numbered by length.
type walk struct {
	// longer holds the walk after one more move in each direction, or 0 if there is none.
	longer [directions]uint32
	// parent is the walk without its last move, and suffix without its first.
	parent, suffix uint32
	blank          uint8
	// telling is set if it begins a forbidden walk, no part of which is forbidden.
	telling bool
}

// listWalks is breadth-first search from every cell at once, until it has some number
// of walks.
func listWalks(g grid, most int) (walks []walk) {
	// A key is the board after the walk, then the cells that it began and ended on.
	key := make([]uint64, boardWords(len(g))+1)
	board, ends, seen := key[:len(key)-1], &key[len(key)-1], packed.NewTable(len(key))
	for cell := range g {
		for other := range g {
			toggle(board, uint8(other), uint8(other))
		}
		toggle(board, uint8(cell), uint8(cell))
		*ends = uint64(cell)<<8 | uint64(cell)
		seen.Add(key, packed.Hash(key))
		walks = append(walks, walk{blank: uint8(cell), parent: uint32(cell), telling: true})
		clear(key)
	}
	// Walks of one move are always extended, so that no move is ever taken back.
	for extended := 0; extended < len(walks) && (len(walks) < most || int(walks[extended].parent) < len(g)); extended++ {
		w := walks[extended]
		for direction, cell := range g[w.blank] {
			if cell < 0 {
				continue
			}
			suffix := uint32(cell)
			if extended >= len(g) {
				if suffix = walks[w.suffix].longer[direction]; suffix == 0 {
					continue
				}
			}
			copy(key, seen.Key(uint32(extended)))
			tile := tileAt(board, uint8(cell))
			toggle(board, uint8(cell), tile)
			toggle(board, w.blank, tile)
			*ends = *ends&^0xff | uint64(cell)
			hash := packed.Hash(key)
			if _, known := seen.Find(key, hash); known {
				for id := uint32(extended); !walks[id].telling; id = walks[id].parent {
					walks[id].telling = true
				}
				continue
			}
			walks[extended].longer[direction] = seen.Add(key, hash)
			walks = append(walks, walk{parent: uint32(extended), suffix: suffix, blank: uint8(cell)})
		}
	}
	return walks
}

// newAutomaton looks through some number of walks. Its states are the telling ones: all
// that matters of any other walk is its longest telling suffix.
func newAutomaton(g grid, most int) automaton {
	walks := listWalks(g, most)
	var a automaton
	states := make([]uint32, len(walks))
	for id, w := range walks {
		states[id] = states[w.suffix]
		if w.telling {
			states[id] = uint32(len(a))
			a = append(a, state{blank: w.blank})
		}
	}
	for id, w := range walks {
		for direction, longer := range w.longer {
			if s := &a[states[id]]; w.telling && longer != 0 {
				s.steps[s.count] = step(states[longer])<<10 | step(walks[longer].blank)<<2 | step(direction)
				s.count++
			}
		}
	}
	return slices.Clip(a)
}
