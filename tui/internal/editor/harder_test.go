package editor_test

import (
	"context"
	"testing"

	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
	"puzzlescope/tui/internal/screentest"
)

func TestMakingItHarder(t *testing.T) {
	g := open(t, nil, screentest.Level(t, "game: klotski\nBAAC\nBAAC\nDEEF\nDGHF\nI..J"))
	g.Expect("par 81")
	g.Press("enter", "4")
	g.Expect("The hardest arrangement of these pieces: par 93", "solvable, par 93")
	g.Press("enter", "4")
	g.Expect("No arrangement of these pieces is harder")
	g.Press("ctrl+z")
	expectBoard(t, g, "BAAC/BAAC/DEEF/DGHF/I..J")
}

// smallBudget lets no search get far.
type smallBudget struct{ local.Unshared }

func (b smallBudget) Acquire(ctx context.Context, _ int64) (host.Grant, error) {
	return b.Unshared.Acquire(ctx, 4<<20)
}

func TestAtALimitItIsHonestAndNeverEasier(t *testing.T) {
	for tiles, want := range map[string]string{
		"1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15": "there may be a harder one",
		"0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1": "There may still be one",
	} {
		g := screentest.Start(t, host.Config{Budget: smallBudget{}, Start: route.Start{Screen: route.Edit{}, Level: screentest.Level(t, tiles)}})
		g.Press("enter", "4")
		g.Expect(want)
	}
}
