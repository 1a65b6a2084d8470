package klotski

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"puzzlescope/engine"
	"puzzlescope/engine/internal/packed"
)

// beams is breadth-first search that keeps only the most promising states of each
// layer, run again and again with twice as many. It drops any state whose bound shows
// that it cannot beat the best solution. So a beam that had room for all the rest is a
// proof.
type beams struct {
	space *wideSpace
	start packed.Key
	guide *guide
	width int
	work  int64 // states generated
}

func newBeams(p *Position) *beams {
	space := newWideSpace(p, engine.Options{Symmetry: engine.SwapSymmetry, Heuristic: engine.Bound})
	space.prepare()
	return &beams{space: space, start: space.Key(nil, p), guide: newGuide(space), width: 1}
}

// beamResult is what one beam established.
type beamResult struct {
	// keys lead from the start to a goal.
	keys []packed.Key
	// bound is a length that no solution is shorter than, or MaxInt if there is none.
	bound   int
	stopped bool
}

// candidate is a child that may be kept.
type candidate struct {
	id, parent   uint32
	hash         uint32 // breaks ties, or the same few pieces would do all the moving
	score, bound int32
}

func (c *candidate) rank() int64 { return int64(c.score)<<32 | int64(c.hash) }

// beam is one run. Its table holds the states kept, layer after layer.
type beam struct {
	*beams
	run            *packed.Run
	stored         int   // by others
	memory         int64 // likewise
	kept, children *packed.Table
	parents        []uint32
	candidates     []candidate
	keys           []uint64
}

// next runs a beam for a solution of at most some length.
func (b *beams) next(run *packed.Run, longest int) beamResult {
	// A narrow beam can wander for ever, so it has only so many states for each of its lanes.
	const wander = 1 << 13
	s := &beam{beams: b, run: run, stored: run.Stored, memory: run.Memory, kept: packed.NewTable(len(b.start)), parents: []uint32{0}}
	s.kept.Add(b.start, packed.Hash(b.start))
	width, allowed := b.width, b.work+int64(b.width)*wander
	b.width *= 2
	// The first state of a shortest solution to be dropped was reached by a shortest way.
	// So no solution is shorter than the least depth plus bound of the states dropped.
	dropped := math.MaxInt
	for depth, first := 1, 0; first < s.kept.Len(); depth++ {
		if b.work > allowed && longest == run.MaxDepth {
			return beamResult{bound: min(dropped, depth)}
		}
		end := s.kept.Len()
		goal, ok := s.expand(first, end)
		switch {
		case !ok:
			return beamResult{bound: min(dropped, depth), stopped: true}
		case goal != nil:
			return beamResult{keys: s.path(goal), bound: min(dropped, depth)}
		}
		slices.SortFunc(s.candidates, func(a, b candidate) int { return cmp.Compare(a.rank(), b.rank()) })
		for _, c := range s.candidates {
			if f := depth + int(max(c.bound, 1)); f > longest || s.kept.Len()-end == width {
				dropped = min(dropped, f)
				continue
			}
			s.kept.Add(s.children.Key(c.id), c.hash)
			s.parents = append(s.parents, c.parent)
		}
		first = end
	}
	return beamResult{bound: dropped}
}

// expand lists and rates the new children of some kept states. It returns one that is a
// goal, and reports false at a limit.
func (s *beam) expand(first, end int) (goal *candidate, ok bool) {
	const batch = 4096
	s.children, s.candidates = packed.NewTable(len(s.start)), s.candidates[:0]
	for id, rated := first, 0; id < end; id++ {
		s.space.Moves(s.kept.Key(uint32(id)))
		s.keys = s.space.Encode(s.keys[:0])
		count := int64(len(s.keys) / len(s.start))
		s.work, s.run.Expanded, s.run.Generated = s.work+count, s.run.Expanded+1, s.run.Generated+count
		for key := range slices.Chunk(s.keys, len(s.start)) {
			hash := packed.Hash(key)
			_, seen := s.children.Find(key, hash)
			if !seen {
				_, seen = s.kept.Find(key, hash)
			}
			if !seen {
				s.candidates = append(s.candidates, candidate{id: s.children.Add(key, hash), parent: uint32(id), hash: hash})
			}
		}
		s.run.Stored = s.stored + s.kept.Len() + s.children.Len()
		if len(s.candidates) < rated+batch && id < end-1 && s.run.Stored < s.run.MaxStates {
			continue
		}
		s.run.Meter.Lap(packed.MoveGeneration, 1)
		fresh := s.candidates[rated:]
		s.rate(fresh)
		s.run.Meter.Lap(packed.Heuristic, len(fresh))
		for i := range fresh {
			if fresh[i].bound == 0 && s.space.Goal(s.children.Key(fresh[i].id)) {
				return &fresh[i], true
			}
		}
		rated = len(s.candidates)
		// The last layer's children count too, since they stay until they are collected.
		s.run.Memory = s.memory + s.kept.Memory() + 2*(s.children.Memory()+packed.Bytes(s.candidates)+packed.Bytes(s.parents))
		if !s.run.Continue() {
			return nil, false
		}
	}
	return nil, true
}

func (s *beam) rate(candidates []candidate) {
	workers := min(s.run.Workers, 1+len(candidates)/256)
	share := func(i int) {
		part := candidates[i*len(candidates)/workers : (i+1)*len(candidates)/workers]
		for j := range part {
			part[j].score, part[j].bound = s.guide.rate(s.children.Key(part[j].id))
		}
	}
	var wg sync.WaitGroup
	for i := 1; i < workers; i++ {
		wg.Go(func() { share(i) })
	}
	share(0)
	wg.Wait()
}

func (s *beam) path(goal *candidate) []packed.Key {
	keys := []packed.Key{s.children.Key(goal.id)}
	for id := goal.parent; id != 0; id = s.parents[id] {
		keys = append(keys, s.kept.Key(id))
	}
	slices.Reverse(keys)
	return keys
}
