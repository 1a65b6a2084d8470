package mystery

import (
	"slices"

	"puzzlescope/engine/water"
)

// colour indexes the names of a stock, and then the colours not yet seen.
type colour uint8

const (
	unseen colour = 255 - iota
	empty
)

// units are the colours in a tube, bottom first.
type units [water.MaxCapacity]colour

// silhouette is a position, with unseen units, that forgets how each colour's poured units are spread over
// the tubes that show it. Its one move is to lift the whole top run off a mixed
// tube, into those tubes and into empty ones. A tube of one colour is emptied as
// soon as the colour can do without it.
//
// With equal tubes a silhouette can uncover exactly what the position can, under
// either rule. With unequal tubes it may miss a way, since it never regrets the
// choice of an empty tube.
type silhouette struct {
	tubes   []tube
	colours []share
	spare   int // room in the empty tubes
}

type tube struct {
	top      colour
	under    int8 // units below the top run; all of them if the top is unseen
	capacity int8
}

// weight is the slack that it costs to take away the top run: its units, and the
// room above them.
func (t tube) weight() int { return int(t.capacity - t.under) }

// share is what a colour has of the tubes.
type share struct {
	slack int16 // room in the tubes that show it
	pure  int16 // tubes that hold nothing else
}

// newSilhouette also returns the units that the silhouette's tubes uncover as they sink.
func newSilhouette(p *water.Position, s *stock) (*silhouette, []units) {
	o := &silhouette{tubes: make([]tube, p.Len()), colours: make([]share, len(s.names)+s.fresh)}
	known, capacities := make([]units, p.Len()), p.Capacities()
	for i, names := range p.Tubes() {
		for height, name := range names {
			known[i][height] = colour(slices.Index(s.names, name)) // -1 is unseen
		}
		o.tubes[i] = tube{top: empty, under: int8(len(names)), capacity: int8(capacities[i])}
		if len(names) == 0 {
			o.spare += capacities[i]
		}
	}
	for i, t := range o.tubes {
		if t.under > 0 {
			o.expose(i, &known[i])
		}
	}
	return o, known
}

func (o *silhouette) copyOf(other *silhouette) *silhouette {
	o.tubes, o.colours = append(o.tubes[:0], other.tubes...), append(o.colours[:0], other.colours...)
	o.spare = other.spare
	return o
}

// lack is how much of the empty tubes it takes to lift a tube's top run. It is 0 or
// less if none, and more than there is if the tube has nothing to lift.
func (o *silhouette) lack(t tube) int {
	if t.under == 0 || t.top == unseen {
		return o.spare + 1
	}
	return t.weight() - int(o.colours[t.top].slack)
}

func (o *silhouette) canLift(i int) bool { return o.lack(o.tubes[i]) <= o.spare }

// safeLift reports whether a run can join a pure tube of its colour, which hardly ever hurts.
func (o *silhouette) safeLift(i int) bool {
	return o.lack(o.tubes[i]) <= 0 && o.colours[o.tubes[i].top].pure > 0
}

// lift takes the top run off a tube, which canLift must allow.
func (o *silhouette) lift(i int, known []units) {
	t := o.tubes[i]
	for o.lack(t) > 0 {
		o.open(t.top, o.lack(t))
	}
	o.colours[t.top].slack -= int16(t.weight())
	o.tidy(t.top)
	o.expose(i, &known[i])
}

// open gives a colour the empty tube that best fits what it lacks.
func (o *silhouette) open(c colour, lack int) {
	var best *tube
	for i := range o.tubes {
		t := &o.tubes[i]
		if t.top == empty && (best == nil || fitsBetter(int(t.capacity), int(best.capacity), lack)) {
			best = t
		}
	}
	best.top = c
	o.spare -= int(best.capacity)
	o.colours[c].slack += int16(best.capacity)
	o.colours[c].pure++
}

// fitsBetter prefers the least room that is enough, or failing that the most.
func fitsBetter(room, than, need int) bool {
	if than < need {
		return room > than
	}
	return need <= room && room < than
}

// expose makes the run below a tube's old top its new one.
func (o *silhouette) expose(i int, known *units) {
	t := &o.tubes[i]
	t.top = known[t.under-1]
	if t.top == unseen {
		return
	}
	c := &o.colours[t.top]
	c.slack += int16(t.weight())
	for t.under > 0 && known[t.under-1] == t.top {
		t.under--
	}
	if t.under == 0 {
		c.pure++
	}
	o.tidy(t.top)
}

// tidy empties the pure tubes that a colour can do without, the tallest first.
func (o *silhouette) tidy(of colour) {
	for c := &o.colours[of]; c.pure > 0; c.pure-- {
		var best *tube
		for i := range o.tubes {
			t := &o.tubes[i]
			if t.top == of && t.under == 0 && int16(t.capacity) <= c.slack && (best == nil || t.capacity > best.capacity) {
				best = t
			}
		}
		if best == nil {
			return
		}
		best.top = empty
		o.spare += int(best.capacity)
		c.slack -= int16(best.capacity)
	}
}

// key tells silhouettes apart by how far each tube has sunk, which with equal tubes
// decides all the rest.
func (o *silhouette) key() string {
	key := make([]byte, len(o.tubes))
	for i, t := range o.tubes {
		key[i] = byte(t.under)
		if t.top == unseen {
			key[i] += water.MaxCapacity
		}
	}
	return string(key)
}
