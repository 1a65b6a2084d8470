package tiles

import (
	"math/bits"
	"slices"

	"puzzlescope/engine/internal/packed"
)

// A pattern is a few of the tiles. Its state is split in two:
//
//   - a node: the cells that its tiles are on, and which of the regions that they cut
//     the board into holds the blank;
//   - an order: which tile is on the first of those cells, which on the second, and so on.
//
// A move takes the tile of one rank to another rank, whatever the order. So the moves
// are worked out once a node, and a sideways move, which keeps the order, is made for
// 64 orders at a time.

// maxPattern is the most tiles in a pattern.
const maxPattern = 7

// graph holds the nodes and orders of the patterns of one size.
type graph struct {
	size, nodes int
	// edges holds, by node, rank and direction, the node after that tile has moved,
	// above its old and new ranks. It is noEdge if the blank cannot be there.
	edges []edge
	// regions holds the blank's cells by node, and firstNode the first node of each set of
	// cells, by its number. Patterns of one tile need neither: their nodes are cells.
	regions   []uint64
	firstNode []int32
	binomials [][maxPattern + 1]int32 // n choose k

	orders [][maxPattern]uint8 // the tile of each rank
	ranks  [][8]uint8          // by order: the rank of each tile
	// shifted holds, by shift and order, the order after a move.
	shifted []uint16
}

type edge uint32

const noEdge = ^edge(0)

func newEdge(node uint32, from, to int) edge { return edge(node)<<6 | edge(from<<3|to) }

func (e edge) node() uint32 { return uint32(e >> 6) }

// shift numbers the change of rank.
func (e edge) shift() uint32 { return uint32(e % 64) }

func (e edge) keepsOrder() bool { return e>>3%8 == e%8 }

// number counts the sets of as many cells that are less than a set.
func (g *graph) number(cells uint64) (n int32) {
	for k := 1; cells != 0; k, cells = k+1, cells&(cells-1) {
		n += g.binomials[bits.TrailingZeros64(cells)][k]
	}
	return n
}

// newGraph returns nil if proceed reports false.
func newGraph(rows, cols, size int, proceed func() bool) *graph {
	g, neighbours := &graph{size: size}, newGrid(rows, cols)
	g.listOrders()
	if size == 1 {
		g.nodes = len(neighbours)
		for _, next := range neighbours {
			for _, cell := range next {
				g.edges = append(g.edges, newEdge(uint32(cell), 0, 0)|edge(cell>>15))
			}
		}
		return g
	}
	g.binomials = make([][maxPattern + 1]int32, rows*cols)
	for n := range g.binomials {
		g.binomials[n][0] = 1
		for k := 1; k <= size && n > 0; k++ {
			g.binomials[n][k] = g.binomials[n-1][k-1] + g.binomials[n-1][k]
		}
	}
	sets := g.listNodes(rows, cols)
	g.edges = packed.Make[edge](g.nodes * size * directions)
	for i := range g.edges {
		g.edges[i] = noEdge
	}
	for node, cells := range sets {
		if node%4096 == 0 && !proceed() {
			return nil
		}
		for rank, rest := 0, cells; rest != 0; rank, rest = rank+1, rest&(rest-1) {
			from := bits.TrailingZeros64(rest)
			for d, to := range neighbours[from] {
				if to >= 0 && g.regions[node]>>to&1 != 0 {
					after := cells ^ 1<<from ^ 1<<to
					g.edges[(node*size+rank)*directions+d] = newEdge(g.find(after, uint8(from)), rank, bits.OnesCount64(after&(1<<to-1)))
				}
			}
		}
	}
	return g
}

// listNodes numbers the nodes, and returns the cells of each.
func (g *graph) listNodes(rows, cols int) (sets []uint64) {
	board, left := uint64(1)<<(rows*cols)-1, uint64(0)
	for row := range rows {
		left |= 1 << (row * cols)
	}
	for cells := uint64(1)<<g.size - 1; cells <= board; {
		g.firstNode = append(g.firstNode, int32(len(sets)))
		for free := board &^ cells; free != 0; {
			// Flood from one free cell, a step in each direction at a time.
			region := packed.Lowest(free)
			for last := uint64(0); region != last; {
				last, region = region, free&(region|region<<cols|region>>cols|region&^left>>1|region<<1&^left)
			}
			sets, g.regions, free = append(sets, cells), append(g.regions, region), free&^region
		}
		// The next larger number with as many bits, by Gosper's method.
		carried := cells + packed.Lowest(cells)
		cells = carried | (cells^carried)>>(bits.TrailingZeros64(cells)+2)
	}
	g.nodes = len(sets)
	return sets
}

func (g *graph) find(cells uint64, blank uint8) uint32 {
	node := g.firstNode[g.number(cells)]
	for g.regions[node]>>blank&1 == 0 {
		node++
	}
	return uint32(node)
}

func (g *graph) listOrders() {
	var extend func(order [maxPattern]uint8, length int)
	extend = func(order [maxPattern]uint8, length int) {
		if length == g.size {
			g.orders = append(g.orders, order)
		}
		for tile := range uint8(g.size) {
			if !slices.Contains(order[:length], tile) {
				order[length] = tile
				extend(order, length+1)
			}
		}
	}
	extend([maxPattern]uint8{}, 0)
	g.ranks, g.shifted = make([][8]uint8, len(g.orders)), make([]uint16, g.size*8*len(g.orders))
	for i, order := range g.orders {
		for from, tile := range order[:g.size] {
			g.ranks[i][tile] = uint8(from)
			for to := range g.size {
				moved := order
				tiles := slices.Insert(slices.Delete(moved[:g.size], from, from+1), to, tile)
				g.shifted[(from*8+to)*len(g.orders)+i] = orderOf(tiles)
			}
		}
	}
}

// orderOf returns the place of a permutation in the dictionary.
func orderOf(tiles []uint8) (order uint16) {
	for i, tile := range tiles {
		order *= uint16(len(tiles) - i)
		for _, later := range tiles[i+1:] {
			if later < tile {
				order++
			}
		}
	}
	return order
}

// locate returns the state of a pattern, given the cell of each of its tiles.
func (g *graph) locate(cells []uint8, blank uint8) part {
	if g.size == 1 {
		return newPart(uint32(cells[0]), 0, 0)
	}
	var set uint64
	for _, cell := range cells {
		set |= 1 << cell
	}
	order := make([]uint8, g.size)
	for tile, cell := range cells {
		order[bits.OnesCount64(set&(1<<cell-1))] = uint8(tile)
	}
	return newPart(g.find(set, blank), orderOf(order), 0)
}

// words is the length of a node's row of bits, one an order.
func (g *graph) words() int { return (len(g.orders) + 63) / 64 }

func (g *graph) memory() int64 {
	return packed.Bytes(g.edges) + packed.Bytes(g.regions) + packed.Bytes(g.firstNode) + packed.Bytes(g.shifted)
}
