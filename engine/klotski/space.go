package klotski

import (
	"math/bits"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/internal/packed"
)

// space packs a traditional level as a set of slots. Pieces that may swap form a
// class, and a slot is one class at one place, so a key needs no sorting and a move
// flips two of its bits. The traditional board has 63 slots: one word.
type space struct {
	geometry
	position  *Position
	heuristic engine.Heuristic
	mirrored  bool // a key is the lesser of a set and its mirror image
	words     int

	classes []class // the hero's first
	classOf []int   // by piece
	slots   []slot
	goal    uint   // the hero's slot there
	home    uint64 // the cells that the hero covers there

	key, image []uint64 // as given to Moves, and its mirror image
	present    []uint16
	slides     []slide
	folded     []uint16 // by slot of the space with no symmetry
}

type class struct {
	shape
	slotAt [MaxSide * MaxSide]uint16
}

type slot struct {
	cells uint64
	// fronts are the cells that a step in each direction would enter, or all cells
	// if there can be no such step.
	fronts [4]uint64
	class  *class
	place  uint
	image  uint16 // the slot of its mirror image
}

// obstacles is 0 if a piece in the slot could move at all.
func (sl *slot) obstacles(holes uint64) uint64 {
	return min(sl.fronts[0]&^holes, sl.fronts[1]&^holes, sl.fronts[2]&^holes, sl.fronts[3]&^holes)
}

type slide struct{ from, to uint16 }

func newSpace(p *Position, o engine.Options) *space {
	l := &p.layout
	s := &space{geometry: newGeometry(p), position: p, heuristic: o.Heuristic, classOf: make([]int, len(l.Pieces))}
	s.classes = append(make([]class, 0, 4), class{shape: s.newShape(l, l.Pieces[p.hero])})
	for i, piece := range l.Pieces {
		if i == p.hero {
			continue
		}
		form := s.newShape(l, piece)
		s.classOf[i] = 1 + slices.IndexFunc(s.classes[1:], func(c class) bool { return c.shape == form })
		if s.classOf[i] == 0 || o.Symmetry == engine.NoSymmetry {
			s.classOf[i], s.classes = len(s.classes), append(s.classes, class{shape: form})
		}
	}
	s.slots = make([]slot, 0, 64)
	for i := range s.classes {
		c := &s.classes[i]
		for place := range ones(c.places) {
			c.slotAt[place] = uint16(len(s.slots))
			s.slots = append(s.slots, slot{cells: c.cells << place, fronts: s.fronts(&c.shape, place), class: c, place: place})
		}
	}
	hero, goal := &s.classes[0], s.index(l.Hero().Cell)
	s.goal, s.home = uint(hero.slotAt[goal]), hero.cells<<goal
	s.words = (len(s.slots) + 63) / 64
	s.image = make([]uint64, s.words)

	s.mirrored = o.Symmetry == engine.FullSymmetry && s.mirror(&hero.shape, goal) == goal
	for _, wall := range l.Walls {
		s.mirrored = s.mirrored && slices.Contains(l.Walls, Cell{wall.Row, l.Cols - 1 - wall.Col})
	}
	for i := range s.slots {
		sl := &s.slots[i]
		sl.image = uint16(i)
		if s.mirrored {
			sl.image = sl.class.slotAt[s.mirror(&sl.class.shape, sl.place)]
		}
	}
	return s
}

// ones yields the index of each set bit.
func ones(mask uint64) func(func(uint) bool) {
	return func(yield func(uint) bool) {
		for ; mask != 0 && yield(uint(bits.TrailingZeros64(mask))); mask &= mask - 1 {
		}
	}
}

func flip(set []uint64, i uint16) { set[i/64] ^= 1 << (i % 64) }

func (s *space) Width() int { return s.words }

// unpack lists the slots of a key in s.present, and returns the empty cells.
func (s *space) unpack(key packed.Key) (holes uint64) {
	present, holes := s.present[:0], s.floor
	for w, word := range key {
		for ; word != 0; word &= word - 1 {
			i := w*64 + bits.TrailingZeros64(word)
			present, holes = append(present, uint16(i)), holes&^s.slots[i].cells
		}
	}
	s.present = present
	return holes
}

func (s *space) Moves(key packed.Key) {
	holes, slides := s.unpack(key), s.slides[:0]
	// Which pieces are free is too random for a branch to be predicted. So each is
	// written down, and counted only if it is.
	var free [MaxSide * MaxSide]uint16
	count := uint(0)
	for _, from := range s.present {
		free[count%uint(len(free))] = from
		count += uint(packed.OneIf(s.slots[from].obstacles(holes) == 0))
	}
	for _, from := range free[:count] {
		sl := &s.slots[from]
		for places := s.reach(&sl.class.shape, sl.place, holes); places != 0; places &= places - 1 {
			slides = append(slides, slide{from, sl.class.slotAt[bits.TrailingZeros64(places)&63]})
		}
	}
	s.key, s.slides = key, slides
}

func (s *space) Encode(dst []uint64) []uint64 {
	if s.mirrored {
		s.reflect()
	}
	for _, m := range s.slides {
		dst = packed.AppendKey(dst, s.key)
		child := dst[len(dst)-s.words:]
		flip(child, m.from)
		flip(child, m.to)
		if s.mirrored {
			from, to := s.slots[m.from].image, s.slots[m.to].image
			flip(s.image, from)
			flip(s.image, to)
			s.lesser(child)
			flip(s.image, from)
			flip(s.image, to)
		}
	}
	return dst
}

// reflect sets s.image to the mirror image of s.present.
func (s *space) reflect() {
	clear(s.image)
	for _, i := range s.present {
		flip(s.image, s.slots[i].image)
	}
}

// lesser replaces a set by s.image if that is less.
func (s *space) lesser(set []uint64) {
	if slices.Compare(s.image, set) < 0 {
		copy(set, s.image)
	}
}

func (s *space) Goal(key packed.Key) bool { return key[0]>>s.goal&1 != 0 }

func (s *space) slotOf(p *Position, piece int) uint16 {
	return s.classes[s.classOf[piece]].slotAt[s.index(p.layout.Pieces[piece].Cell)]
}

func (s *space) Key(dst []uint64, p packed.Position) []uint64 {
	s.present = s.present[:0]
	for piece := range s.classOf {
		s.present = append(s.present, s.slotOf(p.(*Position), piece))
	}
	return s.packPresent(dst)
}

// Fold implements [packed.Folder].
func (s *space) Fold(dst []uint64, exact packed.Key) []uint64 {
	if s.folded == nil {
		apart := newSpace(s.position, engine.Options{Symmetry: engine.NoSymmetry})
		s.folded = make([]uint16, len(apart.slots))
		for piece, i := range apart.classOf {
			for place := range ones(apart.classes[i].places) {
				s.folded[apart.classes[i].slotAt[place]] = s.classes[s.classOf[piece]].slotAt[place]
			}
		}
	}
	s.present = s.present[:0]
	for w, word := range exact {
		for ; word != 0; word &= word - 1 {
			s.present = append(s.present, s.folded[w*64+bits.TrailingZeros64(word)])
		}
	}
	return s.packPresent(dst)
}

func (s *space) packPresent(dst []uint64) []uint64 {
	dst = append(dst, make([]uint64, s.words)...)
	key := dst[len(dst)-s.words:]
	for _, i := range s.present {
		flip(key, i)
	}
	if s.mirrored {
		s.reflect()
		s.lesser(key)
	}
	return dst
}
