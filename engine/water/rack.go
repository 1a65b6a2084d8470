package water

import (
	"math"
	"math/bits"
	"slices"

	"puzzlescope/engine/internal/packed"
)

// rack is a Ball Sort position, for levels whose tubes are equal and whose colours
// each fit in one. A colour's largest pure tube is its home. Homes and empty tubes
// have no place of their own, so their order never makes two states.
type rack struct {
	tubes  [maxRack]uint16 // by tube of the start: its content
	home   [maxRack]uint8  // by colour: the balls at home
	key    [maxRackWords]uint64
	live   uint64 // the tubes that are neither empty nor a home
	roomy  uint64 // those of them that have room
	pure   uint64 // those of them that have one colour
	homed  uint64 // the colours that have a home
	doomed uint64 // those of them that are to give up every pure tube at some time
	blanks int    // empty tubes
	// waste is the moves so far plus the bound now, less the bound at the start.
	waste  int
	logged int // how much of the log led here
	last   stir
}

const (
	maxRack      = 64 // tubes, and colours: a set of either is one word
	maxRackWords = 16
)

// content is what may be in a tube of the start. Each tube's are numbered in a row:
// nothing, then the pure ones by height, then each run from its own height to full.
// So adding n balls adds n to the number.
type content struct {
	// above holds the colours that lie over the bottom run and differ from it.
	above uint64
	// shows holds the top colour, and takes too if there is room.
	shows, takes uint64
	// These are all ones if the tube belongs in that set of a rack.
	live, roomy, allPure uint64
	under                uint16 // without the top run
	top, bottom          Colour
	run, room            uint8
	base                 uint8 // balls in the bottom run
	// saved is how many moves it saves to end the bottom colour in this tube: the base
	// stays, but the colour's other balls here must leave and come back.
	saved uint8
	pure  bool
}

// racks holds what all the racks of a level share. It never changes.
type racks struct {
	contents []content
	tubes    []rackTube
	colours  []rackColour
	// rooms holds, by colour and then content, the most room that the tube can ever lend:
	// that above one of the colour's mixed runs, less its balls that must leave first.
	rooms []uint8
	// owners holds, by bit of a key, its tube if it is among tubeBits, or else its colour.
	owners   []uint8
	tubeBits [maxRackWords]uint64
	start    rack // with no homes yet
	capacity int
	words    int
}

type rackTube struct {
	nothing uint16 // its first content
	field
}

type rackColour struct {
	tubes   uint64  // those that hold it at the start
	list    []uint8 // the same
	bottoms uint64  // those that have it at the bottom
	base    uint8   // its longest bottom run
	field           // the balls at home, times 2, plus 1 if doomed
}

func newRacks(p *Position) *racks {
	r := &racks{capacity: p.capacity, colours: make([]rackColour, len(p.names))}
	var layout fields
	start := &r.start
	for t, tube := range p.tubes {
		first := len(r.contents)
		start.tubes[t] = uint16(first)
		id := r.addContents(tube)
		f := layout.next(len(r.contents) - first - 1)
		r.tubes = append(r.tubes, rackTube{uint16(first), f})
		if len(tube) == 0 {
			start.blanks++
			continue
		}
		r.setTube(start, t, id)
		for _, colour := range tube {
			r.colours[colour].tubes |= 1 << t
		}
		c := &r.colours[tube[0]]
		c.bottoms, c.base = c.bottoms|1<<t, max(c.base, r.contents[start.tubes[t]].base)
	}
	for i := range r.colours {
		for t := range members(r.colours[i].tubes) {
			r.colours[i].list = append(r.colours[i].list, uint8(t))
		}
		r.colours[i].field = layout.next(2*p.capacity + 1)
	}
	r.words = layout.words
	r.listOwners()
	r.rooms = make([]uint8, len(r.colours)*len(r.contents))
	for id := range r.contents {
		var lifted [maxRack]uint8
		for k := &r.contents[id]; k.run > 0 && !k.pure; k = &r.contents[k.under] {
			room := &r.rooms[int(k.top)*len(r.contents)+id]
			*room = max(*room, k.room-min(k.room, lifted[k.top]))
			lifted[k.top] += k.run
		}
	}
	return r
}

func (r *racks) listOwners() {
	r.owners = make([]uint8, 64*r.words)
	own := func(f field, owner int) {
		for bit := range members(f.mask) {
			r.owners[64*f.word+bit] = uint8(owner)
		}
	}
	for t, tube := range r.tubes {
		own(tube.field, t)
		r.tubeBits[tube.word] |= tube.mask
	}
	for colour, c := range r.colours {
		own(c.field, colour)
	}
}

// addContents numbers the contents of a tube, and returns the one that it has now.
func (r *racks) addContents(tube []Colour) uint16 {
	if len(tube) == 0 {
		r.contents = append(r.contents, content{})
		return uint16(len(r.contents) - 1)
	}
	below, run := tube[:len(tube)-TopRun(tube)], TopRun(tube)
	under := r.addContents(below)
	k := r.contents[under]
	k.under, k.top, k.pure = under, tube[len(tube)-1], len(below) == 0
	least := run
	switch {
	case k.pure:
		k.bottom, least = k.top, 1
	case k.top != k.bottom:
		k.above |= 1 << k.top
	}
	first, saved := len(r.contents), int(k.saved)
	for n := least; len(below)+n <= r.capacity; n++ {
		k.run, k.room = uint8(n), uint8(r.capacity-len(below)-n)
		k.shows, k.takes = 1<<k.top, nonzero(k.room)<<k.top
		k.live, k.roomy, k.allPure = math.MaxUint64, -nonzero(k.room), nonzero(uint8(len(below)))-1
		switch {
		case k.pure:
			k.base, k.saved = k.run, k.run
		case k.top == k.bottom:
			k.saved = uint8(max(0, saved-n))
		}
		r.contents = append(r.contents, k)
	}
	return uint16(first + run - least)
}

// members yields the numbers in a set.
func members(set uint64) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		for ; set != 0 && yield(lowest(set)); set &= set - 1 {
		}
	}
}

func (r *racks) content(s *rack, t int) *content { return &r.contents[s.tubes[t%maxRack]] }

func (r *racks) setTube(s *rack, t int, id uint16) {
	tube := &r.tubes[t]
	s.key[tube.word%maxRackWords] += (uint64(id) - uint64(s.tubes[t])) * tube.one
	r.hold(s, t, id)
}

// hold is setTube without the key.
func (r *racks) hold(s *rack, t int, id uint16) {
	s.tubes[t%maxRack] = id
	k, bit := &r.contents[id], uint64(1)<<(t%maxRack)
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
		for changed := (word ^ old) &^ r.tubeBits[w]; changed != 0; {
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
	s.blanks = len(r.tubes) - bits.OnesCount64(s.live) - bits.OnesCount64(s.homed)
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

// spared is how many moves a colour's part of the bound is below one for each ball.
// The bound is that of looseUnits, except that a doomed colour keeps no pure tube: its
// balls there must go onto a mixed tube, and so move twice more.
func (r *racks) spared(s *rack, colour Colour) int {
	bottoms, saved := r.colours[colour].bottoms&s.live, s.home[colour%maxRack]
	var pure uint8
	if s.doomed>>(colour%maxRack)&1 == 1 {
		pure, saved = saved, 0
		for t := range members(bottoms & s.pure) {
			pure += r.content(s, t).run
		}
		bottoms &^= s.pure
	}
	for ; bottoms != 0; bottoms &= bottoms - 1 {
		saved = max(saved, r.content(s, lowest(bottoms)).saved)
	}
	return int(saved) - int(pure)
}

// mayFinish reports false if a rack cannot be solved with so much more waste. Some tube
// must be the first to be dug down to its bottom run. Until then only the empty tubes, and
// those that doomed colours give up, can become homes; to doom another is waste itself. So
// each homeless colour in that tube wastes a move: a ball waits on a mixed tube, or else
// takes one of those homes, which is free only if the colour has no base to lose.
func (r *racks) mayFinish(s *rack, waste int) bool {
	if waste < 0 || s.live == 0 {
		return waste >= 0
	}
	if waste >= r.capacity-1 {
		return true
	}
	homeless, spare := ^s.homed|s.doomed, s.blanks+bits.OnesCount64(s.doomed)
	for _, tubes := range [...]uint64{s.roomy, s.live &^ s.roomy} { // the likelier first
		for ; tubes != 0; tubes &= tubes - 1 {
			waiting := r.content(s, lowest(tubes)).above & homeless
			lack := bits.OnesCount64(waiting) - waste
			if lack <= 0 || lack <= spare && lack <= r.baseless(s, waiting) {
				return true
			}
		}
	}
	return false
}

// baseless counts the colours in a set that have no bottom run worth keeping.
func (r *racks) baseless(s *rack, colours uint64) (n int) {
	for colour := range members(colours) {
		var saved uint8
		for t := range members(r.colours[colour].bottoms & s.live) {
			saved |= r.content(s, t).saved
		}
		n += 1 - int(nonzero(saved))
	}
	return n
}

// fitsRack reports whether a level can be searched as racks.
func fitsRack(p *Position, need []int) bool {
	return !p.Uneven() && max(len(p.tubes), len(p.names)) <= maxRack && slices.Max(need) == 1
}

// nonzero is 1 or 0, with no branch.
func nonzero(n uint8) uint64 { return uint64(packed.OneIf(n != 0)) }

func lowest(set uint64) int { return bits.TrailingZeros64(set) % maxRack }
