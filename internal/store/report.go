package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"puzzlescope/engine"
	"puzzlescope/levels/play"
	"puzzlescope/tui/host/local"
)

// NameSetting is the setting that holds a player's display name.
const NameSetting = "name"

// Mark is how far a student came with a level that was set for the class. It
// has no stars until the level is solved.
type Mark struct {
	play.Result
	// Set is when the level was set.
	Set time.Time
	// Log has the moves of the win, or else of the attempt so far. SmallExtra is as in [play.Saved].
	Log        []engine.Move
	SmallExtra bool
}

func (m Mark) key() key { return timeKey(marks, m.Set) }

func (m Mark) size() int { return 0 } // the teacher decides how many there are

func (m Mark) apply(*local.Memory) record { return m }

func (m Mark) write(tx *sql.Tx, p *Player) error {
	_, err := tx.Exec(`REPLACE INTO marks (player, set_at, level, name, moves, par, stars, hints, extra_tubes, at, log, short_tube)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		p.id, m.Set.UnixNano(), m.ID, m.Name, m.Moves, m.Par, m.Stars, m.Hints, m.Extras, m.At.UnixNano(), moveLog(m.Log), m.SmallExtra)
	return err
}

// Line is one line of a [Report]. Set is zero for a level that was not set.
type Line struct {
	Player, PlayerName string
	Mark
}

// selectReport takes what stands for the columns that came with version 5.
const selectReport = `
SELECT r.player, coalesce(s.value, '') AS who, set_at, level, r.name, moves, par, stars, hints, extra_tubes, at, log, short_tube
FROM (
	SELECT player, set_at, level, name, moves, par, stars, hints, extra_tubes, at, %s FROM marks
	UNION ALL
	SELECT player, NULL, level, name, moves, par, stars, hints, extra_tubes, at, '', 0 FROM results
	WHERE player != ?1 AND NOT EXISTS (
		SELECT 1 FROM marks WHERE marks.player = results.player AND marks.level = results.level AND marks.stars > 0)
) AS r
LEFT JOIN settings AS s ON s.player = r.player AND s.name = ?2
ORDER BY set_at NULLS LAST, who, r.player, at`

// Report lists every student's mark on each level that was set, and then the
// best results of remote players on other levels. It changes nothing, and may
// run beside a server.
func Report(dir string) ([]Line, error) { return inspect(dir, 1, (*database).report) }

func (db *database) report() ([]Line, error) {
	version, err := schemaVersion(db, migrations())
	if err != nil {
		return nil, err
	}
	played := "log, short_tube"
	if version < 5 { // a report does not migrate
		played = "'' AS log, 0 AS short_tube"
	}
	return collect(db, func(scan scanner) (Line, error) {
		var l Line
		err := scan(&l.Player, &l.PlayerName, (*instant)(&l.Set), &l.ID, &l.Name,
			&l.Moves, &l.Par, &l.Stars, &l.Hints, &l.Extras, (*instant)(&l.At), (*moveLog)(&l.Log), &l.SmallExtra)
		return l, err
	}, fmt.Sprintf(selectReport, played), Local, NameSetting)
}

// inspect reads from a data folder's file without migrating it. A file that is
// missing, or older than a version, gives nothing.
func inspect[T any](dir string, since int, read func(*database) ([]T, error)) ([]T, error) {
	path := filepath.Join(dir, fileName)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	db, err := dial(path)
	if err != nil {
		return nil, err
	}
	defer db.Close()
	var rows []T
	version, err := schemaVersion(db, migrations())
	if err == nil && version >= since {
		rows, err = read(db)
	}
	if damaged(err) || errors.Is(err, errNewer) {
		err = explain(err)
	}
	return rows, err
}

// Damaged lists the names of the files that were set aside in a data folder.
func Damaged(dir string) []string {
	names, _ := fs.Glob(os.DirFS(dir), fileName+".damaged-*[0-9]") // the pattern is well formed
	return names
}
