package store

import (
	"database/sql"
	"fmt"
)

// migrations lists the scripts that lead from an empty file to the current
// schema; a file's version, SQLite's user_version, is the number that it has been
// through. Only ever append, and keep a file of each version in testdata:
//
//	go test ./internal/store -run Restart -fixture testdata/version6.db
func migrations() []string { return []string{version1, version2, version3, version4, version5} }

// A level is a board ID, so that records survive a pack being reordered, and a time is
// nanoseconds since 1970. A player is [Local], [Class], the SHA256: fingerprint of an SSH key,
// "student:" and an ID from the roster, or "guest:" and a hash of the resume code. A game with
// no name and no moves holds only the hints that count against the next win.
const version1 = `
CREATE TABLE settings (
	player TEXT, name TEXT, value TEXT NOT NULL,
	PRIMARY KEY (player, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE results (
	player TEXT, level TEXT, name TEXT NOT NULL,
	moves INT NOT NULL, par INT NOT NULL, stars INT NOT NULL,
	hints INT NOT NULL, extra_tubes INT NOT NULL, at INT NOT NULL,
	PRIMARY KEY (player, level)
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
	player TEXT, level TEXT, key TEXT NOT NULL, name TEXT NOT NULL,
	log TEXT NOT NULL, cursor INT NOT NULL,
	hints INT NOT NULL, extra_tubes INT NOT NULL, at INT NOT NULL,
	PRIMARY KEY (player, level)
) STRICT, WITHOUT ROWID;

CREATE TABLE own_levels (
	player TEXT, level TEXT, name TEXT NOT NULL, text TEXT NOT NULL, at INT NOT NULL,
	PRIMARY KEY (player, level)
) STRICT, WITHOUT ROWID;

CREATE TABLE marks (
	player TEXT, set_at INT, level TEXT NOT NULL, name TEXT NOT NULL,
	moves INT NOT NULL, par INT NOT NULL, stars INT NOT NULL,
	hints INT NOT NULL, extra_tubes INT NOT NULL, at INT NOT NULL,
	PRIMARY KEY (player, set_at)
) STRICT, WITHOUT ROWID;
`

// Each run of the program keeps its own row for a game, and drafts get a table.
const version2 = `
ALTER TABLE games RENAME TO games1;
CREATE TABLE games (
	player TEXT, level TEXT, run INT, key TEXT NOT NULL, name TEXT NOT NULL,
	log TEXT NOT NULL, cursor INT NOT NULL,
	hints INT NOT NULL, extra_tubes INT NOT NULL, at INT NOT NULL,
	PRIMARY KEY (player, level, run)
) STRICT, WITHOUT ROWID;
INSERT INTO games SELECT player, level, 0, key, name, log, cursor, hints, extra_tubes, at FROM games1;
DROP TABLE games1;

CREATE TABLE drafts (
	player TEXT, name TEXT, text TEXT NOT NULL, at INT NOT NULL,
	PRIMARY KEY (player, name)
) STRICT, WITHOUT ROWID;
INSERT INTO drafts SELECT player, substr(name, 14), value, 0 FROM settings WHERE name LIKE 'editor.draft.%' AND value != '';
DELETE FROM settings WHERE name LIKE 'editor.draft.%';
`

// A class's polls and votes. Choices is a JSON array, which choice and answer index.
const version3 = `
CREATE TABLE polls (
	asked_at INT PRIMARY KEY, question TEXT NOT NULL, text TEXT NOT NULL, choices TEXT NOT NULL, answer INT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE votes (
	player TEXT, asked_at INT, choice INT NOT NULL, at INT NOT NULL,
	PRIMARY KEY (player, asked_at)
) STRICT, WITHOUT ROWID;
`

// A game's extra tube may hold one unit.
const version4 = `
ALTER TABLE games ADD COLUMN short_tube INT NOT NULL DEFAULT 0;
`

// A mark keeps the moves behind it, one a line, for the teacher's review.
const version5 = `
ALTER TABLE marks ADD COLUMN log TEXT NOT NULL DEFAULT '';
ALTER TABLE marks ADD COLUMN short_tube INT NOT NULL DEFAULT 0;
`

type querier interface {
	QueryRow(query string, args ...any) *sql.Row
}

// schemaVersion returns a file's version, if the scripts reach it.
func schemaVersion(db querier, scripts []string) (int, error) {
	var version int
	err := db.QueryRow(`PRAGMA user_version`).Scan(&version)
	switch {
	case err != nil:
		return 0, err
	case version < 0:
		return 0, errDamaged
	case version > len(scripts):
		return 0, errNewer
	}
	return version, nil
}

// migrate runs the scripts that a file has not been through. It always writes
// the version, so it fails on a disk that cannot be written.
func migrate(tx *sql.Tx, scripts []string) error {
	version, err := schemaVersion(tx, scripts)
	if err != nil {
		return err
	}
	for _, script := range scripts[version:] {
		if _, err := tx.Exec(script); err != nil {
			return err
		}
	}
	_, err = tx.Exec(fmt.Sprintf(`PRAGMA user_version = %d`, len(scripts)))
	return err
}
