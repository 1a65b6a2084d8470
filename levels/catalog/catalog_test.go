package catalog

import (
	"testing"

	"puzzlescope/engine/klotski"
	"puzzlescope/levels"
	"puzzlescope/levels/play"
)

func TestAfterWalksEveryLevelOfAGame(t *testing.T) {
	want, got := 0, 0
	for _, pack := range levels.Packs() {
		if pack.Game == klotski.Game {
			want += len(pack.Levels)
		}
	}
	for level := &All().Of(klotski.Game)[0].Level; level != nil && got <= want; level = After(*level) {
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
