package shapes

import (
	"math/bits"
	"slices"
	"sync/atomic"

	"puzzlescope/engine/internal/packed"
	"puzzlescope/engine/klotski/internal/plan"
)

// lanes is the same search for cars, whose slots fit in one word. A lane's slots are
// neighbouring bits, so one shift moves every car that is free to go. Such searches are
// small: it uses one core, keeps every node, and leaves mirror images apart.
type lanes struct {
	level *plan.Level
	slots []plan.Slide // From is the slot's place
	goal  uint64
	// blocked holds, by a byte of the key and its value, the slots that cannot step
	// backwards or forwards.
	blocked [8][256][2]uint64

	nodes []car // from 1, so that 0 can mean none
	layer int   // where the last one begins
	found uint32
	// newest holds, by hash, the start of a chain of nodes that runs from new to old.
	newest []uint32
	drives []drive
}

// car is a node of lanes.
type car struct {
	key, done     uint64
	parent, older uint32
}

// drive is the moves of one length and direction from a node.
type drive struct {
	key, ends uint64 // the slots that they end at
	node      uint32
	back      int32 // the rotation that takes an end to its start
}

// newLanes returns nil unless every piece is a rectangle that cannot turn.
func newLanes(level *plan.Level) *lanes {
	var slots []plan.Slide
	for i, c := range level.Classes {
		if c.Sideways && c.Upright || c.Shape.Len() != c.Height*c.Width {
			return nil
		}
		for place := range c.Places.All {
			slots = append(slots, plan.Slide{Class: i, From: place})
		}
	}
	if len(slots) > 64 || level.Rule != plan.Move {
		return nil
	}
	s := spareLanes.Swap(nil)
	if s == nil {
		s = &lanes{nodes: make([]car, 1, usualCars)}
	}
	*s = lanes{level: level, slots: slots, nodes: s.nodes[:1], layer: 1, newest: s.newest, drives: s.drives}
	s.tabulate()
	return s
}

// Most searches take less time than it takes to get fresh memory, so the buffers of one
// pass to the next, unless they have grown.
var spareLanes atomic.Pointer[lanes]

const usualCars = 64 << 10

func (s *lanes) Close() {
	if cap(s.nodes) == usualCars {
		spareLanes.Store(s)
	}
}

// tabulate fills in goal and blocked.
func (s *lanes) tabulate() {
	level, slots := s.level, s.slots
	var covering [plan.MaxCells]uint64
	for i, slot := range slots {
		c := &level.Classes[slot.Class]
		for cell := range c.Cells[slot.From].All {
			covering[cell] |= 1 << i
		}
		if slices.Contains(c.Goals, slot.From) {
			s.goal |= 1 << i
		}
	}
	for i, slot := range slots {
		c := &level.Classes[slot.Class]
		for way := range 2 {
			next := max(c.Next[slot.From][way], c.Next[slot.From][2+way])
			if next == plan.Nowhere {
				s.blocked[0][0][way] |= 1 << i
				continue
			}
			front := c.Cells[next].Without(&c.Cells[slot.From])
			for cell := range front.All {
				for others := covering[cell]; others != 0; others &= others - 1 {
					other := bits.TrailingZeros64(others)
					s.blocked[other/8][1<<(other%8)][way] |= 1 << i
				}
			}
		}
	}
	for i := range s.blocked {
		table := &s.blocked[i]
		for value := 1; value < len(table); value++ {
			// A value blocks what its lowest bit does, and what the rest of it does.
			lowest, rest := &table[value&-value], &table[value&(value-1)]
			table[value] = [2]uint64{lowest[0] | rest[0], lowest[1] | rest[1]}
		}
	}
}

func (s *lanes) Add(_ *packed.Run, places []uint8) {
	var key uint64
	for piece, place := range places {
		key |= 1 << slices.Index(s.slots, plan.Slide{Class: s.level.ClassOf[piece], From: place})
	}
	s.nodes = append(s.nodes, car{key: key})
	s.rehash(s.layer, 1024)
}

func (s *lanes) Layer() (states, goals int) { return len(s.nodes) - s.layer, int(min(s.found, 1)) }

func (s *lanes) Advance(run *packed.Run) bool {
	oldest, next := s.layer, len(s.nodes)
	for at := oldest; at < next && s.found == 0; {
		run.Stored, run.Memory = len(s.nodes)-1, s.memory()
		if !run.Continue() {
			return false
		}
		end := min(next, at+1+min(2*batch, (run.MaxStates-run.Stored)/16))
		drives, moves := s.expand(at, end)
		run.Expanded, run.Generated = run.Expanded+int64(end-at), run.Generated+int64(moves)
		run.Meter.Lap(packed.MoveGeneration, end-at)
		if live := len(s.nodes) - oldest + moves; 4*live > len(s.newest) {
			s.rehash(oldest, 1<<bits.Len(uint(8*live)))
		}
		if cap(s.nodes) <= len(s.nodes)+moves {
			s.nodes = slices.Grow(s.nodes, len(s.nodes)+moves)
		}
		s.absorb(drives, uint32(oldest))
		run.Meter.Lap(packed.LookUp, moves)
		at = end
	}
	s.layer, run.Stored = next, len(s.nodes)-1
	return true
}

// memory counts what is in use, not the room that an earlier level left. Nodes count
// thrice, for the copy that is made when they grow.
func (s *lanes) memory() int64 {
	return 3*packed.Bytes(slices.Clip(s.nodes)) + 2*packed.Bytes(slices.Clip(s.newest))
}

// expand lists the drives from some nodes, and counts their moves.
func (s *lanes) expand(first, end int) (drives []drive, moves int) {
	const longest = 16 // lane
	drives, count := s.drives, 0
	for id := first; id < end; id++ {
		if count+2*longest > len(drives) {
			drives = append(drives, make([]drive, len(drives)+2*longest)...)
		}
		key, t := s.nodes[id].key, &s.blocked
		a, b, c, d := &t[0][uint8(key)], &t[1][uint8(key>>8)], &t[2][uint8(key>>16)], &t[3][uint8(key>>24)]
		e, f, g, h := &t[4][uint8(key>>32)], &t[5][uint8(key>>40)], &t[6][uint8(key>>48)], &t[7][key>>56]
		canBack, canAdvance := ^(a[0] | b[0] | c[0] | d[0] | e[0] | f[0] | g[0] | h[0]), ^(a[1] | b[1] | c[1] | d[1] | e[1] | f[1] | g[1] | h[1])
		movers := key &^ s.nodes[id].done
		back, ahead := movers&canBack>>1, movers&canAdvance<<1
		for length := int32(1); back|ahead != 0; length++ {
			drives[count] = drive{key, back, uint32(id), length}
			count += int(packed.OneIf(back != 0))
			drives[count] = drive{key, ahead, uint32(id), -length}
			count += int(packed.OneIf(ahead != 0))
			moves += bits.OnesCount64(back) + bits.OnesCount64(ahead)
			back, ahead = back&canBack>>1, ahead&canAdvance<<1
		}
	}
	s.drives = drives
	return drives[:count], moves
}

func (s *lanes) bucket(key uint64) *uint32 {
	return &s.newest[uint32((key^key>>29)*0x9e3779b97f4a7c15>>32)&uint32(len(s.newest)-1)]
}

// absorb keeps the children that are new. Each is written to the next free node, and the
// count moves on by 0 or 1, since a branch on that would often be mispredicted.
func (s *lanes) absorb(drives []drive, oldest uint32) {
	nodes, count, goal := s.nodes[:cap(s.nodes)], uint32(len(s.nodes)), s.goal
	for i := 0; i < len(drives); {
		d := &drives[i]
		end := packed.Lowest(d.ends)
		key := d.key ^ end ^ bits.RotateLeft64(end, int(d.back))
		d.ends ^= end
		i += int(packed.OneIf(d.ends == 0))

		head := s.bucket(key)
		nodes[count] = car{key, end, d.node, *head}
		if key&goal == goal {
			s.found, count = count, count+1
			break
		}
		other := &nodes[*head]
		fresh := uint32(packed.OneIf(other.key != key))
		// One test does for both ends of the walk: the product is 0 once a twin is found.
		for other.older*fresh >= oldest {
			other = &nodes[other.older]
			fresh = uint32(packed.OneIf(other.key != key))
		}
		other.done |= end & (uint64(fresh) - 1) // in a twin, the car that moved is done
		*head += (count - *head) * fresh        // a fresh child becomes the head
		count += fresh
	}
	s.nodes = nodes[:count]
}

// rehash chains the nodes from one on afresh.
func (s *lanes) rehash(oldest, size int) {
	s.newest = slices.Grow(s.newest[:0], size)[:size]
	clear(s.newest)
	for id := oldest; id < len(s.nodes); id++ {
		head := s.bucket(s.nodes[id].key)
		s.nodes[id].older, *head = *head, uint32(id)
	}
}

func (s *lanes) Path() (slides []plan.Slide) {
	for n := &s.nodes[s.found]; n.parent != 0; n = &s.nodes[n.parent] {
		before := s.nodes[n.parent].key
		slide := s.slots[bits.TrailingZeros64(before&^n.key)]
		slide.To = s.slots[bits.TrailingZeros64(n.key&^before)].From
		slides = append(slides, slide)
	}
	slices.Reverse(slides)
	return slides
}
