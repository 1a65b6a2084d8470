package water

import (
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine/water"
	"puzzlescope/levels/source"
)

// setCapacity reads one capacity for all tubes, or one for each.
func (r *reader) setCapacity(h source.Line) error {
	var list []int
	for _, word := range strings.FieldsFunc(h.Text, func(c rune) bool { return strings.ContainsRune(" \t,;/、[]\"", c) }) {
		n, err := parseCapacity(source.Line{Number: h.Number, Text: word})
		if err != nil {
			return err
		}
		list = append(list, n)
	}
	if len(list) == 0 {
		_, err := parseCapacity(h)
		return err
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

func parseCapacity(word source.Line) (int, error) {
	n, err := strconv.Atoi(strings.TrimSuffix(word.Text, ".0"))
	if err != nil || n < 1 || n > water.MaxCapacity {
		return 0, source.Errorf(word.Number, "%v, not %q", water.ErrCapacity, source.Brief(word.Text))
	}
	return n, nil
}

// setCapacities reads the capacities among the fields of a JSON object.
func (r *reader) setCapacities(fields []*source.Value) error {
	for _, field := range fields {
		if !statesCapacity(field) {
			continue
		}
		words := []string{field.Text}
		for _, item := range field.Items {
			if item.Kind != source.Scalar {
				return source.Errorf(field.Line, "%q must be a whole number", source.Brief(field.Key))
			}
			words = append(words, item.Text)
		}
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
	stated := slices.DeleteFunc(slices.Clone(each), func(n int) bool { return n == 0 })
	if len(stated) == 0 {
		return nil
	}
	usual := r.capacity
	if usual == 0 && slices.Min(stated) == slices.Max(stated) {
		usual = stated[0]
	}
	for i, tube := range tubes {
		switch {
		case each[i] > 0:
		case usual == 0:
			return source.Errorf(tube.Line, "tube %d has no capacity, and those of the others differ", i+1)
		default:
			each[i] = usual
		}
	}
	r.capacity = slices.Max(each)
	if slices.Min(each) < r.capacity {
		r.each, r.eachLine = each, tubes[0].Line
	}
	return nil
}

func statesCapacity(field *source.Value) bool {
	name := field.Name()
	if field.Kind == source.Array {
		return strings.HasPrefix(name, "capacit") || name == "heights"
	}
	return field.Kind == source.Scalar && (isCapacity(name) || name == "capacities")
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
	var words []string
	for _, n := range p.Capacities() {
		words = append(words, strconv.Itoa(n))
	}
	return strings.Join(words, separator)
}
