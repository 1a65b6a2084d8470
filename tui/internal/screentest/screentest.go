// Package screentest drives the real root model without a terminal. Since it imports
// every screen, a screen's tests must be in its external test package.
package screentest

import (
	"context"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/levels"
	"puzzlescope/levels/route"
	"puzzlescope/tui"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// patience is how long to wait for something that should happen. It is only ever
// used up by a failing test.
const patience = time.Minute

// Game is a running game. Its methods that send input wait for the searches that
// the input starts, but not for timers, unless Hasty is set.
type Game struct {
	// Hasty makes input return at once, to test what happens during a search.
	Hasty bool
	// Quit says that the game asked to end.
	Quit bool
	// Messages are all that commands have yielded.
	Messages []tea.Msg

	t      testing.TB
	ctx    context.Context
	model  tea.Model
	inbox  chan tea.Msg
	window screen.Size
}

// Start opens a game at 80x24 in true colour, with animation off.
func Start(t testing.TB, config host.Config) *Game {
	t.Helper()
	config.Flags.NoAnimation = true
	g := New(t, config)
	g.Send(tea.ColorProfileMsg{Profile: colorprofile.TrueColor})
	g.Resize(80, 24)
	return g
}

// New makes a game that has yet to be told anything about its terminal.
func New(t testing.TB, config host.Config) *Game {
	model := tui.New(t.Context(), &config).(interface{ Unwrap() tea.Model }).Unwrap()
	g := &Game{t: t, ctx: t.Context(), model: model, inbox: make(chan tea.Msg)}
	g.Run(g.model.Init())
	return g
}

// Level reads a level from the text of a level file.
func Level(t testing.TB, text string) *levels.Level {
	t.Helper()
	level, _, err := levels.Read(strings.NewReader(text), levels.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return &level
}

// Run starts a command, whose messages the game then gets.
func (g *Game) Run(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	go func() {
		switch msg := cmd().(type) {
		case nil:
		case tea.BatchMsg:
			for _, cmd := range msg {
				g.Run(cmd)
			}
		default:
			select {
			case g.inbox <- msg:
			case <-g.ctx.Done():
			}
		}
	}()
}

func (g *Game) update(msg tea.Msg) {
	var cmd tea.Cmd
	g.model, cmd = g.model.Update(msg)
	g.Run(cmd)
}

// Send gives the model a message.
func (g *Game) Send(msg tea.Msg) {
	g.t.Helper()
	g.update(msg)
	if !g.Hasty && g.window != (screen.Size{}) {
		g.Settle()
	}
}

// Settle waits until no search is running.
func (g *Game) Settle() {
	g.t.Helper()
	g.Await("the searches to end", func() bool { return !g.Session().Busy() })
}

// Await delivers what commands yield until a condition holds.
func (g *Game) Await(what string, holds func() bool) {
	g.t.Helper()
	for deadline := time.Now().Add(patience); !holds(); {
		if !g.Deliver(time.Until(deadline)) || time.Now().After(deadline) {
			g.t.Fatalf("waited in vain for %s:\n%s", what, g.Text())
		}
	}
}

// Deliver gives the model the next message from a command, and reports whether
// one came in time.
func (g *Game) Deliver(within time.Duration) bool {
	select {
	case msg := <-g.inbox:
		_, quit := msg.(tea.QuitMsg)
		g.Quit, g.Messages = g.Quit || quit, append(g.Messages, msg)
		g.update(msg)
		return true
	case <-time.After(within):
		return false
	}
}

// Until waits for text to be on screen.
func (g *Game) Until(text string) {
	g.t.Helper()
	g.Await(text, func() bool { return g.Shows(text) })
}

// Expect fails unless each text is on screen now, and the frame fits the window.
func (g *Game) Expect(texts ...string) {
	g.t.Helper()
	g.CheckFit()
	for _, text := range texts {
		if !g.Shows(text) {
			g.t.Fatalf("%q is not on screen:\n%s", text, g.Text())
		}
	}
}

// Reject fails if any of the texts is on screen.
func (g *Game) Reject(texts ...string) {
	g.t.Helper()
	for _, text := range texts {
		if g.Shows(text) {
			g.t.Fatalf("%q is on screen:\n%s", text, g.Text())
		}
	}
}

// CheckFit fails if the frame is larger than the window, or if the top screen's
// body is larger than the room it was given and had to be cut. It also holds the frame
// to what the server's painter needs: no escapes but styles, closed on each line.
func (g *Game) CheckFit() {
	g.t.Helper()
	if size := widget.Measure(g.View()); !g.window.Holds(size) {
		g.t.Fatalf("a frame of %v overflows a window of %v:\n%s", size, g.window, g.Text())
	}
	for line := range strings.Lines(g.View()) {
		open := false
		for _, rest := range strings.Split(line, "\x1b")[1:] {
			parameters, _, ended := strings.Cut(rest, "m")
			if !ended || !strings.HasPrefix(parameters, "[") || strings.Trim(parameters[1:], "0123456789;:") != "" {
				g.t.Fatalf("an escape is not a style: %q", line)
			}
			open = parameters != "[" && parameters != "[0"
		}
		if open {
			g.t.Fatalf("a line leaves its style open: %q", line)
		}
	}
	if room := g.Session().Size; room.Holds(g.Screen().MinSize()) {
		if body := g.Screen().View().Body; !room.Holds(widget.Measure(body)) {
			g.t.Fatalf("a body of %v overflows its room of %v:\n%s", widget.Measure(body), room, ansi.Strip(body))
		}
	}
}

// Shows reports whether text is on screen.
func (g *Game) Shows(text string) bool { return strings.Contains(g.Text(), text) }

// View returns the frame, and Text the frame without its styles.
func (g *Game) View() string { return g.model.View().Content }
func (g *Game) Text() string { return ansi.Strip(g.View()) }

func (g *Game) inspect() (*screen.Session, route.Screen, screen.Screen) {
	return g.model.(interface {
		Inspect() (*screen.Session, route.Screen, screen.Screen)
	}).Inspect()
}

// Session returns what the screens share.
func (g *Game) Session() *screen.Session { session, _, _ := g.inspect(); return session }

// On reports whether the top screen is the one that a route leads to.
func (g *Game) On(to route.Screen) bool { _, top, _ := g.inspect(); return route.Same(top, to) }

// Screen returns the top screen.
func (g *Game) Screen() screen.Screen { _, _, screen := g.inspect(); return screen }
