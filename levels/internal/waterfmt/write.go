package waterfmt

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
)

// named returns each tube's colours by name, bottom first.
func named(p *water.Position) [][]string {
	names, tubes := p.Colours(), make([][]string, p.Len())
	for i := range tubes {
		for _, colour := range p.Tube(i) {
			tubes[i] = append(tubes[i], names[colour])
		}
	}
	return tubes
}

// Text writes the game's own headers and one tube a line.
func (Format) Text(position engine.Position) string {
	p := position.(*water.Position)
	var b strings.Builder
	fmt.Fprintf(&b, "capacity: %d\n", p.Capacity())
	for _, tube := range named(p) {
		if len(tube) == 0 {
			tube = []string{"-"}
		}
		b.WriteString(strings.Join(tube, " ") + "\n")
	}
	return b.String()
}

type snapshot struct {
	Version     string      `json:"version"`
	BottleCount int         `json:"bottleCount"`
	Capacity    int         `json:"capacity"`
	Bottles     [][]*string `json:"bottles"`
	Readable    []readable  `json:"readable"`
}

type readable struct {
	ID      int    `json:"id"`
	Content string `json:"content"`
}

// Snapshot returns the game's own fields of a snapshot, to be marshalled.
func (Format) Snapshot(position engine.Position) any {
	p := position.(*water.Position)
	s := snapshot{Version: "1.2.0", BottleCount: p.Len(), Capacity: p.Capacity()}
	gap := ""
	if slices.ContainsFunc(p.Colours(), func(name string) bool { return utf8.RuneCountInString(name) > 1 }) {
		gap = ","
	}
	for i, tube := range named(p) {
		bottle, content := make([]*string, p.Capacity()), "empty"
		for j := range tube {
			bottle[j] = &tube[j]
		}
		if len(tube) > 0 {
			content = strings.Join(tube, gap)
		}
		s.Bottles, s.Readable = append(s.Bottles, bottle), append(s.Readable, readable{i, content})
	}
	return s
}
