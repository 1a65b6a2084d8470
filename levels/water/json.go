package water

import (
	"cmp"
	"slices"
	"strings"

	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// json reads an array of tubes, or an object that holds one.
func (r reader) json() (source.Reading, error) {
	root, tubes := r.doc.JSON, tubesOf(r.doc.JSON)
	if tubes == nil {
		return source.Reading{}, source.ErrNoFit
	}
	listed, list := slices.DeleteFunc(slices.Clone(tubes.Items), statesCapacity), &source.Value{}
	for _, tube := range listed {
		if inner := contents(tube); inner != nil {
			tube = &source.Value{Kind: inner.Kind, Line: tube.Line, Key: tube.Key, Text: inner.Text, Items: inner.Items}
		}
		list.Items = append(list.Items, tube)
	}
	if err := cmp.Or(r.setCapacities(root.Items), r.setOwnCapacities(listed)); err != nil {
		return source.Reading{}, err
	}
	if n := root.Field("emptytubes", "emptybottles", "emptyflasks", "emptycount", "numempty", "empties", "empty"); isCount(n) {
		r.empty = source.Line{Number: n.Line, Text: n.Text}
	} else if n := root.Field("bottlecount", "tubecount"); n != nil && source.Atoi(n.Text) != len(listed) {
		return source.Reading{}, source.Errorf(n.Line, "%q is %s, but the list has %s", n.Key, source.Brief(n.Text), i18n.Count(len(listed), "%d tube", "%d tubes"))
	}
	var err error
	if r.table, err = list.Table(); err != nil {
		return source.Reading{}, source.AtBest(err)
	}
	rows := r.spell(r.table.Rows)
	l, err := r.read(rows)
	if err != nil && !namesTubes(tubes.Name()) {
		return source.Reading{}, r.blame(rows, err)
	}
	if err != nil {
		return source.Reading{}, err
	}
	return r.finish(l)
}

func namesTubes(field string) bool {
	return slices.Contains(strings.Fields("tubes bottles flasks vials glasses jars cups containers stacks beakers testtubes 试管 瓶子"), field)
}

// isCount tells "empty": 2 from "empty": 0 and "empty": "-", which name the blank.
func isCount(v *source.Value) bool {
	return v != nil && (v.Name() != "empty" || v.Text != "0" && !source.IsBlank(v.Text))
}

// tubesOf finds the array or object whose items are the tubes.
func tubesOf(root *source.Value) *source.Value {
	isList := func(v *source.Value) bool { return v.Kind == source.Array || contents(v) != nil }
	if root == nil || root.Field("pieces", "blocks") != nil {
		return nil
	}
	if root.Kind == source.Array {
		return root
	}
	if i := slices.IndexFunc(root.Items, func(v *source.Value) bool { return namesTubes(v.Name()) && v.Kind > source.Scalar }); i >= 0 {
		return root.Items[i]
	}
	found := source.Only(root.Items, func(v *source.Value) bool { return slices.ContainsFunc(v.Items, isList) })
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
