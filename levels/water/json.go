package water

import (
	"cmp"
	"slices"
	"strings"

	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

func (s settings) readJSON(doc *source.Document) (source.Reading, error) {
	tubes := tubesOf(doc.JSON)
	if tubes == nil {
		return source.Reading{Likeness: 0.1}, source.Errorf(doc.JSON.Line, "found no \"tubes\", \"pieces\" or \"blocks\" in this JSON")
	}
	s.exact = doc.Has("format")
	if s.exact {
		s.maybeBlank = nil
	}
	reading, err := s.readTubes(doc.JSON, tubes)
	reading.Likeness = likenessOf(err)
	return reading, err
}

func (s settings) readTubes(root, tubes *source.Value) (source.Reading, error) {
	listed, list := slices.DeleteFunc(slices.Clone(tubes.Items), statesCapacity), &source.Value{}
	for _, tube := range listed {
		if inner := contents(tube); inner != nil {
			tube = &source.Value{Kind: inner.Kind, Line: tube.Line, Key: tube.Key, Text: inner.Text, Items: inner.Items}
		}
		list.Items = append(list.Items, tube)
	}
	if err := cmp.Or(s.setCapacities(root.Items), s.setOwnCapacities(listed)); err != nil {
		return source.Reading{}, err
	}
	if n := root.Field("emptytubes", "emptybottles", "emptyflasks", "emptycount", "numempty", "empties", "empty"); isCount(n) {
		s.empty = source.Line{Number: n.Line, Text: n.Text}
	} else if n := root.Field("bottlecount", "tubecount"); n != nil {
		if count, err := n.Int(); err != nil || count != len(list.Items) {
			return source.Reading{}, source.Errorf(n.Line, "%q is %s, but the list has %s", n.Key, source.Brief(n.Text), i18n.Count(len(list.Items), "%d tube", "%d tubes"))
		}
	}
	rows, err := list.Rows()
	if err != nil {
		return source.Reading{}, err
	}
	if !slices.ContainsFunc(list.Items, func(v *source.Value) bool { return v.Kind == source.Array && len(v.Items) > 0 }) {
		rows, _ = s.units(rows)
	}
	return s.readRows(rows)
}

// isCount tells "empty": 2 from "empty": 0 and "empty": "-", which name the blank.
func isCount(v *source.Value) bool {
	return v != nil && (v.Name() != "empty" || v.Text != "0" && !isBlank(v.Text))
}

// tubesOf finds the array or object whose items are the tubes.
func tubesOf(root *source.Value) *source.Value {
	isList := func(v *source.Value) bool { return v.Kind == source.Array || contents(v) != nil }
	holdsLists := func(v *source.Value) bool { return slices.ContainsFunc(v.Items, isList) }
	if root.Kind == source.Array {
		return root
	}
	if root.Field("pieces", "blocks") != nil {
		return nil
	}
	var found []*source.Value
	for _, field := range root.Items {
		switch field.Name() {
		case "tubes", "bottles", "flasks", "vials", "glasses", "jars", "cups", "containers", "stacks", "beakers", "testtubes", "试管", "瓶子":
			if field.Kind > source.Scalar {
				return field
			}
		}
		if holdsLists(field) {
			found = append(found, field)
		}
	}
	if len(found) == 1 {
		return found[0]
	}
	if board := root.Field("board", "state", "start", "level", "puzzle"); slices.Contains(found, board) {
		return board
	}
	// The object itself may name the tubes, as in {"A": [...], "B": [...]}.
	named := &source.Value{Items: slices.DeleteFunc(slices.Clone(root.Items), func(v *source.Value) bool { return !isList(v) || isPalette(v.Name()) || statesCapacity(v) })}
	if len(named.Items) > 1 && !slices.ContainsFunc(found, func(v *source.Value) bool { return contents(v) == nil }) {
		return named
	}
	return nil
}

// contents returns the units of a tube that is an object.
func contents(tube *source.Value) *source.Value {
	return tube.Field("colors", "colours", "content", "contents", "layers", "balls", "liquids", "units", "items")
}

func isPalette(name string) bool { return name == "colors" || name == "colours" || name == "palette" }

func isCapacity(name string) bool {
	return strings.HasSuffix(name, "capacity") || strings.HasSuffix(name, "height") ||
		slices.Contains([]string{"tubesize", "bottlesize", "flasksize", "depth", "volume", "cap", "容量", "高度"}, name)
}
