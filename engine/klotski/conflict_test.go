package klotski_test

import (
	"testing"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
)

func TestTileHeuristicsRiseAndNeverOverestimate(t *testing.T) {
	l := klotski.Layout{Rows: 2, Cols: 4}
	for i := range 7 {
		letter, cell := rune('1'+i), klotski.Cell{Row: i / 4, Col: i % 4}
		l.Pieces = append(l.Pieces, klotski.Piece{Letter: letter, Cell: cell, Height: 1, Width: 1})
		l.Targets = append(l.Targets, klotski.Target{Piece: letter, Cell: cell})
	}
	p, err := klotski.New(l)
	if err != nil {
		t.Fatal(err)
	}
	var weaker *engine.Graph
	for _, h := range []engine.Heuristic{engine.Misplaced, engine.Manhattan, engine.LinearConflict} {
		g, err := engine.Explore(t.Context(), p, engine.Options{Heuristic: h})
		if err != nil || !h.Admissible(p) {
			t.Fatalf("%s is refused, or not trusted: %v", h, err)
		}
		gain := 0
		for id := range engine.NodeID(g.States) {
			if distance, _ := g.Distance(id); g.Estimate(id) > distance || weaker != nil && g.Estimate(id) < weaker.Estimate(id) {
				t.Fatalf("%s is %d at state %d, whose distance is %d", h, g.Estimate(id), id, distance)
			}
			if weaker != nil {
				gain += g.Estimate(id) - weaker.Estimate(id)
			}
		}
		if weaker != nil && gain == 0 {
			t.Errorf("%s adds nothing", h)
		}
		weaker = g
	}
}
