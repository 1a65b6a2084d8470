package tiles

import "math"

// Effort is counted in the nodes that a proof generates, some 50 million a second on one
// core, so that only a time limit makes the answer depend on the machine.
const (
	// easy is how far a proof goes before there must be a good solution in hand.
	easy = 1e6
	// beamNode is the effort of a node of a beam.
	beamNode = 2
	// fairTry and fairProof are the efforts that beams and rounds get before the solver gives up.
	fairTry, fairProof = 4e7, 5e6
	// scoutTables is the part of their own effort that beams may spend on tables.
	scoutTables = 0.5
	// tableGain is about how many times smaller a round gets when the patterns gain a tile.
	tableGain = 4
	// reuse is how many times cheaper small tables count, since the next board finds them cached.
	reuse = 24
	// nearShare and distantShare are the beams' effort for each unit of the proof's.
	nearShare, distantShare = 0.1, 6
)

// reach is the most effort that a proof is begun for, unless the run persists.
func reach(cells int) float64 {
	switch {
	case cells <= 16:
		return math.Inf(1)
	case cells <= 20:
		return 1e10
	}
	return 3e8
}

// work does the next piece of work, and reports false if the search should stop.
func (s *solver) work() bool {
	distant := s.distant()
	size, effort, charge := s.nextProof(distant)
	width, first := s.nextWidth(), s.best == nil && s.proved+effort > easy
	switch {
	case first && width == 0:
		s.best = peel(s.puzzle)
	case first, width > 0 && s.scouted+s.beamEffort(width) <= s.allowance(distant, charge):
		return s.scout(width)
	case distant && !s.Persist && s.proved > fairProof:
		return false
	case size > s.size:
		s.proved += charge
		return s.loadTables(size)
	default:
		s.prove()
	}
	return true
}

// overtime reports whether a run has gone past where it would have given up on a distant
// proof. Until then persisting changes nothing, so more time never gives a worse answer.
func (s *solver) overtime() bool { return s.Persist && s.proved > fairProof }

// allowance is the effort that beams may have had in all, before the proof does some more work.
func (s *solver) allowance(distant bool, charge float64) float64 {
	switch proof := s.proved + charge; {
	case distant && s.overtime():
		return max(fairTry, distantShare*proof)
	case distant:
		return fairTry
	case 4*len(s.best) > 5*s.LowerBound: // a quarter above the bound, so it may well be poor
		return max(easy, nearShare*proof)
	case proof > easy:
		return nearShare * proof
	}
	return 0
}

// nextProof returns the size of patterns that the proof should go on with, the effort of its
// next piece of work, and what that counts as. Tables are built when a round costs as much
// as they do, or as soon as it is plain that they will pay.
func (s *solver) nextProof(distant bool) (size int, effort, charge float64) {
	// Smaller patterns than these gain too little, unless they hold half of the board.
	size = max(s.size+1, min(4, len(s.puzzle.Tiles)/2))
	cost := price(s.puzzle, size)
	charge = cost.effort
	switch {
	case cost.small() && cost.effort <= s.scouted*scoutTables:
		charge = 0 // the beams have built them
	case cost.small() && !distant:
		charge /= reuse
	}
	// The best solution may be far too long, so it is trusted for two rounds only.
	pays := charge < s.next || !distant && 2*charge < s.ahead(min(2, s.rounds(len(s.best))))
	if pays && cost.fits(s.tableBytes()) {
		return size, cost.effort, charge
	}
	return s.size, s.next, s.next
}

func (s *solver) tableBytes() int64 { return s.MaxMemory / 4 * 3 }

// rounds counts those after this one that a proof needs, if a shortest solution has some length.
func (s *solver) rounds(length int) int { return max(0, (min(length-2, s.MaxDepth)-s.LowerBound)/2) }

// ahead guesses the effort of a later round with these tables.
func (s *solver) ahead(rounds int) float64 { return s.next * math.Pow(s.growth, float64(rounds)) }

// distant reports whether the proof looks out of reach, even with luck and larger tables.
func (s *solver) distant() bool {
	if s.best == nil {
		return false
	}
	const luck = 32 // the best solution may be too long by one part in so many
	left := s.ahead(s.rounds(len(s.best) - len(s.best)/luck))
	least := left
	for size := s.size + 1; price(s.puzzle, size).fits(s.tableBytes()); size++ {
		left /= tableGain
		least = min(least, price(s.puzzle, size).effort+left)
	}
	return s.proved+least > reach(len(s.puzzle.Tiles))
}

// length is that of the best solution, or a guess at what beams will find.
func (s *solver) length() int {
	if s.best == nil {
		return 2 * s.LowerBound
	}
	return len(s.best)
}

// beamEffort is about what a scout of each style takes in all. A node has two children.
func (s *solver) beamEffort(width int) float64 {
	return 2 * beamNode * float64(len(styles)) * float64(width) * float64(s.length())
}

// beamBytes is about what they hold. The tables for the last part of a large board are extra.
func (s *solver) beamBytes(width int) int64 {
	const longestLine, candidates = 1200, 640 // in moves, and in bytes a node
	cells := int64(len(s.puzzle.Tiles))
	trail, rows, marks := 4*int64(min(s.length(), longestLine)), 4*cells, 16*cells*cells
	return int64(len(styles)) * (int64(width)*(trail+rows+candidates) + marks)
}

// nextWidth returns the width of the next beams, or 0 for none. In overtime, beams that
// cannot grow are repeated with other weights.
func (s *solver) nextWidth() int {
	const widest = 1 << 22
	fits := func(width int) bool {
		return width <= widest && s.beamBytes(width) <= (s.MaxMemory-s.held)/2 && width < s.MaxStates/s.length()
	}
	switch wider := max(narrowest, 3*s.width); {
	case fits(wider):
		return wider
	case s.overtime() && fits(s.width):
		return s.width
	}
	return 0
}

// affordable returns the largest size of small tables for a board, within some effort and bytes.
func affordable(p *Puzzle, effort float64, bytes int64) int {
	for size := 1; ; size++ {
		if cost := price(p, size+1); !cost.fits(bytes) || !cost.small() || cost.effort > effort {
			return size
		}
	}
}
