package klotski

import (
	"math"
	"slices"

	"puzzlescope/engine/internal/packed"
)

// style is what sets one beam apart from another.
type style struct {
	width int
	// focused moves only the pieces that the guide looked at, and judges a state's novelty
	// among those of about its score.
	focused bool
	// salt breaks ties, or the same few pieces would do all the moving.
	salt uint32
}

// beam is breadth-first search that keeps only the most promising states of each layer.
// It drops any state whose bound shows that it cannot beat the best solution. So a beam
// that had room for all the rest is a proof.
type beam struct {
	*scouts
	style
	// longest is the most moves that a solution may have, and depth those of the children.
	longest, depth int
	began          int64 // the work before this beam
	// bound is the least depth plus bound of the states dropped. The first state of a shortest
	// solution to be dropped was reached by a shortest way, so no solution is shorter.
	bound int

	kept, children    *packed.Table // every layer so far, and the next
	parents           []uint32      // by kept state
	layer, candidates []candidate
	order             []uint64
	novelty           *novelty
	stale             int // layers that showed nothing new
	broods            [16]brood
}

// candidate is a child that may be kept.
type candidate struct {
	rating
	id, parent, hash uint32
	slide            wideSlide
}

// brood is the children of a few states. Each has its parent's rating as yet.
type brood struct {
	keys     []uint64
	children []candidate
	moves    int
	skipped  int32 // the least bound of the children that were not made
}

// search returns the keys from the start to a goal, if it finds one. It reports false at a limit.
func (b *beam) search() (keys []packed.Key, ok bool) {
	b.kept, b.parents, b.bound = packed.NewTable(len(b.start)), []uint32{0}, math.MaxInt
	b.kept.Add(b.start, packed.Hash(b.start))
	b.layer = []candidate{{rating: b.rating}}
	b.novelty, b.began = newNovelty(b.hands[0].wideSpace, b.width), b.work
	for b.depth = 1; len(b.layer) > 0; b.depth++ {
		if b.wanders() {
			b.drop(0)
			break
		}
		if goal, ok := b.expand(); goal != nil || !ok {
			b.drop(0)
			return b.path(goal), ok
		}
		b.choose()
	}
	return nil, true
}

// wanders reports whether a beam with no solution to beat has had its chance. It is a long
// one, since a narrow beam that keeps going is the quickest way to a first solution.
func (b *beam) wanders() bool {
	const childrenPerLane, staleLayers = 1 << 16, 256
	return !b.best.Found && b.bound <= b.longest && (b.work-b.began > int64(b.width)*childrenPerLane || b.stale > staleLayers)
}

// drop notes that a child is left out.
func (b *beam) drop(bound int32) {
	if bound < far {
		b.bound = min(b.bound, b.depth+int(bound))
	}
}

// left is the most moves that a child may still need.
func (b *beam) left() int32 { return int32(min(b.longest-b.depth, far-1)) }

// expand lists and rates the new children of the last layer. It returns one that is a
// goal, and reports false at a limit.
func (b *beam) expand() (goal *candidate, ok bool) {
	const batchWords = 1 << 14
	b.children, b.candidates = packed.NewTable(len(b.start)), b.candidates[:0]
	words := int(b.work/max(b.expanded, 1)+1) * len(b.start) // of a state's children
	for parents := range slices.Chunk(b.layer, 1+batchWords/words) {
		workers, rated := b.hire(1+len(parents)*words/1024), len(b.candidates)
		packed.Each(workers, len(b.broods), func(worker, i int) {
			b.breed(b.hands[worker], &b.broods[i], share(parents, i, len(b.broods)))
		})
		b.expanded, b.run.Expanded = b.expanded+int64(len(parents)), b.run.Expanded+int64(len(parents))
		b.run.Meter.Lap(packed.MoveGeneration, len(parents))
		for i := range b.broods {
			b.adopt(&b.broods[i])
		}
		fresh := b.candidates[rated:]
		b.run.Meter.Lap(packed.LookUp, len(fresh))
		packed.Each(workers, 16*workers, func(worker, i int) { b.rate(b.hands[worker], share(fresh, i, 16*workers)) })
		b.run.Meter.Lap(packed.Heuristic, len(fresh))

		b.candidates = b.candidates[:rated]
		for i, c := range fresh {
			switch {
			case c.bound == 0 && b.left() >= 0 && b.hands[0].Goal(b.children.Key(c.id)):
				return &fresh[i], true
			case max(c.bound, 1) > b.left():
				b.drop(max(c.bound, 1))
			default:
				b.candidates = append(b.candidates, c)
			}
		}
		if !b.proceed(b.kept.Len()+b.children.Len(), b.memory()) {
			return nil, false
		}
	}
	return nil, true
}

// share returns one of some equal parts of a list.
func share(list []candidate, part, parts int) []candidate {
	return list[part*len(list)/parts : (part+1)*len(list)/parts]
}

// breed lists the children that have not been kept before.
func (b *beam) breed(h *hand, into *brood, parents []candidate) {
	made := brood{keys: into.keys[:0], children: into.children[:0], skipped: far}
	for _, parent := range parents {
		// Only a piece that the bound rests on can lower it. Focusing waits until the beam can
		// be no proof.
		movers := everySeat
		if parent.looked != everySeat && (parent.bound > b.left() || b.focused && b.bound <= b.longest) {
			movers, made.skipped = parent.looked, min(made.skipped, parent.bound)
		}
		h.movesOf(b.kept.Key(parent.id), movers)
		h.keys = h.Encode(h.keys[:0])
		h.hashes = b.kept.Prepare(h.hashes[:0], h.keys)
		made.moves += len(h.slides)
		for i, hash := range h.hashes {
			key := h.keys[i*len(b.start):][:len(b.start)]
			if _, seen := b.kept.Find(key, hash); !seen {
				made.keys = append(made.keys, key...)
				made.children = append(made.children, candidate{rating: parent.rating, parent: parent.id, hash: hash, slide: h.slides[i]})
			}
		}
	}
	*into = made
}

// adopt makes candidates of the children that are new.
func (b *beam) adopt(from *brood) {
	b.work, b.run.Generated = b.work+int64(from.moves), b.run.Generated+int64(from.moves)
	b.drop(from.skipped)
	for i, c := range from.children {
		key := from.keys[i*len(b.start):][:len(b.start)]
		if _, seen := b.children.Find(key, c.hash); !seen {
			c.id = b.children.Add(key, c.hash)
			b.candidates = append(b.candidates, c)
		}
	}
}

func (b *beam) rate(h *hand, children []candidate) {
	for i := range children {
		c := &children[i]
		c.rating = h.guide.rate(b.children.Key(c.id), c.score, b.left()+1)
	}
}

// choose makes the next layer: the best of the novel candidates, and then of the rest.
func (b *beam) choose() {
	// An entry of the order is a candidate's score, a tie-breaker, and its place in the list.
	b.order = b.order[:0]
	for i, c := range b.candidates {
		b.order = append(b.order, uint64(min(c.score, far-1))<<44|uint64(c.hash*b.salt>>20)<<32|uint64(i))
	}
	if len(b.order) > b.width {
		slices.Sort(b.order)
	}
	b.layer = b.layer[:0]
	keep := func(c candidate) {
		c.id = b.kept.Add(b.children.Key(c.id), c.hash)
		b.layer, b.parents = append(b.layer, c), append(b.parents, c.parent)
	}
	rest := b.order[:0]
	for _, entry := range b.order {
		if c := &b.candidates[uint32(entry)]; len(b.layer) < b.width && b.isNovel(c) {
			keep(*c)
		} else {
			rest = append(rest, entry)
		}
	}
	if len(b.layer) == 0 {
		b.stale++
	}
	for _, entry := range rest {
		if c := &b.candidates[uint32(entry)]; len(b.layer) < b.width {
			keep(*c)
		} else {
			b.drop(max(c.bound, 1))
		}
	}
	b.run.Meter.Lap(packed.Queue, len(b.order))
}

func (b *beam) isNovel(c *candidate) bool {
	var band int32
	if b.focused {
		band = c.score / stepCost
	}
	return b.novelty.add(b.children.Key(c.id), c.slide, band)
}

// memory counts twice what grows or is replaced, since the old stays until it is collected.
func (b *beam) memory() int64 {
	bytes := b.children.Memory() + packed.Bytes(b.candidates) + packed.Bytes(b.layer) + packed.Bytes(b.order) + packed.Bytes(b.parents)
	return b.kept.Memory() + packed.Bytes(b.novelty.seen) + 2*bytes
}

func (b *beam) path(goal *candidate) []packed.Key {
	if goal == nil {
		return nil
	}
	keys := []packed.Key{b.children.Key(goal.id)}
	for id := goal.parent; id != 0; id = b.parents[id] {
		keys = append(keys, b.kept.Key(id))
	}
	keys = append(keys, b.start)
	slices.Reverse(keys)
	return keys
}
