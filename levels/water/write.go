package water

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/levels/source"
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
func (f Format) Text(position engine.Position) string {
	p := position.(*water.Position)
	if look := lookText(p); look != "" {
		return "look: " + look + "\n" + f.tubesText(p)
	}
	return f.tubesText(p)
}

// tubesText gives other names to colours whose own would not read back, such as "none".
func (f Format) tubesText(p *water.Position) string {
	tubes := named(p)
	text := textOf(p, tubes)
	if f.readsAs(text, tubes) {
		return text
	}
	for i, tube := range tubes {
		for j, colour := range p.Tube(i) {
			if !isCommon(tube[j]) && isSeen(tube[j]) {
				tube[j] = fmt.Sprint("c", colour+1)
			}
		}
	}
	if renamed := textOf(p, tubes); f.readsAs(renamed, tubes) || slices.ContainsFunc(p.Colours(), source.Unclean) {
		return renamed
	}
	return text // the colours do not add up under any names
}

// textOf writes units in the tubes of a position.
func textOf(p *water.Position, tubes [][]string) string {
	var b strings.Builder
	fmt.Fprintf(&b, "capacity: %s\n", capacityText(p, " "))
	for _, tube := range tubes {
		cells := slices.Clone(tube)
		for i, name := range cells {
			if strings.Contains(name, " ") {
				cells[i] = `"` + name + `"`
			}
		}
		// A lone word could be a tube of letters.
		if len(tube) == 0 || len(tube) == 1 && p.Capacity() > 1 && !isOneColour(tube[0]) {
			cells = append(cells, "-")
		}
		b.WriteString(strings.Join(cells, " ") + "\n")
	}
	return b.String()
}

func (f Format) readsAs(text string, tubes [][]string) bool {
	doc, err := source.Split("game: water\n"+text, f.Syntax().Headers)
	if err != nil {
		return false
	}
	reading, err := form("", reader.verbatim).Read(doc)
	return err == nil && slices.EqualFunc(named(reading.Position.(*water.Position)), tubes, slices.Equal)
}

type snapshot struct {
	Version     string      `json:"version"`
	BottleCount int         `json:"bottleCount"`
	Capacity    int         `json:"capacity"`
	Capacities  []int       `json:"capacities,omitempty"`
	Look        string      `json:"look,omitempty"`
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
	s := snapshot{Version: "1.2.0", BottleCount: p.Len(), Capacity: p.Capacity(), Look: lookText(p)}
	if p.Uneven() {
		s.Capacities = p.Capacities()
	}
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
