package klotski

import (
	"slices"
	"strings"

	"puzzlescope/engine/klotski"
	"puzzlescope/levels/source"
)

// axisNames are the words for each [klotski.Axis].
var axisNames = []string{klotski.Free: "free", klotski.Horizontal: "horizontal", klotski.Vertical: "vertical", klotski.Fixed: "fixed"}

// choice returns a header's value, which must be one of two words if it is there.
func (r reader) choice(name, first, second string) (string, error) {
	h := r.headers[name]
	value := strings.ToLower(h.Text)
	if value != "" && value != first && value != second {
		return "", source.Errorf(h.Number, "%q is %s or %s, not %q", name, first, second, source.Brief(h.Text))
	}
	return value, nil
}

// applyMoves reads the headers that restrict how pieces move: "directions:
// A=horizontal, B=fixed", and "gates: 6 3, 6 4" for gates that a piece hides.
func (r reader) applyMoves(d *rawBoard) error {
	h := r.headers["directions"]
	for entry := range strings.FieldsFuncSeq(h.Text, isComma) {
		symbol, word, _ := strings.Cut(entry, "=")
		i, axis := d.find(strings.TrimSpace(symbol)), slices.Index(axisNames, strings.ToLower(strings.TrimSpace(word)))
		if i < 0 || axis < 0 {
			return source.Errorf(h.Number, "%q is not a piece's letter, \"=\" and one of %s", source.Brief(entry), strings.Join(axisNames, ", "))
		}
		d.pieces[i].Axis = klotski.Axis(axis)
	}
	h = r.headers["gates"]
	for entry := range strings.FieldsFuncSeq(h.Text, isComma) {
		at, ok := cellOf(entry)
		if !ok {
			return source.Errorf(h.Number, "a gate is a row and a column, such as \"6 3\", not %q", source.Brief(entry))
		}
		d.gates = append(d.gates, at)
	}
	return nil
}

func isComma(r rune) bool { return r == ',' || r == '，' }

// axisOf reads a JSON piece's "directions": a word for an axis, or a list of
// names or of the numbers 0 to 3 for down, right, up and left.
func axisOf(v *source.Value) (klotski.Axis, bool) {
	if v == nil {
		return klotski.Free, true
	}
	if v.Kind != source.Array {
		i := slices.Index(axisNames, strings.ToLower(v.Text))
		return klotski.Axis(i), i >= 0
	}
	var allowed [4]bool
	for _, item := range v.Items {
		i := slices.Index(strings.Fields("0 1 2 3 down right up left d r u l"), strings.ToLower(item.Text))
		if i < 0 {
			return 0, false
		}
		allowed[i%4] = true
	}
	axis, ok := map[[4]bool]klotski.Axis{
		{true, true, true, true}:     klotski.Free,
		{false, true, false, true}:   klotski.Horizontal,
		{true, false, true, false}:   klotski.Vertical,
		{false, false, false, false}: klotski.Fixed,
	}[allowed]
	return axis, ok
}
