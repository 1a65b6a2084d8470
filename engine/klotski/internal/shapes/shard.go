package shapes

import (
	"math/bits"
	"runtime"
	"slices"

	"puzzlescope/engine/internal/packed"
	"puzzlescope/engine/klotski/internal/plan"
)

// node is a state in one of the last layers.
type node[K, C words] struct {
	key K
	// done holds the slots of the pieces that need not move from here.
	done  K
	taken C
	hash  uint64
}

// link is all that is kept of an older state: the way to it.
type link struct {
	parent   uint32 // its number in its shard, above the shard's
	from, to uint16
}

// shard holds the states whose hashes end in its number. One goroutine at a time
// works on it.
type shard[K, C words] struct {
	*board[K, C]
	number uint32
	// nodes holds the layer before if it is needed, the layer being expanded at
	// [current:next], and its children. Those before at have been expanded.
	nodes             []node[K, C]
	current, at, next int
	dropped           int // nodes that came before these
	keepLinks         bool
	links             packed.Rows[link]
	// index is open-addressed. An entry is a node's place plus one, below a tag: as many
	// bits of its hash as there is room for. A [packed.Table] would not do, since it cannot
	// drop a layer, nor find a mirror image without making its key.
	index            []uint32
	goals, firstGoal int // among the children

	// What the last expand left for the other shards to read: the moves, by the shard
	// that their children belong to, and the nodes as they were.
	out                 [maxShards][]move
	parents             []node[K, C]
	expanded, generated int

	list   []uint32
	stack  []walk[C]
	visits []uint32 // by slot: the last walk that came there
	walks  uint32
}

func newShard[K, C words](b *board[K, C], number int, keepLinks bool) *shard[K, C] {
	movers := batch * len(b.level.Pieces)
	return &shard[K, C]{
		board: b, number: uint32(number), keepLinks: keepLinks, links: packed.NewRows[link](1),
		list: make([]uint32, movers+3), stack: make([]walk[C], movers+b.level.Rows*b.level.Cols+1), visits: make([]uint32, len(b.slots)),
	}
}

// reserve makes room for some more nodes.
func (s *shard[K, C]) reserve(more int) {
	need := len(s.nodes) + more
	if 3*need > 2*len(s.index) {
		s.rehash(need)
	}
	if need > cap(s.nodes) {
		s.nodes = append(make([]node[K, C], 0, need+need/2+256), s.nodes...)
	}
}

// absorb builds the children that a shard has listed for this one, and keeps those that
// are new. Either way, the piece that moved is done.
func (s *shard[K, C]) absorb(source *shard[K, C]) {
	moves, parents := source.out[s.number], source.parents
	s.reserve(len(moves))
	nodes, count, slots, index := s.nodes[:cap(s.nodes)], len(s.nodes), s.slots, s.index
	mask := uint32(len(index) - 1)
	shift, marks := uint(bits.LeadingZeros32(mask))&31, uint64(packed.OneIf(s.level.Rule == plan.Move))
	// Touching everything first lets the cache misses overlap.
	var sink uint32
	for _, m := range moves {
		sink += index[m.scattered>>shift] + uint32(parents[m.node].hash)
	}
	for _, m := range moves {
		// This is the likely twin if the tags agree, and otherwise the first node.
		place := index[m.scattered>>shift] ^ m.scattered>>shardBits<<((32-shift)&31) - 1
		twin := &nodes[place*uint32(packed.OneIf(place < uint32(count)))]
		sink += uint32(twin.key[0] + twin.hash)
	}
	runtime.KeepAlive(sink)
	for _, m := range moves {
		parent, child, from, to := &parents[m.node], &nodes[count], &slots[m.from], &slots[m.to]
		child.key, child.hash = parent.key, parent.hash^from.hash^to.hash
		flip(&child.key, m.from)
		flip(&child.key, m.to)
		tag := m.scattered >> shardBits << ((32 - shift) & 31)
		for at := m.scattered >> shift; ; at = (at + 1) & mask {
			entry := index[at]
			if entry == 0 {
				xor(&child.taken, &parent.taken, &from.cells)
				xor(&child.taken, &child.taken, &to.cells)
				child.done = *new(K)
				child.done[m.to/64] = marks << (m.to % 64)
				if s.level.Mirrored && child.hash == bits.RotateLeft64(child.hash, 32) {
					s.meetImage(child, child, m.to)
				}
				if s.isGoal(&child.key) {
					s.noteGoal(count)
				}
				if s.keepLinks {
					s.links.Append(link{uint32(source.dropped+int(m.node))<<shardBits | source.number, m.from, m.to})
				}
				count++
				index[at] = tag | uint32(count)
				break
			}
			if entry^tag > mask { // the tags differ
				continue
			}
			other := &nodes[entry^tag-1]
			same := other.key == child.key
			if same {
				other.done[m.to/64] |= marks << (m.to % 64)
			}
			if s.level.Mirrored && other.hash == bits.RotateLeft64(child.hash, 32) && s.meetImage(other, child, m.to) || same {
				break
			}
		}
	}
	s.nodes = nodes[:count]
}

// meetImage reports whether a node is a child's mirror image, and if so marks the image
// of the piece that moved as done.
func (s *shard[K, C]) meetImage(n, child *node[K, C], moved uint16) bool {
	if !s.mirrors(&n.key, &child.key) {
		return false
	}
	if s.level.Rule == plan.Move {
		add(&n.done, s.slots[moved].image)
	}
	return true
}

func (s *shard[K, C]) noteGoal(place int) {
	if s.goals == 0 {
		s.firstGoal = place
	}
	s.goals++
}

func indexSize(nodes int) int { return 1 << bits.Len(uint(2*nodes+64)) }

// rehash indexes the nodes afresh, with room for a number of them.
func (s *shard[K, C]) rehash(room int) {
	size := indexSize(room)
	s.index = slices.Grow(s.index[:0], size)[:size]
	clear(s.index)
	index, mask := s.index, uint32(size-1)
	shift := uint(bits.LeadingZeros32(mask)) & 31
	for i := range s.nodes {
		scattered := scatter(s.nodes[i].hash)
		at := scattered >> shift
		for index[at] != 0 {
			at = (at + 1) & mask
		}
		index[at] = scattered>>shardBits<<((32-shift)&31) | uint32(i+1)
	}
}

// turn makes the children the layer to expand, and drops what no child of theirs
// can equal.
func (s *shard[K, C]) turn() {
	gone := s.current
	if s.level.Rule == plan.Move {
		gone = s.next
	}
	s.nodes, s.parents, s.dropped = s.nodes[:copy(s.nodes, s.nodes[gone:])], nil, s.dropped+gone
	s.current, s.at, s.next, s.goals = s.next-gone, s.next-gone, len(s.nodes), 0
	s.rehash(len(s.nodes) + (s.next-s.current)*3/2)
}

// memory counts growing slices twice, for the copies that they leave behind.
func (s *shard[K, C]) memory() int64 {
	bytes := packed.Bytes(s.nodes) + packed.Bytes(s.index)
	if s.index == nil { // a first layer is about to get one
		bytes += 4 * int64(indexSize(len(s.nodes)*5/2))
	}
	for _, out := range s.out {
		bytes += packed.Bytes(out)
	}
	return 2*bytes + s.links.Memory() + packed.Bytes(s.stack)
}
