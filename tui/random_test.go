package tui_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"puzzlescope/engine"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/screentest"
)

var seeds = flag.Int("seeds", 4, "how many runs of random input each screen gets")

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

// randomInput favours the keys that the screen lists, so as to get deep into it.
func randomInput(r *rand.Rand, g *screentest.Game) tea.Msg {
	size := g.Session().Size
	mouse := tea.Mouse{X: r.IntN(size.W+4) - 2, Y: r.IntN(size.H+7) - 2, Button: tea.MouseLeft}
	switch n := r.IntN(100); {
	case n < 30:
		var names []string
		for _, binding := range bindings(g) {
			names = append(names, binding.Keys()...)
		}
		return screentest.Key(pick(r, append(names, "enter")...))
	case n < 45:
		return screentest.Key(pick(r, strings.Fields("up down left right enter space tab shift+tab pgup pgdown home end backspace delete esc ctrl+v")...))
	case n < 55:
		return screentest.Key(pick(r, "1", "2", "3", "4"))
	case n < 70:
		return screentest.Key(string(rune('!' + r.IntN('~'-'!'+1))))
	case n < 78:
		return tea.MouseClickMsg(mouse)
	case n < 85:
		return tea.MouseMotionMsg(mouse)
	case n < 90:
		return tea.MouseReleaseMsg(mouse)
	case n < 93:
		mouse.Button = pick(r, tea.MouseWheelUp, tea.MouseWheelDown)
		return tea.MouseWheelMsg(mouse)
	case n < 95:
		return tea.PasteMsg{Content: pick(r, "", "rbrb/brbr/-", "BAAC\nBAAC\nDEEF\nDGHF\nI..J", "曹操🍎\x1b[31m\x00\r\n\t", strings.Repeat("9", 3000))}
	case n < 96:
		return tea.ColorProfileMsg{Profile: pick(r, colorprofile.TrueColor, colorprofile.ANSI256, colorprofile.ANSI, colorprofile.Ascii)}
	case n < 97:
		return tea.WindowSizeMsg{Width: 1 + r.IntN(60), Height: 1 + r.IntN(20)}
	}
	return tea.WindowSizeMsg{Width: 40 + r.IntN(130), Height: 13 + r.IntN(40)}
}

func TestRandomInput(t *testing.T) {
	all := samples(t)
	names := slices.Sorted(maps.Keys(all))
	for i, screen := range screens {
		for seed := range *seeds {
			t.Run(fmt.Sprintf("%s/%d", name(screen), seed), func(t *testing.T) {
				t.Parallel()
				r := rand.New(rand.NewPCG(uint64(i), uint64(seed)))
				start := route.Start{Screen: screen, Level: all[names[(seed+3*i)%len(names)]].level}
				g := screentest.Start(t, host.Config{Start: start, Budget: brief{}, Files: pick[host.Files](r, nil, new(files))})
				g.Session().Settings.NoAnimation = r.IntN(2) == 0
				g.Hasty = true
				for step := range 150 {
					// Some runs wander, and the others are brought back to their screen.
					if seed%4 != 3 && step%10 == 0 && !g.On(screen) {
						g.Session().Open(start)
					}
					send(t, g, randomInput(r, g))
					if r.IntN(10) == 0 {
						g.Settle()
					}
				}
				g.Press("ctrl+c")
				g.Settle() // no search outlives the game
			})
		}
	}
}

// send gives the game an input, and checks what must hold after any.
func send(t *testing.T, g *screentest.Game, msg tea.Msg) {
	t.Helper()
	// A class may still be drawing the scene from before.
	scene, look, room := g.Screen().Scene(), g.Session().Theme, screen.Size{W: 50, H: 15}
	if scene != nil && room.Holds(scene.MinSize(look, room)) {
		before := scene.Draw(look, room)
		defer func() {
			if scene.Draw(look, room) != before {
				t.Errorf("%v changed a scene that had been given out", msg)
			}
		}()
	}
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		g.Resize(msg.Width, msg.Height)
	case tea.KeyPressMsg:
		if !keymap.Quit.Is(msg) && (!keymap.QuitByLetter.Is(msg) || g.Screen().Typing()) {
			g.Send(msg)
		}
	default:
		g.Send(msg)
	}
	g.Deliver(0)
	g.CheckFit()
	checkScene(t, g, room)
	if level, ok := g.Screen().Level(); ok {
		if _, err := engine.Replay(level.Start, level.Moves); err != nil {
			t.Fatalf("illegal position after %v: %v", msg, err)
		}
	}
}
