package mystery

import (
	"math/rand/v2"
	"slices"

	"puzzlescope/engine/water"
)

// stock is what the colour counts say of the unseen units, supposing that every
// colour fills whole tubes.
type stock struct {
	names []string // the colours seen
	seen  []int    // by colour
	left  []int    // by colour: the units that it lacks
	fresh int      // tubefuls of colours not yet seen
	size  int      // units in a tubeful
	cells []cell   // the unseen units, each tube's top first
	// counted says that the numbers add up and that the level looks like one in which
	// they must. Otherwise they are only a guess.
	counted bool
}

// cell is the place of an unseen unit.
type cell struct {
	tube, height int
	// not is the colour seen just above it, whose run would have been uncovered whole; or -1.
	not int
}

func newStock(p *water.Position) *stock {
	s := &stock{size: p.Capacity(), counted: true}
	s.names = slices.DeleteFunc(p.Colours(), func(name string) bool { return name == water.Unseen })
	s.seen, s.left = make([]int, len(s.names)), make([]int, len(s.names))
	capacities := p.Capacities()
	for i, tube := range p.Tubes() {
		above := -1
		for height, name := range slices.Backward(tube) {
			colour := slices.Index(s.names, name)
			if colour < 0 {
				s.cells = append(s.cells, cell{i, height, above})
			} else {
				s.seen[colour]++
			}
			above = colour
		}
		s.counted = s.counted && (len(tube) == 0 || capacities[i] == s.size)
	}
	rest := len(s.cells)
	for colour, seen := range s.seen {
		s.left[colour] = (s.size - seen%s.size) % s.size
		rest -= s.left[colour]
	}
	s.fresh = max(0, rest+s.size-1) / s.size
	s.counted = s.counted && rest == s.fresh*s.size
	return s
}

// Miscount names a colour that was probably mistaken for another.
type Miscount struct {
	Colour string
	// Surplus is how many units it has, if they overflow a tube. Otherwise it is 0, and
	// the colour is the rarest of more Colours than there are full Tubes.
	Surplus, Colours, Tubes int
}

// Miscounted finds colours that cannot add up, in a level that is planned by its counts:
// one with unseen units, whose tubes are equal and start full or empty.
func Miscounted(start *water.Position) (Miscount, bool) {
	s, full := newStock(start), 0
	if s.counted || !start.Hidden() || start.Uneven() {
		return Miscount{}, false
	}
	for i := range start.Len() {
		if n := len(start.Tube(i)); n == s.size {
			full++
		} else if n > 0 {
			return Miscount{}, false
		}
	}
	for colour, seen := range s.seen {
		if seen > s.size && s.left[colour] > 0 {
			return Miscount{Colour: s.names[colour], Surplus: seen}, true
		}
	}
	rarest := s.names[slices.Index(s.seen, slices.Min(s.seen))]
	return Miscount{Colour: rarest, Colours: len(s.names), Tubes: full}, true
}

// Choice is a colour that an unseen unit may be.
type Choice struct {
	// Colour is empty for a colour that has not been seen yet.
	Colour string
	// Most is how long its run may be, from that unit down.
	Most int
}

// Choices lists what the highest unseen unit of a tube may be, in the order of
// start's colours and with a new colour last. Any other answer deserves a question.
// The colour just above is listed too if it has units left, for games that uncover
// one unit at a time. Where the counts prove nothing, every colour is listed.
func Choices(start *water.Position, tube int) []Choice {
	s := newStock(start)
	depth := Depth(start, tube)
	if depth == 0 {
		return nil
	}
	var choices []Choice
	for colour, name := range s.names {
		switch left := s.left[colour]; {
		case !s.counted:
			choices = append(choices, Choice{name, depth})
		case left > 0:
			choices = append(choices, Choice{name, min(left, depth)})
		case s.fresh > 0 && slices.Max(s.seen) > s.size: // colours fill several tubes here
			choices = append(choices, Choice{name, depth})
		}
	}
	if s.fresh > 0 || !s.counted {
		choices = append(choices, Choice{Most: depth})
	}
	return choices
}

// Infer returns start with every unseen unit named, if the counts leave only one
// way to do that, and otherwise start itself. It never names only some, since the
// unit below a named one is taken to differ from it.
func Infer(start *water.Position) *water.Position {
	s := newStock(start)
	if !s.counted || s.fresh > 0 || len(s.cells) == 0 {
		return start
	}
	if start.Rule() == water.RuleBall { // many such games uncover one ball at a time
		for i := range s.cells {
			s.cells[i].not = -1
		}
	}
	tubes := start.Tubes()
	for len(s.cells) > 0 {
		at, colour := s.forced()
		if at < 0 {
			return start
		}
		tubes[s.cells[at].tube][s.cells[at].height] = s.names[colour]
		s.left[colour]--
		s.cells = slices.Delete(s.cells, at, at+1)
	}
	known, _ := Refill(start, tubes) // it has no new colour or unit
	return known
}

// forced finds a cell that can be only one colour, or returns -1.
func (s *stock) forced() (at, colour int) {
	for colour, left := range s.left {
		if left == len(s.cells) {
			return 0, colour
		}
	}
	for colour, left := range s.left {
		places := 0
		for i, c := range s.cells {
			if c.not != colour {
				at, places = i, places+1
			}
		}
		if left > 0 && places == left {
			return at, colour
		}
	}
	return -1, 0
}

// pool lists the units that may be unseen. New colours are numbered after the seen.
func (s *stock) pool() []colour {
	var pool []colour
	for c, n := range slices.Concat(s.left, slices.Repeat([]int{s.size}, s.fresh)) {
		pool = append(pool, slices.Repeat([]colour{colour(c)}, n)...)
	}
	return pool
}

// deal shuffles the pool so that its first units suit the cells, as far as they can.
func (s *stock) deal(pool []colour, random *rand.Rand) {
	random.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
	suits := func(at int, c colour) bool { return at >= len(s.cells) || s.cells[at].not != int(c) }
	const tries = 16
	for i := range s.cells {
		for try := 0; try < tries && !suits(i, pool[i]); try++ {
			j := random.IntN(len(pool))
			if suits(j, pool[i]) {
				pool[i], pool[j] = pool[j], pool[i]
			}
		}
	}
}
