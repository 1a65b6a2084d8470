package water

import (
	"slices"

	"puzzlescope/engine/internal/packed"
)

// rackMove takes balls of a colour from one place to another.
type rackMove struct {
	from, to place
	colour   Colour
	balls    uint8
}

// place is a mixed or short tube by its number, or else any tall tube with so many balls of the colour.
type place struct {
	fixed bool
	n     uint8
}

func (m *mover) placeOf(s *rack, t int) place {
	if k := m.content(s, t); k.pure && m.short>>t&1 == 0 {
		return place{n: k.run}
	}
	return place{true, uint8(t)}
}

func (m *mover) note(s *rack, move rackMove) {
	if m.logging {
		m.log = append(m.log[:s.logged], move)
		s.logged++
	}
}

// retrace finds the cheapest moves that lead from the start through some racks.
func (r *racks) retrace(p *Position, keys []packed.Key) []Pour {
	var log []rackMove
	m, s := mover{racks: r, logging: true}, r.start
	for i, key := range keys {
		var best *rack
		var moves []rackMove
		m.emit = func(child *rack) {
			if slices.Equal(child.key[:r.words], key) && (best == nil || child.waste < best.waste) {
				best, moves = new(*child), slices.Clone(m.log[:child.logged])
			}
		}
		if i == 0 {
			m.begin()
		} else {
			m.expand(&s)
		}
		log, s = append(log, moves...), *best
		s.logged, s.last = 0, stir{}
	}
	return r.spell(p, log)
}

// spell turns a log into pours.
func (r *racks) spell(p *Position, log []rackMove) (pours []Pour) {
	tubes := make([][]Colour, len(p.tubes))
	for t := range tubes {
		tubes[t] = p.Tube(t)
	}
	for _, move := range log {
		find := func(at place, not int) int {
			for t, tube := range tubes {
				pure := len(tube) == int(at.n) && TopRun(tube) == len(tube) && (at.n == 0 || tube[0] == move.colour)
				if at.fixed && t == int(at.n) || !at.fixed && pure && t != not && r.short>>t&1 == 0 {
					return t
				}
			}
			panic("water: a rack has a tube that its position lacks")
		}
		from := find(move.from, -1)
		to := find(move.to, from)
		for range move.balls {
			tubes[from], tubes[to] = tubes[from][:len(tubes[from])-1], append(tubes[to], move.colour)
			pours = append(pours, Pour{from, to})
		}
	}
	return pours
}
