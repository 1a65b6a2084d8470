package tiles

import (
	"slices"

	"puzzlescope/engine/internal/packed"
)

// tables are disjoint patterns that hold every tile between them.
type tables struct {
	recipe
	patterns  []*pattern
	bits      []uint64
	automaton automaton
	memory    int64
}

// recipe is all that tables depend on.
type recipe struct {
	rows, cols int
	home       uint8
	size       int // of a pattern; 1 makes the sum the Manhattan distance
}

// states counts the ways to place the tiles of one pattern.
func (r recipe) states() int64 {
	states := int64(1)
	for i := range r.size {
		states *= int64(r.rows*r.cols - i)
	}
	return states
}

// sets counts the ways to choose the cells of one pattern.
func (r recipe) sets() int64 {
	sets := int64(1)
	for i := range int64(r.size) {
		sets = sets * (int64(r.rows*r.cols) - i) / (i + 1)
	}
	return sets
}

// effort is about how many nodes a proof could generate in the time that building takes.
func (r recipe) effort() float64 {
	patterns := (r.rows*r.cols - 1) / r.size
	return float64(r.states())*float64(patterns)/2 + 40*float64(r.sets())
}

// walks is how many the automaton looks through, which takes about an eighth of the effort.
func (r recipe) walks() int { return int(min(r.effort()/64, 300_000)) }

// room returns somewhat more than the bytes that the tables hold, and that each goroutine
// needs while it builds them.
func (r recipe) room() (held, building int64) {
	// Large patterns shut off more regions, above all on small or narrow boards.
	cells := int64(r.rows * r.cols)
	nodes := r.sets() * (cells + int64(2*r.size*r.size/min(r.rows, r.cols, 4)+1)) / cells
	pattern := nodes * ((r.states()/r.sets() + 63) / 64 * 8)
	return nodes*int64(16*r.size+32) + pattern*int64((r.rows*r.cols-1)/r.size)*17/16 + 1<<16 + 2*int64(r.walks()), 2 * pattern
}

// recipes returns those for a board and, if it differs, for its transpose.
func recipes(p *Puzzle, size int) []recipe {
	plain, turned := recipe{p.Rows, p.Cols, p.Home, size}, recipe{p.Cols, p.Rows, p.turned(p.Home), size}
	if size == 1 || turned == plain { // the Manhattan distance is the same either way
		return []recipe{plain}
	}
	return []recipe{plain, turned}
}

// maxTableCells is the largest board with patterns of more than one tile.
const maxTableCells = 36

// cost is what a board's tables take. It is zero for tables that are never built.
type cost struct {
	effort float64
	// held is the bytes of all of them, largest of one, and building the room of one goroutine.
	held, largest, building int64
}

func price(p *Puzzle, size int) (c cost) {
	const maxStates = 3e9
	if size > min(maxPattern, len(p.Tiles)/2) || len(p.Tiles) > maxTableCells {
		return cost{}
	}
	for _, r := range recipes(p, size) {
		if r.states() > maxStates {
			return cost{}
		}
		held, building := r.room()
		c = cost{c.effort + r.effort(), c.held + held, held, building}
	}
	return c
}

func (c cost) fits(bytes int64) bool { return c.held > 0 && c.held+c.building <= bytes }

// small reports whether the cache keeps the tables.
func (c cost) small() bool { return c.largest <= smallTables }

// groups splits the tiles into patterns. Neighbours get in each other's way most, so
// it cuts up a snake two rows thick. What is left over goes round the blank's home.
func (r recipe) groups() [][]uint8 {
	var snake []uint8
	for top := 0; top < r.rows; top += 2 {
		for i := range r.cols {
			col := i
			if top%4 != 0 {
				col = r.cols - 1 - i
			}
			for row := top; row < min(top+2, r.rows); row++ {
				if cell := uint8(row*r.cols + col); cell != r.home {
					snake = append(snake, cell)
				}
			}
		}
	}
	slices.Reverse(snake)
	return slices.Collect(slices.Chunk(snake, r.size))
}

// build returns nil if proceed reports false.
func (r recipe) build(workers int, proceed func() bool) *tables {
	t, words := &tables{recipe: r}, 0
	var graphs [maxPattern + 1]*graph
	for _, tiles := range r.groups() {
		g := graphs[len(tiles)]
		if g == nil {
			if g = newGraph(r.rows, r.cols, len(tiles), proceed); g == nil {
				return nil
			}
			graphs[len(tiles)], t.memory = g, t.memory+g.memory()
		}
		p := newPattern(g, tiles, r.home, words)
		t.patterns, words = append(t.patterns, p), words+p.length()
	}
	t.bits = packed.Make[uint64](words)
	if r.effort() < 50_000 {
		workers = 1
	}
	// The last job is the automaton.
	rooms := make([][]uint64, workers)
	finished := share(len(t.patterns)+1, workers, proceed, func(job, worker int, proceed func() bool) {
		if job == len(t.patterns) {
			t.automaton = newAutomaton(newGrid(r.rows, r.cols), r.walks())
			return
		}
		p := t.patterns[job]
		if len(rooms[worker]) < 2*p.length() {
			rooms[worker] = packed.Make[uint64](2 * p.length())
		}
		p.bits = t.bits
		p.fill(rooms[worker][:2*p.length()], proceed)
	})
	if !finished {
		return nil
	}
	t.memory += packed.Bytes(t.bits) + packed.Bytes(t.automaton)
	return t
}
