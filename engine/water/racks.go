package water

import (
	"math"
	"slices"
)

// racks holds what all the racks of a level share. It never changes.
type racks struct {
	contents []content
	tubes    []rackTube
	colours  []rackColour
	// rooms holds, by colour and then content, the most room that the tube can ever lend: all of
	// a short one, or else that above one of the colour's mixed runs, less its balls that must leave first.
	rooms []uint8
	// owners holds, by bit of a key, its tube if it is among tubeBits, or its colour if among homeBits.
	owners             []uint8
	tubeBits, homeBits [maxRackWords]uint64
	short              uint64 // tubes
	several            uint64 // the colours that need more than one tube
	endsShort          bool   // some colour may end in a short tube
	start              rack
	capacity           uint8 // of a tall tube
	words              int
}

// content is what may be in a tube of the start. Each tube's are numbered in a row:
// nothing, then the pure ones by height (if it is short, for every colour), then each run
// from its own height to full. So adding n balls adds n to the number.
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
	tube                 uint8 // of the start
	breaks               uint8 // runs above the bottom one
	base                 uint8 // balls in the bottom run
	// saved is how many moves it saves to end the bottom colour in this tube alone: the base
	// stays, but the colour's other balls here must leave and come back.
	saved uint8
	pure  bool
}

type rackTube struct {
	nothing uint16 // its first content
	twins   uint64 // the other tubes of its capacity
	field
}

type rackColour struct {
	tubes   uint64  // those that may show it: the short ones, and those that hold it at the start
	list    []uint8 // the same
	bottoms uint64  // the tall ones that have it at the bottom
	ends    uint64  // the short ones that it may end in
	base    uint8   // the longest run among its bottoms
	units   int
	need    int   // tubes
	field         // the balls at home, times 2, plus 1 if doomed
	seals   field // counts its sealed tubes
}

// newRacks returns nil if the level is too large for a rack.
func newRacks(p *Position) *racks {
	if max(len(p.tubes), len(p.names)) > maxRack {
		return nil
	}
	r := &racks{capacity: uint8(p.capacity), colours: make([]rackColour, len(p.names))}
	var layout fields
	start := make([]uint16, len(p.tubes))
	for t, tube := range p.tubes {
		first := len(r.contents)
		start[t] = r.addTube(tube, p.capacities[t])
		r.tubes = append(r.tubes, rackTube{nothing: uint16(first), field: layout.next(len(r.contents) - first - 1)})
		for other, capacity := range p.capacities {
			if other != t && capacity == p.capacities[t] {
				r.tubes[t].twins |= 1 << other
			}
		}
		if p.capacities[t] < p.capacity {
			r.short |= 1 << t
		}
	}
	for colour := range r.colours {
		r.describe(Colour(colour), p, &layout)
	}
	r.words = layout.words
	if r.words > maxRackWords || len(r.contents) > math.MaxUint16 {
		return nil
	}
	r.listOwners()
	r.listRooms()
	for t, id := range start {
		r.start.tubes[t] = r.tubes[t].nothing
		r.setTube(&r.start, t, id)
	}
	for colour := range r.colours {
		r.rehome(&r.start, Colour(colour))
	}
	r.become(&r.start, r.start.key[:r.words]) // counts the blanks
	return r
}

// describe fills in what is known of a colour.
func (r *racks) describe(colour Colour, p *Position, layout *fields) {
	c := &r.colours[colour]
	c.tubes = r.short
	for t, tube := range p.tubes {
		for height, ball := range tube {
			if ball != colour {
				continue
			}
			c.tubes, c.units = c.tubes|1<<t, c.units+1
			if r.short>>t&1 == 0 && TopRun(tube[:height+1]) == height+1 {
				c.bottoms, c.base = c.bottoms|1<<t, max(c.base, uint8(height+1))
			}
		}
	}
	c.need = (c.units + p.capacity - 1) / p.capacity
	c.field, c.seals = layout.next(2*p.capacity+1), layout.next(c.need-1)
	if c.need > 1 {
		r.several |= 1 << colour
	}
	for t := range members(c.tubes) {
		c.list = append(c.list, uint8(t))
	}
	for t := range members(r.short) {
		if (c.need-1)*p.capacity+p.capacities[t] >= c.units {
			c.ends, r.endsShort = c.ends|1<<t, true
		}
	}
}

func (r *racks) listOwners() {
	r.owners = make([]uint8, 64*r.words)
	own := func(f field, owner int, all *[maxRackWords]uint64) {
		all[f.word] |= f.mask
		for bit := range members(f.mask) {
			r.owners[64*f.word+bit] = uint8(owner)
		}
	}
	for t, tube := range r.tubes {
		own(tube.field, t, &r.tubeBits)
	}
	for colour, c := range r.colours {
		own(c.field, colour, &r.homeBits)
	}
}

func (r *racks) listRooms() {
	r.rooms = make([]uint8, len(r.colours)*len(r.contents))
	var capacity uint8
	for id := range r.contents {
		if r.contents[id].run == 0 {
			capacity = r.contents[id].room
		}
		for colour := 0; capacity < r.capacity && colour < len(r.colours); colour++ {
			r.rooms[colour*len(r.contents)+id] = capacity
		}
		var lifted [maxRack]uint8
		for k := &r.contents[id]; k.breaks > 0; k = &r.contents[k.under] {
			room := &r.rooms[int(k.top)*len(r.contents)+id]
			*room = max(*room, k.room-min(k.room, lifted[k.top]))
			lifted[k.top] += k.run
		}
	}
}

// addTube numbers the contents of a tube, and returns the one that it has now.
func (r *racks) addTube(tube []Colour, capacity int) uint16 {
	nothing := uint16(len(r.contents))
	r.contents = append(r.contents, content{room: uint8(capacity), tube: uint8(len(r.tubes))})
	id := nothing
	for colour := range Colour(len(r.colours)) {
		bottom := len(tube) > 0 && tube[0] == colour
		if bottom {
			id = uint16(len(r.contents) - 1)
		}
		if bottom || capacity < int(r.capacity) {
			r.addRuns(nothing, colour, 1)
		}
	}
	for rest := tube; len(rest) > 0; {
		run := slices.IndexFunc(rest, func(ball Colour) bool { return ball != rest[0] })
		if run < 0 {
			run = len(rest)
		}
		if len(rest) == len(tube) {
			id += uint16(run)
		} else {
			id = r.addRuns(id, rest[0], uint8(run))
		}
		rest = rest[run:]
	}
	return id
}

// addRuns numbers a content with each run of a colour on it, from the least that fits to the
// most, and returns the first.
func (r *racks) addRuns(under uint16, colour Colour, least uint8) uint16 {
	first, below := uint16(len(r.contents)), r.contents[under]
	k := below
	k.under, k.top, k.pure = under, colour, below.run == 0
	if k.pure {
		k.bottom = colour
	} else {
		k.breaks++
	}
	if colour != k.bottom {
		k.above |= 1 << colour
	}
	for k.run = least; k.run <= below.room; k.run++ {
		k.room = below.room - k.run
		k.shows, k.takes = 1<<colour, nonzero(k.room)<<colour
		k.live, k.roomy, k.allPure = math.MaxUint64, -nonzero(k.room), nonzero(k.breaks)-1
		switch {
		case k.pure:
			k.base, k.saved = k.run, k.run
		case colour == k.bottom:
			k.saved = below.saved - min(below.saved, k.run)
		}
		r.contents = append(r.contents, k)
	}
	return first
}
