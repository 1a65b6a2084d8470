package mystery

import (
	"math"

	"puzzlescope/engine/internal/packed"
)

// A sign is something to count, in hundredths, of a lift and of the silhouette after all the
// lifts that then need no empty tube.
const (
	signReady          = iota // the lift needs no empty tube
	signLooks                 // it uncovers a unit
	signUnseenBelow           // unseen units in its tube
	signLifts                 // lifts that follow it
	signEmpty                 // empty tubes
	signAnyEmpty              // there is one
	signUncovered             // units uncovered
	signAnyUncovered          // there is one
	signDeep                  // the same units, each divided by its height
	signBottoms               // those of them at the bottom
	signDeadEnd               // nothing is uncovered, and no tube is empty
	signFits                  // the chance that an unseen unit has room on its like
	signHomed                 // the chance that its colour has a pure tube
	signAwaited               // the chance that it is like the top of a mixed tube
	signMatches               // the chance that it fits or is awaited
	signBottomsFit            // uncovered bottoms that can be expected to fit
	signUncoveredAwait        // uncovered units that can be expected to be awaited
	signRoom                  // room that unseen units can use
	signSunk                  // the squares of how far the mixed tubes have sunk, in tubefuls
	signNextFits              // top runs that lie on a seen unit that fits
	signBuriedHomed           // seen units whose colour has a pure tube, each divided by its depth
	signs
)

// points are what each sign is worth. TestFitPoints, given -fit 50000, improves them.
var points = [signs]int{
	721, 307, -152, 321, 1106, 770, 340, 292, 520, -184, -726,
	440, -1139, 1812, 910, 711, 400, -166, -414, 190, -199,
}

// mostPromising picks the tube whose lift has the most points.
func (p *playout) mostPromising(tubes []int) (best int) {
	most := math.MinInt
	for _, tube := range tubes {
		promise := 0
		for sign, n := range p.signsOf(tube) {
			promise += points[sign] * n
		}
		if promise > most {
			best, most = tube, promise
		}
	}
	return best
}

// one is what a sign counts for each time that it holds.
const one = 100

// signsOf counts the signs of a lift.
func (p *playout) signsOf(first int) (n [signs]int) {
	o := p.ahead.copyOf(&p.silhouette)
	if o.lack(o.tubes[first]) <= 0 {
		n[signReady] = one
	}
	for _, c := range p.known[first][:o.tubes[first].under] {
		if c == unseen {
			n[signUnseenBelow] += one
		}
	}
	o.lift(first, p.known)
	if o.tubes[first].top == unseen {
		n[signLooks] = one
	}
	n[signLifts] = one * p.followUp()
	var awaited [math.MaxUint8 + 1]bool // by colour
	p.countTubes(&n, &awaited)
	p.countChances(&n, &awaited)
	size := int(o.tubes[first].capacity)
	n[signEmpty], n[signSunk] = one*o.spare/size, n[signSunk]/(size*size)
	n[signAnyEmpty], n[signAnyUncovered] = one*min(1, o.spare), min(one, n[signUncovered])
	n[signDeadEnd] = one - max(n[signAnyEmpty], n[signAnyUncovered])
	n[signBottomsFit] = n[signBottoms] * n[signFits] / one
	n[signUncoveredAwait] = n[signUncovered] * n[signAwaited] / one
	return n
}

// countTubes counts the signs of the mixed tubes in the scratch silhouette, and marks their top colours.
func (p *playout) countTubes(n *[signs]int, awaited *[math.MaxUint8 + 1]bool) {
	o := &p.ahead
	for i, t := range o.tubes {
		if t.under == 0 {
			continue
		}
		n[signSunk] += one * t.weight() * t.weight()
		if t.top == unseen {
			n[signUncovered] += one
			n[signDeep] += one / int(t.under)
			if t.under == 1 {
				n[signBottoms] += one
			}
			continue
		}
		awaited[t.top] = true
		for depth := int8(1); depth <= t.under && p.known[i][t.under-depth] != unseen; depth++ {
			c := o.colours[p.known[i][t.under-depth]]
			if depth == 1 && c.slack > 0 {
				n[signNextFits] += one
			}
			if c.pure > 0 {
				n[signBuriedHomed] += one / int(depth)
			}
		}
	}
}

// countChances counts the signs that come from the colour counts.
func (p *playout) countChances(n *[signs]int, awaited *[math.MaxUint8 + 1]bool) {
	var fits, homed, waits, matches, room int
	for i, c := range p.ahead.colours {
		lacking, roomy, shown := p.lacking[i], min(int(c.slack), 1), packed.OneIf(awaited[uint8(i)])
		fits += lacking * roomy
		homed += lacking * min(int(c.pure), 1)
		waits += lacking * int(shown)
		matches += lacking * (roomy | int(shown))
		room += min(int(c.slack), lacking)
	}
	hidden := max(1, p.hidden)
	n[signFits], n[signHomed] = one*fits/hidden, one*homed/hidden
	n[signAwaited], n[signMatches], n[signRoom] = one*waits/hidden, one*matches/hidden, one*room
}
