package water

import (
	"math/bits"

	"puzzlescope/engine/internal/packed"
)

// outline is a position with the detail left out, a looser game that is far
// quicker to search and whose solutions are never longer.
//
// It keeps, for each tube, which of its original runs are still there, and for
// each colour its number of pure tubes and its slack: the free room in all the
// tubes that show it. It forgets how the poured units are spread over that room,
// as if they could be shifted about for nothing. Three things can happen:
//
//   - lift: the top run of a mixed tube goes, if its colour's slack can take the
//     run and do without the room above it;
//   - open: a colour takes an empty tube;
//   - free: a colour gives up a pure tube, if its slack is at least a tubeful.
//
// Every pour is a lift, an open with a lift, a free, or none of these. A solution
// is as long as the bound at the start, plus its waste: the pours that do not
// lower the bound. An open is waste if the colour has all the bottoms that it
// needs, and a free if it has none to spare. Pours that do not empty a run are
// waste too; the outline's not counting them is all that makes it looser.
type outline struct {
	*catalogue
	runs          []outlineRun // each tube's, bottom first
	tops, bottoms []uint16     // by tube: its runs
	colours       []outlineColour
	empties       int
	left          int // runs still to lift
	tubeful       int16
	key           []uint64
	// surveys are by the number of runs left, so that a retreat finds the old one intact.
	surveys []survey
}

// survey is what review has found of each colour.
type survey struct {
	short [MaxColours/16 + MaxColours/64 + 2]uint64 // as margins: the least slack that a top run lacks
	pure  tubeSet                                   // the colours that have a pure tube
}

type outlineRun struct {
	colour Colour
	bottom bool
	tube   uint8
	room   int16 // above it, when it is on top
	// weight is the slack that lifting it costs: its units and the room above. A
	// bottom run is never lifted, and has none.
	weight int16
	field  // counts its tube's runs in the key
}

type outlineColour struct {
	colour uint8
	slack  int16
	pure   int16
	// spare is the number of tubes that have it at the bottom, less those that it needs.
	spare int16
	need  int16
	field            // counts its pure tubes in the key
	runs  []runPlace // those that are not at the bottom
}

// runPlace repeats what review needs of a run.
type runPlace struct {
	at     uint16
	weight int16
	tube   uint8
}

// field is a counter within a key.
type field struct {
	word int
	one  uint64
	mask uint64
}

// fields deals out counters that do not straddle words.
type fields struct{ words, used int }

func (f *fields) next(most int) field {
	width := bits.Len(uint(most))
	if f.words == 0 || f.used+width > 64 {
		f.words, f.used = f.words+1, 0
	}
	f.used += width
	return field{f.words - 1, 1 << (f.used - width), (1<<width - 1) << (f.used - width)}
}

func newOutline(c *catalogue) *outline {
	o := &outline{catalogue: c, tubeful: int16(c.capacity), colours: make([]outlineColour, len(c.need))}
	var layout fields
	for colour, need := range c.need {
		o.colours[colour] = outlineColour{colour: uint8(colour), need: int16(need), field: layout.next(need)}
	}
	o.tops, o.bottoms = make([]uint16, len(c.start)), make([]uint16, len(c.start))
	for tube, id := range c.start {
		breaks := int(c.kinds[id].breaks)
		o.bottoms[tube] = uint16(len(o.runs))
		o.runs = append(o.runs, make([]outlineRun, breaks+1)...)
		o.runs[o.bottoms[tube]].bottom = true
		counter := layout.next(breaks)
		for at := len(o.runs) - 1; id != 0; id, at = c.kinds[id].under, at-1 {
			k := &c.kinds[id]
			room := o.tubeful - int16(k.height)
			o.runs[at] = outlineRun{colour: k.top, bottom: k.under == 0, tube: uint8(tube), room: room, weight: room + int16(k.run), field: counter}
			if k.under == 0 {
				o.runs[at].weight = 0
			} else {
				o.colours[k.top].runs = append(o.colours[k.top].runs, runPlace{uint16(at), o.runs[at].weight, uint8(tube)})
			}
		}
	}
	o.key, o.surveys = make([]uint64, layout.words), make([]survey, len(o.runs)-len(c.start)+1)
	return o
}

// load makes this the outline of a position that is reachable from the start. A
// mixed tube never changes its place, so its number of runs tells which they are.
func (o *outline) load(tubes []kindID) {
	clear(o.key)
	o.empties, o.left = 0, 0
	for i := range o.colours {
		c := &o.colours[i]
		c.slack, c.pure, c.spare = 0, 0, -c.need
	}
	for tube, id := range tubes {
		k := &o.kinds[id]
		o.tops[tube] = o.bottoms[tube] + uint16(k.breaks)
		if id == 0 {
			o.empties++
			continue
		}
		r := &o.runs[o.tops[tube]]
		o.key[r.word] += uint64(k.breaks) * r.one
		o.left += int(k.breaks)
		o.colours[k.bottom].spare++
		c := o.uncover(&outlineRun{colour: k.top, bottom: k.breaks == 0, room: int16(k.room)})
		if c.pure > c.need {
			o.free(c)
		}
	}
}

// uncover gives a run's colour the room above it, and returns the colour.
func (o *outline) uncover(r *outlineRun) *outlineColour {
	c := &o.colours[r.colour]
	c.slack += r.room
	if r.bottom {
		c.pure++
		o.key[c.word] += c.one
	}
	return c
}

// advance lifts the top run of a tube, and returns the tubes that are then ready.
// If that leaves the colour below with more pure tubes than it could ever fill,
// one is freed. When eager, so is any that it can do without: if waste is no
// object that loses nothing, and leaves fewer outlines to tell apart.
func (o *outline) advance(tube int, ready tubeSet, eager bool) (_ tubeSet, freed bool) {
	r, lifted := o.top(tube)
	lifted.slack -= r.weight
	o.key[r.word] -= r.one
	o.tops[tube]--
	o.left--
	o.surveys[o.left] = o.surveys[o.left+1]
	c := o.uncover(&o.runs[o.tops[tube]])
	freed = c.pure > c.need || eager && c.pure > 0 && c.slack >= o.tubeful
	if freed {
		o.free(c)
	}
	return o.review(o.review(ready.without(tube), lifted), c), freed
}

// retreat takes back an advance.
func (o *outline) retreat(tube int, freed bool) {
	r, c := o.top(tube)
	if freed {
		o.open(c)
	}
	c.slack -= r.room
	if r.bottom {
		c.pure--
		o.key[c.word] -= c.one
	}
	o.tops[tube]++
	o.left++
	r, c = o.top(tube)
	c.slack += r.weight
	o.key[r.word] += r.one
}

// open and free each take back the other.
func (o *outline) open(c *outlineColour) {
	c.pure, c.spare, c.slack = c.pure+1, c.spare+1, c.slack+o.tubeful
	o.key[c.word] += c.one
	o.empties--
}

func (o *outline) free(c *outlineColour) {
	c.pure, c.spare, c.slack = c.pure-1, c.spare-1, c.slack-o.tubeful
	o.key[c.word] -= c.one
	o.empties++
}

func (c *outlineColour) openWaste() int {
	if c.spare >= 0 {
		return 1
	}
	return 0
}

func (c *outlineColour) freeWaste() int {
	if c.spare <= 0 {
		return 1
	}
	return 0
}

// ready returns the tubes whose top run can be lifted as things stand.
func (o *outline) ready() (ready tubeSet) {
	for i := range o.colours {
		ready = o.review(ready, &o.colours[i])
	}
	return ready
}

// review brings a set of ready tubes, and the survey, up to date after a colour's slack
// has changed. It has no branches, which would be mispredicted.
func (o *outline) review(ready tubeSet, c *outlineColour) tubeSet {
	var margin uint64
	for _, r := range c.runs {
		shown := uint64(packed.OneIf(o.tops[r.tube] == r.at))
		short := r.weight - c.slack
		ready.mark(r.tube, shown, uint64(packed.OneIf(short <= 0)))
		margin |= unary(short) * shown
	}
	s := &o.surveys[o.left]
	margins(s.short[:]).set(int(c.colour), margin)
	s.pure.mark(c.colour, 1, uint64(packed.OneIf(c.pure > 0)))
	return ready
}

// top returns a tube's top run, and its colour.
func (o *outline) top(tube int) (*outlineRun, *outlineColour) {
	r := &o.runs[o.tops[tube]]
	return r, &o.colours[r.colour]
}
