package tiles

import "puzzlescope/engine/internal/packed"

// view is a board seen through tables.
type view struct {
	members  [256]member // by tile
	bits     []uint64
	estimate int // of the start
	// turn changes a direction of the blank into that of the tile, as the tables see it.
	turn uint8
}

// member says where a tile is among the patterns.
type member struct {
	*pattern
	word  uint16 // of its part, in a row
	index uint8
}

// open appends the parts of a board to a row. With turned set, the tables are those of
// the board with rows and columns swapped.
func (v *view) open(t *tables, p *Puzzle, turned bool, row []uint64) []uint64 {
	v.bits, v.turn = t.bits, 1
	if turned {
		p, v.turn = p.transposed(), v.turn^2
	}
	for _, pattern := range t.patterns {
		for index, tile := range pattern.tiles {
			if turned {
				tile = p.turned(tile)
			}
			v.members[tile] = member{pattern, uint16(len(row)), uint8(index)}
		}
		start := pattern.start(p)
		row, v.estimate = append(row, uint64(start)), v.estimate+int(start.distance())
	}
	return row
}

// follow works out the part that each child has in this view, which is view 0 or 1.
func (v *view) follow(b *brood, alive []uint8, rows []uint64, width, which int) {
	for _, place := range alive {
		c := &b.children[place]
		m := &v.members[c.tile]
		old := part(rows[int(c.parent)*width+int(m.word)])
		c.parts[which&1], c.word = old, uint32(m.edge(old, m.index, c.step.direction()^v.turn))
	}
	for _, place := range alive {
		c := &b.children[place]
		p := v.members[c.tile].pattern
		moved := p.follow(c.parts[which&1], edge(c.word))
		c.parts[which&1], c.word = moved, p.word(moved)
	}
}

// sift settles each child's part, and drops the child if it runs out of slack.
func (v *view) sift(b *brood, alive []uint8, which int) []uint8 {
	bits, unit := v.bits, uint16(1)<<(which&1*8)
	for _, place := range alive {
		c := &b.children[place]
		rises := c.parts[which&1].rises(bits[c.word])
		c.parts[which&1], c.word = c.parts[which&1].settled(rises), uint32(rises)
	}
	var kept uint8
	for _, place := range alive {
		c := &b.children[place]
		slack, spent := c.slack, uint16(c.word)*unit
		c.slack, b.alive[kept] = slack-spent, place
		kept += packed.OneIf(slack&(0xff*unit) >= spent)
	}
	return b.alive[:kept]
}
