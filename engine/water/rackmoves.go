package water

// mover generates the successors of racks. Two prunings, and the order of shifts, leave few
// of them, and keep a shortest solution among those.
//
// Balls move only to clear a whole top run or a pure tube, and a pure tube only when no
// tube is empty. Take any solution, and leave each ball where it is until the run that it
// lies in is cleared. Then send it to where it would have been by now; if a ball that has
// put off its own move is in the way, the two change roles. No ball moves more often.
//
// Balls go home as soon as they can. If a colour is never again without a pure tube, its
// home may as well be its last tube, unless a longer base is still buried. Then each of
// its balls must go there some time, and to go at once only uncovers more. Solutions in
// which it does give up its pure tubes, to lend their room, are searched apart: the colour
// is doomed, is left to move freely, and pays for it in the bound at once.
type mover struct {
	*racks
	emit func(*rack)
	// log holds the moves from the parent, if logging is set.
	log     []rackMove
	logging bool
	// scratch holds the racks in the making, of which used are in use.
	scratch []*rack
	used    int
}

// fork copies a rack. The copy is good until a matching release.
func (m *mover) fork(s *rack) *rack {
	if m.used == len(m.scratch) {
		m.scratch = append(m.scratch, new(rack))
	}
	child := m.scratch[m.used]
	*child = *s
	m.used++
	return child
}

func (m *mover) release() { m.used-- }

// begin emits the racks that the start leads to before any choice of a move.
func (m *mover) begin() {
	s := m.start
	for colour := range m.colours {
		m.rehome(&s, Colour(colour))
	}
	m.sendHome(&s, s.live)
}

// expand emits each successor, with the waste of the step added.
func (m *mover) expand(s *rack) {
	// A colour can move if it has somewhere to go: a home, an empty tube or its like.
	var once, twice, roomy uint64
	contents := m.contents
	for _, id := range s.tubes[:len(m.tubes)] {
		k := &contents[id]
		once, twice, roomy = once|k.shows, twice|once&k.shows, roomy|k.takes
	}
	// A doomed one may not go home from the only tube that shows it, but may leave for it.
	colours := twice&roomy | once&s.homed&(^s.doomed|twice|roomy)
	if s.blanks > 0 {
		colours = once
	}
	last := s.last
	for ; colours != 0; colours &= colours - 1 {
		colour := Colour(lowest(colours))
		tubes, room := m.showing(s, colour)
		s.last = stir{1 << colour, topRank}
		m.moveColour(s, colour, tubes, room, last)
	}
}

// moveColour tries each move of a colour, given the tubes that show it and their room.
func (m *mover) moveColour(s *rack, colour Colour, tubes uint64, room int, last stir) {
	home, hosts, alone := s.home[colour], tubes&s.roomy, tubes&(tubes-1) == 0
	for first := lowest(tubes); tubes != 0; tubes &= tubes - 1 {
		t := lowest(tubes)
		k := m.content(s, t)
		if home == 0 && s.blanks > 0 {
			// Unless it is doomed, a new home takes every run, whichever opened it.
			m.open(s, t, hosts&^(1<<t), room-int(k.room), t != first && m.colours[colour].base <= 1)
		}
		if alone && s.doomed>>colour&1 == 1 {
			continue // it could only go home, which landed would refuse
		}
		if (home > 0 || room >= int(k.room+k.run)) && (!k.pure || s.blanks == 0) {
			under := &m.contents[k.under]
			shifts := s.shifts(k, under)
			if shifts && last.precludes(k, under) {
				continue
			}
			child := m.fork(s)
			if shifts {
				child.last.rank = colour
			}
			m.share(child, m.lift(child, t), hosts&^(1<<t), home > 0)
			m.release()
		}
	}
	if s.blanks == 0 && home > 0 && room >= int(home) {
		child := m.fork(s)
		child.waste += int(home) + m.spared(s, colour)
		child.blanks++
		m.setHome(child, colour, 0)
		m.share(child, handful{rackMove{from: place{n: home}, colour: colour, balls: home}, -1}, hosts, false)
		m.release()
	}
}

// handful is balls that have left a tube, or a home if that is -1, and not yet landed.
// The waste lacks their colour's part until they have.
type handful struct {
	rackMove
	tube int
}

// lift takes the top run off a tube.
func (m *mover) lift(s *rack, t int) handful {
	k := m.content(s, t)
	h := handful{rackMove{from: m.placeOf(s, t), colour: k.top, balls: k.run}, t}
	s.waste += int(k.run) + m.spared(s, k.top)
	m.uncover(s, t)
	return h
}

// uncover removes a tube's top run, and deals with a bottom run that this bares.
func (m *mover) uncover(s *rack, t int) {
	k := m.content(s, t)
	under := &m.contents[k.under]
	s.last.colours |= under.shows
	switch {
	case k.pure:
		s.blanks++
		m.setTube(s, t, k.under)
	case under.pure:
		s.waste += m.spared(s, under.top)
		m.setTube(s, t, k.under)
		m.rehome(s, under.top)
		s.waste -= m.spared(s, under.top)
	default:
		m.setTube(s, t, k.under)
	}
}

// rehome makes a colour's largest pure tube its home.
func (m *mover) rehome(s *rack, colour Colour) {
	for t := range members(m.colours[colour].bottoms & s.pure) {
		k, home := m.content(s, t), s.home[colour]
		if k.run > home {
			m.setHome(s, colour, k.run)
			m.setTube(s, t, m.tubes[t].nothing+uint16(home))
		}
	}
}

// open lifts a run into an empty tube. If only a part goes there, and the rest onto
// mixed tubes that have room, that can pay only if the new home is doomed.
func (m *mover) open(s *rack, t int, hosts uint64, room int, doomed bool) {
	k := m.content(s, t)
	for rest := range uint8(min(int(k.run), room+1)) {
		child := m.fork(s)
		h := m.lift(child, t)
		child.blanks--
		m.setHome(child, k.top, k.run-rest)
		if rest > 0 || doomed {
			m.toggleDoom(child, k.top)
		}
		m.share(child, m.drop(child, h, place{}, k.run-rest), hosts, false)
		m.release()
	}
}

// drop logs that some balls of a handful land, and returns the rest.
func (m *mover) drop(s *rack, h handful, to place, balls uint8) handful {
	m.note(s, rackMove{h.from, to, h.colour, balls})
	h.balls -= balls
	if !h.from.mixed {
		h.from.n -= balls
	}
	return h
}

// share lands a handful in every possible way, on tubes that show its colour and perhaps
// at home. It uses up s.
func (m *mover) share(s *rack, h handful, hosts uint64, home bool) {
	for ; h.balls > 0 && hosts != 0; hosts &= hosts - 1 {
		t, others := lowest(hosts), hosts&(hosts-1)
		most := min(h.balls, m.content(s, t).room)
		if others == 0 && !home {
			h = m.put(s, h, t, most)
			break
		}
		for n := most; n > 0; n-- {
			child := m.fork(s)
			m.share(child, m.put(child, h, t, n), others, home)
			m.release()
		}
	}
	if home && h.balls > 0 {
		balls := s.home[h.colour]
		m.setHome(s, h.colour, balls+h.balls)
		h = m.drop(s, h, place{n: balls}, h.balls)
	}
	if h.balls == 0 {
		m.landed(s, h)
	}
}

// put lands some balls of a handful on a tube, and returns the rest.
func (m *mover) put(s *rack, h handful, t int, balls uint8) handful {
	h = m.drop(s, h, m.placeOf(s, t), balls)
	m.setTube(s, t, s.tubes[t]+uint16(balls))
	return h
}

// landed ends the move of a handful.
func (m *mover) landed(s *rack, h handful) {
	m.rehome(s, h.colour)
	var shown uint64
	if s.home[h.colour] > 0 {
		shown, _ = m.showing(s, h.colour)
	}
	if s.doomed>>h.colour&1 == 1 {
		switch {
		case s.home[h.colour] == 0:
			m.toggleDoom(s, h.colour)
		case shown == 0:
			return // all that was held back is home after all, as it would be with no doom
		case !m.canLeave(s, h.colour):
			return
		}
	}
	s.waste -= m.spared(s, h.colour)
	var changed uint64
	if m.settled(s, h.colour) {
		changed = shown
	}
	if h.tube >= 0 {
		changed |= m.touched(s, h.tube)
	}
	m.sendHome(s, changed)
}

// touched is the tubes that may have balls to send home after one has lost a run.
func (m *mover) touched(s *rack, t int) uint64 {
	if k := m.content(s, t); s.live>>t&1 == 1 && !k.pure {
		return 1 << t
	}
	return m.colours[m.contents[m.tubes[t].nothing+1].top].tubes
}

// canLeave reports whether mixed tubes may ever have room for the balls at home.
func (m *mover) canLeave(s *rack, colour Colour) bool {
	lack, rooms := int(s.home[colour%maxRack]), m.rooms[int(colour)*len(m.contents):]
	for _, t := range m.colours[colour].list {
		lack -= int(rooms[s.tubes[t%maxRack]])
	}
	return lack <= 0
}

// settled reports whether a colour's balls are to go home at once.
func (m *mover) settled(s *rack, colour Colour) bool {
	if (s.homed&^s.doomed)>>colour&1 == 0 {
		return false
	}
	if c, home := &m.colours[colour], s.home[colour%maxRack]; home < c.base {
		for t := range members(c.bottoms & s.live) {
			if m.content(s, t).base > home {
				return false
			}
		}
	}
	return true
}

// sendHome makes the moves home from some tubes, and all that follow from those, and emits
// the result. They waste nothing. Before each, it also tries dooming the colour instead.
func (m *mover) sendHome(s *rack, tubes uint64) {
	for tubes&s.live != 0 {
		t := lowest(tubes & s.live)
		tubes &^= 1 << t
		k := m.content(s, t)
		if !m.settled(s, k.top) {
			continue
		}
		s.last.colours |= k.shows
		if m.canLeave(s, k.top) {
			child := m.fork(s)
			m.toggleDoom(child, k.top)
			child.waste += int(s.home[k.top%maxRack]) - m.spared(child, k.top) // no base saved more than the home
			m.sendHome(child, tubes)
			m.release()
		}
		home := s.home[k.top%maxRack]
		m.note(s, rackMove{m.placeOf(s, t), place{n: home}, k.top, k.run})
		m.setHome(s, k.top, home+k.run)
		m.uncover(s, t)
		tubes |= m.touched(s, t)
	}
	m.emit(s)
}
