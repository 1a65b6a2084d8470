package guide

import (
	"encoding/json"
	"slices"

	"puzzlescope/levels/water/mystery"
	"puzzlescope/tui/host"
)

const (
	// draftName is the draft that holds the guide's levels.
	draftName = "guide"
	// storedVersion is the version of [stored].
	storedVersion = 1
	maxKept       = 5
)

// entry is a level that the guide remembers.
type entry struct {
	Name string           `json:"name,omitempty"`
	Book mystery.Notebook `json:"notebook"`
}

// stored is what is kept with the player's progress.
type stored struct {
	Version int     `json:"version"`
	Levels  []entry `json:"levels"` // the latest first
}

// load returns the levels that are still to be won.
func load(progress host.Progress) []entry {
	var s stored
	if json.Unmarshal([]byte(progress.Draft(draftName)), &s) != nil || s.Version != storedVersion {
		return nil
	}
	return slices.DeleteFunc(s.Levels, func(e entry) bool { return e.Book.Now().Solved() })
}

func save(progress host.Progress, entries []entry) {
	text, _ := json.Marshal(stored{storedVersion, entries[:min(len(entries), maxKept)]}) // strings and numbers always marshal
	progress.SaveDraft(draftName, string(text))
}
