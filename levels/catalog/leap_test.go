package catalog_test

import (
	"slices"
	"testing"
	"time"

	"puzzlescope/levels/catalog"
	"puzzlescope/levels/play"
)

// wins is a store that knows only the best results.
type wins struct {
	play.Store
	best map[string]play.Result
}

func (w wins) Best(id string) (play.Result, bool) {
	result, won := w.best[id]
	return result, won
}

func TestOnlyThreeStarsLeapAhead(t *testing.T) {
	for stars, want := range map[int][]string{
		3: {"water-1", "water-2", "water-8", "water-13", "water-20", "water-21"},
		2: {"water-1", "water-2", "water-3", "water-4", "water-5", "water-6"},
	} {
		store := wins{best: map[string]play.Result{}}
		var got []string
		for i := range want {
			level := catalog.Next(store)
			got = append(got, level.Key)
			store.best[catalog.ID(level)] = play.Result{Stars: stars, At: time.Unix(int64(i+1), 0)}
		}
		if !slices.Equal(got, want) {
			t.Errorf("with %d stars: %v", stars, got)
		}
	}
}
