package tiles

import (
	"math/bits"
	"slices"
)

// pattern is a pattern database: for each state of some tiles, the fewest moves of
// those tiles that bring them home, if other tiles move for free. A move belongs to
// one pattern only, so the sum over disjoint patterns never overestimates.
//
// A move changes that number by exactly 1, since it can be taken back and it changes
// the parity of the tiles' Manhattan distance. So one bit a state, the second lowest,
// tells a search whether the number went up or down.
type pattern struct {
	*graph
	tiles []uint8
	goal  part
	bits  []uint64
	// stride and count are the graph's words and number of orders, kept at hand.
	stride, count uint32
}

// part is the state of one pattern, with its distance.
type part struct {
	node     uint32
	order    uint16
	distance uint16
}

func newPattern(g *graph, tiles []uint8, home uint8) *pattern {
	return &pattern{graph: g, tiles: tiles, goal: g.locate(tiles, home), stride: uint32(g.words()), count: uint32(len(g.orders))}
}

// fill is breadth-first search from the goal, with each layer as a set of bits. It
// reports false if proceed does.
func (p *pattern) fill(proceed func() bool) bool {
	size := p.nodes * p.words()
	seen, layer, next := make([]uint64, size), make([]uint64, size), make([]uint64, size)
	p.bits = make([]uint64, size)
	layer[p.goal.node*p.stride+uint32(p.goal.order/64)] = 1 << (p.goal.order % 64)
	orders := make([]uint16, 0, p.count)
	for distance, grown := 0, true; grown; distance++ {
		grown = false
		for node := range p.nodes {
			if node%4096 == 0 && !proceed() {
				return false
			}
			first, fresh := node*p.words(), uint64(0)
			row := layer[first : first+p.words()]
			for w := range row {
				row[w] &^= seen[first+w]
				fresh |= row[w]
			}
			if fresh == 0 {
				continue
			}
			grown, orders = true, orders[:0]
			for w, word := range row {
				seen[first+w] |= word
				p.bits[first+w] |= word * uint64(distance>>1&1)
				for ; word != 0; word &= word - 1 {
					orders = append(orders, uint16(64*w+bits.TrailingZeros64(word)))
				}
			}
			p.spread(node, row, orders, next)
			clear(row)
		}
		layer, next = next, layer
	}
	return true
}

// spread makes every move from some orders of a node, given both as bits and as a list.
func (p *pattern) spread(node int, row []uint64, orders []uint16, next []uint64) {
	for i, edge := range p.edges[node*p.size*directions:][:p.size*directions] {
		if edge == noEdge {
			continue
		}
		from, to, target := uint32(i/directions), edge%8, next[edge>>3*p.stride:][:len(row)]
		if from == to {
			for w, word := range row {
				target[w] |= word
			}
			continue
		}
		shifted := p.shifted[(from*8+to)*p.count:][:p.count]
		for _, order := range orders {
			after := shifted[order]
			target[after/64] |= 1 << (after % 64)
		}
	}
}

// follow returns the state after the tile of a rank has taken an edge.
func (p *pattern) follow(s part, rank, edge uint32) part {
	node, order := edge>>3, p.shifted[(rank*8+edge%8)*p.count+uint32(s.order)]
	wrong := (uint16(p.bits[node*p.stride+uint32(order/64)]>>(order%64)) ^ (s.distance+1)>>1) & 1
	return part{node, order, s.distance + 1 - 2*wrong}
}

// move returns the state after one of the pattern's tiles has moved into the blank.
func (p *pattern) move(s part, member uint8, direction uint8) part {
	rank := uint32(p.ranks[s.order][member%8])
	return p.follow(s, rank, p.edges[(s.node*uint32(p.size)+rank)*directions+uint32(direction)])
}

// start returns the pattern's state on a board. Parity and the stored bit give the
// distance modulo 4, which is enough to walk downhill to the goal and count the steps.
func (p *pattern) start(board *Puzzle) part {
	cells, manhattan := make([]uint8, p.size), 0
	for i, tile := range p.tiles {
		cells[i] = uint8(slices.Index(board.Tiles, tile))
		manhattan += board.distance(cells[i], tile)
	}
	start := p.locate(cells, board.blank())
	at := start
	at.distance = 1<<14 + uint16(p.bits[at.node*p.stride+uint32(at.order/64)]>>(at.order%64)&1)<<1 + uint16(manhattan%2)
	for at.node != p.goal.node || at.order != p.goal.order {
		at = p.downhill(at)
		start.distance++
	}
	return start
}

func (p *pattern) downhill(s part) part {
	for i, edge := range p.edges[int(s.node)*p.size*directions:][:p.size*directions] {
		if edge != noEdge {
			if next := p.follow(s, uint32(i/directions), edge); next.distance < s.distance {
				return next
			}
		}
	}
	panic("tiles: a solvable board is not in its pattern database")
}
