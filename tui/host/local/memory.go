package local

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"time"

	"puzzlescope/levels/play"
	"puzzlescope/tui/host"
)

// Memory is a [host.Progress] that lasts only as long as the process. The zero value
// is empty and ready to use.
type Memory struct {
	mu       sync.Mutex
	settings map[string]string
	results  map[string]play.Result
	games    map[string]play.Saved
	levels   map[string]host.OwnLevel
	drafts   map[string]string
}

// Loaded implements [host.Progress]. There is never anything to wait for.
func (m *Memory) Loaded() <-chan struct{} {
	done := make(chan struct{})
	close(done)
	return done
}

// Trouble implements [host.Progress].
func (m *Memory) Trouble() error { return nil }

// Notice implements [host.Progress].
func (m *Memory) Notice() error { return nil }

// Setting implements [host.Progress].
func (m *Memory) Setting(name string) string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.settings[name]
}

// SetSetting implements [host.Progress].
func (m *Memory) SetSetting(name, value string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	put(&m.settings, name, value)
}

// Best implements [host.Progress].
func (m *Memory) Best(id string) (play.Result, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	best, ok := m.results[id]
	return best, ok
}

// Results implements [host.Progress].
func (m *Memory) Results() []play.Result {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Collect(maps.Values(m.results))
}

// Record implements [host.Progress].
func (m *Memory) Record(r play.Result) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if best, ok := m.results[r.ID]; !ok || r.Beats(best) {
		r.At = cmp.Or(r.At, time.Now())
		put(&m.results, r.ID, r)
	}
}

// Game implements [host.Progress].
func (m *Memory) Game(id string) (play.Saved, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	game, ok := m.games[id]
	return game, ok
}

// Games implements [host.Progress].
func (m *Memory) Games() []play.Saved {
	m.mu.Lock()
	defer m.mu.Unlock()
	games := slices.SortedFunc(maps.Values(m.games), func(a, b play.Saved) int {
		return cmp.Or(b.At.Compare(a.At), cmp.Compare(a.ID, b.ID))
	})
	return slices.DeleteFunc(games, func(g play.Saved) bool { return !g.Begun() })
}

// SaveGame implements [host.Progress].
func (m *Memory) SaveGame(g play.Saved) {
	m.mu.Lock()
	defer m.mu.Unlock()
	g.At = cmp.Or(g.At, time.Now())
	put(&m.games, g.ID, g)
}

// DeleteGame implements [host.Progress].
func (m *Memory) DeleteGame(id string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.games, id)
}

// OwnLevels implements [host.Progress].
func (m *Memory) OwnLevels() []host.OwnLevel {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.SortedFunc(maps.Values(m.levels), func(a, b host.OwnLevel) int {
		return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.ID, b.ID))
	})
}

// SaveOwnLevel implements [host.Progress].
func (m *Memory) SaveOwnLevel(l host.OwnLevel) {
	m.mu.Lock()
	defer m.mu.Unlock()
	l.At = cmp.Or(l.At, time.Now())
	put(&m.levels, l.ID, l)
}

// DeleteOwnLevel implements [host.Progress].
func (m *Memory) DeleteOwnLevel(id string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.levels, id)
}

// Draft implements [host.Progress].
func (m *Memory) Draft(name string) string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.drafts[name]
}

// SaveDraft implements [host.Progress].
func (m *Memory) SaveDraft(name, text string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	put(&m.drafts, name, text)
	if text == "" {
		delete(m.drafts, name)
	}
}

// put sets a key in a map that may not have been made yet.
func put[V any](m *map[string]V, key string, value V) {
	if *m == nil {
		*m = map[string]V{}
	}
	(*m)[key] = value
}
