package trace

import (
	"encoding/json"
	"io"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/explain"
)

// The types here are the JSON format. Fields and kinds of event may be added, but
// none may be removed or change its meaning. A field that does not apply is left
// out, so that 0 always means zero.

// version changes only if a field is removed or changes its meaning.
const version = 1

// line is one line of the log. It is written as JSON, or as text.
type line interface {
	number() int
	text(i18n.Lang) string
}

func newJSONWriter(out io.Writer) func(line) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return func(l line) error { return encoder.Encode(l) }
}

// head begins every line. N is the event's number in the lab, whatever the detail.
type head struct {
	Event string `json:"event"`
	N     int    `json:"n"`
}

// totals are the running counts, named as in the result of solve.
type totals struct {
	Expanded  int `json:"expanded"`
	Generated int `json:"generated"`
	Stored    int `json:"stored"`
}

type startLine struct {
	head
	Version   int              `json:"version"`
	Level     string           `json:"level"`
	ID        string           `json:"id"`
	Game      engine.Game      `json:"game"`
	Rule      engine.Rule      `json:"rule"`
	Algorithm engine.Algorithm `json:"algorithm"`
	Heuristic engine.Heuristic `json:"heuristic,omitempty"`
	Weight    float64          `json:"weight,omitempty"`
	Symmetry  engine.Symmetry  `json:"symmetry"`
	Table     bool             `json:"table"`
	Board     string           `json:"board"`
}

// wave says which end of a bidirectional search a node was reached from.
type wave string

const (
	forward  wave = "forward"
	backward wave = "backward"
)

// layerLine has the one of Depth, F and Bound that defines the algorithm's layers.
type layerLine struct {
	head
	Layer    int      `json:"layer"`
	Wave     wave     `json:"wave,omitempty"`
	Depth    *int     `json:"depth,omitempty"`
	F        *float64 `json:"f,omitempty"`
	Bound    *float64 `json:"bound,omitempty"`
	Frontier int      `json:"frontier"`
	totals
}

// nodeLine is an expansion, or with a verdict a child. A child that is kept has a
// Node, and one that is already known has a Twin.
type nodeLine struct {
	head
	Layer   int            `json:"layer"`
	Wave    wave           `json:"wave,omitempty"`
	Verdict engine.Verdict `json:"verdict,omitempty"`
	Node    *engine.NodeID `json:"node,omitempty"`
	Twin    *engine.NodeID `json:"twin,omitempty"`
	Parent  *engine.NodeID `json:"parent,omitempty"`
	Move    engine.Move    `json:"move,omitempty"`
	Depth   int            `json:"depth"`
	G       int            `json:"g"`
	H       *int           `json:"h,omitempty"`
	F       *float64       `json:"f,omitempty"`
	Shares  []share        `json:"shares,omitzero"`
	Board   string         `json:"board"`
}

type share struct {
	Name string `json:"name"`
	H    int    `json:"h"`
}

type doneLine struct {
	head
	Status engine.Status  `json:"status"`
	Stop   engine.Stop    `json:"limit,omitempty"`
	Node   *engine.NodeID `json:"node,omitempty"`
	Length *int           `json:"length,omitempty"`
	Cost   *int           `json:"cost,omitempty"`
	totals
	Verdicts verdicts `json:"verdicts"`
	tallies  []explain.Tally
}

// verdicts add up to the number generated.
type verdicts struct {
	New       int `json:"new"`
	Duplicate int `json:"duplicate"`
	Symmetric int `json:"symmetric"`
	Improved  int `json:"improved"`
	Cutoff    int `json:"cutoff"`
	Pruned    int `json:"pruned"`
	Goal      int `json:"goal"`
}
