package guide_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/levels"
	"puzzlescope/levels/route"
	"puzzlescope/levels/water/screenshot/screenshottest"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
	"puzzlescope/tui/internal/screentest"
)

const (
	stripes = "red blue red blue\nblue red blue red\n-\n-\n"
	// In asking, the pour 1-5 uncovers tube 1.
	asking = "? ? ? red\n? ? ? blue\n? ? ? green\n? ? ? red\n-\n-\n"
)

func open(t *testing.T, text string, progress host.Progress) *screentest.Game {
	config := host.Config{Files: local.Folder(""), Progress: progress, Start: route.Start{Screen: route.Guide{}}}
	if text != "" {
		config.Start.Level = screentest.Level(t, text)
	}
	g := screentest.Start(t, config)
	g.Resize(100, 30)
	return g
}

func expectBoard(t *testing.T, g *screentest.Game, want string) {
	t.Helper()
	if level, ok := g.Screen().Level(); !ok || level.Position().String() != want {
		t.Fatalf("the board is not %s:\n%s", want, g.Text())
	}
}

func drop(t *testing.T, g *screentest.Game, tubes ...string) {
	level := screenshottest.Small()
	level.Tubes = tubes
	path := filepath.Join(t.TempDir(), "shot.png")
	if err := os.WriteFile(path, screenshottest.Draw(level, screenshottest.Flat(), 0), 0o600); err != nil {
		t.Fatal(err)
	}
	g.Send(tea.PasteMsg{Content: path})
}

func TestEnterLeadsToTheEndByAShortestWay(t *testing.T) {
	g := open(t, "", nil)
	g.Send(tea.PasteMsg{Content: stripes})
	g.Expect("Is this what your phone shows?")
	g.Reject("marked !")
	for left := 7; left > 1; left-- {
		g.Press("enter")
		g.Expect(strconv.Itoa(left)+" moves to go", "shortest")
	}
	g.Press("left")
	g.Expect("3 moves to go", "Taken back")
	g.Press("enter", "enter", "enter")
	g.Expect("Solved!", "7 moves")
}

func TestAnotherMoveIsPlannedFrom(t *testing.T) {
	g := open(t, stripes, nil)
	g.Press("enter", "2", "4", "4", "3")
	expectBoard(t, g, "red blue red blue/blue red blue/red/-")
	g.Expect("6 moves to go")
	g.Press("ctrl+z", "ctrl+z")
	g.Expect("7 moves to go")
}

func TestAnswers(t *testing.T) {
	g := open(t, asking, nil)
	g.Press("enter", "1", "5")
	g.Expect("What appeared in tube 1?", "not seen yet")
	g.Press("enter") // answers nothing
	g.Press("y", "down")
	expectBoard(t, g, "? yellow yellow/? ? ? blue/? ? ? green/? ? ? red/red/-")
	g.Press("2", "6", "p")
	g.Expect("one too many", "What appeared in tube 2?")
	g.Press("y", "down", "down")
	g.Expect("5 units of yellow")
	g.Press("left", "ctrl+r")
	expectBoard(t, g, "? yellow yellow red/? yellow yellow blue/? ? ? green/? ? ? red/-/-")
}

func TestALetterMeansOneThingAtATime(t *testing.T) {
	names := strings.Fields("red blue yellow green purple orange cyan pink lime brown grey sky")
	text := ""
	for _, name := range names {
		text += "? ? ? " + name + "\n"
	}
	g := open(t, text+"-\n-\n", nil)
	rest := "/? ? ? " + strings.Join(names[2:11], "/? ? ? ")
	g.Press("enter", "1", "c", "b")
	g.Press("b", "d") // a pour from tube 12, whose key is also blue's letter
	g.Expect("What appeared in tube 12?")
	g.Press("r", "r", "r", "r")
	g.Expect("2 made so far", "press ↓")
	expectBoard(t, g, "? ? blue/? ? ? blue"+rest+"/? ? red/red/sky")
	g.Press("ctrl+r")
	g.Expect("0 made so far")
}

func TestAClickAnswers(t *testing.T) {
	g := open(t, asking, nil)
	g.Press("enter", "1", "5")
	g.Click(g.Find("green"))
	expectBoard(t, g, "? ? green/? ? ? blue/? ? ? green/? ? ? red/red/-")
}

var (
	pourLine = regexp.MustCompile(`Pour \d+ \w+ from tube (\d+) to tube (\d+)`)
	askLine  = regexp.MustCompile(`What appeared in tube (\d+)`)
)

// The player knows only the screen and the phone, and quits now and then.
func TestMysteriesAreWonAcrossVisits(t *testing.T) {
	letters := map[string]string{"pink": "k", "brown": "n"}
	for _, name := range []string{"mystery-3", "mystery-8"} {
		level, _ := levels.Builtin(name)
		progress, phone := new(local.Memory), level.Start
		g := open(t, levels.Text(level), progress)
		g.Press("enter")
		for turn := 1; !g.Shows("Solved!"); turn++ {
			if turn%9 == 0 {
				g = open(t, "", progress)
				g.Press("enter")
			}
			var err error
			switch pour, ask := pourLine.FindStringSubmatch(g.Text()), askLine.FindStringSubmatch(g.Text()); {
			case turn > 400:
				t.Fatalf("%s never ends:\n%s", name, g.Text())
			case ask != nil:
				tube, _ := strconv.Atoi(ask[1])
				p := phone.(*water.Position)
				units := p.Tube(tube - 1)
				top := units[len(units)-1]
				letter, ok := letters[p.Colours()[top]]
				if !ok {
					letter = p.Colours()[top][:1]
				}
				for i := len(units) - 1; i >= 0 && units[i] == top; i-- {
					g.Press(letter)
					if !g.Shows("What appeared") {
						letter = "down"
					}
				}
			case g.Shows("Restart the level"):
				phone = level.Start
				g.Press("enter")
			case pour != nil:
				phone, err = phone.Apply(engine.Move(pour[1] + "-" + pour[2]))
				g.Press("enter")
			default:
				g.Press("~") // clears a notice from the status line
			}
			if err != nil {
				t.Fatalf("%s: the phone refuses a move: %v", name, err)
			}
		}
		if !phone.Solved() {
			t.Errorf("%s is not solved on the phone: %s", name, phone)
		}
	}
}

func TestAScreenshotAnswersAndALevelIsRecognised(t *testing.T) {
	progress := new(local.Memory)
	g := open(t, "", progress)
	drop(t, g, "???A", "???B", "???D", "???C", "", "")
	g.Press("enter", "1", "5")
	drop(t, g, "?CC", "???B", "???D", "???C", "A", "")
	expectBoard(t, g, "? yellow yellow/? ? ? blue/? ? ? green/? ? ? yellow/red/-")

	drop(t, g, screenshottest.Small().Tubes...)
	g.Expect("does not follow")
	g.Press("esc")
	g.Expect("1 made so far")

	g = open(t, "", progress)
	drop(t, g, "???A", "???B", "???D", "???C", "", "")
	g.Press("enter")
	expectBoard(t, g, "? yellow yellow red/? ? ? blue/? ? ? green/? ? ? yellow/-/-")
}

func TestTheEditorTypesAndMendsALevel(t *testing.T) {
	g := open(t, "", nil)
	g.Press("#", "(")
	g.Type("**r**b**g")
	g.Press("end", "{", "ctrl+n")
	g.Expect("Pour next")
	if level, _ := g.Screen().Level(); !strings.Contains(levels.Text(level), "capacity: 3 3 3 3 2\n? ? red\n") {
		t.Fatal(levels.Text(level))
	}
	g.Press("1", "4", "b", "#", "home", "up", "g", "ctrl+n")
	expectBoard(t, g, "? green/? ? blue/? ? green/red/-")
}

func TestALostAttemptIsRestarted(t *testing.T) {
	g := open(t, "? ? red\n? ? red\n? ? blue\n-\n", nil)
	g.Press("enter", "3", "4", "g")
	g.Expect("Restart the level", "remembered")
	g.Press("enter")
	expectBoard(t, g, "? ? red/? ? red/? green blue/-")
	g.Expect("Pour next")
}

func TestAHopelessLevelOffersAnExtraTube(t *testing.T) {
	g := open(t, "game: water\ncapacity: 2\nred blue\nblue red\n", nil)
	g.Press("enter")
	g.Expect("no way to win")
	g.Press("_")
	g.Expect("3 moves to go")
}
