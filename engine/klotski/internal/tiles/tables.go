package tiles

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"puzzlescope/engine/internal/packed"
)

// tables are disjoint patterns that hold every tile between them.
type tables struct {
	recipe
	patterns []*pattern
	memory   int64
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

// room is somewhat more than the bytes that building takes.
func (r recipe) room(workers int) int64 {
	sets, patterns := int64(1), int64(r.rows*r.cols/r.size+1)
	for i := range int64(r.size) {
		sets = sets * (int64(r.rows*r.cols) - i) / (i + 1)
	}
	row := (r.states()/sets + 63) / 64 * 8
	return sets * 2 * (int64(16*r.size+48) + row*(patterns+3*min(patterns, int64(workers))))
}

// strongest returns the largest patterns that take a fraction of a second to build,
// and fit in some bytes.
func strongest(p *Puzzle, bytes int64, workers int) recipe {
	const maxCells, maxStates = 36, 7_000_000
	r := recipe{p.Rows, p.Cols, p.Home, min(maxPattern, len(p.Tiles)/2)}
	for r.size > 1 && (len(p.Tiles) > maxCells || r.states() > maxStates || r.room(workers) > bytes) {
		r.size--
	}
	return r
}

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

// build returns nil if the run meets a limit.
func (r recipe) build(run *packed.Run) *tables {
	t := &tables{recipe: r}
	var graphs [maxPattern + 1]*graph
	for _, tiles := range r.groups() {
		if graphs[len(tiles)] == nil {
			graphs[len(tiles)] = newGraph(r.rows, r.cols, len(tiles))
			t.memory += graphs[len(tiles)].memory()
		}
		g := graphs[len(tiles)]
		t.patterns, t.memory = append(t.patterns, newPattern(g, tiles, r.home)), t.memory+int64(8*g.nodes*g.words())
	}
	workers := min(run.Workers, len(t.patterns))
	if r.states() < 10_000 {
		workers = 1
	}
	var taken atomic.Int32
	finished := together(workers, run.Continue, func(proceed func() bool) {
		for i := int(taken.Add(1)); i <= len(t.patterns) && t.patterns[i-1].fill(proceed); {
			i = int(taken.Add(1))
		}
	})
	if !finished {
		return nil
	}
	return t
}

// cache keeps the last few tables for the whole process, until they lie unused.
var cache struct {
	sync.Mutex
	recent []*tables
	expiry *time.Timer
	// building lets a class that starts on one puzzle build its tables once.
	building sync.Mutex
}

const (
	cachedTables = 3
	cachedFor    = time.Minute
)

// load returns the tables from the cache or builds them, or nil at a limit.
func (r recipe) load(run *packed.Run) *tables {
	for {
		if t := r.remember(nil); t != nil {
			return t
		}
		if cache.building.TryLock() {
			break
		}
		if !run.Continue() {
			return nil
		}
		time.Sleep(pollEvery)
	}
	defer cache.building.Unlock()
	if t := r.remember(nil); t != nil {
		return t
	}
	run.Memory = r.room(run.Workers)
	return r.remember(r.build(run))
}

// remember adds tables to the cache or, given nil, looks for them there.
func (r recipe) remember(t *tables) *tables {
	cache.Lock()
	defer cache.Unlock()
	if i := slices.IndexFunc(cache.recent, func(t *tables) bool { return t.recipe == r }); i >= 0 {
		t = cache.recent[i]
		cache.recent = slices.Delete(cache.recent, i, i+1)
	}
	if t == nil {
		return nil
	}
	cache.recent = append([]*tables{t}, cache.recent[:min(len(cache.recent), cachedTables-1)]...)
	if cache.expiry == nil {
		cache.expiry = time.AfterFunc(cachedFor, forget)
	}
	cache.expiry.Reset(cachedFor)
	return t
}

func forget() {
	cache.Lock()
	defer cache.Unlock()
	cache.recent = nil
}

const pollEvery = 2 * time.Millisecond

// together runs work on a number of goroutines, and reports whether they all finished.
// They ask the function that they are given whether to go on. Only the calling
// goroutine calls proceed.
func together(workers int, proceed func() bool, work func(proceed func() bool)) bool {
	var stopped atomic.Bool
	ask := func() bool {
		if !stopped.Load() && !proceed() {
			stopped.Store(true)
		}
		return !stopped.Load()
	}
	done := make(chan struct{}, workers)
	for range workers - 1 {
		go func() {
			work(func() bool { return !stopped.Load() })
			done <- struct{}{}
		}()
	}
	work(ask)
	for left := workers - 1; left > 0; {
		select {
		case <-done:
			left--
		case <-time.After(pollEvery):
			ask()
		}
	}
	return !stopped.Load()
}
