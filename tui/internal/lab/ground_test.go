package lab_test

import (
	"encoding/xml"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/levels"
	"puzzlescope/levels/flagset"
	"puzzlescope/levels/route"
	"puzzlescope/tui/figure"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/screentest"
)

func TestASearchIsPaintedOnItsMaze(t *testing.T) {
	g := open(t, "maze-marsh --algo ucs --at layer:17")
	g.Expect("g, the cost so far", "Everything that costs less than 17", "cost to enter", "16")
	g.Press("v")
	g.Reject("16")
	g.Press("end")
	g.Expect("Found a solution of cost 22, and none is cheaper")
}

func TestAGraphStandsBesideItsQueue(t *testing.T) {
	g := open(t, "roads --algo astar --at node:4")
	g.Expect("Priority queue", "Port", "Cove", "Mill", "Farm", "Ridge", "Abbey", "Ford", "Tower", "Lake", "Castle", "74+27=101", "Lake is new")
	g.Reject("h too high")
	g = open(t, "roads-overestimate --algo astar --at end")
	g.Expect("h too high", "49+70=119 !", "cost 107, maybe not the cheapest")
}

func TestTheSearchFollowsTheMouse(t *testing.T) {
	g := open(t, "maze-small --at end --score none")
	g.Expect("length 8")
	beside := func(p screentest.Point, across, down int) screentest.Point { // cells are 5 by 2 here
		return screentest.Point{X: p.X + 5*across, Y: p.Y + 2*down}
	}
	start := g.Find(" S ")
	g.Drag(beside(start, 5, 1), beside(start, 1, 1)) // the goal
	g.Expect("length 2")
	g.Drag(beside(start, 1, 0), beside(start, 1, -1))
	g.Click(beside(start, 0, 1))
	const want = "#########\n#..#....#\n#.S#.#..#\n#.#G.#..#\n#..###..#\n#.......#\n#########\n"
	if level, _ := g.Screen().Level(); !strings.HasSuffix(levels.Text(levels.Level{Start: level.Start}), want) {
		t.Fatalf("drew:\n%s", levels.Text(level))
	}
	g.Expect("length 18")

	// A class and a copied command go by the scene.
	scene := g.Screen().Scene().Start()
	lab := scene.Screen.(route.Lab)
	again := open(t, strings.TrimPrefix(flagset.Command(*scene.Level, lab.Options, lab.Moment), "puzzlescope lab "))
	if again.Text() != g.Text() {
		t.Errorf("the command opens:\n%s\nand not:\n%s", again.Text(), g.Text())
	}
}

func TestGroundsFitEveryViewAndWindow(t *testing.T) {
	for _, name := range []string{"maze-corners", "maze-large", "roads", "roads-small"} {
		for i, view := range route.LabViews() {
			algorithms := engine.Algorithms(nil)[1:]
			algorithm := algorithms[i%(len(algorithms)-1)]
			g := open(t, name+" --at node:3 --view "+string(view)+" --algo "+string(algorithm)+" --lang "+[]string{"en", "zh"}[i%2])
			for _, size := range [][2]int{{40, 14}, {80, 24}, {120, 34}} {
				g.Resize(size[0], size[1])
				g.Press("right", "z")
				g.CheckFit()
			}
		}
	}
}

func TestPaintedFiguresAreWellFormed(t *testing.T) {
	for args, want := range map[string]string{"maze-marsh --algo ucs --at end": ">21<", "roads --algo astar --at end": ">101+0=101<"} {
		drawing := string(open(t, args).Screen().Scene().(interface{ Figure(figure.Style) []byte }).Figure(figure.Style{}))
		var err error
		for decoder := xml.NewDecoder(strings.NewReader(drawing)); err == nil; {
			_, err = decoder.Token()
		}
		if err != io.EOF || !strings.Contains(drawing, want) {
			t.Errorf("%s: %v, or no %s", args, err, want)
		}
	}
}

func BenchmarkAStepOnTheLargestMaze(b *testing.B) {
	dice, cells := rand.New(rand.NewPCG(1, 1)), []byte(strings.Repeat(strings.Repeat(".", 256)+"\n", 256))
	for i, cell := range cells {
		if cell == '.' {
			cells[i] = "........##259"[dice.IntN(13)]
		}
	}
	copy(cells, "S..")
	copy(cells[len(cells)-4:], "..G")
	level := screentest.Level(b, "game: maze\n"+string(cells))
	for _, algorithm := range []engine.Algorithm{engine.BFS, engine.DFS, engine.UCS, engine.AStar} {
		b.Run(string(algorithm), func(b *testing.B) {
			lab := route.Lab{Options: engine.Options{Algorithm: algorithm}, Moment: route.Moment{At: timeline.Place{Stride: timeline.ByNode, N: 20_000}}}
			g := screentest.Start(b, host.Config{Start: route.Start{Screen: lab, Level: level}})
			g.Resize(200, 55)
			for b.Loop() {
				g.Press("down")
				g.View()
			}
			b.ReportMetric(float64(frame(g).Stats.Expanded), "expanded")
		})
	}
}
