package store

import (
	"database/sql"
	"errors"
	"strings"
	"time"

	"puzzlescope/engine"
	"puzzlescope/internal/host"
)

type table string

const (
	settings  table = "settings"
	results   table = "results"
	games     table = "games"
	ownLevels table = "own_levels"
	marks     table = "marks"
)

// key tells one of a player's records from the others.
type key struct {
	table table
	id    string
}

// record is one row. Each is written alone, and never over a newer or better
// one, so that two copies of the program can share a file.
type record interface {
	key() key
	// apply puts the record in memory, and returns the one that then stands.
	apply(*host.Memory) record
	write(tx *sql.Tx, player string) error
}

// scanner is [sql.Rows.Scan] or [sql.Row.Scan].
type scanner func(...any) error

type setting struct{ name, value string }

func (s setting) key() key { return key{settings, s.name} }

func (s setting) apply(m *host.Memory) record {
	m.SetSetting(s.name, s.value)
	return s
}

func (s setting) write(tx *sql.Tx, player string) error {
	_, err := tx.Exec(`REPLACE INTO settings (player, name, value) VALUES (?, ?, ?)`, player, s.name, s.value)
	return err
}

const selectSettings = `SELECT name, value FROM settings WHERE player = ?`

func scanSetting(scan scanner) (record, error) {
	var s setting
	err := scan(&s.name, &s.value)
	return s, err
}

type result host.Result

func (r result) key() key { return key{results, r.ID} }

func (r result) apply(m *host.Memory) record {
	m.Record(host.Result(r))
	best, _ := m.Best(r.ID)
	return result(best)
}

func (r result) write(tx *sql.Tx, player string) error {
	stored, err := scanResult(tx.QueryRow(selectResults+` AND level = ?`, player, r.ID).Scan)
	if err == nil && !host.Result(r).Beats(host.Result(stored.(result))) {
		return nil
	}
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return err
	}
	_, err = tx.Exec(`REPLACE INTO results (player, level, name, moves, par, stars, hints, extra_tubes, at)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		player, r.ID, r.Name, r.Moves, r.Par, r.Stars, r.Hints, r.ExtraTubes, r.At.UnixNano())
	return err
}

const selectResults = `SELECT level, name, moves, par, stars, hints, extra_tubes, at FROM results WHERE player = ?`

func scanResult(scan scanner) (record, error) {
	var r result
	err := scan(&r.ID, &r.Name, &r.Moves, &r.Par, &r.Stars, &r.Hints, &r.ExtraTubes, (*instant)(&r.At))
	return r, err
}

type game host.Game

func (g game) key() key { return key{games, g.ID} }

func (g game) apply(m *host.Memory) record {
	m.SaveGame(host.Game(g))
	return g
}

func (g game) write(tx *sql.Tx, player string) error {
	log := make([]string, len(g.Log))
	for i, move := range g.Log {
		log[i] = string(move)
	}
	_, err := tx.Exec(`REPLACE INTO games (player, level, key, name, log, cursor, hints, extra_tubes, at)
		SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9
		WHERE NOT EXISTS (SELECT 1 FROM games WHERE player = ?1 AND level = ?2 AND at > ?9 AND at <= ?10)`,
		player, g.ID, g.Key, g.Name, strings.Join(log, "\n"), g.Cursor, g.Hints, g.ExtraTubes, g.At.UnixNano(),
		time.Now().UnixNano()) // a row from the future is not newer: the clock was put back
	return err
}

const selectGames = `SELECT level, key, name, log, cursor, hints, extra_tubes, at FROM games WHERE player = ?`

func scanGame(scan scanner) (record, error) {
	var g game
	var log string
	err := scan(&g.ID, &g.Key, &g.Name, &log, &g.Cursor, &g.Hints, &g.ExtraTubes, (*instant)(&g.At))
	for line := range strings.Lines(log) {
		g.Log = append(g.Log, engine.Move(strings.TrimSuffix(line, "\n")))
	}
	return g, err
}

type ownLevel host.OwnLevel

func (l ownLevel) key() key { return key{ownLevels, l.ID} }

func (l ownLevel) apply(m *host.Memory) record {
	m.SaveOwnLevel(host.OwnLevel(l))
	return l
}

func (l ownLevel) write(tx *sql.Tx, player string) error {
	_, err := tx.Exec(`REPLACE INTO own_levels (player, level, name, text, at) VALUES (?, ?, ?, ?, ?)`,
		player, l.ID, l.Name, l.Text, l.At.UnixNano())
	return err
}

const selectOwnLevels = `SELECT level, name, text, at FROM own_levels WHERE player = ?`

func scanOwnLevel(scan scanner) (record, error) {
	var l ownLevel
	err := scan(&l.ID, &l.Name, &l.Text, (*instant)(&l.At))
	return l, err
}

// deletion removes a game or an own level, unless it was saved again since.
type deletion struct {
	of key
	at time.Time
}

func (d deletion) key() key { return d.of }

func (d deletion) apply(m *host.Memory) record {
	if d.of.table == games {
		m.DeleteGame(d.of.id)
	} else {
		m.DeleteOwnLevel(d.of.id)
	}
	return d
}

func (d deletion) write(tx *sql.Tx, player string) error {
	_, err := tx.Exec(`DELETE FROM `+string(d.of.table)+` WHERE player = ? AND level = ? AND NOT (at > ? AND at <= ?)`,
		player, d.of.id, d.at.UnixNano(), time.Now().UnixNano())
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
