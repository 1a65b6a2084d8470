package race_test

import (
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/screentest"
)

func TestTheLaneThatWillAnswerFirstLeads(t *testing.T) {
	g := screentest.Start(t, host.Config{Start: route.Start{Screen: route.Race{Lanes: lanes(engine.BFS, engine.AStar, engine.IDAStar), Tick: 30}}})
	_, track, _ := strings.Cut(g.Text(), "How far each lane")
	var bars []int
	for _, row := range strings.Split(track, "\n")[1:4] {
		bars = append(bars, strings.Count(row, "▆"))
	}
	if bfs, astar, idastar := bars[0], bars[1], bars[2]; bfs >= idastar || idastar >= astar || astar > 60 {
		t.Errorf("the bars are %v long:\n%s", bars, g.Text())
	}
	g.Press("end")
	g.Expect("only in a")
}
