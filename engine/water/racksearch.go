package water

import (
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"puzzlescope/engine/internal/packed"
)

// rackSearch is a cheapest-first search over racks, by waste, that drops what cannot beat
// the best solution so far. It expands them in batches, which other goroutines can
// work on while this one stores the children of the batch before. The order of events is
// the same with any number of them.
type rackSearch struct {
	*racks
	*account
	shortest int // the bound of the start
	seen     *packed.Table
	nodes    packed.Rows[rackNode] // by ID in seen
	// frontier holds nodes by the waste so far, and no solution wastes less than least.
	frontier frontier
	least    int
	// limit is the waste of the best solution so far; goal is that solution, if it is ours.
	limit int
	goal  uint32
	// cut says that the limit has left something out, and overwhelmed that a mover has.
	cut, overwhelmed bool
	// full says that it has stopped short of the limit on memory, so that the run can go on.
	full bool
	// ending says that it begins in the middle of a solution, and so bounds nothing.
	ending bool
	// beating says that there was a solution before the search began.
	beating bool
	// improved is how many expansions had been made when goal was found.
	improved int64

	batches   [2]rackBatch
	partBytes int64 // the most that a part has held
}

type rackNode struct {
	parent uint32
	waste  int16
}

const noRack = ^uint32(0)

// rackBatch is some nodes to expand, in parts that workers take in turn.
type rackBatch struct {
	parts        []rackPart
	next         atomic.Int32
	limit, least int
	done         sync.WaitGroup
}

type rackPart struct {
	parents     []rackEntry
	parentKeys  []uint64
	deferred    []rackEntry // the parents that turned out to waste more
	children    []rackChild
	keys        []uint64
	hashes      []uint32
	generated   int
	overwhelmed bool
}

type rackChild struct {
	rackNode
	least  int16
	last   stir
	depth  uint16
	solved bool
}

const (
	partSize = 128 // nodes
	maxParts = 128
	// huntEvery is how often a node is taken for its depth and not for its waste.
	huntEvery = 4
	// Hunting costs locality, so it grows rare once it has long found nothing better.
	idleHuntEvery, patience = 32, 1 << 18
)

// newRackSearch prepares to look for a solution that is shorter than the best, if there is one.
func newRackSearch(racks *racks, run *packed.Run, best []Pour) *rackSearch {
	a := &account{Run: run, until: math.MaxInt64, maxGenerated: math.MaxInt64}
	length := run.MaxDepth
	if best != nil {
		length = min(length, len(best)-1)
	}
	shortest := racks.bound(&racks.start)
	limit := length + 1 - shortest
	r := &rackSearch{racks: racks, account: a, shortest: shortest, nodes: packed.NewRows[rackNode](1), limit: limit, goal: noRack, beating: best != nil}
	r.seen = packed.NewTable(r.words)
	a.memory = r.memory
	var first rackPart
	parent := rackEntry{id: noRack}
	m := mover{racks: r.racks, emit: r.collector(&first, &parent, limit)}
	m.begin()
	first.overwhelmed = m.overwhelmed()
	r.store(&first)
	return r
}

func (r *rackSearch) memory() int64 {
	bytes := r.seen.Memory() + r.nodes.Memory()
	bytes += r.frontier.memory()
	bytes += int64(cap(r.batches[0].parts)+cap(r.batches[1].parts)) * r.partBytes
	return bytes
}

// collector adds to a part the children that may lead to less waste than a limit.
func (r *racks) collector(part *rackPart, parent *rackEntry, limit int) func(*rack) {
	return func(s *rack) {
		part.generated++
		if r.mayFinish(s, limit-1-s.waste) {
			part.children = append(part.children, rackChild{rackNode{parent.id, int16(s.waste)}, max(parent.least, int16(s.waste)), s.last, uint16(r.start.runs - s.runs), s.runs == 0 && r.bound(s) == 0})
			part.keys = append(part.keys, s.key[:r.words]...)
		}
	}
}

// search goes on until least reaches limit, or a limit of the run stops it.
func (r *rackSearch) search() {
	for ahead, behind := &r.batches[0], &r.batches[1]; ; ahead, behind = behind, ahead {
		for range min(r.Workers, len(ahead.parts)/2) - 1 {
			ahead.done.Go(func() { r.expand(ahead) })
		}
		for i := range behind.parts {
			r.store(&behind.parts[i])
		}
		r.least = min(r.frontier.least(), r.limit)
		if len(ahead.parts) > 0 {
			r.least = min(r.least, ahead.least)
		}
		if !r.ending && !r.overwhelmed && !r.exhausted() {
			r.LowerBound = max(r.LowerBound, r.shortest+r.least)
		}
		r.fill(behind)
		r.expand(ahead)
		ahead.done.Wait()
		r.Meter.Lap(packed.MoveGeneration, 0)
		if len(ahead.parts)+len(behind.parts) == 0 && (r.least == r.limit || r.stopped) {
			r.Memory = r.memory()
			return
		}
	}
}

// exhausted reports that every rack has been tried, and none is solved.
func (r *rackSearch) exhausted() bool {
	return r.least == r.limit && r.goal == noRack && !r.beating && !r.cut && !r.overwhelmed && r.frontier.least() == none
}

// fill takes a batch from the frontier.
func (r *rackSearch) fill(b *rackBatch) {
	b.parts, b.limit, b.least = b.parts[:0], r.limit, r.least
	b.next.Store(0)
	if r.Persist && (r.beating || r.goal != noRack) && r.memory() > r.MaxMemory {
		r.full, r.stopped = true, true
	}
	if !r.allowed() {
		return
	}
	b.least = r.frontier.least()
	taken, every := 0, int64(huntEvery)
	switch {
	case r.goal == noRack && !r.beating:
		every = 1
	case r.goal != noRack && r.Expanded > r.improved+patience:
		every = idleHuntEvery
	}
	for size := r.batchSize(); taken < size; {
		// Hunting comes in stretches, since neighbours in the frontier are quicker together.
		stretch := (r.Expanded + int64(taken)) / int64(1+size/8)
		e, ok := r.frontier.pop(r.limit, stretch%every == 0)
		if !ok {
			break
		}
		if r.nodes.At(e.id).waste != e.waste {
			continue
		}
		if taken%partSize == 0 {
			b.parts = slices.Grow(b.parts, 1)[:len(b.parts)+1]
			b.parts[len(b.parts)-1].reset()
		}
		part := &b.parts[len(b.parts)-1]
		part.parents, part.parentKeys = append(part.parents, e), append(part.parentKeys, r.seen.Key(e.id)...)
		taken++
	}
	r.Expanded += int64(taken)
	r.Meter.Lap(packed.Queue, taken)
}

// batchSize grows with the search, so that a small one dives straight for a solution,
// and shrinks near a limit, so as not to pass it by much.
func (r *rackSearch) batchSize() int {
	// Two batches are under way, and each holds its children before the table does too.
	const copies, bytesBesideKey = 4, 64
	children := 1 + r.Generated/(1+r.Expanded)
	bytes := copies * children * int64(8*r.words+bytesBesideKey) // for one node
	affordable := int(min(max(r.MaxMemory-r.memory(), 0)/bytes, partSize*maxParts))
	return min(1+r.seen.Len()/64, partSize*maxParts, 1+(r.MaxStates-r.Stored)/64, partSize+affordable)
}

func (p *rackPart) reset() {
	*p = rackPart{p.parents[:0], p.parentKeys[:0], p.deferred[:0], p.children[:0], p.keys[:0], p.hashes[:0], 0, false}
}

// expand works on a batch until all its parts are taken.
func (r *racks) expand(b *rackBatch) {
	s := r.start
	var parent rackEntry
	d := digger{racks: r}
	m := mover{racks: r}
	for i := int(b.next.Add(1)) - 1; i < len(b.parts); i = int(b.next.Add(1)) - 1 {
		part := b.parts[i] // a copy, or workers would share cache lines
		m.emit = r.collector(&part, &parent, b.limit)
		for j, e := range part.parents {
			r.become(&s, part.parentKeys[j*r.words:][:r.words])
			s.waste, s.last, parent = int(e.waste), e.last, e
			if !d.mayDig(&s, int(e.least-e.waste)) {
				e.least++
				part.deferred = append(part.deferred, e)
				continue
			}
			m.expand(&s)
		}
		part.overwhelmed, m.forks = m.overwhelmed(), 0
		b.parts[i] = part
	}
}

// store keeps the children that are new, or reached with less waste than before.
func (r *rackSearch) store(part *rackPart) {
	r.Generated += int64(part.generated)
	if part.overwhelmed {
		r.overwhelmed, r.stopped = true, true
		return
	}
	r.cut = r.cut || len(part.children) < part.generated
	for _, e := range part.deferred {
		r.frontier.push(e)
	}
	part.hashes = r.seen.Prepare(part.hashes, part.keys)
	r.partBytes = max(r.partBytes, packed.Bytes(part.keys)+packed.Bytes(part.children)+packed.Bytes(part.hashes))
	for i, child := range part.children {
		key := part.keys[i*r.words:][:r.words]
		id, known := r.seen.Find(key, part.hashes[i])
		switch {
		case !known:
			id = r.seen.Add(key, part.hashes[i])
			r.nodes.Append(child.rackNode)
			r.Stored++
		case child.waste < r.nodes.At(id).waste:
			*r.nodes.At(id) = child.rackNode
		default:
			continue
		}
		if child.solved && int(child.waste) < r.limit {
			r.limit, r.goal, r.improved = int(child.waste), id, r.Expanded
		}
		r.stopped = r.stopped || r.AnySolution && r.goal != noRack
		r.frontier.push(rackEntry{id, child.waste, child.least, child.depth, child.last})
	}
	r.Meter.Lap(packed.LookUp, len(part.children))
}

// solution returns the moves to the goal.
func (r *rackSearch) solution(p *Position) []Pour {
	var keys []packed.Key
	for id := r.goal; id != noRack; id = r.nodes.At(id).parent {
		keys = append(keys, r.seen.Key(id))
	}
	slices.Reverse(keys)
	return r.retrace(p, keys)
}
