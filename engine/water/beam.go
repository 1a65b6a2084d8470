package water

import (
	"cmp"
	"slices"

	"puzzlescope/engine/internal/packed"
)

// beam looks for any solution of an outline, for levels on which depth-first search is
// lost. A move opens one tube and makes every lift that then follows. Of the outlines with
// the same number of runs left, only some with the most empty tubes are kept. Ties go by
// hash: rating them further made the beam less varied, and no better. Its failure proves nothing.
type beam struct {
	*outline
	*account
	width  int
	layers [][]beamChild // by the runs left
	// nodes are the outlines kept, and heights holds the runs left in each tube of each.
	nodes   packed.Rows[beamChild]
	heights packed.Rows[uint8]
	lifts   []beamLift // of the last move
}

type beamChild struct {
	parent, hash uint32
	empties      uint8
	beamMove
}

// beamMove opens a tube for the top run of another. Where two runs of a colour could then
// each go onto the other, the next bit of choices says which does.
type beamMove struct{ tube, choices uint8 }

// maxChoices is how many of a move's choices are tried both ways.
const maxChoices = 5

type beamLift struct {
	tube  int
	freed bool
}

func newBeam(c *catalogue, a *account, width int) *beam {
	return &beam{
		outline: newOutline(c), account: a, width: width,
		nodes: packed.NewRows[beamChild](1), heights: packed.NewRows[uint8](len(c.start)),
	}
}

func (b *beam) memory() int64 {
	bytes := b.nodes.Memory() + b.heights.Memory()
	for _, layer := range b.layers {
		bytes += packed.Bytes(layer)
	}
	return bytes
}

// search returns the tubes to lift from, in order.
func (b *beam) search() (lifts []int, found bool) {
	b.begin()
	if b.left == 0 {
		return b.trace(beamChild{}, true), true
	}
	b.layers = make([][]beamChild, b.left)
	left := b.left
	b.expand(beamChild{})
	for left--; left > 0 && len(b.layers[0]) == 0; left-- {
		for _, child := range b.best(b.layers[left]) {
			if !b.spend() {
				return nil, false
			}
			b.restore(b.heights.Row(child.parent))
			b.move(child.beamMove)
			b.expand(child)
		}
		b.layers[left] = nil
	}
	if len(b.layers[0]) == 0 {
		return nil, false
	}
	return b.trace(b.layers[0][0], false), true
}

// best takes outlines with one hash for the same, which at worst loses a chance.
func (b *beam) best(layer []beamChild) []beamChild {
	slices.SortFunc(layer, func(x, y beamChild) int {
		return cmp.Or(cmp.Compare(y.empties, x.empties), cmp.Compare(x.hash, y.hash))
	})
	layer = slices.CompactFunc(layer, func(x, y beamChild) bool { return x.hash == y.hash })
	return layer[:min(b.width, len(layer))]
}

// expand keeps the outline as it stands, and tries each move from it.
func (b *beam) expand(node beamChild) {
	var heights [MaxTubes]uint8
	for tube, top := range b.tops {
		heights[tube] = uint8(top - b.bottoms[tube])
	}
	id := b.nodes.Append(node)
	b.heights.Append(heights[:len(b.tops)]...)
	for tube := range b.tops {
		if heights[tube] > 0 && b.empties > 0 {
			b.try(id, beamMove{tube: uint8(tube)}, 0)
		}
	}
}

// try keeps a move's outline if it can go on, and then tries the move with each of its
// choices, from the first on, made the other way.
func (b *beam) try(parent uint32, move beamMove, first int) {
	if len(b.layers[0]) > 0 || !b.allowed() {
		return
	}
	b.Generated++
	_, opened := b.top(int(move.tube))
	choices := b.move(move)
	if b.empties > 0 || b.left == 0 {
		layer := append(b.layers[b.left], beamChild{parent, packed.Hash(b.key), uint8(b.empties), move})
		if len(layer) > 4*b.width {
			layer = b.best(layer)
		}
		b.layers[b.left] = layer
	}
	for _, lift := range slices.Backward(b.lifts) {
		b.retreat(lift.tube, lift.freed)
	}
	b.free(opened)
	for i := first; i < min(choices, maxChoices); i++ {
		b.try(parent, beamMove{move.tube, move.choices | 1<<i}, i+1)
	}
}

// begin loads the start, and makes the lifts that need no empty tube.
func (b *beam) begin() {
	heights := make([]uint8, len(b.start))
	for tube, id := range b.start {
		heights[tube] = b.kinds[id].breaks
	}
	b.restore(heights)
	b.lifts = b.lifts[:0]
	b.follow(b.ready(), 0)
}

// move makes a move when nothing is ready, and returns how many choices it met.
func (b *beam) move(m beamMove) int {
	_, c := b.top(int(m.tube))
	b.open(c)
	b.lifts = b.lifts[:0]
	return b.follow(b.lift(int(m.tube), tubeSet{}), m.choices)
}

func (b *beam) follow(ready tubeSet, choices uint8) (met int) {
	for !ready.empty() {
		tube, others := ready.pop()
		if rival := b.rival(tube, others); rival >= 0 {
			if choices>>met&1 == 1 {
				tube = rival
			}
			met++
		}
		ready = b.lift(tube, ready)
	}
	return met
}

// rival returns one of some ready tubes that lifting another would stop, or -1.
func (b *beam) rival(tube int, ready tubeSet) int {
	r, c := b.top(tube)
	for _, other := range c.runs {
		if b.tops[other.tube] == other.at && ready.has(int(other.tube)) && r.weight+other.weight > c.slack {
			return int(other.tube)
		}
	}
	return -1
}

func (b *beam) lift(tube int, ready tubeSet) tubeSet {
	ready, freed := b.advance(tube, ready, true)
	b.lifts = append(b.lifts, beamLift{tube, freed})
	return ready
}

// restore makes the outline that has so many runs above the bottom of each tube, and in
// which each colour has as few pure tubes as it can.
func (b *beam) restore(heights []uint8) {
	clear(b.key)
	b.empties, b.left = len(heights), 0
	for i := range b.colours {
		c := &b.colours[i]
		c.pure, c.slack = 0, -int16(b.units[i])
	}
	for tube, height := range heights {
		b.tops[tube] = b.bottoms[tube] + uint16(height)
		if height == 0 {
			continue
		}
		// Its units need no other place, and the room above them takes more.
		top, c := b.top(tube)
		c.slack += top.room
		below := b.tubeful
		for _, r := range b.runs[b.bottoms[tube] : b.tops[tube]+1] {
			b.colours[r.colour].slack += below - r.room
			below = r.room
		}
		b.key[top.word] += uint64(height) * top.one
		b.empties, b.left = b.empties-1, b.left+int(height)
	}
	for i := range b.colours {
		for c := &b.colours[i]; c.slack < 0; {
			b.open(c)
		}
	}
}

// trace makes the moves that lead to an outline again, and returns their lifts.
func (b *beam) trace(node beamChild, start bool) (lifts []int) {
	if start {
		b.begin()
	} else {
		lifts = b.trace(*b.nodes.At(node.parent), node.parent == 0)
		b.move(node.beamMove)
	}
	for _, lift := range b.lifts {
		lifts = append(lifts, lift.tube)
	}
	return lifts
}
