package water

import "slices"

// speller turns the lifts of an outline into pours. A run that has room enough in the
// tubes of its colour can be poured into them one by one, however that room is spread.
type speller struct {
	*catalogue
	board []kindID
	pours []Pour
}

// spell returns the pours that make a solution's lifts, and then gather each colour.
func (c *catalogue) spell(lifts []int) []Pour {
	s := speller{catalogue: c, board: slices.Clone(c.start), pours: []Pour{}}
	for _, tube := range lifts {
		if s.lack(tube) > 0 && !slices.Contains(s.board, 0) {
			s.freeTube()
		}
		s.clear(tube)
	}
	for s.freeTube() {
	}
	return s.pours
}

// lack is how many units of a tube's top run the others that show it have no room for.
func (s *speller) lack(from int) int {
	source := &s.kinds[s.board[from]]
	lack := int(source.run)
	for to, id := range s.board {
		if k := &s.kinds[id]; to != from && k.takes == source.gives {
			lack -= int(k.room)
		}
	}
	return lack
}

// freeTube empties the lowest pure tube that its colour can do without, if there is one.
func (s *speller) freeTube() bool {
	best, lowest := -1, uint8(MaxCapacity+1)
	for tube, id := range s.board {
		if k := &s.kinds[id]; id != 0 && k.breaks == 0 && k.height < lowest && s.lack(tube) <= 0 {
			best, lowest = tube, k.height
		}
	}
	if best >= 0 {
		s.clear(best)
	}
	return best >= 0
}

// clear pours away a tube's top run.
func (s *speller) clear(from int) {
	for under := s.kinds[s.board[from]].under; s.board[from] != under; {
		to := slices.Index(s.board, 0)
		if s.lack(from) <= 0 {
			to = s.target(from)
		}
		s.board[from], s.board[to] = s.pour(s.board[from], s.board[to], MaxCapacity)
		s.pours = append(s.pours, Pour{from, to})
	}
}

// target picks a tube that shows the same colour: one that takes the whole run, a pure
// one if possible, and the snuggest; or else the one that takes most.
func (s *speller) target(from int) (best int) {
	source, most := &s.kinds[s.board[from]], 0
	for to, id := range s.board {
		k := &s.kinds[id]
		merit := int(k.room)
		if k.room >= source.run {
			merit = (4-int(min(k.breaks, 1)))*MaxCapacity - merit
		}
		if to != from && k.takes == source.gives && merit > most {
			best, most = to, merit
		}
	}
	return best
}
