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

// kindID numbers the possible contents of a tube in dictionary order. 0 is empty.
// A tube keeps its rank among the others while its top changes, so a sorted list
// of kinds seldom needs sorting again.
type kindID = uint16

// kind describes one possible content of a tube.
type kind struct {
	under kindID // what is left without the top run
	// steps[step+n] is the kind with n more units of the top colour, or -n fewer.
	step        uint16
	top, bottom Colour
	height      uint8
	run         uint8 // units in the top run
	base        uint8 // units in the bottom run
	strays      uint8 // units of the bottom colour above that run
	breaks      uint8 // places where the colour changes
	split       bool  // a colour lies in two places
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
	single   []kindID // by colour: one unit of it
	units    []int    // by colour
	need     []int    // by colour: the fewest tubes that hold it
	capacity uint8
}

func newCatalogue(p *Position) *catalogue {
	c := &catalogue{
		single: make([]kindID, len(p.names)), units: make([]int, len(p.names)),
		need: make([]int, len(p.names)), capacity: uint8(p.capacity),
	}
	tubes := make([][]byte, len(p.tubes))
	for i, tube := range p.tubes {
		for _, colour := range tube {
			tubes[i] = append(tubes[i], byte(colour))
			c.units[colour]++
		}
	}
	for colour, units := range c.units {
		c.need[colour] = (units + p.capacity - 1) / p.capacity
	}

	// Every kind is the bottom part of one of these full tubes.
	var fulls [][]byte
	fill := func(tube []byte) {
		full := append(make([]byte, 0, p.capacity), tube...)
		for len(full) < p.capacity {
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

	// In sorted order each shares a bottom with the one before, and adds the rest.
	c.kinds = make([]kind, 1, 1+len(fulls)*(p.capacity+1)/2+len(p.names)*p.capacity)
	c.kinds[0] = kind{takes: takesAny, gives: givesNone}
	var chain [MaxCapacity + 1]kindID
	var previous []byte
	c.start = make([]kindID, len(tubes))
	chains := make([][MaxCapacity + 1]kindID, len(fulls))
	for i, full := range fulls {
		shared := 0
		for shared < len(previous) && previous[shared] == full[shared] {
			shared++
		}
		for height := shared; height < p.capacity; height++ {
			chain[height+1] = c.add(chain[height], full[:height+1])
		}
		chains[i], previous = chain, full
	}
	for i, tube := range tubes {
		if len(tube) > 0 {
			at, _ := slices.BinarySearchFunc(fulls, tube, bytes.Compare)
			c.start[i] = chains[at][len(tube)]
		}
	}
	return c
}

// add numbers a kind, which is the kind below with one more unit.
func (c *catalogue) add(below kindID, tube []byte) kindID {
	id, top := kindID(len(c.kinds)), Colour(tube[len(tube)-1])
	k := c.kinds[below]
	switch {
	case below == 0:
		k = kind{bottom: top, run: 1, base: 1}
		c.single[top] = id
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
	if k.height == c.capacity {
		k.takes = takesNone
	}
	if k.run == 1 {
		k.step = uint16(len(c.steps))
		c.steps = append(append(c.steps, below), make([]kindID, c.capacity-k.height+1)...)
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
		return 0
	}
	run, k := topRun(tube), &c.kinds[c.single[tube[0]]]
	if run < len(tube) {
		k = &c.kinds[c.start[i]]
		for int(k.height-k.run) > len(tube)-run {
			k = &c.kinds[k.under]
		}
	}
	return c.steps[int(k.step)+run-int(k.run)]
}

// pour returns what two tubes become when at most limit units go from one into
// the other, which the rules must allow.
func (c *catalogue) pour(from, to kindID, limit uint8) (kindID, kindID) {
	source, target := &c.kinds[from], &c.kinds[to]
	n, step := uint16(min(source.run, c.capacity-target.height, limit)), target.step
	if to == 0 {
		step = c.kinds[c.single[source.top]].step - 1
	}
	return c.steps[source.step-n], c.steps[step+n]
}
