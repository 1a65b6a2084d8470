package water

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine/water"
	"puzzlescope/levels/source"
)

// setCapacity reads one capacity for all tubes, or one for each.
func (r *reader) setCapacity(h source.Line) error {
	words := strings.FieldsFunc(h.Text, func(c rune) bool { return strings.ContainsRune(" \t,;/、[]\"", c) })
	list := source.Map(words, func(word string) int { return source.Atoi(strings.TrimSuffix(word, ".0")) })
	if len(list) == 0 || slices.Min(list) < 1 || slices.Max(list) > water.MaxCapacity {
		return source.Errorf(h.Number, "%v, not %q", water.ErrCapacity, source.Brief(h.Text))
	}
	tallest := slices.Max(list)
	if r.capacity != 0 && r.capacity != tallest {
		return source.Errorf(h.Number, "the capacity is given both as %d and as %d", r.capacity, tallest)
	}
	r.capacity = tallest
	if len(list) > 1 {
		r.each, r.eachLine = list, h.Number
	}
	return nil
}

// setCapacities reads the capacities among the fields of a JSON object.
func (r *reader) setCapacities(fields []*source.Value) error {
	for _, field := range source.Only(fields, statesCapacity) {
		words := append(source.Map(field.Items, (*source.Value).String), field.Text)
		if err := r.setCapacity(source.Line{Number: field.Line, Text: strings.Join(words, " ")}); err != nil {
			return err
		}
	}
	return nil
}

// setOwnCapacities reads the capacities of tubes that are JSON objects. A tube
// that states none has the level's, or else that of all the others.
func (r *reader) setOwnCapacities(tubes []*source.Value) error {
	each := make([]int, len(tubes))
	for i, tube := range tubes {
		var own reader
		if err := own.setCapacities(tube.Items); err != nil {
			return err
		}
		each[i] = own.capacity
	}
	if len(each) == 0 || slices.Max(each) == 0 {
		return nil
	}
	if i := slices.Index(each, 0); i >= 0 && r.capacity == 0 && len(source.Tally(each)) > 2 {
		return source.Errorf(tubes[i].Line, "tube %d has no capacity, and those of the others differ", i+1)
	}
	usual := cmp.Or(r.capacity, slices.Max(each))
	each = source.Map(each, func(n int) int { return cmp.Or(n, usual) })
	r.capacity = slices.Max(each)
	if slices.Min(each) < r.capacity {
		r.each, r.eachLine = each, tubes[0].Line
	}
	return nil
}

var (
	oneCapacity = source.Pattern(`(capacity|height)$|^(capacities|(tube|bottle|flask)size|depth|volume|cap|容量|高度)$`)
	capacities  = source.Pattern(`^capacit|^heights$`)
)

func statesCapacity(v *source.Value) bool {
	return v.Kind == source.Scalar && oneCapacity().MatchString(v.Name()) || v.Kind == source.Array && capacities().MatchString(v.Name())
}

// uneven reports whether the tubes were given different capacities.
func (r reader) uneven() bool { return r.each != nil && slices.Min(r.each) < r.capacity }

// position makes the position, in tubes of one capacity unless each has its own.
func (r reader) position(capacity int, units [][]string) (*water.Position, error) {
	if r.each != nil {
		return water.New(r.each, units)
	}
	return water.New(capacity, units)
}

// capacityText writes one capacity, or each tube's own if they differ.
func capacityText(p *water.Position, separator string) string {
	if !p.Uneven() {
		return strconv.Itoa(p.Capacity())
	}
	return strings.Join(source.Map(p.Capacities(), strconv.Itoa), separator)
}
