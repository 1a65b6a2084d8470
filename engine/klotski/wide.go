package klotski

import (
	"encoding/binary"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/internal/packed"
	"puzzlescope/engine/klotski/internal/plan"
	"puzzlescope/engine/klotski/internal/shapes"
)

// wideSpace packs any level of the family. A key has one byte a piece, its place,
// class after class. Sorting the bytes of each class forgets which piece is which.
type wideSpace struct {
	level  *plan.Level
	sorted bool
	seats  []seat // by byte of a key
	starts []int  // the first byte of each class
	estimator

	key          packed.Key // as given to Moves
	places       []uint8    // its bytes
	child, image []uint8
	slides       []wideSlide
	reached      []uint8
}

// seat is one byte of a key. Its piece is known only while keys are not sorted.
type seat struct {
	class  *plan.Class
	number int // of the class
	piece  int
}

type wideSlide struct{ seat, to uint8 }

func newWideSpace(p *Position, o engine.Options) *wideSpace {
	s := &wideSpace{level: p.plan(), sorted: o.Symmetry != engine.NoSymmetry}
	if o.Symmetry == engine.FullSymmetry {
		s.level.FindMirror()
	}
	for i := range s.level.Classes {
		s.starts = append(s.starts, len(s.seats))
		for _, piece := range s.level.Classes[i].Pieces {
			s.seats = append(s.seats, seat{&s.level.Classes[i], i, piece})
		}
	}
	size := 8 * s.Width()
	s.places, s.child, s.image = make([]uint8, size), make([]uint8, size), make([]uint8, size)
	s.estimator = estimator{heuristic: o.Heuristic, tiled: p.tiled()}
	return s
}

func (s *wideSpace) Width() int { return (len(s.seats) + 7) / 8 }

// of returns the bytes of one class.
func (s *wideSpace) of(class int, places []uint8) []uint8 {
	return places[s.starts[class]:][:len(s.level.Classes[class].Pieces)]
}

func spread(places []uint8, key packed.Key) {
	for i, word := range key {
		binary.LittleEndian.PutUint64(places[8*i:], word)
	}
}

// pack appends the key of some places, which it may reorder.
func (s *wideSpace) pack(dst []uint64, places []uint8) []uint64 {
	if s.sorted && len(s.starts) < len(s.seats) {
		for class := range s.starts {
			insertionSort(s.of(class, places))
		}
	}
	if s.level.Mirrored {
		for class := range s.level.Classes {
			c := &s.level.Classes[class]
			image := s.of(c.Image, s.image)
			for i, place := range s.of(class, places) {
				image[i] = c.Reflected[place]
			}
			insertionSort(image)
		}
		if string(s.image) < string(places) {
			places = s.image
		}
	}
	for ; len(places) > 0; places = places[8:] {
		dst = append(dst, binary.LittleEndian.Uint64(places))
	}
	return dst
}

// insertionSort suits a list that one move has left nearly in order.
func insertionSort(places []uint8) {
	for i := 1; i < len(places); i++ {
		for j := i; j > 0 && places[j] < places[j-1]; j-- {
			places[j], places[j-1] = places[j-1], places[j]
		}
	}
}

func (s *wideSpace) Key(dst []uint64, p packed.Position) []uint64 {
	l := &p.(*Position).layout
	for i, seat := range s.seats {
		s.child[i] = l.number(l.Pieces[seat.piece].Cell)
	}
	return s.pack(dst, s.child)
}

// Fold implements [packed.Folder].
func (s *wideSpace) Fold(dst []uint64, exact packed.Key) []uint64 {
	spread(s.child, exact)
	return s.pack(dst, s.child)
}

func (s *wideSpace) taken(places []uint8) (taken plan.Set) {
	for i, seat := range s.seats {
		taken.Merge(&seat.class.Cells[places[i]])
	}
	return taken
}

func (s *wideSpace) Moves(key packed.Key) { s.movesOf(key, everySeat) }

const everySeat = ^uint64(0)

// movesOf is Moves for some seats alone. Seat i has bit i%64.
func (s *wideSpace) movesOf(key packed.Key, seats uint64) {
	spread(s.places, key)
	s.key, s.slides = key, s.slides[:0]
	taken := s.taken(s.places)
	for i, seat := range s.seats {
		if seats>>(i%64)&1 == 0 {
			continue
		}
		others := taken.Without(&seat.class.Cells[s.places[i]])
		s.reached = seat.class.Reach(s.reached[:0], s.places[i], &others, s.level.Rule)
		for _, to := range s.reached {
			s.slides = append(s.slides, wideSlide{uint8(i), to})
		}
	}
}

func (s *wideSpace) Encode(dst []uint64) []uint64 {
	for _, m := range s.slides {
		if !s.level.Mirrored && (!s.sorted || len(s.seats[m.seat].class.Pieces) == 1) {
			dst = packed.AppendKey(dst, s.key)
			dst[len(dst)-len(s.key)+int(m.seat/8)] ^= uint64(s.places[m.seat]^m.to) << (m.seat % 8 * 8)
			continue
		}
		copy(s.child, s.places)
		s.child[m.seat] = m.to
		dst = s.pack(dst, s.child)
	}
	return dst
}

// slidesAlong returns the slide from each of some keys to the next.
func (s *wideSpace) slidesAlong(keys []packed.Key) (slides []plan.Slide) {
	var children []uint64
	for i, key := range keys[1:] {
		s.Moves(keys[i])
		children = s.Encode(children[:0])
		for n, m := range s.slides {
			if slices.Equal(children[n*len(key):][:len(key)], key) {
				slides = append(slides, plan.Slide{Class: s.seats[m.seat].number, From: s.places[m.seat], To: m.to})
			}
		}
	}
	return slides
}

func (s *wideSpace) Goal(key packed.Key) bool {
	spread(s.child, key)
	for class := range s.level.Classes {
		for _, goal := range s.level.Classes[class].Goals {
			if !slices.Contains(s.of(class, s.child), goal) {
				return false
			}
		}
	}
	return !s.level.Impossible
}

// Count implements [packed.Counter].
func (s *wideSpace) Count(run *packed.Run, layer func(states, goals int) bool) bool {
	if !s.sorted {
		return false
	}
	search := shapes.NewWalker(s.level)
	if search == nil {
		return false
	}
	search.Add(run, s.level.Start())
	for states, goals := search.Layer(); states > 0 && layer(states, goals) && search.Advance(run); {
		states, goals = search.Layer()
	}
	return true
}
