package water

import (
	"math/bits"

	"puzzlescope/engine/internal/packed"
)

// rack is a Ball Sort position. Tubes of the greatest capacity are tall, and the rest short.
// A colour's largest pure tall tube is its home. If it needs more than one, a home that
// fills is sealed, and the next largest takes over. Homes, sealed tubes and empty tall
// tubes have no place of their own, so their order never makes two states.
type rack struct {
	tubes  [maxRack]uint16 // by tube of the start: its content
	home   [maxRack]uint8  // by colour: the balls at home
	key    [maxRackWords]uint64
	live   uint64 // the tubes that hold something, in their own place
	roomy  uint64 // those of them that have room
	pure   uint64 // those of them that have one colour
	homed  uint64 // the colours that have a home
	doomed uint64 // those of them that are housed, but at some time will not be
	blanks int    // empty tall tubes
	runs   int    // above the bottom ones
	// waste is the moves so far plus the bound now, less the bound at the start.
	waste  int
	logged int // how much of the log led here
	last   stir
}

const (
	maxRack      = 64 // tubes, and colours: a set of either is one word
	maxRackWords = 16
)

func (r *racks) content(s *rack, t int) *content { return &r.contents[s.tubes[t%maxRack]] }

func (r *racks) setTube(s *rack, t int, id uint16) {
	tube := &r.tubes[t]
	s.key[tube.word%maxRackWords] += (uint64(id) - uint64(s.tubes[t])) * tube.one
	r.hold(s, t, id)
}

// hold is setTube without the key.
func (r *racks) hold(s *rack, t int, id uint16) {
	k, bit := &r.contents[id], uint64(1)<<(t%maxRack)
	s.runs += int(k.breaks) - int(r.content(s, t).breaks)
	s.tubes[t%maxRack] = id
	s.live = s.live&^bit | bit&k.live
	s.roomy = s.roomy&^bit | bit&k.roomy
	s.pure = s.pure&^bit | bit&k.allPure
}

func (r *racks) setHome(s *rack, colour Colour, balls uint8) {
	c := &r.colours[colour]
	s.key[c.word%maxRackWords] += (uint64(balls) - uint64(s.home[colour%maxRack])) * 2 * c.one
	s.home[colour%maxRack] = balls
	s.homed = s.homed&^(1<<(colour%maxRack)) | nonzero(balls)<<(colour%maxRack)
}

func (r *racks) toggleDoom(s *rack, colour Colour) {
	s.key[r.colours[colour].word] ^= r.colours[colour].one
	s.doomed ^= 1 << colour
}

// sealed counts a colour's sealed tubes.
func (s *rack) sealed(c *rackColour) int {
	if c.need == 1 {
		return 0
	}
	return int(s.key[c.seals.word%maxRackWords] & c.seals.mask >> lowest(c.seals.one))
}

// rehome makes a colour's largest pure tall tube its home, and seals those that are full.
func (r *racks) rehome(s *rack, colour Colour) {
	c := &r.colours[colour]
	for t := range members(c.bottoms & s.pure) {
		k, home := r.content(s, t), s.home[colour]
		if k.run > home {
			r.setHome(s, colour, k.run)
			r.setTube(s, t, r.tubes[t].nothing+uint16(home))
		}
	}
	if s.home[colour] == r.capacity && s.sealed(c) < c.need-1 {
		s.key[c.seals.word] += c.seals.one
		r.setHome(s, colour, 0)
		r.rehome(s, colour)
	}
}

// housed reports whether a colour has as many pure tall tubes as it needs.
func (r *racks) housed(s *rack, colour Colour) bool {
	c := &r.colours[colour]
	return s.homed>>(colour%maxRack)&1 == 1 && s.sealed(c)+1+bits.OnesCount64(c.bottoms&s.pure) >= c.need
}

// lowestPure returns the lowest of a colour's pure tall tubes beside its home, or -1.
func (r *racks) lowestPure(s *rack, colour Colour) int {
	best := -1
	for t := range members(r.colours[colour].bottoms & s.pure) {
		if best < 0 || r.content(s, t).run < r.content(s, best).run {
			best = t
		}
	}
	return best
}

// become turns a rack of this level into the one that has a key. Racks that are expanded one
// after another differ in few fields.
func (r *racks) become(s *rack, key packed.Key) {
	for w, word := range key {
		owners, old := r.owners[64*w:][:64], s.key[w]
		for changed := (word ^ old) & r.tubeBits[w]; changed != 0; {
			t := int(owners[lowest(changed)])
			tube := &r.tubes[t]
			r.hold(s, t, tube.nothing+uint16(word&tube.mask>>lowest(tube.one)))
			changed &^= tube.mask
		}
		for changed := (word ^ old) & r.homeBits[w]; changed != 0; {
			colour := owners[lowest(changed)] % maxRack
			c, bit := &r.colours[colour], uint64(1)<<colour
			code := uint8(word & c.mask >> lowest(c.one))
			s.home[colour] = code / 2
			s.homed = s.homed&^bit | nonzero(code)<<colour
			s.doomed = s.doomed&^bit | uint64(code%2)<<colour
			changed &^= c.mask
		}
		s.key[w] = word
	}
	s.blanks = len(r.tubes) - bits.OnesCount64(s.live|r.short) - bits.OnesCount64(s.homed)
	for colour := range members(r.several) {
		s.blanks -= s.sealed(&r.colours[colour])
	}
}

// showing returns the tubes that have a colour on top, and the room in them.
func (r *racks) showing(s *rack, colour Colour) (tubes uint64, room int) {
	for _, t := range r.colours[colour].list {
		k := r.content(s, int(t))
		shows := k.shows >> (colour % maxRack) & 1 // without a branch, which would often be mispredicted
		tubes, room = tubes|shows<<(t%maxRack), room+int(shows)*int(k.room)
	}
	return tubes, room
}

// members yields the numbers in a set.
func members(set uint64) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		for ; set != 0 && yield(lowest(set)); set &= set - 1 {
		}
	}
}

// nonzero is 1 or 0, with no branch.
func nonzero(n uint8) uint64 { return uint64(packed.OneIf(n != 0)) }

func lowest(set uint64) int { return bits.TrailingZeros64(set) % maxRack }
