package flagset

import (
	"reflect"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/levels"
	"puzzlescope/levels/route"
)

// A field that is added to the options or the moment fails here until it has its row.
func TestACommandCarriesEveryField(t *testing.T) {
	o := engine.Options{
		Algorithm: engine.IDAStar, Heuristic: engine.Zero, Weight: 1.125, Symmetry: engine.NoSymmetry,
		NoTable: true, PruneSplit: true, Bloom: true, MaxStates: 900, MaxDepth: 9, MaxMemory: 5 << 20,
	}
	m := route.Moment{
		At: timeline.Place{Stride: timeline.ByNode, N: 4}, View: route.BoardsView, Layer: 2, Item: 3,
		Predict: route.PredictNext, Zoom: 1, Score: route.ScoreG, Slide: true, Marks: []int{3, 7},
	}
	noFlag := map[string]bool{"Student": true, "Workers": true, "Profile": true, "Progress": true, "Persist": true}
	for _, sample := range []any{o, m} {
		for field, value := range reflect.ValueOf(sample).Fields() {
			if field.IsExported() && value.IsZero() && !noFlag[field.Name] {
				t.Errorf("the sample does not set %s", field.Name)
			}
		}
	}

	level, _ := levels.Builtin("water-2")
	line := Command(level, o, m)
	var read engine.Options
	flags := Set{FlagSet: pflag.NewFlagSet("", pflag.ContinueOnError)}
	flags.Limits(&read)
	moment := flags.Lab(&read, "")
	if err := flags.Parse(strings.Fields(line)); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(read, o) || !reflect.DeepEqual(moment(), m) {
		t.Errorf("%q reads as %+v at %+v", line, read, moment())
	}
}

func TestEverySwitchTurnsThroughItsValuesAndBack(t *testing.T) {
	level, _ := levels.Builtin("water-2")
	keys := map[string]bool{}
	for _, s := range LabSwitches(usual(), level.Start) {
		next, _ := s.Turn(usual(), level.Start, 1)
		back, _ := s.Turn(next, level.Start, -1)
		if keys[s.Key] || s.Key == "" || s.Meaning(next, level.Start) == "" || Same(next, usual()) || !Same(back, usual()) {
			t.Errorf("--%s, on the key %q, turns to %+v and back to %+v", s.Name, s.Key, next, back)
		}
		keys[s.Key] = true
	}
}
