package catalog

import (
	"testing"

	"puzzlescope/engine/klotski"
	"puzzlescope/levels"
	"puzzlescope/levels/play"
	"puzzlescope/tui/host/local"
)

func TestAfterWalksEveryLevelOfAGame(t *testing.T) {
	want := 0
	for _, pack := range Packs() {
		if pack.Game == klotski.Game {
			want += len(pack.Levels)
		}
	}
	got := 0
	for level, ok := Suggest(new(local.Memory), klotski.Game), true; ok && got <= want; level, ok = After(level) {
		got++
	}
	if got != want {
		t.Errorf("walked %d levels, want %d", got, want)
	}
}

func TestLevelOfKeepsTheRuleAndDistrustsAChangedLevel(t *testing.T) {
	classic, _ := levels.Builtin("classic")
	classic.Start, _ = classic.Start.WithRule(klotski.RuleStep)
	got, err := LevelOf(play.Saved{ID: ID(classic), Key: "classic"})
	if err != nil || got.Start.Rule() != klotski.RuleStep || got.Par[klotski.RuleStep] != 116 {
		t.Errorf("got %+v, %v", got, err)
	}
	got, err = LevelOf(play.Saved{ID: ID(classic), Key: "pennant", Name: "Old"})
	if err != nil || ID(got) != ID(classic) || got.Par != nil || got.Name != "Old" {
		t.Errorf("got %+v, %v", got, err)
	}
}
