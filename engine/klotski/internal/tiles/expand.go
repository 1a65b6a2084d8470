package tiles

import (
	"slices"
)

// head is the first word of a node's row, before the board and the parts. It holds the
// parent's number, the automaton's state, and the slack of each view: how many more moves
// may raise its estimate before the length that is sought is out of reach.
type head uint64

func newHead(parent, state uint32, slack uint16) head {
	return head(parent)<<40 | head(state)<<16 | head(slack)
}

func (h head) parent() uint32 { return uint32(h >> 40) }
func (h head) state() uint32  { return uint32(h>>16) & (1<<24 - 1) }
func (h head) slack() uint16  { return uint16(h) } // a byte a view

// spare adds up the slack of both views.
func spare(slack uint16) int { return int(slack>>8 + slack&0xff) }

// expander makes the children of a batch of nodes in a few short loops, with no branch
// that depends on a table. Their cache misses then overlap, and none is mispredicted.
type expander struct {
	puzzle    *Puzzle
	automaton automaton
	views     []view   // up to two
	start     []uint64 // a row
	width     int      // of a row, in words
}

// newExpander takes the board's tables and then those of its transpose, or fewer.
func newExpander(p *Puzzle, a automaton, both ...*tables) *expander {
	e := &expander{puzzle: p, automaton: a, start: make([]uint64, 1+boardWords(len(p.Tiles)))}
	p.pack(e.start[1:])
	e.views = make([]view, len(both))
	for i, t := range both {
		e.start = e.views[i].open(t, p, i == 1, e.start)
	}
	e.width = len(e.start)
	return e
}

// estimate is a length that no solution is shorter than.
func (e *expander) estimate() (moves int) {
	for i := range e.views {
		moves = max(moves, e.views[i].estimate)
	}
	return moves
}

// root returns the start's row, in a search for solutions of at most some length.
func (e *expander) root(length int) []uint64 {
	var slack uint16
	for i := range e.views {
		slack |= uint16(min((length-e.views[i].estimate)/2, 0xff)) << (8 * i)
	}
	row := slices.Clone(e.start)
	row[0] = uint64(newHead(0, uint32(e.puzzle.blank()), slack))
	return row
}

// fullBatch is the most nodes in a batch. A byte can number their children.
const fullBatch = 63

// child is a move that is being considered.
type child struct {
	parts  [2]part // the moved tile's, in each view
	parent uint32
	step   step
	word   uint32 // passes from loop to loop the edge, then the place of its bit, then the rise
	slack  uint16
	tile   uint8
	from   uint8 // the blank's cell
}

// brood is the children of a batch.
type brood struct {
	children [256]child
	alive    [256]uint8 // the places of those that every view allows
}

// expand fills a brood from the nodes with the numbers in a range. It returns the places
// of the children that are alive, and how many there were in all.
func (e *expander) expand(b *brood, rows []uint64, from, to int) (alive []uint8, generated int) {
	count := e.list(b, rows, from, to)
	alive = b.alive[:count]
	for i := range alive {
		alive[i] = uint8(i)
		c := &b.children[uint8(i)]
		cell := c.step.cell()
		c.tile = uint8(rows[int(c.parent)*e.width+1+int(cell/8)] >> (cell % 8 * 8))
	}
	for i := range e.views {
		e.views[i].follow(b, alive, rows, e.width, i)
		alive = e.views[i].sift(b, alive, i)
	}
	return alive, int(count)
}

// list writes every step of each node's state, and counts only the real ones.
func (e *expander) list(b *brood, rows []uint64, from, to int) (count uint8) {
	for node := from; node < to; node++ {
		h := head(rows[node*e.width])
		s := &e.automaton[h.state()]
		for i, step := range &s.steps {
			c := &b.children[count+uint8(i)]
			c.parent, c.step, c.slack, c.from = uint32(node), step, h.slack(), s.blank
		}
		count += s.count
	}
	return count
}

// grow writes a child's row.
func (e *expander) grow(row, rows []uint64, c *child) {
	copy(row, rows[int(c.parent)*e.width:])
	row[0] = uint64(newHead(c.parent, c.step.next(), c.slack))
	toggle(row[1:], c.from, c.tile)
	toggle(row[1:], c.step.cell(), c.tile)
	for i := range e.views {
		row[e.views[i].members[c.tile].word] = uint64(c.parts[i&1])
	}
}

// push appends the rows of some of a brood's children.
func (e *expander) push(rows []uint64, b *brood, alive []uint8) []uint64 {
	end := len(rows)
	rows = slices.Grow(rows, len(alive)*e.width)[:end+len(alive)*e.width]
	for i, place := range alive {
		e.grow(rows[end+i*e.width:][:e.width], rows, &b.children[place])
	}
	return rows
}

// trace returns the blank's way to a node from the one that many moves above it, and that one.
func (e *expander) trace(rows []uint64, node, moves int) (path, int) {
	cells := make(path, moves)
	for i := range slices.Backward(cells) {
		h := head(rows[node*e.width])
		cells[i], node = e.automaton[h.state()].blank, int(h.parent())
	}
	return cells, node
}
