package play_test

import (
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/play"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
	"puzzlescope/tui/internal/screentest"
)

// stripes takes 7 pours.
const stripes = "game: water\nred blue red blue\nblue red blue red\n-\n"

func open(t *testing.T, level *levels.Level, progress host.Progress) *screentest.Game {
	t.Helper()
	return screentest.Start(t, host.Config{Start: route.Start{Screen: route.Play{}, Level: level}, Progress: progress})
}

func builtin(t *testing.T, name string) *levels.Level {
	t.Helper()
	level, ok := levels.Builtin(name)
	if !ok {
		t.Fatal("no level called", name)
	}
	return &level
}

func solution(t *testing.T, level *levels.Level) []engine.Move {
	t.Helper()
	result, err := engine.Solve(t.Context(), level.Position(), engine.Options{})
	if err != nil || !result.Optimal {
		t.Fatal("no shortest solution:", err)
	}
	return result.Moves
}

// pour makes moves such as "1-3" by their keys.
func pour(g *screentest.Game, moves ...engine.Move) {
	for _, move := range moves {
		g.Press(strings.Split(string(move), "-")...)
	}
}

func expectWin(t *testing.T, g *screentest.Game, progress host.Progress, level *levels.Level, want play.Result) {
	t.Helper()
	g.Expect("Solved", "hints used", "retry")
	got, _ := progress.Best(levels.ID(*level))
	if got.ID, got.Name, got.At = "", "", want.At; got != want {
		t.Errorf("recorded %+v, want %+v", got, want)
	}
	if games := progress.Games(); len(games) > 0 {
		t.Errorf("the won game is still in progress: %+v", games)
	}
}

func TestWinWaterByKeys(t *testing.T) {
	level, progress := screentest.Level(t, stripes), new(local.Memory)
	g := open(t, level, progress)
	g.Reject("Solved")
	pour(g, solution(t, level)...)
	expectWin(t, g, progress, level, play.Result{Moves: 7, Par: 7, Stars: 3})
}

func TestWinWaterByMouse(t *testing.T) {
	for _, how := range []string{"click", "drag"} {
		t.Run(how, func(t *testing.T) {
			level, progress := screentest.Level(t, stripes), new(local.Memory)
			g := open(t, level, progress)
			tubes := map[string]screentest.Point{}
			for y, line := range strings.Split(g.Text(), "\n") {
				if labels := strings.Fields(line); len(labels) >= 3 && strings.Join(labels[:3], "") == "123" {
					for _, label := range labels[:3] {
						tubes[label] = screentest.Point{X: strings.Index(line, label), Y: y - 3}
					}
				}
			}
			for _, move := range solution(t, level) {
				from, to, _ := strings.Cut(string(move), "-")
				if how == "drag" {
					g.Drag(tubes[from], tubes[to])
				} else {
					g.Click(tubes[from])
					g.Click(tubes[to])
				}
			}
			expectWin(t, g, progress, level, play.Result{Moves: 7, Par: 7, Stars: 3})
			g.Click(g.Find("retry"))
			g.Expect("moves 0")
		})
	}
}

func TestWinKlotskiByKeys(t *testing.T) {
	level, progress := builtin(t, "classic"), new(local.Memory)
	g := open(t, level, progress)
	g.Expect("moves 0  par 81")
	g.Reject("par 116")
	arrows := map[rune]string{'u': "up", 'd': "down", 'l': "left", 'r': "right"}
	for _, move := range solution(t, level) {
		piece, route, _ := strings.Cut(string(move), "-")
		g.Press(strings.ToLower(piece))
		for _, step := range route {
			g.Press(arrows[step])
		}
	}
	expectWin(t, g, progress, level, play.Result{Moves: 81, Par: 81, Stars: 3})
}

func TestWinKlotskiByMouse(t *testing.T) {
	level, progress := builtin(t, "classic"), new(local.Memory)
	g := open(t, level, progress)
	// Soldiers G, H and J stand in row 3 column 1, row 3 column 2 and row 4 column 3.
	one, two, three := g.Find("卒 G"), g.Find("卒 H"), g.Find("卒 J")
	cell := func(row, column int) screentest.Point {
		return screentest.Point{X: one.X + 1 + (column-1)*(two.X-one.X), Y: one.Y + (row-3)*(three.Y-one.Y)}
	}
	moves := solution(t, level)
	frames, _ := engine.Replay(level.Start, moves)
	for i, move := range moves {
		piece, route, _ := strings.Cut(string(move), "-")
		at := strings.Index(strings.ReplaceAll(frames[i].String(), "/", ""), piece)
		row, column := at/4, at%4
		way := []screentest.Point{cell(row, column)}
		for _, step := range route {
			row += map[rune]int{'u': -1, 'd': 1}[step]
			column += map[rune]int{'l': -1, 'r': 1}[step]
			way = append(way, cell(row, column))
		}
		g.Drag(way[0], way[1:]...)
	}
	expectWin(t, g, progress, level, play.Result{Moves: 81, Par: 81, Stars: 3})
}

func TestNoKeyIsLostToAnAnimation(t *testing.T) {
	level := screentest.Level(t, stripes)
	g := open(t, level, nil)
	g.Session().Settings.NoAnimation = false
	pour(g, solution(t, level)...)
	g.Expect("Solved", "moves 7")
}

func TestTheWinCardLeavesNoSliversOfTheBoard(t *testing.T) {
	win := func(text string) *screentest.Game {
		level := screentest.Level(t, text)
		g := open(t, level, nil)
		g.Resize(50, 18)
		pour(g, solution(t, level)...)
		g.Expect("hints used")
		return g
	}
	// Three tubes are little wider than the card; seven show well on each side of it.
	win(stripes).Reject("▐", "▌", "▄")
	win(stripes+"-\n-\n-\n-\n").Expect("▐", "▌", "▄")
}

func TestNextLevel(t *testing.T) {
	level := builtin(t, "water-1")
	g := open(t, level, nil)
	pour(g, solution(t, level)...)
	g.Press("ctrl+n")
	g.Expect(builtin(t, "water-2").Name, "moves 0")
}
