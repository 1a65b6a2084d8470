package store

import (
	"cmp"
	"time"

	"puzzlescope/internal/host"
)

// Local is the player who sits at this machine.
const Local = "local"

// Player is one player's [host.Progress].
type Player struct {
	host.Memory // answers every question

	store  *Store
	id     string
	loaded chan struct{}

	// Guarded by store.mu.
	users    int
	records  map[key]record // all that is known, should the file have to be written anew
	dirty    map[key]uint64 // the revision of each record that is not yet written
	revision uint64
}

// Player returns a player's progress, which is shared by all who ask for it.
// Each of them calls [Player.Release] when done.
func (s *Store) Player(id string) *Player {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.players[id]
	if p == nil {
		p = &Player{store: s, id: id, loaded: make(chan struct{}), records: map[key]record{}, dirty: map[key]uint64{}}
		s.players[id] = p
		signal(s.wake)
	}
	p.users++
	return p
}

// Release lets the store free the player's records once they are written.
func (p *Player) Release() {
	p.store.mu.Lock()
	defer p.store.mu.Unlock()
	p.users--
	signal(p.store.wake)
}

// Loaded implements [host.Progress].
func (p *Player) Loaded() <-chan struct{} { return p.loaded }

// Trouble implements [host.Progress].
func (p *Player) Trouble() error { return p.store.Trouble() }

// Notice implements [host.Progress].
func (p *Player) Notice() error { return p.store.Notice() }

// SetSetting implements [host.Progress].
func (p *Player) SetSetting(name, value string) { p.change(setting{name, value}) }

// Record implements [host.Progress].
func (p *Player) Record(r host.Result) {
	r.At = cmp.Or(r.At, time.Now())
	p.change(result(r))
}

// SaveGame implements [host.Progress].
func (p *Player) SaveGame(g host.Game) {
	g.At = cmp.Or(g.At, time.Now())
	p.change(game(g))
}

// DeleteGame implements [host.Progress].
func (p *Player) DeleteGame(id string) { p.change(deletion{key{games, id}, time.Now()}) }

// SaveOwnLevel implements [host.Progress].
func (p *Player) SaveOwnLevel(l host.OwnLevel) {
	l.At = cmp.Or(l.At, time.Now())
	p.change(ownLevel(l))
}

// DeleteOwnLevel implements [host.Progress].
func (p *Player) DeleteOwnLevel(id string) { p.change(deletion{key{ownLevels, id}, time.Now()}) }

// SaveMark notes how far the player has come with a level set for the class.
func (p *Player) SaveMark(m Mark) { p.change(m) }

func (p *Player) change(r record) {
	p.store.mu.Lock()
	defer p.store.mu.Unlock()
	p.learn(r)
	p.touch(r.key())
	signal(p.store.wake)
}

func (p *Player) learn(r record) { p.records[r.key()] = r.apply(&p.Memory) }

func (p *Player) touch(k key) {
	p.revision++
	p.dirty[k] = p.revision
}

// readFrom loads the stored records, beneath whatever has changed meanwhile.
func (p *Player) readFrom(db *database) error {
	stored, err := db.read(p.id)
	if err != nil {
		return err
	}
	p.store.mu.Lock()
	defer p.store.mu.Unlock()
	for _, r := range stored {
		newer, changed := p.records[r.key()]
		p.learn(r)
		if changed {
			p.learn(newer)
		}
	}
	return nil
}
