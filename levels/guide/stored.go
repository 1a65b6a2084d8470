package guide

import (
	"encoding/json"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/engine/water/mystery"
	"puzzlescope/levels"
)

// Drafts is where a player's unfinished work is kept, by name.
type Drafts interface {
	Draft(name string) string
	SaveDraft(name, text string)
}

const (
	draftName     = "guide"
	storedVersion = 1
	maxKept       = 5
)

// stored is the draft's form, which may only be added to.
type stored struct {
	Version int    `json:"version"`
	Levels  []Kept `json:"levels"` // the latest first
}

// Kept is a level that the guide remembers.
type Kept struct {
	Name string   `json:"name,omitempty"`
	Book notebook `json:"notebook"`
}

// Level returns the level as far as it is known, with the moves made.
func (k Kept) Level() levels.Level {
	return levels.Level{Name: k.Name, Start: k.Book.known, Moves: k.Book.made}
}

// Remembered returns the levels that are still to be won, the latest first.
func Remembered(drafts Drafts) []Kept {
	var s stored
	if json.Unmarshal([]byte(drafts.Draft(draftName)), &s) != nil || s.Version != storedVersion {
		return nil
	}
	return slices.DeleteFunc(s.Levels, func(k Kept) bool { return k.Book.now == nil || k.Book.now.Solved() })
}

func save(drafts Drafts, kept []Kept) {
	text, _ := json.Marshal(stored{storedVersion, kept[:min(len(kept), maxKept)]}) // strings and numbers always marshal
	drafts.SaveDraft(draftName, string(text))
}

// storedBook is a notebook as it is kept. A level file would not do, since that must
// add up, and a notebook with a slip in it must still open to be mended.
type storedBook struct {
	Rule       engine.Rule       `json:"rule"`
	Capacities []int             `json:"capacities"`
	Tubes      [][]string        `json:"tubes"` // the start, bottom first
	Rows       []int             `json:"rows,omitempty"`
	Shades     map[string]uint32 `json:"shades,omitempty"`
	Moves      []engine.Move     `json:"moves,omitempty"`
}

func (n notebook) MarshalJSON() ([]byte, error) {
	look := n.told.Look()
	return json.Marshal(storedBook{n.told.Rule(), n.told.Capacities(), n.told.Tubes(), look.Rows, look.Shades, n.made})
}

func (n *notebook) UnmarshalJSON(data []byte) error {
	var s storedBook
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	start, err := mystery.Build(s.Capacities, s.Tubes, s.Rule, water.Look{Rows: s.Rows, Shades: s.Shades})
	if err != nil {
		return err
	}
	*n, err = open(start, s.Moves)
	return err
}
