package water

import (
	"bytes"
	"slices"
)

// A pour only ever adds the colour that is already on top, so every tube that can
// arise is the bottom of an original tube with more of its top colour, or is of
// one colour. That is few enough to number them all beforehand: about ten for
// each tube of capacity 4. Everything that a search asks of a tube is then one
// look-up.

// kindID numbers the possible contents of a tube in dictionary order, the tallest
// tubes' first, so 0 is an empty one of those. A tube keeps its rank among the others
// while its top changes, so a sorted list of kinds seldom needs sorting again.
type kindID = uint16

// kind describes one possible content of a tube of one capacity.
type kind struct {
	under kindID // what is left without the top run, or 0 if nothing is
	// steps[step+n] is the kind with n more units of the top colour, or -n fewer. For
	// an empty tube, it is the kind with one unit of colour n.
	step         uint16
	top, bottom  Colour
	height, room uint8
	run          uint8 // units in the top run
	base         uint8 // units in the bottom run
	strays       uint8 // units of the bottom colour above that run
	breaks       uint8 // places where the colour changes
	short        bool  // the bottom colour needs a single tube, and this one cannot hold it
	split        bool  // a colour lies in two places
	// A tube can pour into one that takes what it gives. Both are its top colour,
	// unless it is full or empty.
	takes, gives uint8
	spills       int8 // all ones if a pour from it into an empty tube is wanted
}

const (
	takesNone = MaxColours + iota
	takesAny
	givesNone
)

// catalogue holds the kinds of a level.
type catalogue struct {
	kinds    []kind
	steps    []kindID
	start    []kindID // the tubes of the position
	blanks   []kindID // by tube: it, empty
	units    []int    // by colour
	need     []int    // by colour: the fewest tubes that hold it
	capacity uint8    // of the tallest tube
}

func newCatalogue(p *Position) *catalogue {
	c := &catalogue{
		start: make([]kindID, len(p.tubes)), blanks: make([]kindID, len(p.tubes)),
		units: make([]int, len(p.names)), need: make([]int, len(p.names)), capacity: uint8(p.capacity),
	}
	for _, tube := range p.tubes {
		for _, colour := range tube {
			c.units[colour]++
		}
	}
	for colour, units := range c.units {
		c.need[colour] = (units + p.capacity - 1) / p.capacity
	}
	for capacity := p.capacity; capacity > 0; capacity-- {
		if slices.Contains(p.capacities, capacity) {
			c.addTubes(p, capacity)
		}
	}
	return c
}

// addTubes numbers the kinds of the tubes that have a capacity.
func (c *catalogue) addTubes(p *Position, capacity int) {
	tubes := make([][]byte, len(p.tubes))
	for i, tube := range p.tubes {
		if p.capacities[i] == capacity {
			for _, colour := range tube {
				tubes[i] = append(tubes[i], byte(colour))
			}
		}
	}

	// Every kind is the bottom part of one of these full tubes.
	var fulls [][]byte
	fill := func(tube []byte) {
		full := append(make([]byte, 0, capacity), tube...)
		for len(full) < capacity {
			full = append(full, full[len(full)-1])
		}
		fulls = append(fulls, full)
	}
	for colour := range p.names {
		fill([]byte{byte(colour)})
	}
	for _, tube := range tubes {
		for height := 2; height <= len(tube); height++ {
			if tube[height-1] != tube[height-2] {
				fill(tube[:height])
			}
		}
	}
	slices.SortFunc(fulls, bytes.Compare)

	blank := kindID(len(c.kinds))
	c.kinds = slices.Grow(c.kinds, 1+len(fulls)*(capacity+1)/2+len(p.names)*capacity)
	c.kinds = append(c.kinds, kind{step: uint16(len(c.steps)), room: uint8(capacity), takes: takesAny, gives: givesNone})
	c.steps = append(c.steps, make([]kindID, len(p.names))...)

	// In sorted order each shares a bottom with the one before, and adds the rest.
	chain := [MaxCapacity + 1]kindID{blank}
	var previous []byte
	chains := make([][MaxCapacity + 1]kindID, len(fulls))
	for i, full := range fulls {
		shared := 0
		for shared < len(previous) && previous[shared] == full[shared] {
			shared++
		}
		for height := shared; height < capacity; height++ {
			chain[height+1] = c.add(chain[height], full[:height+1])
		}
		chains[i], previous = chain, full
	}
	for i, tube := range tubes {
		if p.capacities[i] != capacity {
			continue
		}
		c.start[i], c.blanks[i] = blank, blank
		if len(tube) > 0 {
			at, _ := slices.BinarySearchFunc(fulls, tube, bytes.Compare)
			c.start[i] = chains[at][len(tube)]
		}
	}
}

// add numbers a kind, which is the kind below with one more unit.
func (c *catalogue) add(below kindID, tube []byte) kindID {
	id, top := kindID(len(c.kinds)), Colour(tube[len(tube)-1])
	k := c.kinds[below]
	switch {
	case k.height == 0:
		c.steps[k.step+uint16(top)] = id
		k = kind{bottom: top, run: 1, base: 1, room: k.room, short: c.need[top] == 1 && c.units[top] > int(k.room)}
	case k.top == top:
		k.run++
		if k.breaks == 0 {
			k.base++
		}
	default:
		k.under, k.run, k.breaks = below, 1, k.breaks+1
		k.split = k.split || bytes.IndexByte(tube[:len(tube)-1], byte(top)) >= 0
	}
	if k.breaks > 0 && top == k.bottom {
		k.strays++
	}
	k.top, k.height, k.takes, k.gives = top, uint8(len(tube)), uint8(top), uint8(top)
	k.room--
	if k.room == 0 {
		k.takes = takesNone
	}
	if k.run == 1 {
		k.step = uint16(len(c.steps))
		c.steps = append(append(c.steps, below), make([]kindID, k.room+1)...)
	}
	k.step++
	c.steps[k.step] = id
	c.kinds = append(c.kinds, k)
	return id
}

// kindOf returns the kind of what has come to be in tube i. Whatever lies under its
// top run has been there from the start.
func (c *catalogue) kindOf(i int, tube []Colour) kindID {
	if len(tube) == 0 {
		return c.blanks[i]
	}
	run, k := TopRun(tube), c.single(&c.kinds[c.blanks[i]], tube[0])
	if run < len(tube) {
		k = &c.kinds[c.start[i]]
		for int(k.height-k.run) > len(tube)-run {
			k = &c.kinds[k.under]
		}
	}
	return c.steps[int(k.step)+run-int(k.run)]
}

// single returns the kind of an empty tube after one unit has gone into it.
func (c *catalogue) single(blank *kind, colour Colour) *kind {
	return &c.kinds[c.steps[blank.step+uint16(colour)]]
}

// pour returns what two tubes become when at most limit units go from one into
// the other, which the rules must allow.
func (c *catalogue) pour(from, to kindID, limit uint8) (kindID, kindID) {
	source, target := &c.kinds[from], &c.kinds[to]
	n, step := uint16(min(source.run, target.room, limit)), target.step
	if target.height == 0 {
		step = c.single(target, source.top).step - 1
	}
	return c.steps[source.step-n], c.steps[step+n]
}
