package levels

import (
	"cmp"
	"io"

	"puzzlescope/engine"
	"puzzlescope/levels/internal/source"
)

// ReadOptions say what a file may leave unsaid. The zero value lets the file decide.
type ReadOptions struct {
	// Game is the game to read the file as.
	Game engine.Game
	// Rule replaces the level's own rule.
	Rule engine.Rule
	// TopFirst says that tubes are listed from the top down.
	TopFirst bool
}

// Read reads a level in any of the forms in docs/levels.md.
func Read(r io.Reader, o ReadOptions) (Level, []Note, error) {
	data, err := io.ReadAll(r)
	if err != nil {
		return Level{}, nil, err
	}
	doc := source.Split(string(data))
	f, ok := formatOf(cmp.Or(o.Game, engine.Game(doc.Headers["game"].Text)))
	if !ok {
		f = formats()[1]
		if _, err := f.Read(doc); err != nil {
			f = formats()[0]
		}
	}
	reading, err := f.Read(doc)
	if err != nil {
		return Level{}, nil, err
	}
	l := Level{Name: doc.Headers["name"].Text, Chinese: doc.Headers["chinese"].Text, Hidden: doc.Headers["hidden"].Text == "true"}
	l.Start, err = reading.Position.WithRule(cmp.Or(o.Rule, engine.Rule(doc.Headers["rule"].Text), f.rules[0]))
	return l, nil, err
}
