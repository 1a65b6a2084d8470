package water

// mover generates the successors of racks. Three prunings, and the order of shifts, leave few
// of them, and keep a shortest solution among those.
//
// Balls move only to clear a whole top run or a pure tube, and a pure tube only when none of
// its capacity is empty or nothing is mixed. Take any solution, and leave each ball where it is
// until the run that it lies in is cleared. Then send it to where it would have been by now; if a
// ball that has put off its own move is in the way, the two change roles. No ball moves more often.
//
// Of a colour's pure tall tubes, the fullest is filled first and the lowest is cleared first.
// They are alike but for their balls, so this too only changes roles.
//
// Balls go home as soon as they can. If a colour is housed from now on, its pure tubes
// may as well be its last, unless a longer base is still buried. Then each of
// its balls must go there some time, and to go at once only uncovers more. Solutions in
// which it does give up a tube, to lend its room, are searched apart: the colour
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
	forks   int
}

// overwhelmed reports that moves were left out, because there were too many ways to share out a run.
func (m *mover) overwhelmed() bool { return m.forks > 1<<17 && !m.logging }

// fork copies a rack. The copy is good until a matching release.
func (m *mover) fork(s *rack) *rack {
	if m.used == len(m.scratch) {
		m.scratch = append(m.scratch, new(rack))
	}
	child := m.scratch[m.used]
	*child = *s
	m.used, m.forks = m.used+1, m.forks+1
	return child
}

func (m *mover) release() { m.used-- }

// begin emits the racks that the start leads to before any choice of a move.
func (m *mover) begin() {
	s := m.start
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
	colours := twice&roomy | once&s.homed&(^s.doomed|twice|roomy|m.several)
	switch {
	case m.short&^s.live != 0:
		colours = once | s.homed | m.several
	case s.blanks > 0:
		colours = once
	}
	last := s.last
	for ; colours != 0; colours &= colours - 1 {
		colour := Colour(lowest(colours))
		s.last = stir{1 << colour, topRank}
		m.moveColour(s, colour, last)
	}
}

// handful is balls that have left a tube, or a home if that is -1, and not yet landed.
// The waste lacks their colour's part until they have.
type handful struct {
	rackMove
	tube int
	// homeward is how many may go into pure tall tubes, an empty one included.
	homeward int
	// lagging says that they leave others behind that a new home would take at once.
	lagging bool
	// shift says that the move is one unless it opens a tube, and precluded that it then is left out.
	shift, precluded, opened bool
}

// moveColour tries each move of a colour.
func (m *mover) moveColour(s *rack, colour Colour, last stir) {
	c, empty := &m.colours[colour], m.short&^s.live
	tubes, room := m.showing(s, colour)
	tall := c.bottoms & s.pure
	hosts := tubes&s.roomy&^tall | empty
	for t := range members(empty) {
		room += int(m.content(s, t).room)
	}
	home, homeward := s.home[colour%maxRack], 0
	if home > 0 {
		homeward = int(m.capacity - home)
		for t := range members(tall) {
			k := m.content(s, t)
			room, homeward = room-int(k.room), homeward+int(k.room)
		}
	}
	if (s.blanks == 0 || s.runs == 0) && (tall != 0 || room >= int(home) && (home > 0 || c.need > 1)) {
		m.giveUp(s, colour, hosts, room, homeward)
	}
	if s.blanks > 0 {
		homeward += int(m.capacity)
	}
	lagging := false
	for rest := tubes &^ tall; rest != 0; rest &= rest - 1 {
		t := lowest(rest)
		k := m.content(s, t)
		if k.pure && m.tubes[t].twins&empty != 0 && s.runs > 0 || room-int(k.room)+homeward < int(k.run) {
			continue
		}
		if tubes == 1<<t && empty == 0 && s.doomed>>colour&1 == 1 {
			return // it could only go home, which landed would refuse
		}
		under := &m.contents[k.under]
		shift := m.shifts(s, k, under)
		precluded := shift && last.precludes(k, under)
		if !precluded || s.blanks > 0 || empty != 0 {
			child := m.fork(s)
			h := m.lift(child, t)
			h.homeward, h.lagging, h.shift, h.precluded = homeward, lagging, shift, precluded
			m.share(child, h, hosts&^(1<<t))
			m.release()
		}
		lagging = c.base <= 1 // a new home then takes every run, whichever opens it
	}
}

// giveUp clears a colour's lowest pure tall tube, given the room on its hosts and at home.
func (m *mover) giveUp(s *rack, colour Colour, hosts uint64, room, homeward int) {
	c, balls := &m.colours[colour], s.home[colour%maxRack]
	if t := m.lowestPure(s, colour); t >= 0 {
		child := m.fork(s)
		h := m.lift(child, t)
		h.homeward = homeward - int(m.content(s, t).room)
		m.share(child, h, hosts)
		m.release()
		return
	}
	unseal := balls == 0 && s.sealed(c) > 0
	if unseal {
		balls = m.capacity
	}
	if balls == 0 || int(balls) > room {
		return
	}
	child := m.fork(s)
	child.waste += int(balls) + m.spared(s, colour)
	child.blanks++
	m.setHome(child, colour, 0)
	if unseal {
		child.key[c.seals.word] -= c.seals.one
	}
	m.share(child, handful{rackMove: rackMove{from: place{n: balls}, colour: colour, balls: balls}, tube: -1}, hosts)
	m.release()
}

// lift takes the top run off a tube.
func (m *mover) lift(s *rack, t int) handful {
	k := m.content(s, t)
	h := handful{rackMove: rackMove{from: m.placeOf(s, t), colour: k.top, balls: k.run}, tube: t}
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
		s.blanks += int(^m.short >> t & 1)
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

// share lands a handful in every possible way, on some hosts and at home. A host shows its
// colour, or is short and empty. It uses up s.
func (m *mover) share(s *rack, h handful, hosts uint64) {
	for ; h.balls > 0 && hosts != 0; hosts &= hosts - 1 {
		t, others := lowest(hosts), hosts&(hosts-1)
		k := m.content(s, t)
		if k.run == 0 {
			hosts &^= m.tubes[t].twins &^ s.live // if this one stays empty, so do they
		}
		most := min(h.balls, k.room)
		if others == 0 && h.homeward == 0 {
			m.put(s, &h, t, most)
			break
		}
		for n := most; n > 0 && !m.overwhelmed(); n-- {
			child, rest := m.fork(s), h
			m.put(child, &rest, t, n)
			rest.lagging = true
			m.share(child, rest, others)
			m.release()
		}
	}
	if int(h.balls) > h.homeward {
		return
	}
	blanks := s.blanks
	m.takeHome(s, &h)
	switch {
	case s.blanks < blanks:
		if h.lagging && m.housed(s, h.colour) { // that can pay only if the new home is doomed
			m.toggleDoom(s, h.colour)
		}
	case h.opened:
	case h.precluded:
		return
	case h.shift:
		s.last.rank = h.colour
	}
	m.landed(s, h.colour, h.tube)
}

// drop logs that some balls of a handful land.
func (m *mover) drop(s *rack, h *handful, to place, balls uint8) {
	m.note(s, rackMove{h.from, to, h.colour, balls})
	h.balls -= balls
	if !h.from.fixed {
		h.from.n -= balls
	}
}

// put lands some balls of a handful on a host.
func (m *mover) put(s *rack, h *handful, t int, balls uint8) {
	m.drop(s, h, place{true, uint8(t)}, balls)
	id := s.tubes[t]
	if k := &m.contents[id]; k.run == 0 {
		id, h.opened = id+uint16(h.colour)*uint16(k.room), true
	}
	m.setTube(s, t, id+uint16(balls))
}

// takeHome lands the rest of a handful at home, which is an empty tube if there is none.
func (m *mover) takeHome(s *rack, h *handful) {
	for h.balls > 0 {
		home := s.home[h.colour%maxRack]
		if home == 0 {
			s.blanks--
		}
		balls := min(h.balls, m.capacity-home)
		m.drop(s, h, place{n: home}, balls)
		m.setHome(s, h.colour, home+balls)
		if home+balls == m.capacity {
			m.rehome(s, h.colour)
		}
	}
}

// landed ends the move of a colour from a tube, or from a home if that is -1.
func (m *mover) landed(s *rack, colour Colour, from int) {
	var shown uint64
	housed := m.housed(s, colour)
	if housed {
		shown, _ = m.showing(s, colour)
	}
	if s.doomed>>colour&1 == 1 {
		switch {
		case !housed:
			m.toggleDoom(s, colour)
		case shown == 0:
			return // all that was held back is home after all, as it would be with no doom
		case !m.canLeave(s, colour):
			return
		}
	}
	s.waste -= m.spared(s, colour)
	if from >= 0 {
		shown |= m.touched(s, from)
	}
	m.sendHome(s, shown)
}

// touched is the tubes that may have balls to send home after one has lost a run.
func (m *mover) touched(s *rack, t int) uint64 {
	if (s.live&^s.pure|m.short)>>t&1 == 1 {
		return 1 << t
	}
	return m.colours[m.contents[m.tubes[t].nothing+1].top].tubes
}
