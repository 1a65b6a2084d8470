package store

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"puzzlescope/i18n"
	"puzzlescope/levels/play"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
)

const (
	// Local is the player who sits at this machine.
	Local = "local"
	// Class is the player whose own levels are those set for the class, and who keeps its polls.
	Class = "class"

	// quota is the bytes that are stored for a remote player: several times what
	// solving every built-in level and leaving a game on each would take.
	quota = 1 << 20
	// maxDrafts is how many drafts are kept. The oldest goes first.
	maxDrafts = 20
)

// Player is one player's [host.Progress].
type Player struct {
	local.Memory // serves every read

	store  *Store
	id     string
	loaded chan struct{}

	// These tell which rows of games are this player's to replace; see [game]. Only
	// the store's goroutine uses them.
	run      int64
	absorbed map[string][]time.Time

	// Guarded by store.mu.
	users   int
	records map[key]record // all that is known, should the file have to be written anew
	dirty   map[key]bool   // the records that are not yet written
	used    int            // the size of records
	excess  map[key]record // changes that are in memory only, for want of quota
}

// Player returns a player's progress, which is shared by all who ask for it.
// Each of them calls [Player.Release] when done.
func (s *Store) Player(id string) *Player {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.players[id]
	if p == nil {
		p = &Player{
			store: s, id: id, loaded: make(chan struct{}), run: rand.Int64(),
			records: map[key]record{}, dirty: map[key]bool{}, excess: map[key]record{},
		}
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
func (p *Player) Trouble() error {
	p.store.mu.Lock()
	defer p.store.mu.Unlock()
	if p.store.trouble == nil && len(p.excess) > 0 {
		return i18n.Errorf("your space on this server is full; delete some of your levels, or finish some games")
	}
	return p.store.trouble
}

// Notice implements [host.Progress].
func (p *Player) Notice() error { return p.store.Notice() }

// SetSetting implements [host.Progress].
func (p *Player) SetSetting(name, value string) { p.change(setting{name, value}) }

// Record implements [host.Progress].
func (p *Player) Record(r play.Result) {
	r.At = cmp.Or(r.At, time.Now())
	p.change(result(r))
}

// SaveGame implements [host.Progress].
func (p *Player) SaveGame(g play.Saved) {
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

// SaveDraft implements [host.Progress].
func (p *Player) SaveDraft(name, text string) {
	if text == "" {
		p.change(deletion{key{drafts, name}, time.Now()})
		return
	}
	p.change(draft{name, text, time.Now()})
	for _, old := range p.oldDrafts(name) {
		p.SaveDraft(old.name, "")
	}
}

// oldDrafts returns the drafts that are too many, beside the one in hand.
func (p *Player) oldDrafts(current string) []draft {
	p.store.mu.Lock()
	defer p.store.mu.Unlock()
	var others []draft
	for _, r := range p.records {
		if d, ok := r.(draft); ok && d.name != current {
			others = append(others, d)
		}
	}
	slices.SortFunc(others, func(a, b draft) int { return b.at.Compare(a.at) })
	return others[min(len(others), maxDrafts-1):]
}

// SaveMark notes how far the player has come with a level set for the class.
func (p *Player) SaveMark(m Mark) { p.change(m) }

func (p *Player) change(r record) {
	p.store.mu.Lock()
	defer p.store.mu.Unlock()
	p.excess[r.key()] = r.apply(&p.Memory)
	before := p.used
	p.admit(r.key())
	if p.used < before {
		for k := range p.excess {
			p.admit(k)
		}
	}
	signal(p.store.wake)
}

// admit lets a change be written, if there is room for it.
func (p *Player) admit(k key) {
	r := p.excess[k]
	if growth := p.growth(r); growth <= 0 || p.used+growth <= quota || p.id == Local {
		delete(p.excess, k)
		p.keep(r)
		p.dirty[k] = true
	}
}

func (p *Player) growth(r record) int {
	if old, ok := p.records[r.key()]; ok {
		return r.size() - old.size()
	}
	return r.size()
}

func (p *Player) keep(r record) {
	p.used += p.growth(r)
	p.records[r.key()] = r
}

// readFrom loads the stored records, beneath whatever has changed meanwhile.
func (p *Player) readFrom(db *database) error {
	var stored []record // of every kind but games, marks and votes
	for query, scan := range map[string]func(scanner) (record, error){
		selectSettings: scanSetting, selectResults: scanResult, selectOwnLevels: scanOwnLevel, selectDrafts: scanDraft,
	} {
		records, err := collect(db, scan, query, p.id)
		if err != nil {
			return err
		}
		stored = append(stored, records...)
	}
	rows, err := collect(db, scanGame, selectGames, p.id)
	if err != nil {
		return err
	}
	merged, absorbed := mergeGames(rows)
	p.store.mu.Lock()
	defer p.store.mu.Unlock()
	p.absorbed = absorbed
	for id, g := range merged {
		if _, begun := p.records[g.key()].(game); begun {
			delete(p.absorbed, id) // the new game does not contain these rows, so they must stay
		}
		stored = append(stored, g)
	}
	for _, r := range stored {
		newer, changed := p.records[r.key()]
		p.keep(r.apply(&p.Memory))
		if changed {
			p.keep(newer.apply(&p.Memory))
		}
	}
	return nil
}
