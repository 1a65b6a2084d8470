package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"puzzlescope/i18n"
)

const fileName = "progress.db"

var (
	errDamaged = errors.New("the integrity check failed")
	errNewer   = errors.New("the schema is newer than this program")
)

// database is an open file whose schema is the current one.
//
// It keeps SQLite's rollback journal. A write-ahead log would be faster than we
// need, and cannot be read on a read-only or full disk, nor shared on the
// network drives where schools keep home folders.
type database struct {
	*sql.DB
	// empty says that the file had no tables when it was opened.
	empty bool
}

// create makes the folder and an empty file, private to the user, where they
// are missing, and identifies the file.
func create(path string) (os.FileInfo, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// O_EXCL, because closing a file drops every lock that the process has on it.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err == nil {
		err = file.Close()
	}
	info, missing := os.Stat(path)
	if missing != nil {
		return nil, errors.Join(err, missing)
	}
	os.SameFile(info, info) // Windows looks up the identity on first use, by path
	return info, nil
}

// dial opens a file that exists, for writing if the disk allows.
func dial(path string) (*database, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	uri := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: "mode=rw&_txlock=immediate&_pragma=busy_timeout(5000)",
	}
	db, err := sql.Open("sqlite", uri.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	return &database{DB: db}, nil
}

// openDatabase opens a file, checks it and brings its schema up to date.
func openDatabase(path string) (*database, error) {
	db, err := dial(path)
	if err != nil {
		return nil, err
	}
	if err := db.prepare(); err != nil {
		_ = db.Close()
		return nil, err
	}
	return db, nil
}

func (db *database) prepare() error {
	// The version comes first: a newer file is not ours to judge.
	version, err := schemaVersion(db, migrations())
	if err != nil {
		return err
	}
	var verdict string
	if err := db.QueryRow(`PRAGMA quick_check(1)`).Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return errDamaged
	}
	db.empty = version == 0
	if version < len(migrations()) {
		return db.write(nil)
	}
	return nil
}

// write saves a batch, whole or not at all.
func (db *database) write(batch []change) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback()
	// Every write checks the version, since a newer copy may have started meanwhile.
	if err := migrate(tx, migrations()); err != nil {
		return err
	}
	for _, c := range batch {
		if err := c.record.write(tx, c.player); err != nil {
			return err
		}
	}
	return tx.Commit()
}

func collect[T any](db *database, scan func(scanner) (T, error), query string, args ...any) ([]T, error) {
	rows, err := db.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var list []T
	for rows.Next() {
		item, err := scan(rows.Scan)
		if err != nil {
			return nil, fmt.Errorf("%w: %w", errDamaged, err)
		}
		list = append(list, item)
	}
	return list, rows.Err()
}

// code returns the primary result code of one of SQLite's errors, or 0.
func code(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

func damaged(err error) bool {
	return errors.Is(err, errDamaged) || code(err) == sqlite3.SQLITE_CORRUPT || code(err) == sqlite3.SQLITE_NOTADB
}

// explain puts a failure in a player's words. It names no path, since the
// player may be on another machine.
func explain(err error) error {
	switch {
	case errors.Is(err, errNewer):
		return i18n.Errorf("the saved progress is from a newer version of puzzlescope")
	case damaged(err):
		return i18n.Errorf("the saved progress is damaged")
	case code(err) == sqlite3.SQLITE_FULL, errors.Is(err, syscall.ENOSPC):
		return i18n.Errorf("the disk is full")
	case code(err) == sqlite3.SQLITE_READONLY, errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return i18n.Errorf("the data folder is read-only")
	case code(err) == sqlite3.SQLITE_BUSY:
		return i18n.Errorf("another program has locked the saved progress")
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return i18n.Errorf("the data folder cannot be written (%v)", err)
}
