package mystery

import (
	"encoding/json"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
)

// stored is a notebook as it is kept. A level file would not do, since that must
// add up, and a notebook with a slip in it must still open to be mended.
type stored struct {
	Rule       engine.Rule       `json:"rule"`
	Capacities []int             `json:"capacities"`
	Tubes      [][]string        `json:"tubes"` // the start, bottom first
	Rows       []int             `json:"rows,omitempty"`
	Shades     map[string]uint32 `json:"shades,omitempty"`
	Moves      []engine.Move     `json:"moves,omitempty"`
}

// MarshalJSON writes a form that may only be added to.
func (n Notebook) MarshalJSON() ([]byte, error) {
	look := n.told.Look()
	return json.Marshal(stored{n.told.Rule(), n.told.Capacities(), namesOf(n.told), look.Rows, look.Shades, n.made})
}

// UnmarshalJSON reads what [Notebook.MarshalJSON] wrote.
func (n *Notebook) UnmarshalJSON(data []byte) error {
	var s stored
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	p, err := water.New(s.Capacities, s.Tubes)
	if err != nil {
		return err
	}
	start, err := p.WithLook(water.Look{Rows: s.Rows, Shades: s.Shades}).WithRule(s.Rule)
	if err != nil {
		return err
	}
	*n, err = Open(start, s.Moves)
	return err
}
