package water

import (
	"math/bits"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/internal/packed"
)

// space packs a position as one kind a tube, in fields of 8 bits if the kinds are
// that few and otherwise 16. A key sorts the tubes, unless the symmetry is off. A kind
// includes its capacity, so only tubes of one height ever change places.
type space struct {
	*catalogue
	keyForm
	position  *Position
	heuristic engine.Heuristic
	sorted    bool
	// lean leaves out moves that only repeat another or change nothing.
	lean  bool
	limit uint8 // the most units that one move takes

	key    packed.Key // as given to Moves
	tubes  []kindID   // that key, unpacked
	pours  []pour
	other  []kindID // for everything but Moves and Encode
	shares []int    // by colour
	// takers holds sets of tubes by what they take, and targets by source those
	// that it can pour into.
	takers  [256]uint64
	targets [MaxTubes]uint64
	sources [MaxTubes]uint8
}

type pour struct{ from, to uint8 }

// Pack implements [engine.Position].
func (p *Position) Pack(o engine.Options) packed.Space { return newSpace(p, o) }

func newSpace(p *Position, o engine.Options) *space {
	c := newCatalogue(p)
	s := &space{
		catalogue: c, keyForm: newKeyForm(len(p.tubes), len(c.kinds)), position: p, heuristic: o.Heuristic,
		sorted: o.Symmetry != engine.NoSymmetry, limit: MaxCapacity,
		tubes: make([]kindID, len(p.tubes)), other: make([]kindID, len(p.tubes)), shares: make([]int, len(p.names)),
	}
	s.lean = s.sorted && o.Algorithm == engine.Auto && !p.Uneven()
	if p.rule == RuleBall {
		s.limit = 1
	}
	for id := range c.kinds {
		if k := &c.kinds[id]; k.height > 0 && !(s.lean && k.height == min(k.run, s.limit)) {
			k.spills = -1
		}
	}
	return s
}

func (s *space) Width() int { return s.words }

func (s *space) Moves(key packed.Key) {
	s.key = key
	s.unpack(s.tubes, key)
	s.findPours(s.tubes)
}

// findPours lists the legal pours in s.pours. It works on sets of 64 tubes, since
// which tubes match is too random for the processor to predict.
func (s *space) findPours(tubes []kindID) {
	kinds, pours := s.kinds, s.pours[:0]
	for base := 0; base < len(tubes); base += 64 {
		clear(s.takers[:len(s.need)])
		s.takers[takesAny] = 0
		for i, id := range tubes[base:min(base+64, len(tubes))] {
			s.takers[kinds[id].takes] |= 1 << (i & 63)
		}
		empty := s.takers[takesAny]
		if s.lean {
			empty = packed.Lowest(empty) // one empty tube is as good as another
		}
		count := uint(0)
		for i, id := range tubes {
			k := &kinds[id]
			targets := s.takers[k.gives]&^(1<<uint(i-base)) | empty&uint64(int64(k.spills))
			s.sources[count%MaxTubes], s.targets[count%MaxTubes] = uint8(i), targets
			count += uint(packed.OneIf(targets != 0))
		}
		for i, targets := range s.targets[:count] {
			for targets != 0 {
				// Matching tubes come before empty ones.
				next := targets &^ empty
				if next == 0 {
					next = targets
				}
				pours = append(pours, pour{s.sources[i], uint8(base + bits.TrailingZeros64(next))})
				targets &^= packed.Lowest(next)
			}
		}
	}
	s.pours = pours
}

func (s *space) Encode(dst []uint64) []uint64 {
	tubes, key, l := s.tubes, s.key, s.keyForm
	for _, m := range s.pours {
		dst = packed.AppendKey(dst, key)
		child := dst[len(dst)-len(key):]
		from, to := int(m.from), int(m.to)
		source, target := s.pour(tubes[from], tubes[to], s.limit)
		if !s.sorted {
			l.set(child, from, source)
			l.set(child, to, target)
			continue
		}
		// The source can only sink in the order. If it passes the target, that moves up one.
		at := from
		for ; at > 0 && tubes[at-1] > source; at-- {
			l.set(child, at, tubes[at-1])
		}
		l.set(child, at, source)
		if at <= to && to < from {
			to++
		}
		// The target can only rise.
		for ; to+1 < len(tubes); to++ {
			above := l.get(child, to+1)
			if above >= target {
				break
			}
			l.set(child, to, above)
		}
		l.set(child, to, target)
	}
	return dst
}

func (s *space) Goal(key packed.Key) bool {
	for i := range s.tubes {
		if s.kinds[s.get(key, i)].breaks != 0 {
			return false
		}
	}
	return s.bound(key) == 0
}

// Suspect implements [packed.Pruner].
func (s *space) Suspect(key packed.Key) bool {
	s.unpack(s.other, key)
	return slices.ContainsFunc(s.other, func(id kindID) bool { return s.kinds[id].split })
}

func (s *space) Key(dst []uint64, p packed.Position) []uint64 {
	for i, tube := range p.(*Position).tubes {
		s.other[i] = s.kindOf(i, tube)
	}
	return s.packOther(dst)
}

// Fold implements [packed.Folder].
func (s *space) Fold(dst []uint64, exact packed.Key) []uint64 {
	s.unpack(s.other, exact)
	return s.packOther(dst)
}

func (s *space) packOther(dst []uint64) []uint64 {
	if s.sorted {
		slices.Sort(s.other)
	}
	return s.pack(dst, s.other)
}
