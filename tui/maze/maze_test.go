package maze_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/levels"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/screentest"
	"puzzlescope/tui/theme"
)

func builtin(name string) *levels.Level {
	l, _ := levels.Builtin(name)
	return &l
}

func TestPicturesFillTheirRoomsInEveryLook(t *testing.T) {
	crowd := "game: graph\nstart: P0\ngoal: P199\n"
	for i := range 199 {
		crowd += fmt.Sprintf("P%d > P%d %d\n", i/3, i+1, i)
	}
	for _, l := range []*levels.Level{
		builtin("maze-marsh"), builtin("maze-large"), builtin("roads-overestimate"), screentest.Level(t, crowd),
		screentest.Level(t, "game: maze\nSG"), screentest.Level(t, "game: graph\nstart: 北京\ngoal: D\n北京 > 上海 0\n上海 > 北京 2\nC - D"),
	} {
		view := boards.For(l.Start)
		line, _ := timeline.New(l.Start, engine.Options{Algorithm: engine.AStar})
		frame, _ := line.Seek(t.Context(), timeline.At(timeline.Place{Stride: timeline.ByNode, N: 5}), timeline.Detail{Part: timeline.SitesPart}, 1<<40, 0)
		for look := range 8 {
			th := theme.For(theme.Look{Depth: theme.Depth(look % 4), ASCII: look >= 4, Dark: look%3 == 0})
			for _, room := range []board.Size{{W: 1, H: 1}, {W: 9, H: 3}, {W: 38, H: 8}, {W: 78, H: 18}, {W: 200, H: 50}} {
				painted, _ := view.Ground.Paint(th, board.Painting{Frame: frame, Zoom: look % 3}, room)
				pic := board.Picture{Position: l.Start}
				for _, picture := range []string{painted, view.Still(th, pic, room), view.NewTable(pic).Draw(th, room)} {
					rows := strings.Split(picture, "\n")
					for _, row := range rows {
						if len(rows) != room.H || ansi.StringWidth(row) != room.W {
							t.Fatalf("%+v: not %v:\n%s", th.Look, room, picture)
						}
					}
					if th.ASCII && strings.ContainsFunc(picture, func(r rune) bool { return r > '~' && !unicode.IsLetter(r) }) {
						t.Fatalf("not ASCII:\n%s", picture)
					}
				}
			}
		}
	}
}

func play(t *testing.T, name string) *screentest.Game {
	return screentest.Start(t, host.Config{Start: route.Start{Screen: route.Play{}, Level: builtin(name)}})
}

func TestAMazeIsScoredByCost(t *testing.T) {
	g := play(t, "maze-marsh")
	g.Press("left", "left", "left", "left", "ctrl+r") // the last step is into a wall
	g.Click(g.Find("G "))
	g.Expect("cost 66", "44 over par")
	g.Press("ctrl+r")
	for _, move := range "uuuurrrrrrrrrrrrrrdddd" {
		g.Press(map[rune]string{'u': "up", 'r': "right", 'd': "down"}[move])
	}
	g.Expect("no solution is cheaper")
}

func TestAGraphIsWalkedByKeysAndClicks(t *testing.T) {
	g := play(t, "roads")
	g.Click(g.Find("Lake")) // no road leads there yet
	g.Press("left")
	g.Expect("Port to Farm, for 25")
	g.Press("space")
	for _, place := range []string{"Ford", "Lake", "Castle"} {
		g.Click(g.Find(" " + place))
	}
	g.Expect("no solution is cheaper")
}
