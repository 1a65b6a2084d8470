package levels

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"puzzlescope/engine"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/source"
)

// Text writes the level's position after its Moves as a level file.
func Text(l Level) string {
	p := l.Position()
	f := puzzles.For(p)
	var b strings.Builder
	header := func(key, value string) {
		value = source.Clean(value)
		if value != "" {
			fmt.Fprintf(&b, "%s: %s\n", key, source.Quote(value))
		}
	}
	if version := f.Format.Version(p); version > 1 {
		header("format", fmt.Sprint(version))
	}
	header("game", string(f.Game))
	header("name", l.Name)
	header("chinese", l.Chinese)
	header("rule", string(p.Rule()))
	if par, ok := l.Par[p.Rule()]; ok && len(l.Moves) == 0 {
		header("par", fmt.Sprint(par))
	}
	if l.Hidden {
		header("hidden", "true")
	}
	return b.String() + f.Format.Text(p)
}

// snapshotHead holds the fields that the snapshots of all games share.
type snapshotHead struct {
	Format    int              `json:"puzzlescope"`
	Game      engine.Game      `json:"game"`
	Name      string           `json:"name,omitempty"`
	Chinese   string           `json:"chinese,omitempty"`
	Rule      engine.Rule      `json:"rule"`
	Hidden    bool             `json:"hidden,omitempty"`
	Timestamp string           `json:"timestamp"`
	History   *snapshotHistory `json:"history,omitempty"`
}

type snapshotHistory struct {
	Start string        `json:"start"` // a board ID
	Moves []engine.Move `json:"moves"`
}

// JSON writes a snapshot, which [Read] opens again with its Moves. The board in
// it is the position after those moves, so other programs see what the player saw.
func JSON(l Level) []byte {
	p := l.Position()
	f := puzzles.For(p)
	head := snapshotHead{
		Format: f.Format.Version(p), Game: f.Game, Rule: p.Rule(), Hidden: l.Hidden,
		Name: source.Clean(l.Name), Chinese: source.Clean(l.Chinese),
		Timestamp: time.Now().UTC().Format("2006-01-02T15:04:05.000Z"),
	}
	if len(l.Moves) > 0 {
		head.History = &snapshotHistory{ID(Level{Start: l.Start, Hidden: l.Hidden}), l.Moves}
	}
	// Structs of strings and numbers always marshal. The two objects become one.
	shared, _ := json.Marshal(head)
	own, _ := json.Marshal(f.Format.Snapshot(p))
	var b bytes.Buffer
	_ = json.Indent(&b, slices.Concat(shared[:len(shared)-1], []byte(","), own[1:]), "", "  ")
	return append(b.Bytes(), '\n')
}
