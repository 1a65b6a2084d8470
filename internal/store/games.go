package store

import (
	"database/sql"
	"database/sql/driver"
	"slices"
	"strings"
	"time"

	"puzzlescope/engine"
	"puzzlescope/levels/play"
	"puzzlescope/tui/host/local"
)

// game is a game in progress. Two copies of the program may play one level at
// once, so each run writes a row of its own, and replaces only the rows that it
// has read. The next run to start makes one game of them.
type game play.Saved

func (g game) key() key { return key{games, g.ID} }

func (g game) size() int {
	size := rowSize + len(g.ID) + len(g.Name)
	for _, move := range g.Log {
		size += len(move) + 16 // in memory, a short string is mostly its header
	}
	return size
}

func (g game) apply(m *local.Memory) record {
	m.SaveGame(play.Saved(g))
	return g
}

func (g game) write(tx *sql.Tx, p *Player) error {
	if err := deleteGame(tx, p, g.ID); err != nil {
		return err
	}
	_, err := tx.Exec(`INSERT INTO games (player, level, run, key, name, log, cursor, hints, extra_tubes, short_tube, at)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		p.id, g.ID, p.run, g.Key, g.Name, moveLog(g.Log), g.Cursor, g.Hints, g.Extras, g.SmallExtra, g.At.UnixNano())
	return err
}

// deleteGame removes this run's row, and those that it read and that nobody has
// changed since.
func deleteGame(tx *sql.Tx, p *Player, id string) error {
	for _, at := range p.absorbed[id] {
		if _, err := tx.Exec(`DELETE FROM games WHERE player = ? AND level = ? AND at = ?`, p.id, id, at.UnixNano()); err != nil {
			return err
		}
	}
	_, err := tx.Exec(`DELETE FROM games WHERE player = ? AND level = ? AND run = ?`, p.id, id, p.run)
	return err
}

const selectGames = `SELECT level, key, name, log, cursor, hints, extra_tubes, short_tube, at FROM games WHERE player = ? ORDER BY at DESC`

func scanGame(scan scanner) (game, error) {
	var g game
	err := scan(&g.ID, &g.Key, &g.Name, (*moveLog)(&g.Log), &g.Cursor, &g.Hints, &g.Extras, &g.SmallExtra, (*instant)(&g.At))
	return g, err
}

// moveLog stores moves as text, one a line.
type moveLog []engine.Move

func (l moveLog) Value() (driver.Value, error) {
	lines := make([]string, len(l))
	for i, move := range l {
		lines[i] = string(move)
	}
	return strings.Join(lines, "\n"), nil
}

func (l *moveLog) Scan(value any) error {
	var text sql.NullString
	err := text.Scan(value)
	for line := range strings.Lines(text.String) {
		*l = append(*l, engine.Move(strings.TrimSuffix(line, "\n")))
	}
	return err
}

// mergeGames makes one game for each level from rows that come latest first, and
// returns the times of the rows that went into each.
func mergeGames(rows []game) (merged map[string]game, absorbed map[string][]time.Time) {
	merged, absorbed = map[string]game{}, map[string][]time.Time{}
	for _, row := range rows {
		later, ok := merged[row.ID]
		switch {
		case !ok:
			merged[row.ID] = row
		case row.Extras > later.Extras, row.Extras > 0 && row.SmallExtra != later.SmallExtra:
			continue // its moves may need that help, so it waits until the later game is over
		default:
			merged[row.ID] = later.after(row)
		}
		absorbed[row.ID] = append(absorbed[row.ID], row.At)
	}
	return merged, absorbed
}

// after returns the game as if the player had first made the attempts of an
// earlier one and then restarted, so that undo leads back through them.
func (g game) after(earlier game) game {
	var before []engine.Move
	known := attempts(g.Log)
	for _, attempt := range attempts(earlier.Log[:min(max(earlier.Cursor, 0), len(earlier.Log))]) {
		continued := func(other []engine.Move) bool { return slices.Equal(attempt, other[:min(len(attempt), len(other))]) }
		if !slices.ContainsFunc(known, continued) {
			before = append(append(before, attempt...), engine.Restart)
		}
	}
	g.Log, g.Cursor, g.Hints = append(before, g.Log...), len(before)+g.Cursor, max(g.Hints, earlier.Hints)
	return g
}

// attempts splits a log at its restarts.
func attempts(log []engine.Move) (all [][]engine.Move) {
	for i := slices.Index(log, engine.Restart); i >= 0; i = slices.Index(log, engine.Restart) {
		all, log = append(all, log[:i]), log[i+1:]
	}
	return append(all, log)
}
