package local

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"puzzlescope/levels/play"
	"puzzlescope/tui/host"
)

// Memory is a [host.Progress] that lasts only as long as the process, so it never has
// to be waited for and is never in trouble. The zero value is empty and ready to use.
type Memory struct {
	settings, drafts table[string]
	results          table[play.Result]
	games            table[play.Saved]
	levels           table[host.OwnLevel]
	recording        sync.Mutex // held from reading a best result to replacing it
}

func (m *Memory) Loaded() <-chan struct{} {
	done := make(chan struct{})
	close(done)
	return done
}

func (m *Memory) Trouble() error { return nil }
func (m *Memory) Notice() error  { return nil }

func (m *Memory) Setting(name string) string    { return m.settings.value(name) }
func (m *Memory) SetSetting(name, value string) { m.settings.put(name, value) }

func (m *Memory) Best(id string) (play.Result, bool) { return m.results.get(id) }
func (m *Memory) Results() []play.Result             { return m.results.all() }

func (m *Memory) Record(r play.Result) {
	m.recording.Lock()
	defer m.recording.Unlock()
	if best, ok := m.results.get(r.ID); !ok || r.Beats(best) {
		r.At = cmp.Or(r.At, time.Now())
		m.results.put(r.ID, r)
	}
}

func (m *Memory) Game(id string) (play.Saved, bool) { return m.games.get(id) }
func (m *Memory) DeleteGame(id string)              { m.games.remove(id) }

func (m *Memory) Games() []play.Saved {
	games := slices.DeleteFunc(m.games.all(), func(g play.Saved) bool { return !g.Begun() })
	slices.SortFunc(games, func(a, b play.Saved) int { return cmp.Or(b.At.Compare(a.At), cmp.Compare(a.ID, b.ID)) })
	return games
}

func (m *Memory) SaveGame(g play.Saved) {
	g.At = cmp.Or(g.At, time.Now())
	m.games.put(g.ID, g)
}

func (m *Memory) OwnLevels() []host.OwnLevel {
	levels := m.levels.all()
	slices.SortFunc(levels, func(a, b host.OwnLevel) int { return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.ID, b.ID)) })
	return levels
}

func (m *Memory) SaveOwnLevel(l host.OwnLevel) {
	l.At = cmp.Or(l.At, time.Now())
	m.levels.put(l.ID, l)
}

func (m *Memory) DeleteOwnLevel(id string) { m.levels.remove(id) }

func (m *Memory) Draft(name string) string { return m.drafts.value(name) }

func (m *Memory) SaveDraft(name, text string) {
	if text == "" {
		m.drafts.remove(name)
	} else {
		m.drafts.put(name, text)
	}
}

// table is a map that any goroutine may use. The zero value is empty.
type table[V any] struct{ rows sync.Map }

func (t *table[V]) put(key string, value V) { t.rows.Store(key, value) }
func (t *table[V]) remove(key string)       { t.rows.Delete(key) }

func (t *table[V]) get(key string) (V, bool) {
	row, _ := t.rows.Load(key)
	value, ok := row.(V)
	return value, ok
}

func (t *table[V]) value(key string) V {
	value, _ := t.get(key)
	return value
}

func (t *table[V]) all() (values []V) {
	for _, row := range t.rows.Range {
		values = append(values, row.(V))
	}
	return values
}
