package screen

import (
	"strings"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/lookup"
)

// ReadPaste reads a level in any form that a file or the command line may have. Text
// that fits both games is read as the likely one.
func ReadPaste(text string, likely engine.Game) (Dropped, error) {
	read := func(options levels.ReadOptions) (Dropped, error) {
		finder := lookup.Finder{ReadOptions: options, Unseen: true}
		if line := strings.TrimSpace(text); line != "" && !strings.ContainsAny(line, "\r\n") {
			if level, notes, err := finder.Find(line); err == nil {
				return Dropped{level, notes}, nil
			}
		}
		level, notes, err := finder.Read(strings.NewReader(text))
		return Dropped{level, notes}, err
	}
	pasted, err := read(levels.ReadOptions{})
	if err == nil {
		return pasted, nil
	}
	if pasted, again := read(levels.ReadOptions{Game: likely}); again == nil {
		return pasted, nil
	}
	return Dropped{}, err
}
