package tiles

import "math"

// Effort is counted in the nodes that a proof generates, some 50 million a second on one
// core, so that only a time limit makes the answer depend on the machine.
const (
	// easy is how far a proof goes before there must be a good solution in hand.
	easy = 1e6
	// beamNode is the effort of a node of a beam.
	beamNode = 2
	// fairTry is the effort that beams get before the solver gives up.
	fairTry = 6e7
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
	// Beams get their share of the effort before the proof gets its own.
	allowed := nearShare * (s.proved + charge)
	switch {
	case distant && s.Persist:
		allowed = max(fairTry, distantShare*(s.proved+charge))
	case distant:
		allowed = fairTry
	}
	width := s.nextWidth()
	switch due := s.best == nil && s.proved+effort > easy || s.proved+charge > easy && s.scouted+s.beamEffort(width) <= allowed; {
	case width > 0 && due:
		return s.scout(width)
	case due && s.best == nil:
		s.best = peel(s.puzzle)
	case distant && !s.Persist && s.proved > easy:
		return false
	case size > s.size:
		s.proved += charge
		return s.loadTables(size)
	default:
		s.prove()
	}
	return true
}

// nextProof returns the size of patterns that the proof should go on with, the effort of its
// next piece of work, and what that counts as. Tables are built when a round costs as much
// as they do, or as soon as it is plain that they will pay.
func (s *solver) nextProof(distant bool) (size int, effort, charge float64) {
	// Smaller patterns than these gain too little, unless they hold half of the board.
	size = max(s.size+1, min(4, len(s.puzzle.Tiles)/2))
	cost := price(s.puzzle, size)
	charge = cost.effort
	if cost.small() && !distant {
		charge /= reuse
	}
	if cost.fits(s.tableBytes()) && (charge < s.next || !distant && charge < s.remaining(0)/2) {
		return size, cost.effort, charge
	}
	return s.size, s.next, s.next
}

func (s *solver) tableBytes() int64 { return s.MaxMemory / 4 * 3 }

// remaining guesses the effort of the proof's last round with these tables, if the shortest
// solution is some moves shorter than the best.
func (s *solver) remaining(shorter int) float64 {
	rounds := max(0, (min(len(s.best)-shorter-2, s.MaxDepth)-s.LowerBound)/2)
	return s.next * math.Pow(s.growth, float64(rounds))
}

// distant reports whether the proof looks out of reach, even with luck and larger tables.
func (s *solver) distant() bool {
	if s.best == nil {
		return false
	}
	left := s.remaining(len(s.best) / 32)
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
	cells := int64(len(s.puzzle.Tiles))
	return int64(len(styles)) * (int64(width)*(4*int64(min(s.length(), 1200))+4*cells+640) + 16*cells*cells)
}

// nextWidth returns the width of the next beams, or 0 if they would not fit.
func (s *solver) nextWidth() int {
	const narrowest, widest = 16, 1 << 22
	width := max(narrowest, 3*s.width)
	if width > widest || s.beamBytes(width) > (s.MaxMemory-s.held)/2 || width >= s.MaxStates/s.length() {
		return 0
	}
	return width
}

// affordable returns the largest size of small tables for a board, within some effort and bytes.
func affordable(p *Puzzle, effort float64, bytes int64) int {
	for size := 1; ; size++ {
		if cost := price(p, size+1); !cost.fits(bytes) || !cost.small() || cost.effort > effort {
			return size
		}
	}
}
