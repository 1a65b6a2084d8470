package tiles

import (
	"runtime"
	"slices"
	"sync"
	"time"
)

// cache keeps the latest small tables for the whole process, until they lie unused.
var cache struct {
	sync.Mutex
	recent []*tables
	expiry *time.Timer
	// building lets a class that starts on one puzzle build its tables once.
	building sync.Mutex
}

const (
	// smallTables is the most bytes of tables that are kept, and cachedBytes of all of them.
	smallTables = 16 << 20
	cachedBytes = 48 << 20
	cachedFor   = time.Minute
)

// load returns a board's tables and, unless their size is 1, its transpose's. It takes the
// bytes that it may hold, and returns nil if proceed reports false.
func load(p *Puzzle, size int, bytes int64, workers int, proceed func() bool) (both []*tables) {
	for _, r := range recipes(p, size) {
		held, building := r.room()
		bytes -= held
		builders := int(max(1, min(int64(workers), bytes/building)))
		var t *tables
		if held <= smallTables {
			t = r.buildOnce(builders, proceed)
		} else {
			runtime.GC() // or the room that the last tables took would be held twice
			t = r.build(builders, proceed)
		}
		if t == nil {
			return nil
		}
		both = append(both, t)
	}
	if size > 1 && len(both) == 1 {
		return append(both, both[0])
	}
	return both
}

// buildOnce is build, by way of the cache.
func (r recipe) buildOnce(workers int, proceed func() bool) *tables {
	for {
		if t := r.remember(nil); t != nil {
			return t
		}
		if cache.building.TryLock() {
			break
		}
		if !proceed() {
			return nil
		}
		time.Sleep(pollEvery)
	}
	defer cache.building.Unlock()
	if t := r.remember(nil); t != nil {
		return t
	}
	return r.remember(r.build(workers, proceed))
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
	bytes := t.memory
	cache.recent = slices.Insert(slices.DeleteFunc(cache.recent, func(older *tables) bool {
		bytes += older.memory
		return bytes > cachedBytes
	}), 0, t)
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
