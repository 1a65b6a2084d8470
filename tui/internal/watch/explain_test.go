package watch_test

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/screentest"
)

func watching(name string) host.Config {
	level, _ := levels.Builtin(name)
	return host.Config{Start: route.Start{Screen: route.Watch{}, Level: &level}}
}

func TestSteppingByChapter(t *testing.T) {
	g := screentest.Start(t, classic(engine.Options{}))
	g.Expect("Chapter 1 of 9")
	g.Press("]", "]")
	g.Expect("26 / 81", "Chapter 2 of 9", "Cao Cao goes left: gives ground", "The only best move of 3.")
	g.Press("right", "[", "[")
	g.Expect("14 / 81")
	g.Press("/", "down")
	g.Expect("moves 1-14", "41 / 81", "Every shortest solution passes here")
	g.Reject("…")
	g.Press("enter")
	g.Expect("33 / 81", "Chapter 4 of 9")
}

func TestTheOtherMovesHaveTheirPrice(t *testing.T) {
	g := screentest.Start(t, watching("water-120"))
	g.Press("right", "right", "tab")
	g.Expect("Choice 1 of 15", "best", "No move is better.")
	for range 20 {
		g.Press("down")
	}
	g.Expect("Choice 15 of 15", "loses", "last empty tube")
	g.Press("esc")
	g.Expect("Chapter 1 of", "3 would lose")
}

func TestADrill(t *testing.T) {
	g := screentest.Start(t, watching("water-120"))
	g.Press("y", "1", "c")
	g.Expect("Drill: chapter 1", "0 / 7", "wastes 2 moves")
	g.Press("4", "d") // the solution takes the other empty tube
	g.Expect("1 / 7", "Correct: it starts a tube of teal")
	g.Press("ctrl+r")
	g.Type("4c0cbc4d8d383")
	g.Press("ctrl+t")
	g.Expect("6 / 7", "from tube 3 to tube 14")
	g.Press("3", "d")
	g.Expect("Done, with 0 slips and 1 hint.")
	g.Press("enter")
	g.Expect("Drill: chapter 2")
	g.Press("esc")
	g.Expect(" 7 / 39", "Chapter 1")
}

func TestGeneralsAreCalledWhatTheBoardCallsThem(t *testing.T) {
	g := screentest.Start(t, classic(engine.Options{}))
	g.Press("right", "right")
	g.Expect("General D goes down", "General E")
	g.Reject("Ma Chao", "Guan Yu")
	g.Resize(160, 45)
	g.Expect("Ma Chao goes down: makes room for Guan Yu")
}

func TestTheOverviewKeepsCaoCaosName(t *testing.T) {
	g := screentest.Start(t, classic(engine.Options{}))
	g.Press("/")
	g.Expect("Cao")
	g.Reject("General A")
}

func TestAClassCanDrawEveryModeAtAnySize(t *testing.T) {
	for _, name := range []string{"classic", "water-120", "water-9", "traffic-5", "bent-3", "numbers-4", "maze-marsh", "roads"} {
		g := screentest.Start(t, watching(name))
		for _, press := range []string{"]", "tab", "/", "y"} {
			g.Press(press)
			scene, session := g.Screen().Scene(), g.Session()
			for _, size := range [][2]int{{50, 15}, {60, 17}, {80, 21}, {100, 27}, {160, 42}} {
				room := session.Size
				if room.W, room.H = size[0], size[1]; !room.Holds(scene.MinSize(session.Theme, room)) {
					continue
				}
				rows := strings.Split(scene.Draw(session.Theme, room).Body, "\n")
				for _, row := range rows {
					if len(rows) > room.H || ansi.StringWidth(row) > room.W {
						t.Fatalf("%s after %s overflows %v:\n%s", name, press, size, strings.Join(rows, "\n"))
					}
				}
			}
		}
	}
}
