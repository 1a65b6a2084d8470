package water

import (
	"slices"

	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/levels/idcode"
	"puzzlescope/levels/source"
)

// commonColours are the symbols a to z of version 1. Never change them.
const commonColours = "gray blue cyan gold grey olive green mint indigo maroon pink lime magenta " +
	"brown orange purple coral red sky teal navy violet white black yellow beige"

// Version returns the oldest version of the formats that can hold a position.
// Version 2 brought unequal tubes and unseen units.
func (Format) Version(position engine.Position) int {
	if p := position.(*water.Position); p.Uneven() || p.Hidden() {
		return 2
	}
	return 1
}

// ID writes the capacity and then the tubes, a symbol a unit, bottom first. A
// tube that is not full ends in 0, and unequal tubes list their capacities:
//
//	4-rbrbbrbr00
//	4.4.4.1-rbrbbrbr00
func (Format) ID(position engine.Position) string {
	p, names := position.(*water.Position), idcode.NewNames(commonColours)
	var b strings.Builder
	capacities := p.Capacities()
	for i, tube := range named(p) {
		if len(tube) < capacities[i] {
			tube = append(tube, "")
		}
		for _, name := range tube {
			b.WriteString(names.Symbol(name))
		}
	}
	return capacityText(p, ".") + "-" + b.String() + names.Spelling()
}

// ParseID reads what [Format.ID] wrote.
func (Format) ParseID(id string) (engine.Position, bool) {
	size, field, _ := strings.Cut(id, "-")
	var r reader
	err := r.setCapacity(source.Line{Text: strings.ReplaceAll(size, ".", " ")})
	units, ok := idcode.NewNames(commonColours).Decode(field)
	if err != nil || !ok || slices.ContainsFunc(units, source.Unclean) {
		return nil, false
	}
	var tubes [][]string
	var tube []string
	for _, name := range units {
		if name != "" {
			tube = append(tube, name)
		}
		capacity := r.capacity
		if len(tubes) < len(r.each) {
			capacity = r.each[len(tubes)]
		}
		if name == "" || len(tube) == capacity {
			tubes, tube = append(tubes, tube), nil
		}
	}
	p, err := r.position(r.capacity, tubes)
	if err != nil || tube != nil {
		return nil, false
	}
	return p, true
}

// Check counts the colours, as the reader does for a level file.
func (Format) Check(position engine.Position) error {
	p := position.(*water.Position)
	var tubes []tube
	for i, units := range named(p) {
		tubes = append(tubes, tube{number: i + 1, units: units})
	}
	r := reader{own: true, capacity: p.Capacity(), each: p.Capacities()}
	_, err := r.addUp(tubes, count(tubes), r.capacity)
	return err
}
