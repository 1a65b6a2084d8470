package water

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/internal/packed"
)

// space packs a position as one kind a tube, in lanes of 8 bits if the kinds are
// that few and otherwise 16. A board lists the tubes in their own order; a key
// sorts them, unless the symmetry is off.
type space struct {
	*catalogue
	lanes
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
	// takers chains the tubes that can take each colour: takers[colour], then next[tube].
	takers [MaxColours]uint8
	next   [MaxTubes + 1]uint8
}

type pour struct{ from, to uint8 }

// Pack implements [engine.Position].
func (p *Position) Pack(o engine.Options) packed.Space {
	c := newCatalogue(p)
	s := &space{
		catalogue: c, lanes: newLanes(len(p.tubes), len(c.kinds)), position: p, heuristic: o.Heuristic,
		sorted: o.Symmetry != engine.NoSymmetry, limit: MaxCapacity,
		tubes: make([]kindID, len(p.tubes)), other: make([]kindID, len(p.tubes)), shares: make([]int, len(p.names)),
	}
	s.lean = s.sorted && o.Algorithm == engine.Auto
	if p.rule == RuleBall {
		s.limit = 1
	}
	return s
}

func (s *space) Width() int { return s.words }

func (s *space) Moves(key packed.Key) {
	s.key = key
	s.unpack(s.tubes, key)
	s.findPours(s.tubes)
}

// findPours lists the legal pours in s.pours.
func (s *space) findPours(tubes []kindID) {
	s.pours = s.pours[:0]
	// Tubes are chained by their number from 1, so that 0 can end a chain.
	takers, empty := s.takers[:len(s.single)], uint8(0)
	clear(takers)
	for i, id := range slices.Backward(tubes) {
		if k := &s.kinds[id]; id == 0 {
			s.next[i+1], empty = empty, uint8(i+1)
		} else if k.height < s.capacity {
			s.next[i+1], takers[k.top] = takers[k.top], uint8(i+1)
		}
	}
	if s.lean && empty != 0 {
		s.next[empty] = 0
	}
	for i, id := range tubes {
		if id == 0 {
			continue
		}
		k := &s.kinds[id]
		for to := takers[k.top]; to != 0; to = s.next[to] {
			if int(to-1) != i {
				s.pours = append(s.pours, pour{uint8(i), to - 1})
			}
		}
		if s.lean && k.height == min(k.run, s.limit) {
			continue // into an empty tube, it would only change places
		}
		for to := empty; to != 0; to = s.next[to] {
			s.pours = append(s.pours, pour{uint8(i), to - 1})
		}
	}
}

func (s *space) Encode(dst []uint64) []uint64 {
	for _, m := range s.pours {
		for _, word := range s.key {
			dst = append(dst, word)
		}
		child := dst[len(dst)-s.words:]
		from, to := int(m.from), int(m.to)
		source, target := s.pour(s.tubes[from], s.tubes[to], s.limit)
		if !s.sorted {
			s.set(child, from, source)
			s.set(child, to, target)
			continue
		}
		// The source can only sink in the order. If it passes the target, that moves up one.
		at := from
		for ; at > 0 && s.tubes[at-1] > source; at-- {
			s.set(child, at, s.tubes[at-1])
		}
		s.set(child, at, source)
		if at <= to && to < from {
			to++
		}
		// The target can only rise.
		for ; to+1 < len(s.tubes); to++ {
			above := s.get(child, to+1)
			if above >= target {
				break
			}
			s.set(child, to, above)
		}
		s.set(child, to, target)
	}
	return dst
}

func (s *space) Goal(key packed.Key) bool {
	for i := range s.tubes {
		if s.kinds[s.get(key, i)].breaks != 0 {
			return false
		}
	}
	return s.Bound(key) == 0
}

func (s *space) Suspect(key packed.Key) bool {
	s.unpack(s.other, key)
	return slices.ContainsFunc(s.other, func(id kindID) bool { return s.kinds[id].split })
}

func (s *space) Start() packed.Board { return s.pack(nil, s.start) }

func (s *space) Unfold(dst []uint64, board packed.Board) []uint64 {
	s.unpack(s.other, board)
	for from, a := range s.other {
		for to, b := range s.other {
			if a != 0 && from != to && s.accepts(b, s.kinds[a].top) {
				dst = append(dst, board...)
				source, target := s.pour(a, b, s.limit)
				s.set(dst[len(dst)-s.words:], from, source)
				s.set(dst[len(dst)-s.words:], to, target)
			}
		}
	}
	return dst
}

func (s *space) Fold(dst []uint64, board packed.Board) []uint64 {
	s.unpack(s.other, board)
	if s.sorted {
		slices.Sort(s.other)
	}
	return s.pack(dst, s.other)
}

func (s *space) Notation(from, to packed.Board) string {
	var m Pour
	for i := range s.tubes {
		if before, after := s.kinds[s.get(from, i)].height, s.kinds[s.get(to, i)].height; after < before {
			m.From = i
		} else if after > before {
			m.To = i
		}
	}
	return string(m.Move())
}

// lanes divides words into equal fields.
type lanes struct {
	words   int
	logBits uint // a lane has 1<<logBits bits
	mask    uint64
}

func newLanes(count, values int) lanes {
	if values <= 1<<8 {
		return lanes{(count + 7) / 8, 3, 1<<8 - 1}
	}
	return lanes{(count + 3) / 4, 4, 1<<16 - 1}
}

func (l lanes) get(words []uint64, i int) kindID {
	bit := uint(i) << (l.logBits & 7)
	return kindID(words[bit/64] >> (bit % 64) & l.mask)
}

func (l lanes) set(words []uint64, i int, id kindID) {
	bit := uint(i) << (l.logBits & 7)
	words[bit/64] = words[bit/64]&^(l.mask<<(bit%64)) | uint64(id)<<(bit%64)
}

func (l lanes) unpack(ids []kindID, words []uint64) {
	for i := range ids {
		ids[i] = l.get(words, i)
	}
}

func (l lanes) pack(dst []uint64, ids []kindID) []uint64 {
	dst = append(dst, make([]uint64, l.words)...)
	for i, id := range ids {
		l.set(dst[len(dst)-l.words:], i, id)
	}
	return dst
}
