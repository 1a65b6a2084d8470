// Package shapes is breadth-first search for pieces of any shape, on several cores.
//
// Every move can be taken back, so a child that is not new lies in its parent's
// layer, the one before or the one after. Older states are dropped, but for a link.
//
// Under the move rule the layer before goes too. The states that differ only in how
// far one piece has slid are all one move apart, so the first of them to be expanded
// generates the rest, and marks that piece as done in each. A move back to the layer
// before would be by such a piece. So it is never made, and nor is half of all moves.
//
// States are dealt into shards by hash. In a round each shard expands some nodes, and
// then each absorbs the children that are its own, in a fixed order. So the result
// does not depend on how many goroutines share the shards, or on their timing.
package shapes

import (
	"slices"

	"puzzlescope/engine/internal/packed"
	"puzzlescope/engine/klotski/internal/plan"
)

const (
	shardBits = 3
	maxShards = 1 << shardBits
	// splitAt is the size of layer from which shards pay for their upkeep.
	splitAt = 4096
	// roundChildren is how many children a shard generates in a round.
	roundChildren = 6144
)

// Search goes outwards from some states, a layer at a time.
type Search interface {
	// Add puts a new state, given as each piece's place, in the first layer.
	Add(run *packed.Run, places []uint8)
	// Advance generates the next layer, and reports false at a limit. A Solver stops
	// as soon as it has a goal.
	Advance(run *packed.Run) bool
	// Layer counts the states of the last layer, and the goals among them.
	Layer() (states, goals int)
}

// Solver is a search from the level's start that keeps the way to each state.
type Solver interface {
	Search
	// Path returns the way to a goal in the last layer.
	Path() []plan.Slide
	// Close says that the search will not be used again.
	Close()
}

// Walker is a search that keeps only its last layers.
type Walker interface {
	Search
	// Sample returns a state of the last layer, which must not be empty.
	Sample() []uint8
}

// NewSolver returns an empty search, or nil if the level's keys would be too wide.
func NewSolver(level *plan.Level) Solver {
	if s := newLanes(level); s != nil {
		return s
	}
	return fitted(level, true)
}

// NewWalker returns an empty search, or nil if the level's keys would be too wide.
func NewWalker(level *plan.Level) Walker { return fitted(level, false) }

// general is a search of any width.
type general interface {
	Solver
	Walker
}

// fitted returns the narrowest search that holds a level.
func fitted(level *plan.Level, keepPaths bool) general {
	cells, slots := contested(level), 0
	for _, c := range level.Classes {
		slots += c.Places.Len()
	}
	switch n := cells.Len(); {
	case slots <= 64 && n <= 64:
		return newSearch[[1]uint64, [1]uint64](level, cells, slots, keepPaths)
	case slots <= 128 && n <= 64:
		return newSearch[[2]uint64, [1]uint64](level, cells, slots, keepPaths)
	case slots <= 192 && n <= 64:
		return newSearch[[3]uint64, [1]uint64](level, cells, slots, keepPaths)
	case slots <= 256 && n <= 64:
		return newSearch[[4]uint64, [1]uint64](level, cells, slots, keepPaths)
	case slots <= 512 && n <= 64:
		return newSearch[[8]uint64, [1]uint64](level, cells, slots, keepPaths)
	case slots <= 512 && n <= 128:
		return newSearch[[8]uint64, [2]uint64](level, cells, slots, keepPaths)
	case slots <= 1024:
		return newSearch[[16]uint64, [4]uint64](level, cells, slots, keepPaths)
	}
	return nil
}

type search[K, C words] struct {
	*board[K, C]
	shards    []*shard[K, C]
	keepPaths bool
	depth     int
}

func newSearch[K, C words](level *plan.Level, cells plan.Set, slots int, keepPaths bool) general {
	b := newBoard[K, C](level, cells, slots)
	return &search[K, C]{board: b, shards: []*shard[K, C]{newShard(b, 0, keepPaths)}, keepPaths: keepPaths}
}

func (s *search[K, C]) Add(run *packed.Run, places []uint8) {
	// Splitting now spares a huge first layer from being held twice.
	if len(s.shards) == 1 && len(s.shards[0].nodes) >= splitAt {
		s.split()
	}
	n := s.node(places)
	sh := s.shards[scatter(n.hash)%uint32(len(s.shards))]
	if s.isGoal(&n.key) {
		sh.noteGoal(len(sh.nodes))
	}
	sh.nodes = append(sh.nodes, n)
	if s.keepPaths {
		sh.links.Append(link{})
	}
	s.account(run)
}

func (s *search[K, C]) account(run *packed.Run) {
	run.Stored, run.Memory = 0, packed.Bytes(s.blocked)
	for _, sh := range s.shards {
		run.Stored, run.Memory = run.Stored+max(len(sh.nodes), sh.links.Len()), run.Memory+sh.memory()
	}
}

func (s *search[K, C]) Layer() (states, goals int) {
	for _, sh := range s.shards {
		states, goals = states+len(sh.nodes)-sh.next, goals+sh.goals
	}
	if s.level.Impossible {
		return states, 0
	}
	return states, goals
}

func (s *search[K, C]) Advance(run *packed.Run) bool {
	states, _ := s.Layer()
	if states >= splitAt && len(s.shards) == 1 {
		s.split()
	}
	workers := min(run.Workers, len(s.shards), 1+states/1024)
	s.each(workers, (*shard[K, C]).turn)
	s.depth++
	for slices.ContainsFunc(s.shards, func(sh *shard[K, C]) bool { return sh.at < sh.next }) {
		s.account(run)
		if !run.Continue() {
			return false
		}
		// Near a limit the rounds shrink, so as not to pass it by much.
		room := min(int64(run.MaxStates-run.Stored), (run.MaxMemory-run.Memory)/256)
		s.round(run, workers, int(max(1, min(roundChildren, room/int64(len(s.shards))))))
		if _, goals := s.Layer(); goals > 0 && s.keepPaths {
			break
		}
	}
	s.account(run)
	return true
}

func (s *search[K, C]) round(run *packed.Run, workers, quota int) {
	s.each(workers, func(sh *shard[K, C]) { sh.expand(quota, uint32(len(s.shards)-1)) })
	var expanded, generated int
	for _, sh := range s.shards {
		expanded, generated = expanded+sh.expanded, generated+sh.generated
	}
	run.Expanded, run.Generated = run.Expanded+int64(expanded), run.Generated+int64(generated)
	run.Meter.Lap(packed.MoveGeneration, expanded)
	s.each(min(workers, 1+generated/2048), func(sh *shard[K, C]) {
		for _, source := range s.shards {
			sh.absorb(source)
		}
	})
	run.Meter.Lap(packed.LookUp, generated)
}

// each works on every shard, with a number of goroutines that includes the caller.
func (s *search[K, C]) each(workers int, work func(*shard[K, C])) {
	packed.Each(workers, len(s.shards), func(_, i int) { work(s.shards[i]) })
}

// split deals the nodes of the only shard among many. Links go on naming them by
// their old numbers, so the first shard keeps those.
func (s *search[K, C]) split() {
	first := s.shards[0]
	nodes, dropped, current, next := first.nodes, first.dropped, first.current, first.next
	first.nodes, first.dropped, first.current, first.next = nil, dropped+len(nodes), 0, 0
	for number := 1; number < maxShards; number++ {
		s.shards = append(s.shards, newShard(s.board, number, s.keepPaths))
	}
	for i := current; i < len(nodes); i++ {
		sh := s.shards[scatter(nodes[i].hash)%maxShards]
		sh.nodes = append(sh.nodes, nodes[i])
		if s.keepPaths {
			sh.links.Append(*first.links.At(uint32(dropped + i)))
		}
		if i < next {
			sh.next++
		}
	}
}

func (s *search[K, C]) Close() {}

func (s *search[K, C]) Sample() []uint8 {
	sh := s.shards[slices.IndexFunc(s.shards, func(sh *shard[K, C]) bool { return len(sh.nodes) > sh.next })]
	return s.places(&sh.nodes[sh.next].key)
}

func (s *search[K, C]) Path() []plan.Slide {
	sh := s.shards[slices.IndexFunc(s.shards, func(sh *shard[K, C]) bool { return sh.goals > 0 })]
	slides, l := make([]plan.Slide, s.depth), sh.links.At(uint32(sh.dropped+sh.firstGoal))
	for i := range slices.Backward(slides) {
		slides[i] = plan.Slide{Class: int(s.slots[l.from].class), From: s.slots[l.from].place, To: s.slots[l.to].place}
		l = s.shards[l.parent%maxShards].links.At(l.parent >> shardBits)
	}
	return slides
}
