package server

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/time/rate"

	"puzzlescope/i18n"
	"puzzlescope/internal/server/paint"
	"puzzlescope/levels/guide"
	"puzzlescope/tui"
	"puzzlescope/tui/host"
)

const (
	// maxPaste holds the largest level many times over.
	maxPaste = 64 << 10
	// No hand makes more events a second than eventRate for long. Any more wait.
	eventRate, eventBurst = 200, 1000
	// resizePause spaces out the redrawing of a window that is being dragged.
	resizePause = 50 * time.Millisecond
)

// game runs the Bubble Tea program of a session.
type game struct {
	*session
	input   io.Reader
	profile colorprofile.Profile
	program *tea.Program
}

func (g *game) play(ctx context.Context, asked *host.Config) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	g.playing.Store(true)
	seat, err := g.server.room.Join(ctx, g.visitor())
	if err != nil {
		return err
	}
	defer seat.Leave()
	g.seat.Store(seat)
	who := seat.State()
	if who.Login != "" {
		// Said before the game, since after a dropped connection it is too late.
		lang := i18n.FromEnv(g.getenv)
		fmt.Fprintln(g.out, lang.T("You are a guest. To carry on later, connect with this user name: %s", who.Login))
	}

	model := tui.New(ctx, &host.Config{
		Start: asked.Start, Flags: asked.Flags, Getenv: g.getenv, Lessons: asked.Lessons,
		Progress: seat.Progress(), Budget: seat.Pace(g.server.budget.Share(who.Teacher)), Class: seat, Phones: g.server.phones,
	})
	painter, size := paint.New(model, g.profile, g.server.frames), g.size()
	g.program = tea.NewProgram(painter,
		tea.WithContext(ctx), tea.WithoutSignalHandler(), tea.WithFilter(g.filter),
		tea.WithEnvironment(g.environ()), tea.WithColorProfile(g.profile), tea.WithWindowSize(size.width, size.height),
		// The painter and sendInput do the talking. All that the program still
		// writes on its ticks is the clipboard.
		tea.WithoutRenderer(), tea.WithInput(nil), tea.WithOutput(g.raw), tea.WithFPS(4),
	)
	var painting sync.WaitGroup
	over := make(chan struct{})
	defer painting.Wait()
	defer close(over)
	painting.Go(func() { g.protect(func() { painter.Run(g.raw, over) }) })
	go g.protect(func() { g.sendInput(ctx) })
	go g.protect(func() { g.sendSizes(ctx) })
	_, err = g.program.Run()
	if errors.Is(err, tea.ErrProgramPanic) {
		g.log.Error("panic", "error", err)
		g.end(errPanic)
	}
	if ctx.Err() != nil {
		return nil // the session says why it ended
	}
	return err
}

func (g *game) filter(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg.(type) {
	case tea.SuspendMsg:
		return nil // it would stop the server
	case guide.Request:
		g.active() // the player is at their phone
	case tea.WindowSizeMsg:
		// Sizes can arrive out of order, or be forged as input.
		size := g.size()
		return tea.WindowSizeMsg{Width: size.width, Height: size.height}
	}
	return msg
}

func (g *game) sendSizes(ctx context.Context) {
	for {
		if g.size().clamped {
			g.program.Send(host.Note{Phrase: i18n.Text("This server draws at most %d×%d of your window.", maxWidth, maxHeight)})
		}
		select {
		case <-ctx.Done():
			return
		case <-g.resized:
			g.program.Send(tea.WindowSizeMsg{})
			time.Sleep(resizePause)
		}
	}
}

// sendInput decodes the client's input for the program. Left to itself, a program
// gathers a paste without limit, leaks its reader if it ends with keys unread,
// and lets a panic in that reader end the process.
func (g *game) sendInput(ctx context.Context) {
	guard, events := &pasteGuard{reader: g.input}, make(chan uv.Event)
	go g.protect(func() {
		defer close(events)
		_ = uv.NewTerminalReader(guard, g.getenv("TERM")).StreamEvents(ctx, events) // the session knows why input ended
	})
	limiter := rate.NewLimiter(eventRate, eventBurst)
	for event := range events {
		guard.pending.Store(0)
		if _, pasted := event.(uv.PasteEvent); pasted && guard.cut.Swap(false) {
			event = host.Note{Phrase: i18n.Text("That paste was over %d KiB, and was ignored.", maxPaste>>10)}
		}
		if _, resized := event.(uv.WindowSizeEvent); !resized && limiter.Wait(ctx) == nil {
			g.program.Send(event)
		}
	}
}

// pasteGuard drops the middle of a paste, or of any sequence, that is too long.
type pasteGuard struct {
	reader  io.Reader
	pending atomic.Int64 // bytes passed on since the last event
	cut     atomic.Bool  // whether the next paste lacks its middle
	tail    []byte       // the last bytes read, where the end of a paste may have begun
	held    []byte       // what followed the end of a cut paste
}

func (g *pasteGuard) Read(p []byte) (int, error) {
	const end = ansi.BracketedPasteEnd
	for len(g.held) == 0 {
		n, err := g.reader.Read(p)
		seen := append(g.tail, p[:n]...)
		g.tail = bytes.Clone(seen[max(len(seen)-len(end)+1, 0):])
		if err != nil || g.pending.Add(int64(n)) <= maxPaste {
			return n, err
		}
		if i := bytes.Index(seen, []byte(end)); i >= 0 {
			g.cut.Store(true)
			g.pending.Store(0)
			g.held = seen[i:]
		}
	}
	n := copy(p, g.held)
	g.held = g.held[n:]
	return n, nil
}
