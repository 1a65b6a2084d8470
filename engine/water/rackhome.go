package water

import "math/bits"

// canLeave reports whether a housed colour may ever have room elsewhere for the balls that
// it cannot keep with a tube less.
func (m *mover) canLeave(s *rack, colour Colour) bool {
	c, rooms := &m.colours[colour], m.rooms[int(colour)*len(m.contents):]
	lack := int(s.home[colour%maxRack]) - (c.need-s.sealed(c)-1)*int(m.capacity)
	for _, t := range c.list {
		lack -= int(rooms[s.tubes[t%maxRack]])
	}
	return lack <= 0
}

// goesHome reports whether a tube's top run is to go home at once.
func (m *mover) goesHome(s *rack, t int) bool {
	colour := m.content(s, t).top
	if (s.homed&^s.doomed)>>colour&1 == 0 {
		return false
	}
	c, shortest := &m.colours[colour], s.home[colour%maxRack]
	if unfilled := c.need - s.sealed(c); unfilled > 1 {
		tall, lowest := c.bottoms&s.pure, m.lowestPure(s, colour)
		surplus := 1 + bits.OnesCount64(tall) - unfilled
		if surplus < 0 || tall>>t&1 == 1 && (surplus == 0 || t != lowest) {
			return false
		}
		shortest = m.content(s, lowest).run
	}
	if shortest < c.base {
		for t := range members(c.bottoms & s.live &^ s.pure) {
			if m.content(s, t).base > shortest {
				return false
			}
		}
	}
	return true
}

// sendHome makes the moves home from some tubes, and all that follow from those, and emits
// the result. Before each, it also tries dooming the colour instead.
func (m *mover) sendHome(s *rack, tubes uint64) {
	for tubes&s.live != 0 {
		t := lowest(tubes & s.live)
		tubes &^= 1 << t
		if !m.goesHome(s, t) {
			continue
		}
		k := m.content(s, t)
		s.last.colours |= k.shows
		if m.canLeave(s, k.top) && !m.overwhelmed() {
			child := m.fork(s)
			m.toggleDoom(child, k.top)
			child.waste += m.spared(s, k.top) - m.spared(child, k.top)
			m.sendHome(child, tubes)
			m.release()
		}
		m.moveHome(s, t)
		tubes |= m.touched(s, t)
	}
	m.emit(s)
}

// moveHome moves a tube's top run home. That wastes nothing if the colour has only that tube to end in.
func (m *mover) moveHome(s *rack, t int) {
	k := m.content(s, t)
	if c := &m.colours[k.top]; c.need > 1 || c.ends != 0 {
		h := m.lift(s, t)
		m.takeHome(s, &h)
		s.waste -= m.spared(s, k.top)
		return
	}
	home := s.home[k.top%maxRack]
	m.note(s, rackMove{m.placeOf(s, t), place{n: home}, k.top, k.run})
	m.setHome(s, k.top, home+k.run)
	m.uncover(s, t)
}
