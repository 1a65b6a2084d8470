package store

import (
	"os"
	"path/filepath"
	"slices"
	"time"
)

const (
	// savedFlag is a file that a server keeps empty while it has changes that it
	// cannot write. Emptying a file works even on a full disk.
	savedFlag = "progress.saved"
	// checkDelay is how often a server looks whether its file was changed from outside.
	checkDelay = time.Second
)

// gradebook is a server's copy of all that [Report] and [Ballots] read, by player.
// Players are freed when they leave, but from this a lost file still gets their
// results back.
type gradebook map[string]map[key]record

// note keeps a record if it is of the kinds that are exported. A nil book keeps nothing.
func (g gradebook) note(player string, r record) {
	if g == nil || r.key() != nameKey() && !slices.Contains([]table{marks, results, polls, votes}, r.key().table) {
		return
	}
	if g[player] == nil {
		g[player] = map[key]record{}
	}
	g[player][r.key()] = r
}

func nameKey() key { return key{settings, NameSetting} }

// readFrom adds what a file holds.
func (g gradebook) readFrom(db *database) error {
	lines, err := db.report()
	if err != nil {
		return err
	}
	for _, line := range lines {
		g.note(line.Player, setting{NameSetting, line.PlayerName})
		if line.Set.IsZero() {
			g.note(line.Player, result(line.Result))
		} else {
			g.note(line.Player, line.Mark)
		}
	}
	ballots, err := db.ballots()
	for _, b := range ballots {
		g.note(b.Player, setting{NameSetting, b.PlayerName})
		g.note(b.Player, b.Vote)
		g.note(Class, b.Poll)
	}
	return err
}

func (g gradebook) writeTo(db *database) error {
	var batch []change
	for id, records := range g {
		player := &Player{id: id}
		for _, r := range records {
			batch = append(batch, change{player: player, record: r})
		}
	}
	return db.write(batch)
}

// leave keeps the name of a player who has results, and drops any other, so that
// visitors do not pile up.
func (g gradebook) leave(p *Player) {
	if name, ok := p.records[nameKey()]; ok {
		g.note(p.id, name)
	}
	if len(g[p.id]) == 1 && g[p.id][nameKey()] != nil {
		delete(g, p.id)
	}
}

// syncGradebook fills a new file from the gradebook, or the gradebook from the
// first file that opens.
func (s *Store) syncGradebook() error {
	if s.book == nil {
		return nil
	}
	if s.bookLost {
		if err := s.book.writeTo(s.db); err != nil {
			return err
		}
		s.bookLost = false
	}
	if !s.bookRead {
		if err := s.book.readFrom(s.db); err != nil {
			return err
		}
		s.bookRead = true
	}
	return nil
}

// changedOutside reports whether a server's file is not as its last job left it.
func (s *Store) changedOutside() bool {
	if s.book == nil || s.left == nil {
		return false
	}
	now, err := os.Stat(s.path)
	return err != nil || !os.SameFile(now, s.left) || now.Size() != s.left.Size() || !now.ModTime().Equal(s.left.ModTime())
}

// flagSaved tells other processes whether a server's file is up to date.
func (s *Store) flagSaved(saved bool) {
	if s.book == nil {
		return
	}
	path := filepath.Join(filepath.Dir(s.path), savedFlag)
	if !saved {
		_ = os.WriteFile(path, nil, 0o600) // if even this fails, the log still has the trouble
		return
	}
	if info, err := os.Stat(path); err == nil && info.Size() > 0 {
		return
	}
	if os.WriteFile(path, []byte("yes\n"), 0o600) != nil {
		_ = os.Remove(path) // left empty, it would raise a false alarm
	}
}

// Stale reports whether the server of a data folder has failed to save, so that
// [Report] and [Ballots] lack its latest changes.
func Stale(dir string) bool {
	info, err := os.Stat(filepath.Join(dir, savedFlag))
	return err == nil && info.Size() == 0
}
