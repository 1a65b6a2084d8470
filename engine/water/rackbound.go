package water

import "math/bits"

// bound is a number of moves that a rack needs at least. It is 0 only if the rack is solved.
func (r *racks) bound(s *rack) (moves int) {
	for colour := range r.colours {
		moves += r.colours[colour].units - r.spared(s, Colour(colour))
	}
	return moves
}

// spared is how many moves a colour's part of the bound is below one for each ball.
// The bound is that of looseUnits, except that a doomed colour gives up a pure tall tube.
// If that is its last with room, the balls move twice more, unless a short tube can keep them.
func (r *racks) spared(s *rack, colour Colour) int {
	c := &r.colours[colour]
	sealed, doomed := s.sealed(c), s.doomed>>(colour%maxRack)&1 == 1
	if c.need-sealed > 1 {
		return sealed*int(r.capacity) + r.sparedInSeveral(s, colour, c.need-sealed, doomed)
	}
	bottoms, saved := (c.bottoms|c.ends)&s.live, s.home[colour%maxRack]
	var twice uint8
	if doomed {
		twice, saved = saved, 0
		for t := range members(c.bottoms & s.pure) {
			twice += r.content(s, t).run
		}
		bottoms &^= c.bottoms & s.pure
		if c.ends != 0 {
			twice = 0
		}
	}
	for ; bottoms != 0; bottoms &= bottoms - 1 {
		if k := r.content(s, lowest(bottoms)); k.bottom == colour {
			saved = max(saved, k.saved)
		}
	}
	return sealed*int(r.capacity) + int(saved) - int(twice)
}

// sparedInSeveral adds up the longest bottom runs that a colour can keep in so many tubes.
func (r *racks) sparedInSeveral(s *rack, colour Colour, tubes int, doomed bool) (spared int) {
	c := &r.colours[colour]
	var pure, others [MaxCapacity + 1]uint8 // how many runs there are of each length
	pure[s.home[colour%maxRack]]++
	for t := range members((c.bottoms | c.ends) & s.live) {
		switch k := r.content(s, t); {
		case k.bottom != colour:
		case k.pure && r.short>>t&1 == 0:
			pure[k.base]++
		default:
			others[k.base]++
		}
	}
	keep := tubes
	if doomed {
		keep--
	}
	for run := int(r.capacity); run > 0; run-- {
		kept := min(int(pure[run]), keep)
		n := min(kept+int(others[run]), tubes)
		spared, keep, tubes = spared+n*run, keep-kept, tubes-n
	}
	return spared
}

// mayFinish reports false if a rack cannot be solved with so much more waste. Some tube
// must be the first to be dug down to its bottom run. Until then only the empty tubes, and
// those that doomed colours give up, can become homes; to doom another is waste itself. So
// each homeless colour in that tube wastes a move: a ball waits on a mixed or a short tube, or
// else takes one of those homes, which is free only if the colour has no base to lose.
func (r *racks) mayFinish(s *rack, waste int) bool {
	if waste < 0 || s.runs == 0 || r.endsShort {
		return waste >= 0
	}
	if waste >= int(r.capacity)-1 {
		return true
	}
	homeless, spare := ^s.homed|s.doomed, s.blanks+bits.OnesCount64(s.doomed)
	candidates := s.live &^ (s.pure & r.short)
	for _, tubes := range [...]uint64{candidates & s.roomy, candidates &^ s.roomy} { // the likelier first
		for ; tubes != 0; tubes &= tubes - 1 {
			waiting := r.content(s, lowest(tubes)).above & homeless
			lack := bits.OnesCount64(waiting) - waste
			if lack <= 0 || lack <= spare && lack <= r.baseless(s, waiting) {
				return true
			}
		}
	}
	return false
}

// baseless counts the colours in a set that have fewer bottom runs worth keeping than tubes to fill.
func (r *racks) baseless(s *rack, colours uint64) (n int) {
	for colour := range members(colours) {
		c := &r.colours[colour]
		unfilled := c.need - s.sealed(c)
		for t := range members(c.bottoms & s.live) {
			unfilled -= int(nonzero(r.content(s, t).saved))
		}
		if unfilled > 0 {
			n++
		}
	}
	return n
}
