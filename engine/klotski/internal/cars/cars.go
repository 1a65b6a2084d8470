// Package cars bounds the moves that it takes to free a car, by the blockers of its
// blockers.
//
// A car that stands in another's way must first leave that cell, backwards or forwards, and
// so has blockers of its own. Any solution makes one such choice for each car, and none of
// its cars waits for itself. So the cheapest set of choices with no such circle costs no
// more than a solution does. It may cost less, since it forgets that a car which has moved
// is in the way somewhere else, but for the cars that wait for it.
package cars

import (
	"math/bits"

	"puzzlescope/engine/internal/packed"
	"puzzlescope/engine/klotski/internal/plan"
)

// car is a piece that keeps to a lane. Positions count cells along the lane.
type car struct {
	cells          []plan.Set // by place
	upright        uint8
	length, stride int
	first, last    int // position
	position       int
	fronts         [2]int // the cells at its two ends
	trip
}

// step is how far apart its cells are, going backwards (way 0) or forwards.
func (c *car) step(way uint8) int { return c.stride * (2*int(way) - 1) }

// ahead is the cell that it enters at some step.
func (c *car) ahead(way, step uint8) uint8 { return uint8(c.fronts[way] + int(step)*c.step(way)) }

// trip is what the choices so far ask of a car.
type trip struct {
	// steps is how far it goes, backwards and forwards.
	steps [2]uint8
	// twice is set if one move will not do, even if it goes one way only.
	twice bool
}

// drive is a car on its way. It makes room for a parent, unless it is the hero's.
type drive struct {
	car, way, steps uint8
	// at is the last step that it has looked at.
	at     uint8
	parent int32 // among the waits
}

// wait is a drive that has met a blocker.
type wait struct {
	drive
	// wanted holds the cells that it and its ancestors have yet to enter.
	wanted plan.Set
}

// tally is the cost of some choices: a move for each car met, and some extra. Car i has
// bit i%64, and to count two cars as one only weakens the bound.
type tally struct {
	met   uint64
	extra int
}

func (t tally) cost() int { return bits.OnesCount64(t.met) + t.extra }

// Bound rates the states of one level, for one goroutine.
type Bound struct {
	level      *plan.Level
	cars       []car
	hero, goal int
	along      [2][plan.MaxCells]uint8 // each cell's position in its row, and in its column

	owners [plan.MaxCells]uint8 // from 1
	waits  []wait
	// best is the cost to beat, and floor one that no set of choices is below.
	best, floor int
	effort      int // left
	looked      uint64
}

// New returns nil unless no piece can turn, and the goal places one. States will list
// their pieces class after class.
func New(level *plan.Level) *Bound {
	b, goals := &Bound{level: level}, 0
	for cell := range level.Rows * level.Cols {
		b.along[0][cell], b.along[1][cell] = uint8(cell%level.Cols), uint8(cell/level.Cols)
	}
	for _, class := range level.Classes {
		c, breadth := car{cells: class.Cells, length: class.Width, stride: 1, first: plan.MaxCells}, class.Height
		if class.Upright {
			c.upright, c.length, c.stride, breadth = 1, class.Height, level.Cols, class.Width
		}
		if class.Sideways && class.Upright || breadth > 1 || class.Shape.Len() != c.length {
			return nil
		}
		for place := range class.Places.All {
			c.last = int(b.along[c.upright][place])
			c.first = min(c.first, c.last)
		}
		for _, goal := range class.Goals {
			b.hero, b.goal, goals = len(b.cars), int(b.along[c.upright][goal]), goals+len(class.Pieces)
		}
		for range class.Pieces {
			b.cars = append(b.cars, c)
		}
	}
	if goals != 1 || len(b.cars) >= plan.MaxCells {
		return nil
	}
	return b
}

// Never is the bound of a state that has no solution.
const Never = 1 << 20

// effort is the most choices to try for one state.
const effort = 2000

// Rate returns a guess at the moves to go, and a bound on them. It counts no further than enough.
// The bound rests on some cars alone, and holds wherever the others go. Car i is one of
// them if bit i%64 of looked is set.
func (b *Bound) Rate(places []uint8, enough int) (guess, bound int, looked uint64) {
	clear(b.owners[:])
	for i := range b.cars {
		c, cell := &b.cars[i], int(places[i])
		c.position, c.fronts = int(b.along[c.upright][cell]), [2]int{cell, cell + (c.length-1)*c.stride}
		for ; cell <= c.fronts[1]; cell += c.stride {
			b.owners[uint8(cell)] = uint8(i + 1)
		}
	}
	ahead := b.goal - b.cars[b.hero].position
	if ahead == 0 {
		return 0, 0, 0
	}
	b.best, b.floor, b.effort, b.looked = enough, Never, effort, 0
	first := drive{car: uint8(b.hero), way: 1, steps: uint8(ahead), parent: -1}
	if ahead < 0 {
		first.way, first.steps = 0, uint8(-ahead)
	}
	b.begin(first, false, tally{met: 1 << (b.hero % 64)})
	return b.best, b.floor, b.looked
}

// beyondOne is the moves that a trip takes after its first.
func (b *Bound) beyondOne(t trip) int {
	back, forth := int(t.steps[0]), int(t.steps[1])
	switch {
	case b.level.Rule == plan.Step:
		return max(0, back+forth+min(back, forth)-1)
	case t.twice || min(back, forth) > 0:
		return 1
	}
	return 0
}

// begin chooses a drive. Counting all of its blockers at once cuts hopeless choices short.
func (b *Bound) begin(d drive, twice bool, t tally) {
	c := &b.cars[d.car]
	before := c.trip
	c.steps[d.way], c.twice = max(c.steps[d.way], d.steps), c.twice || twice
	t.extra += b.beyondOne(c.trip) - b.beyondOne(before)
	for step := range d.steps {
		if owner := b.owners[c.ahead(d.way, step+1)]; owner != 0 {
			t.met |= 1 << ((owner - 1) % 64)
		}
	}
	b.looked |= t.met
	b.effort--
	if t.cost() < b.best && b.effort >= 0 {
		b.carryOn(d, t)
	} else {
		b.floor = min(b.floor, b.best, t.cost())
	}
	c.trip = before
}

// carryOn takes a drive, and then those that wait for it, as far as the next choice.
func (b *Bound) carryOn(d drive, t tally) {
	for ; ; d = b.waits[d.parent].drive {
		for c := &b.cars[d.car]; d.at < d.steps; {
			d.at++
			if owner := b.owners[c.ahead(d.way, d.at)]; owner != 0 && b.makeRoom(d, owner-1, t) {
				return
			}
		}
		if d.parent < 0 {
			b.best, b.floor = t.cost(), min(b.floor, t.cost())
			return
		}
	}
}

// makeRoom tries each way for a blocker to let a drive by. It reports false if an earlier
// choice has seen to that.
func (b *Bound) makeRoom(d drive, blocker uint8, t tally) bool {
	c, other := &b.cars[d.car], &b.cars[blocker]
	// room is the most steps that the blocker can make each way before the drive goes on.
	room := [2]int{other.position - other.first, other.last - other.position}
	if c.upright == other.upright { // it is pushed ahead to the end, and cannot get by
		d.at, room[1-d.way] = d.steps, -plan.MaxCells
	}
	position := int(b.along[other.upright][c.ahead(d.way, d.at)])
	steps := [2]int{other.position + other.length - position, position + 1 - other.position}
	// A car that must make room for one that it waits for moves twice.
	twice := false
	if other.steps != [2]uint8{} {
		for i := d.parent; i >= 0; i = b.waits[i].parent {
			if w := &b.waits[i]; w.car == blocker {
				twice, room[w.way] = true, min(room[w.way], int(w.at)-1)
			}
		}
		if !twice && (steps[0] <= min(room[0], int(other.steps[0])) || steps[1] <= min(room[1], int(other.steps[1]))) {
			return false
		}
	}

	parent := b.hold(d)
	nearer := packed.OneIf(steps[1] < steps[0])
	for _, way := range [2]uint8{nearer, 1 - nearer} {
		// A car that stops on a wanted cell must move again. So it may be cheaper to drive past.
		past := steps[way]
		if !twice && !other.twice && other.steps[1-way] == 0 && b.level.Rule != plan.Step {
			for past <= room[way] && other.cells[other.fronts[0]+past*other.step(way)].Meets(&b.waits[parent].wanted) {
				past++
			}
		}
		if past <= room[way] {
			b.begin(drive{car: blocker, way: way, steps: uint8(past), parent: parent}, twice, t)
		}
		if past > steps[way] {
			b.begin(drive{car: blocker, way: way, steps: uint8(steps[way]), parent: parent}, true, t)
		}
	}
	b.waits = b.waits[:parent]
	return true
}

// hold adds a drive to the waits, and returns its place there.
func (b *Bound) hold(d drive) int32 {
	b.waits = append(b.waits, wait{drive: d})
	w := &b.waits[len(b.waits)-1]
	if d.parent >= 0 {
		w.wanted = b.waits[d.parent].wanted
	}
	for step := d.at; step <= d.steps; step++ {
		w.wanted.Add(b.cars[d.car].ahead(d.way, step))
	}
	return int32(len(b.waits) - 1)
}
