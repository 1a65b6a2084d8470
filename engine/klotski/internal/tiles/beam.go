package tiles

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"puzzlescope/engine/internal/packed"
)

// beam is breadth-first search that keeps only the most promising nodes of each layer,
// until some wanted tiles are home. Of the boards that have those tiles and the blank in
// the same places it keeps one, or the shuffling of other tiles would crowd out the detours
// that the wanted ones need. It proves nothing, so it can know a board by its hash alone.
type beam struct {
	*expander
	taste
	// marks is by tile and cell. A node's mark is the sum of its tiles' marks.
	marks []mark
	// lure is the cost of the blank on each cell.
	lure [256]int32

	rows, spareRows []uint64 // the last layer, and room for the next
	layer           []mark
	trail           [][]uint32 // by depth: each node's parent, above its blank
	candidates      []candidate
	order           []uint32
	seen            []uint64
	brood           brood
}

// taste holds the weights of a beam's score.
type taste struct {
	rise int32 // for a move that raises an estimate of the tables
	// square is for the square of a tile's distance. Far tiles then move first, and none is
	// left stranded. The next two are added for a wanted tile, and for its plain distance.
	square, wantedSquare, wantedStep int32
	// fetch is for each cell between the blank and the nearest wanted tile that is astray.
	fetch int32
	// move is for each move made, so that slow gains do not count as progress.
	move int32
}

// mark is what a beam knows of a tile on a cell, or of a board.
type mark struct {
	hash   uint64
	cost   int32
	astray int32 // counts the wanted tiles that are not home
}

// candidate is a child that may get into the next layer.
type candidate struct {
	child
	mark
	score int32
}

func newBeam(e *expander, t taste, wanted func(tile uint8) bool) *beam {
	p, random := e.puzzle, rand.NewPCG(1, 1)
	b := &beam{expander: e, taste: t, marks: make([]mark, 0, len(p.Tiles)*len(p.Tiles))}
	for tile := range len(p.Tiles) {
		isWanted, homeRow, homeCol := wanted(uint8(tile)), tile/p.Cols, tile%p.Cols
		for row := range p.Rows {
			for col := range p.Cols {
				down, across := int32(max(row-homeRow, homeRow-row)), int32(max(col-homeCol, homeCol-col))
				square := down*down + across*across
				m := mark{cost: t.square * square}
				if isWanted {
					m = mark{random.Uint64(), m.cost + t.wantedSquare*square + t.wantedStep*(down+across), min(square, 1)}
				}
				b.marks = append(b.marks, m)
			}
		}
	}
	return b
}

func (b *beam) markOf(tile, cell uint8) *mark {
	return &b.marks[int(tile)*len(b.puzzle.Tiles)+int(cell)]
}

// search returns a path that brings the wanted tiles home, or else the path to the best
// board that it met. It stops if proceed, which is told of its work, says so.
func (b *beam) search(width int, proceed func(counts) bool) (moves path, home bool) {
	const stall = 50 // layers with no progress
	var start mark
	for cell, tile := range b.puzzle.Tiles {
		if m := b.markOf(tile, uint8(cell)); tile != b.puzzle.Home {
			start.cost, start.astray = start.cost+m.cost, start.astray+m.astray
		}
	}
	b.rows, b.layer, b.trail = b.root(math.MaxInt32), []mark{start}, nil
	b.seen = packed.Make[uint64](1 << bits.Len(uint(4*width)))
	best, bestDepth, bestPlace := int32(math.MaxInt32), 0, 0
	for home = start.astray == 0; !home && len(b.layer) > 0 && len(b.trail) < bestDepth+stall; {
		if !b.propose(proceed) {
			return nil, false
		}
		b.choose(width)
		// Every move that does not raise an estimate lowers it.
		fall := (b.rise*int32(len(b.views))/2 - b.move) * int32(len(b.trail))
		for place, m := range b.layer {
			score := m.cost - b.rise*int32(spare(head(b.rows[place*b.width]).slack())) - fall
			if home = m.astray == 0; home || score < best {
				best, bestDepth, bestPlace = score, len(b.trail), place
			}
			if home {
				break
			}
		}
	}

	moves = make(path, bestDepth)
	for i := range slices.Backward(moves) {
		moves[i], bestPlace = uint8(b.trail[i][bestPlace]), int(b.trail[i][bestPlace]>>8)
	}
	return moves, home
}

// propose scores the children of the last layer.
func (b *beam) propose(proceed func(counts) bool) bool {
	if b.fetch > 0 {
		b.aim()
	}
	b.candidates = b.candidates[:0]
	for from := 0; from < len(b.layer); from += fullBatch {
		to := min(from+fullBatch, len(b.layer))
		alive, generated := b.expand(&b.brood, b.rows, from, to)
		if !proceed(counts{int64(to - from), int64(generated)}) {
			return false
		}
		for _, place := range alive {
			c := &b.brood.children[place]
			m, before, after := b.layer[c.parent], b.markOf(c.tile, c.step.cell()), b.markOf(c.tile, c.from)
			m = mark{m.hash - before.hash + after.hash, m.cost - before.cost + after.cost, m.astray - before.astray + after.astray}
			b.candidates = append(b.candidates, candidate{*c, m, m.cost - b.rise*int32(spare(c.slack)) + b.lure[c.step.cell()]})
		}
	}
	return true
}

// aim lures the blank to the nearest tile that is astray on the layer's best board.
func (b *beam) aim() {
	const beside = 2 // the blank must be free to go round the tile
	p, blank := b.puzzle, b.automaton[head(b.rows[0]).state()].blank
	target, nearest := blank, math.MaxInt
	for i := range p.Tiles {
		if cell := uint8(i); cell != blank && b.markOf(tileAt(b.rows[1:], cell), cell).astray > 0 && p.distance(blank, cell) < nearest {
			target, nearest = cell, p.distance(blank, cell)
		}
	}
	for cell := range p.Tiles {
		b.lure[cell] = b.fetch * int32(max(beside, p.distance(target, uint8(cell))))
	}
}

// choose makes a layer of the best candidates that have not been seen.
func (b *beam) choose(width int) {
	width = min(width, len(b.candidates))
	rows, links := slices.Grow(b.spareRows[:0], width*b.width), make([]uint32, 0, width)
	b.layer = b.layer[:0]
	for _, place := range b.sorted() {
		c := &b.candidates[place]
		hash := c.hash + uint64(c.step.cell())*0x9e3779b97f4a7c15
		if entry := &b.seen[hash&uint64(len(b.seen)-1)]; *entry != hash {
			*entry = hash
			rows = rows[:len(rows)+b.width]
			b.grow(rows[len(rows)-b.width:], b.rows, &c.child)
			links, b.layer = append(links, c.parent<<8|uint32(c.step.cell())), append(b.layer, c.mark)
		}
		if len(links) == width {
			break
		}
	}
	b.rows, b.spareRows, b.trail = rows, b.rows, append(b.trail, links)
}

// sorted returns the candidates' places by score, roughly: it is one pass of a counting sort.
func (b *beam) sorted() []uint32 {
	const bucketBits = 8
	least, most := int32(math.MaxInt32), int32(math.MinInt32)
	for i := range b.candidates {
		least, most = min(least, b.candidates[i].score), max(most, b.candidates[i].score)
	}
	shift := max(0, bits.Len32(uint32(most-least))-bucketBits)
	var starts [1<<bucketBits + 1]uint32
	for i := range b.candidates {
		starts[(b.candidates[i].score-least)>>shift+1]++
	}
	for i := range 1 << bucketBits {
		starts[i+1] += starts[i]
	}
	b.order = slices.Grow(b.order[:0], len(b.candidates))[:len(b.candidates)]
	for i := range b.candidates {
		start := &starts[(b.candidates[i].score-least)>>shift]
		b.order[*start] = uint32(i)
		*start++
	}
	return b.order
}
