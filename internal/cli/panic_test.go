//go:build linux || darwin

package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/creack/pty"

	"puzzlescope/levels"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
)

// faulty is a budget that panics: in a search, and in Update when a move is animated.
type faulty struct{ local.Unshared }

func (faulty) Acquire(context.Context, int64) (host.Grant, error) { panic("in a search") }
func (faulty) Frames(int) int                                     { panic("in an update") }

func TestAPanicRestoresTheTerminal(t *testing.T) {
	// The test runs itself again, on a terminal of its own.
	const inner = "PUZZLESCOPE_TEST_PANIC"
	if os.Getenv(inner) != "" {
		level, _ := levels.Builtin("water-1")
		config := &host.Config{Start: route.Start{Screen: route.Play{}, Level: &level}, Getenv: os.Getenv, Budget: faulty{}}
		if err := playHere(t.Context(), config); !errors.Is(err, tea.ErrProgramPanic) {
			t.Fatal("the panic was not reported:", err)
		}
		return
	}
	name := t.Name()
	for where, keys := range map[string]string{"in a search": "\x14", "in an update": "13"} {
		t.Run(where, func(t *testing.T) {
			player, terminal, err := pty.Open()
			if err != nil {
				t.Skip("no terminal to be had:", err)
			}
			defer player.Close()
			if err := pty.Setsize(player, &pty.Winsize{Cols: 80, Rows: 24}); err != nil {
				t.Fatal(err)
			}
			before, _ := term.GetState(player.Fd())

			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			game := exec.CommandContext(ctx, os.Args[0], "-test.run=^"+name+"$")
			game.Env = append(os.Environ(), inner+"=1", "TERM=xterm-256color", "LC_ALL=C", "PUZZLESCOPE_HOME="+t.TempDir())
			game.Stdin, game.Stdout, game.Stderr = terminal, terminal, terminal
			err = game.Start()
			if terminal.Close(); err != nil {
				t.Fatal(err)
			}

			var shown strings.Builder
			for !strings.Contains(shown.String(), ansi.SetModeMouseButtonEvent) {
				if _, err := io.CopyN(&shown, player, 1); err != nil {
					t.Fatalf("the game did not start: %q", shown.String())
				}
			}
			shown.Reset()
			player.WriteString(keys)
			io.Copy(&shown, player) // ends, with an error on Linux, when the game does
			if err := game.Wait(); err != nil {
				t.Fatalf("%v: %q", err, shown.String())
			}

			for _, want := range []string{ansi.ResetModeAltScreenSaveCursor, ansi.ResetModeMouseButtonEvent, ansi.ShowCursor} {
				if at := strings.LastIndex(shown.String(), want); at < 0 || !strings.Contains(shown.String()[at:], where) {
					t.Errorf("no %q before the panic's message in %q", want, shown.String())
				}
			}
			if after, err := term.GetState(player.Fd()); err != nil || *after != *before {
				t.Error("the terminal was left in raw mode", err)
			}
		})
	}
}
