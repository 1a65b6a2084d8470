package source

import (
	"cmp"
	"strings"

	"puzzlescope/i18n"
)

var (
	yamlKey  = Pattern(`^\s*(- )?[\pL_"'-]+:\s*$`)
	yamlItem = Pattern(`^\s*- \S`)
	yamlList = Pattern(`^\s*- (\[|[\pL_]+: )`)
)

// Foreign says what a document is that no game could read, if it is of a known
// kind. Each game's own error would then name the wrong cause.
func (d *Document) Foreign() error {
	if list := cmp.Or(d.JSON.Field("levels", "puzzles", "boards", "stages", "data"), d.JSON); list != nil && len(list.Items) > 1 && All(list.Items, isLevel) {
		return i18n.Errorf("this JSON holds %d levels, and a file holds one; save each in a file of its own", len(list.Items))
	}
	listed := false
	for _, line := range d.Lines {
		if listed && yamlItem().MatchString(line.Text) || yamlList().MatchString(line.Text) {
			return Errorf(line.Number, "this looks like YAML, which is not read; write one tube or row a line, or use JSON")
		}
		listed = yamlKey().MatchString(Uncomment(line.Text)) || listed && !line.Filled()
	}
	return nil
}

// isLevel tells a whole level from a tube, a row or a piece.
func isLevel(v *Value) bool {
	if v.Kind == Array {
		return len(v.Items) > 1 && All(v.Items, func(item *Value) bool { return item.Kind == Array })
	}
	return v.Field(strings.Fields("tubes bottles flasks vials pieces blocks board grid layout")...) != nil
}
