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
	graph
	tiles []uint8
	goal  part
	// bits is shared by the patterns of some tables. This one's begin at the word first.
	bits  []uint64
	first uint32
	// stride and count are the graph's words and number of orders, kept at hand.
	stride, count uint32
}

// part is the state of one pattern: its node, order and distance.
type part uint64

func newPart(node uint32, order, distance uint16) part {
	return part(node)<<32 | part(order)<<16 | part(distance)
}

func (s part) node() uint32     { return uint32(s >> 32) }
func (s part) order() uint16    { return uint16(s >> 16) }
func (s part) distance() uint16 { return uint16(s) }

// rises is 1 if a move took the distance up, and else 0. It takes the part as it was
// left by [pattern.follow], and the word of the table that holds its bit.
func (s part) rises(word uint64) uint64 { return ^(word>>(s.order()%64) ^ uint64(s+1)>>1) & 1 }

// settled returns the part with its distance one up or down.
func (s part) settled(rises uint64) part { return s + part(2*rises) - 1 }

func newPattern(g *graph, tiles []uint8, home uint8, first int) *pattern {
	return &pattern{graph: *g, tiles: tiles, goal: g.locate(tiles, home), first: uint32(first), stride: uint32(g.words()), count: uint32(len(g.orders))}
}

// length is the number of the pattern's words.
func (p *pattern) length() int { return p.nodes * p.words() }

// word returns the place of the word that holds a state's bit.
func (p *pattern) word(s part) uint32 { return p.first + s.node()*p.stride + uint32(s.order()/64) }

// fill is breadth-first search from the goal, with each layer as a set of bits. A node's
// cells decide the parity of its distances, so a layer and the next can share one set.
// It takes room for twice the pattern's words, and stops if proceed reports false.
func (p *pattern) fill(room []uint64, proceed func() bool) {
	words := p.words()
	seen, layers, table := room[:p.length()], room[p.length():2*p.length()], p.bits[p.first:]
	clear(room)
	due := make([]uint8, p.nodes) // the last layer that a move led to the node in, from 1
	layers[p.word(p.goal)-p.first], due[p.goal.node()] = 1<<(p.goal.order()%64), 1
	orders := make([]uint16, p.count)
	for distance, grown := 0, true; grown; distance++ {
		grown = false
		for node := range due {
			if node%1024 == 0 && !proceed() {
				return
			}
			if due[node] != uint8(distance+1) {
				continue
			}
			first, fresh := node*words, 0
			row, seen, table := layers[first:][:words], seen[first:][:words], table[first:][:words]
			for w := range row {
				word := row[w] &^ seen[w]
				row[w] = word
				seen[w] |= word
				table[w] |= word * uint64(distance>>1&1)
				for ; word != 0; word &= word - 1 {
					orders[fresh] = uint16(64*w + bits.TrailingZeros64(word))
					fresh++
				}
			}
			if fresh > 0 {
				grown = true
				p.spread(node, orders[:fresh], layers, due)
				clear(row)
			}
		}
	}
}

// spread makes every move from the orders of a node that are in its layer, which are also listed.
func (p *pattern) spread(node int, orders []uint16, layers []uint64, due []uint8) {
	row := layers[node*p.words():][:p.words()]
	for _, edge := range p.edgesOf(uint32(node)) {
		if edge == noEdge {
			continue
		}
		due[edge.node()] = due[node] + 1
		target := layers[edge.node()*p.stride:][:len(row)]
		if edge.keepsOrder() {
			for w, word := range row {
				target[w] |= word
			}
		} else {
			scatter(target, orders, p.shifted[edge.shift()*p.count:][:p.count])
		}
	}
}

// scatter is most of the time that tables take. Inlined, its loop would run out of registers.
//
//go:noinline
func scatter(target []uint64, orders, shifted []uint16) {
	// Neighbours in the list land in one word, and would wait for each other.
	for i, j := 0, len(orders)-1; i <= j; i, j = i+1, j-1 {
		a, b := shifted[orders[i]], shifted[orders[j]]
		target[a/64] |= 1 << (a % 64)
		target[b/64] |= 1 << (b % 64)
	}
}

func (p *pattern) edgesOf(node uint32) []edge {
	return p.edges[int(node)*p.size*directions:][:p.size*directions]
}

// follow returns the state at the end of an edge, still with the old distance.
func (p *pattern) follow(s part, e edge) part {
	return part(e.node())<<32 | part(p.shifted[e.shift()*p.count+uint32(s)>>16])<<16 | s&0xffff
}

// edge returns the move of one of the pattern's tiles.
func (p *pattern) edge(s part, member, direction uint8) edge {
	rank := uint32(p.ranks[s.order()][member%8])
	return p.edges[(s.node()*uint32(p.size)+rank)*directions+uint32(direction)]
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
	const high = 1 << 14 // any multiple of 4 that is above the distance
	at := start + high + part(p.bits[p.word(start)]>>(start.order()%64)&1)<<1 + part(manhattan%2)
	for at.node() != p.goal.node() || at.order() != p.goal.order() {
		at = p.downhill(at)
		start++
	}
	return start
}

func (p *pattern) downhill(s part) part {
	for _, edge := range p.edgesOf(s.node()) {
		if edge == noEdge {
			continue
		}
		if next := p.follow(s, edge); next.rises(p.bits[p.word(next)]) == 0 {
			return next.settled(0)
		}
	}
	panic("tiles: a solvable board is not in its pattern database")
}
