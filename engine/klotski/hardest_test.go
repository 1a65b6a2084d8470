package klotski

import (
	"testing"

	"puzzlescope/engine"
)

var classic = drawn("BAAC/BAAC/DEEF/DGHF/I..J", "..../..../..../.AA./.AA.")

func TestHardestArrangements(t *testing.T) {
	cars := drawn("AA.B/...B/.CC.", "..AA/..../....")
	cars.Lengthwise = true
	for _, c := range []struct {
		layout            Layout
		layouts, solvable int64
		length            int
	}{
		{classic, 65880, 53954, 93},
		{drawn("123/456/78.", "123/456/78."), 362880, 181440, 31},
		{cars, 12, 12, 3},
		{drawn("A#./B#.", "..A/..."), 12, 5, 1},
	} {
		got, err := engine.Hardest(t.Context(), under(t, RuleMove, c.layout), engine.Options{})
		if err != nil || !got.Complete || got.Layouts != c.layouts || got.Solvable != c.solvable || got.Length != c.length {
			t.Fatalf("got %+v, %v; want %+v", got, err, c)
		}
		wantOptimum(t, got.Hardest, engine.Options{}, c.length)
	}
}

func TestNothingIsHarderThanTheHardest(t *testing.T) {
	eachLevel(t, func(p *Position, optimum int, _ []int) {
		got, err := engine.Hardest(t.Context(), p, engine.Options{MaxStates: 2000})
		if err != nil || got.Complete && optimum >= 0 && got.Length < optimum {
			t.Errorf("got %+v, %v; but the start takes %d", got, err, optimum)
		}
		if got.Hardest != nil {
			if _, err := New(got.Hardest.(*Position).Layout()); err != nil {
				t.Errorf("%s: %v", got.Hardest, err)
			}
			wantOptimum(t, got.Hardest, engine.Options{}, got.Length)
		}
	})
}

func TestHardestKeepsToItsLimits(t *testing.T) {
	fifteen := under(t, RuleMove, numbered(4, inOrder(16), inOrder(16)))
	for stop, o := range map[engine.Stop]engine.Options{
		engine.StopMemory: {MaxMemory: 4 << 20}, engine.StopStates: {MaxStates: 1000}, engine.StopDepth: {MaxDepth: 5},
	} {
		got, err := engine.Hardest(t.Context(), fifteen, o)
		if err != nil || got.Complete || got.Stop != stop || got.Memory > 6<<20 {
			t.Fatalf("%+v: got %+v, %v", o, got, err)
		}
		wantOptimum(t, got.Hardest, engine.Options{}, got.Length)
	}
	if got, _ := engine.Hardest(t.Context(), roomy(t, RuleMove), engine.Options{MaxMemory: 4 << 20}); got.Stop != engine.StopMemory || got.Hardest != nil {
		t.Errorf("with too many solved arrangements: %+v", got)
	}
}
