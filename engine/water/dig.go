package water

import "math/bits"

// digger bounds the waste that a rack has still to come, by a looser game in which a ball
// can always be set aside, for one move of waste. Nothing is then gained by digging at two
// tubes at once, or by using a tube for a while. So only two things are left to choose: the order
// in which tubes are dug out whole, and the colour that each then ends with.
//
// It pays where a colour fills several tubes. A home is then soon full, so no ball can be sent
// there as a matter of course, and racks multiply by the tubes that are partly dug.
type digger struct {
	*racks
	rack     *rack
	colours  [maxRack]digColour
	unhoused uint64 // the colours that lack a tube
	roomless uint64 // those of them that have no room
	donors   uint64 // the colours that have a tube in the rack
	blanks   int
	// digs and effort are how much deeper, and how much longer, it may look.
	digs, effort int
}

type digColour struct {
	room    int16 // in its pure tall tubes
	lacking int8  // how many more of those it needs
	bases   int8  // its buried bottom runs that are worth keeping
	held    int8  // the tubes that it has in the rack
	price   int8  // the least waste of giving up one of them
	last    bool  // it has one tube left to fill, so the bound counts the balls that leave and return
}

// mayDig reports false if a rack cannot be solved with so much more waste.
func (d *digger) mayDig(s *rack, waste int) bool {
	if d.several == 0 || d.endsShort {
		return true
	}
	d.load(s)
	d.digs, d.effort = 6, 24 // more prunes more, but takes longer than it saves
	return d.dig(s.live&^s.pure&^d.short, waste)
}

func (d *digger) load(s *rack) {
	d.rack, d.blanks, d.donors = s, s.blanks, 0
	for colour := range Colour(len(d.racks.colours)) {
		c := d.survey(s, colour)
		d.donors |= nonzero(uint8(c.held)) << colour
		d.set(colour, c)
	}
}

// survey describes a colour, and counts as empty the tubes that it gives up at no further waste.
func (d *digger) survey(s *rack, colour Colour) digColour {
	rc, capacity := &d.racks.colours[colour], int(d.capacity)
	sealed := s.sealed(rc)
	unfilled := rc.need - sealed
	c := digColour{lacking: int8(unfilled), held: int8(sealed), price: int8(capacity), last: unfilled == 1}
	var longest uint8
	for t := range members(rc.bottoms & s.live &^ s.pure) {
		k := d.content(s, t)
		longest = max(longest, k.base)
		if k.saved > 0 || !c.last {
			c.bases++
		}
	}
	lowest := s.home[colour%maxRack]
	if lowest == 0 {
		return c
	}
	pures, balls := 1, int(lowest)
	for t := range members(rc.bottoms & s.pure) {
		run := d.content(s, t).run
		pures, balls, lowest = pures+1, balls+int(run), min(lowest, run)
	}
	kept := min(pures, unfilled-int(s.doomed>>colour&1))
	room := max(0, kept*capacity-balls)
	d.blanks += pures - kept
	c.room, c.lacking, c.held = int16(room), int8(unfilled-kept), int8(sealed+kept)
	// Balls that the others have no room for are set aside, and a base may make up for those kept.
	c.price = int8(max(0, capacity-room) + int(lowest-min(lowest, longest)))
	if sealed > 0 || kept > 1 {
		c.price = min(c.price, int8(capacity))
	}
	return c
}

func (d *digger) set(colour Colour, c digColour) {
	colour %= maxRack
	d.colours[colour] = c
	unhoused := nonzero(uint8(c.lacking))
	d.unhoused = d.unhoused&^(1<<colour) | unhoused<<colour
	d.roomless = d.roomless&^(1<<colour) | (unhoused&^nonzero(uint8(min(c.room, 1))))<<colour
}

// dig tries each tube as the next to be dug out, the cheapest first. Like the functions that
// it calls, it leaves the digger as it was unless it returns true.
func (d *digger) dig(tubes uint64, waste int) bool {
	d.effort--
	if tubes == 0 || d.digs == 0 || d.effort < 0 {
		return true
	}
	var byCost [MaxCapacity]uint64
	for t := range members(tubes) {
		k := d.content(d.rack, t)
		if k.above&d.unhoused == 0 && (d.colours[k.bottom%maxRack].last || k.saved == k.base) {
			return d.lift(k, tubes&^(1<<t), waste) // it is free, and takes room that nothing else needs
		}
		byCost[bits.OnesCount64(k.above&d.roomless)%MaxCapacity] |= 1 << t
	}
	spare := d.blanks
	for c := range members(d.donors) {
		if dc := &d.colours[c]; dc.price == 0 {
			spare += int(dc.held)
		}
	}
	d.digs--
	for _, some := range byCost[:min(waste+spare+1, MaxCapacity)] {
		for t := range members(some) {
			if d.lift(d.content(d.rack, t), tubes&^(1<<t), waste) {
				return true
			}
		}
	}
	d.digs++
	return false
}

// lift digs out a tube from some content down, and then the other tubes.
func (d *digger) lift(k *content, tubes uint64, waste int) bool {
	if waste < 0 {
		return false
	}
	if k.pure {
		return d.bare(k, tubes, waste)
	}
	old, under := d.colours[k.top%maxRack], &d.contents[k.under]
	if old.lacking == 0 || old.last && k.top == k.bottom {
		return d.lift(under, tubes, waste)
	}
	c := old
	lack := int(k.run) - int(c.room)
	if lack > 0 {
		opened := c
		opened.room, opened.lacking = int16(d.capacity)-int16(lack), c.lacking-1
		rest := waste
		if c.bases >= c.lacking {
			rest-- // a base is lost
		}
		if rest >= 0 {
			d.set(k.top, opened)
			if d.open(under, k.top, tubes, rest) {
				return true
			}
		}
	}
	c.room = max(0, c.room-int16(k.run))
	d.set(k.top, c)
	ok := d.lift(under, tubes, waste-max(0, lack))
	d.set(k.top, old)
	return ok
}

// open finds an empty tube for a colour, and goes on lifting.
func (d *digger) open(under *content, colour Colour, tubes uint64, waste int) bool {
	if d.blanks > 0 {
		d.blanks--
		ok := d.lift(under, tubes, waste)
		d.blanks++
		return ok
	}
	for donor := range members(d.donors &^ (1 << colour)) {
		old := d.colours[donor]
		if int(old.price) > waste || old.held == 0 {
			continue
		}
		c := old
		c.room, c.lacking, c.held = max(0, c.room-int16(d.capacity)), c.lacking+1, c.held-1
		d.set(Colour(donor), c)
		if d.lift(under, tubes, waste-int(old.price)) {
			return true
		}
		d.set(Colour(donor), old)
	}
	return false
}

// bare tries leaving a tube to its bottom colour, and then emptying it.
func (d *digger) bare(k *content, tubes uint64, waste int) bool {
	old := d.colours[k.top%maxRack]
	c := old
	worth := !c.last || d.content(d.rack, int(k.tube)).saved > 0
	if worth {
		c.bases--
	}
	if old.lacking > 0 {
		kept := c
		kept.room, kept.lacking = c.room+int16(k.room), c.lacking-1
		d.set(k.top, kept)
		if d.dig(tubes, waste) {
			return true
		}
		waste -= max(0, int(k.run)-int(c.room))
		if worth && c.bases < c.lacking {
			waste-- // no other base takes its place
		}
	}
	c.room = max(0, c.room-int16(k.run))
	d.set(k.top, c)
	d.blanks++
	ok := waste >= 0 && d.dig(tubes, waste)
	d.blanks--
	d.set(k.top, old)
	return ok
}
