package tui_test

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/screentest"
	"puzzlescope/tui/internal/widget"
)

// sample is a level to open screens on. An ordinary one must fit in 50x18.
type sample struct {
	level    *levels.Level
	ordinary bool
}

func samples(t *testing.T) map[string]sample {
	// tubes deals colours round, so that each tube is mixed.
	tubes := func(header string, colours, capacity int) *levels.Level {
		text := "game: water\n" + header + "\n"
		for tube := range colours {
			for unit := range capacity {
				text += fmt.Sprintf("c%d ", (tube+unit)%colours)
			}
			text += "\n"
		}
		return screentest.Level(t, text+"-\n-\n")
	}
	classic, _ := levels.Builtin("classic")
	return map[string]sample{
		"none":     {nil, true},
		"classic":  {&classic, true},
		"14 tubes": {tubes("name: "+strings.Repeat("很长的名字 long ", 5), 12, 4), true},
		"mystery":  {tubes("hidden: true", 3, 4), true},
		"unseen":   {screentest.Level(t, "game: water\ncapacity: 3 3 3 3 1\n? ? ?\n? ? red\n? red blue\n-\n-\n"), true},
		"solved":   {screentest.Level(t, "game: water\nred red\nblue blue\n-\n"), true},
		"hopeless": {screentest.Level(t, "game: water\ncapacity: 2\nred blue\nblue red\n"), true},
		"huge":     {tubes("", 40, 9), false},
		"walls":    {screentest.Level(t, "game: klotski\nAA..#..B\nAA..#..B\n...CCC..\n........\n.#....D.\n........\nEE....#.\n........\n"), false},
	}
}

// brief is a budget that keeps the searches of these tests short, whatever they are.
type brief struct{ local.Unshared }

func (brief) Acquire(ctx context.Context, _ int64) (host.Grant, error) {
	ctx, cancel := context.WithTimeout(ctx, 150*time.Millisecond)
	return host.Grant{Ctx: ctx, Memory: 16 << 20, Release: cancel}, nil
}

// screens lists a route to every screen.
var screens = []route.Screen{
	route.Menu{}, route.Class{}, route.Edit{}, route.Generate{}, route.Guide{}, route.Lab{}, route.Lesson{},
	route.Play{}, route.Race{}, route.Review{}, route.Settings{}, route.Watch{},
}

func name(to route.Screen) string { return strings.TrimPrefix(fmt.Sprintf("%T", to), "route.") }

var colourCode = regexp.MustCompile(`\x1b\[(\d+;)*(3[0-8]|4[0-8]|9[0-7]|10[0-7])[;m]`)

// checkLook fails on what the terminal cannot show, or a message badly formatted.
func checkLook(t *testing.T, g *screentest.Game) {
	t.Helper()
	g.CheckFit()
	g.Reject("%!", "##the", "\ufffd")
	look, view := g.Session().Theme, g.View()
	if look.Depth == 0 && colourCode.MatchString(view) {
		t.Fatalf("colour on a terminal with none: %q", colourCode.FindString(view))
	}
	if i := strings.IndexFunc(view, func(r rune) bool {
		return look.ASCII && r > unicode.MaxASCII && r < 0x2e80 && !unicode.IsLetter(r)
	}); i >= 0 {
		t.Fatalf("%.1q in ASCII mode:\n%s", view[i:], g.Text())
	}
}

// checkScene fails if what a class would follow overflows a viewer's window.
func checkScene(t *testing.T, g *screentest.Game, room screen.Size) {
	t.Helper()
	scene, look := g.Screen().Scene(), g.Session().Theme
	if scene == nil || !room.Holds(scene.MinSize(look, room)) {
		return
	}
	if body := scene.Draw(look, room).Body; !room.Holds(widget.Measure(body)) {
		t.Fatalf("a scene of %v overflows its room of %v:\n%s", widget.Measure(body), room, body)
	}
}

func TestEveryScreenFitsEveryTerminal(t *testing.T) {
	all := samples(t)
	for _, screen := range screens {
		for _, sampleName := range slices.Sorted(maps.Keys(all)) {
			sample := all[sampleName]
			if sample.level != nil && slices.Contains([]string{"Menu", "Settings", "Generate", "Lesson"}, name(screen)) {
				continue // they take no level
			}
			t.Run(name(screen)+"/"+sampleName, func(t *testing.T) {
				t.Parallel()
				g := screentest.Start(t, host.Config{Start: route.Start{Screen: screen, Level: sample.level}, Budget: brief{}})
				// As opened; a little way in; and with help over it.
				for stage, keys := range [][]string{nil, {"right", "down", "pgdown", "1", "enter", "pgdown"}, {"?"}} {
					g.Resize(160, 45)
					g.Press(keys...)
					checkTerminals(t, g, sample.ordinary, stage)
				}
			})
		}
	}
}

// checkTerminals draws the game at every size in both languages, and takes the
// depths, backgrounds and character sets in turn, starting from the nth.
func checkTerminals(t *testing.T, g *screentest.Game, mustFit bool, n int) {
	t.Helper()
	profiles := []colorprofile.Profile{colorprofile.TrueColor, colorprofile.ANSI256, colorprofile.ANSI, colorprofile.Ascii}
	for _, lang := range []i18n.Lang{i18n.English, i18n.Chinese} {
		for _, size := range []screen.Size{{W: 80, H: 24}, {W: 50, H: 18}, {W: 160, H: 45}, {W: 61, H: 33}, {W: 117, H: 19}, {W: 42, H: 14}, {W: 1, H: 1}} {
			settings := &g.Session().Settings
			settings.Lang, settings.ASCII, settings.Background = lang, n%3 == 2, []host.Background{host.Dark, host.Light}[n/4%2]
			g.Send(tea.ColorProfileMsg{Profile: profiles[n%4]})
			g.Resize(size.W, size.H)
			n++

			checkLook(t, g)
			if room, need := g.Session().Size, g.Screen().MinSize(); mustFit && size.Holds(screen.Size{W: 50, H: 18}) && !room.Holds(need) {
				t.Fatalf("needs a body of %v, and has %v", need, room)
			}
			checkScene(t, g, screen.Size{W: 50 + n*7%60, H: 15 + n%11})
		}
	}
}
