// Package paint puts Bubble Tea's views on a remote terminal, cheaply.
//
// Bubble Tea's own renderer parses every frame into cells, which costs a couple
// of milliseconds a frame and half a megabyte a player; 200 followers at five
// frames a second would need two whole cores for that alone. This one compares
// frames as text. In return it needs full-screen views whose lines each close
// their own styles, and it draws no cursor.
package paint

import (
	"bytes"
	"fmt"
	"image/color"
	"io"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
)

// framePause is the least time between two frames.
const framePause = time.Second / 60

const (
	enter = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.SetModeBracketedPaste
	// A terminal without an alternate screen would keep the last frame round its prompt.
	leave = ansi.CursorHomePosition + ansi.EraseScreenBelow +
		ansi.ResetModeBracketedPaste + ansi.ShowCursor + ansi.ResetModeAltScreenSaveCursor

	// Wrapping is off in case a terminal draws a character wider than we think,
	// but only within a frame, so that a dropped connection leaves it on.
	beginFrame = ansi.SetModeSynchronizedOutput + ansi.ResetModeAutoWrap
	endFrame   = ansi.SetModeAutoWrap + ansi.ResetModeSynchronizedOutput

	mouseOn  = ansi.SetModeMouseButtonEvent + ansi.SetModeMouseExtSgr
	mouseOff = ansi.ResetModeMouseButtonEvent + ansi.ResetModeMouseExtSgr
)

// Painter is a model that draws another. Run it in a program without a renderer.
// A terminal that is slow to read misses frames, and never holds up the model.
type Painter struct {
	model   tea.Model
	profile colorprofile.Profile
	cache   *Cache
	window  window
	ready   chan struct{}

	mu   sync.Mutex
	next frame
}

type window struct {
	width, height int
	// resizes counts them, since a terminal may scramble its contents at each.
	resizes int
}

type frame struct {
	window
	view tea.View
}

// New returns a painter of a model, for a terminal that has a profile's colours.
func New(model tea.Model, profile colorprofile.Profile, cache *Cache) *Painter {
	return &Painter{model: model, profile: profile, cache: cache, ready: make(chan struct{}, 1)}
}

// Init implements [tea.Model].
func (p *Painter) Init() tea.Cmd { return p.model.Init() }

// Update implements [tea.Model].
func (p *Painter) Update(msg tea.Msg) (_ tea.Model, cmd tea.Cmd) {
	if size, ok := msg.(tea.WindowSizeMsg); ok {
		p.window = window{size.Width, size.Height, p.window.resizes + 1}
	}
	p.model, cmd = p.model.Update(msg)
	return p, cmd
}

// View implements [tea.Model]. It hands the model's view to [Painter.Run].
func (p *Painter) View() tea.View {
	next := frame{p.window, p.model.View()}
	p.mu.Lock()
	p.next = next
	p.mu.Unlock()
	select {
	case p.ready <- struct{}{}:
	default:
	}
	return tea.View{}
}

// Run takes over a terminal, asks for its background, and draws on it until stop
// is closed. It then restores the terminal.
func (p *Painter) Run(out io.Writer, stop <-chan struct{}) {
	// A write fails only if the terminal has gone, which the caller learns anyway.
	_, _ = io.WriteString(out, enter+ansi.RequestBackgroundColor)
	s := screen{profile: p.profile, cache: p.cache}
	defer func() {
		s.buf.Reset()
		s.setModes(tea.View{})
		_, _ = io.WriteString(out, s.buf.String()+leave)
	}()
	var painted time.Time
	for {
		select {
		case <-stop:
			return
		case <-p.ready:
		}
		// Pausing here, and not after a frame, spares a hall of terminals a wake-up each.
		time.Sleep(framePause - time.Since(painted))
		p.mu.Lock()
		next := p.next
		p.mu.Unlock()
		if changes := s.draw(next); len(changes) > 0 {
			_, _ = out.Write(changes)
			painted = time.Now()
		}
	}
}

// screen is what a terminal shows.
type screen struct {
	profile colorprofile.Profile
	shown   frame
	cache   *Cache
	buf     bytes.Buffer
}

// draw returns the output that turns the screen into a frame. It is valid until
// the next call.
func (s *screen) draw(next frame) []byte {
	s.buf.Reset()
	s.buf.WriteString(beginFrame)
	s.setModes(next.view)
	old := s.shown.view.Content
	if next.window != s.shown.window {
		s.buf.WriteString(ansi.EraseEntireScreen)
		old = ""
	}
	s.shown = next
	if old != next.view.Content {
		s.buf.Write(s.cache.output(change{old, next.view.Content, next.width, next.height, s.profile}))
	}
	if s.buf.Len() == len(beginFrame) {
		return nil
	}
	s.buf.WriteString(endFrame)
	return s.buf.Bytes()
}

func (s *screen) setModes(view tea.View) {
	was := s.shown.view
	if mouse := view.MouseMode != tea.MouseModeNone; mouse && was.MouseMode == tea.MouseModeNone {
		s.buf.WriteString(mouseOn)
	} else if !mouse && was.MouseMode != tea.MouseModeNone {
		s.buf.WriteString(mouseOff)
	}
	s.setColour(was.ForegroundColor, view.ForegroundColor, ansi.SetForegroundColor, ansi.ResetForegroundColor)
	s.setColour(was.BackgroundColor, view.BackgroundColor, ansi.SetBackgroundColor, ansi.ResetBackgroundColor)
}

func (s *screen) setColour(was, now color.Color, set func(string) string, reset string) {
	switch {
	case now == was:
	case now == nil:
		s.buf.WriteString(reset)
	default:
		r, g, b, _ := now.RGBA()
		s.buf.WriteString(set(fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)))
	}
}
