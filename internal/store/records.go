package store

import (
	"database/sql"
	"errors"
	"time"

	"puzzlescope/levels/play"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
)

type table string

const (
	settings  table = "settings"
	results   table = "results"
	games     table = "games"
	ownLevels table = "own_levels"
	drafts    table = "drafts"
	marks     table = "marks"
	polls     table = "polls"
	votes     table = "votes"
)

// key tells one of a player's records from the others.
type key struct {
	table table
	id    string
}

func timeKey(t table, at time.Time) key { return key{t, at.UTC().Format(time.RFC3339Nano)} }

// record is one row. Each is written alone, and never over a newer or better
// one, so that two copies of the program can share a file.
type record interface {
	key() key
	// size is about how many bytes count towards the player's quota.
	size() int
	// apply puts the record in memory, and returns the one that then stands.
	apply(*local.Memory) record
	write(tx *sql.Tx, p *Player) error
}

// rowSize stands for the numbers in a row, and what it takes to keep one.
const rowSize = 100

// scanner is [sql.Rows.Scan] or [sql.Row.Scan].
type scanner func(...any) error

type setting struct{ name, value string }

func (s setting) key() key { return key{settings, s.name} }

func (s setting) size() int { return 0 } // there are only a few

func (s setting) apply(m *local.Memory) record {
	m.SetSetting(s.name, s.value)
	return s
}

func (s setting) write(tx *sql.Tx, p *Player) error {
	_, err := tx.Exec(`REPLACE INTO settings (player, name, value) VALUES (?, ?, ?)`, p.id, s.name, s.value)
	return err
}

const selectSettings = `SELECT name, value FROM settings WHERE player = ?`

func scanSetting(scan scanner) (record, error) {
	var s setting
	err := scan(&s.name, &s.value)
	return s, err
}

type result play.Result

func (r result) key() key { return key{results, r.ID} }

func (r result) size() int { return rowSize + len(r.ID) + len(r.Name) }

func (r result) apply(m *local.Memory) record {
	m.Record(play.Result(r))
	best, _ := m.Best(r.ID)
	return result(best)
}

func (r result) write(tx *sql.Tx, p *Player) error {
	stored, err := scanResult(tx.QueryRow(selectResults+` AND level = ?`, p.id, r.ID).Scan)
	if err == nil && !play.Result(r).Beats(play.Result(stored.(result))) {
		return nil
	}
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return err
	}
	_, err = tx.Exec(`REPLACE INTO results (player, level, name, moves, par, stars, hints, extra_tubes, at)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		p.id, r.ID, r.Name, r.Moves, r.Par, r.Stars, r.Hints, r.Extras, r.At.UnixNano())
	return err
}

const selectResults = `SELECT level, name, moves, par, stars, hints, extra_tubes, at FROM results WHERE player = ?`

func scanResult(scan scanner) (record, error) {
	var r result
	err := scan(&r.ID, &r.Name, &r.Moves, &r.Par, &r.Stars, &r.Hints, &r.Extras, (*instant)(&r.At))
	return r, err
}

type ownLevel host.OwnLevel

func (l ownLevel) key() key { return key{ownLevels, l.ID} }

func (l ownLevel) size() int { return rowSize + len(l.ID) + len(l.Name) + len(l.Text) }

func (l ownLevel) apply(m *local.Memory) record {
	m.SaveOwnLevel(host.OwnLevel(l))
	return l
}

func (l ownLevel) write(tx *sql.Tx, p *Player) error {
	_, err := tx.Exec(`REPLACE INTO own_levels (player, level, name, text, at) VALUES (?, ?, ?, ?, ?)`,
		p.id, l.ID, l.Name, l.Text, l.At.UnixNano())
	return err
}

const selectOwnLevels = `SELECT level, name, text, at FROM own_levels WHERE player = ?`

func scanOwnLevel(scan scanner) (record, error) {
	var l ownLevel
	err := scan(&l.ID, &l.Name, &l.Text, (*instant)(&l.At))
	return l, err
}

// draft is the editor's unfinished work.
type draft struct {
	name, text string
	at         time.Time
}

func (d draft) key() key { return key{drafts, d.name} }

func (d draft) size() int { return rowSize + len(d.name) + len(d.text) }

func (d draft) apply(m *local.Memory) record {
	m.SaveDraft(d.name, d.text)
	return d
}

func (d draft) write(tx *sql.Tx, p *Player) error {
	_, err := tx.Exec(`REPLACE INTO drafts (player, name, text, at) VALUES (?, ?, ?, ?)`, p.id, d.name, d.text, d.at.UnixNano())
	return err
}

const selectDrafts = `SELECT name, text, at FROM drafts WHERE player = ?`

func scanDraft(scan scanner) (record, error) {
	var d draft
	err := scan(&d.name, &d.text, (*instant)(&d.at))
	return d, err
}

// deletion removes a game, an own level or a draft, unless it was saved again since.
type deletion struct {
	of key
	at time.Time
}

func (d deletion) key() key { return d.of }

func (d deletion) size() int { return 0 }

func (d deletion) apply(m *local.Memory) record {
	switch d.of.table {
	case games:
		m.DeleteGame(d.of.id)
	case ownLevels:
		m.DeleteOwnLevel(d.of.id)
	case drafts:
		m.SaveDraft(d.of.id, "")
	}
	return d
}

func (d deletion) write(tx *sql.Tx, p *Player) error {
	column := "level"
	switch d.of.table {
	case games:
		return deleteGame(tx, p, d.of.id)
	case drafts:
		column = "name"
	}
	// A row from the future is not newer: the clock was put back.
	_, err := tx.Exec(`DELETE FROM `+string(d.of.table)+` WHERE player = ? AND `+column+` = ? AND NOT (at > ? AND at <= ?)`,
		p.id, d.of.id, d.at.UnixNano(), time.Now().UnixNano())
	return err
}

// instant reads a time that is stored as nanoseconds since 1970, or NULL.
type instant time.Time

func (t *instant) Scan(value any) error {
	var nanos sql.NullInt64
	err := nanos.Scan(value)
	if nanos.Valid {
		*t = instant(time.Unix(0, nanos.Int64))
	}
	return err
}
