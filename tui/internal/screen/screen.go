// Package screen is the contract between a screen and the root model, with
// background jobs and key bindings.
//
// The root model keeps a stack of screens. It draws the header, status line and
// key help round the top screen's body, and handles the keys that work on
// every screen.
package screen

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/levels"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/theme"
)

// Size is an area in cells.
type Size = board.Size

// ChromeHeight is how many of the window's lines are not the body. The body has
// the whole width, so an 80x24 window gives 80x21, and 50x18 gives 50x15.
const ChromeHeight = 3

// Page is one frame of a screen. The root model cuts whatever does not fit.
type Page struct {
	// Title is plain text for the left of the header, and Info styled text for
	// its right.
	Title, Info string
	// Body is no larger than the size given, and may be smaller.
	Body string
	// Status is styled text for the line under the body.
	Status string
}

// Screen is one screen of the game. Embed [Base] for the defaults.
//
// Keys, pastes and the mouse go to the top screen only, with the mouse counted
// from the body's corner. Every other message goes to every screen in the
// stack, so a screen must know its own: [Job] and [Ticker] do.
type Screen interface {
	// Init is called once, when [Env.Size] and [Env.Theme] are known.
	Init() tea.Cmd
	// Update must not block.
	Update(tea.Msg) tea.Cmd
	// MinSize is the smallest body that will do. In a smaller one the root model
	// says what size is needed, and neither calls View nor passes on input.
	MinSize() Size
	// View draws the screen at [Env.Size] in [Env.Theme].
	View() Page
	// Keys describes the keys that work now, other than the root model's.
	Keys() Keys

	// Typing reports whether text is being entered. If so, the screen gets every
	// key but Ctrl+C and Esc.
	Typing() bool
	// Claims reports whether the screen wants a key that is otherwise the root
	// model's, as when q picks a piece.
	Claims(tea.KeyPressMsg) bool
	// Escape closes whatever is open within the screen. If it reports that
	// nothing was, the screen itself is closed.
	Escape() bool
	// Level is what is copied or exported, with the moves made so far.
	Level() (levels.Level, bool)
	// Scene is the present moment for a class to follow, or nil.
	Scene() Scene
	// Close is called on leaving, after [Env.Ctx] is cancelled.
	Close()
}

// Resumer is a [Screen] that can take a start meant for a new screen, when the
// one above it calls [Session.Replace]. It reports whether it did.
type Resumer interface{ Resume(route.Start) bool }

// Base gives a [Screen] its defaults.
type Base struct{}

func (Base) Init() tea.Cmd               { return nil }
func (Base) MinSize() Size               { return Size{W: 40, H: 10} }
func (Base) Typing() bool                { return false }
func (Base) Claims(tea.KeyPressMsg) bool { return false }
func (Base) Escape() bool                { return false }
func (Base) Level() (levels.Level, bool) { return levels.Level{}, false }
func (Base) Scene() Scene                { return nil }
func (Base) Close()                      {}

// Scene is one moment of a screen. It is immutable, so any goroutine can draw it
// for any terminal without searching again.
type Scene interface {
	// MinSize is the least body that will do, in the shape nearest to room. Draw
	// is called only if room holds it.
	MinSize(t *theme.Theme, room Size) Size
	Draw(*theme.Theme, Size) Page
	// Start reopens the moment.
	Start() route.Start
}

// Keys is a screen's key help. Descriptions may be in English, as [Key] leaves
// them, or already translated.
type Keys struct {
	// Short is for the bottom line, most useful first; what does not fit is left out.
	Short []key.Binding
	// Full is for the help page, in groups. If it is empty, Short is shown.
	Full [][]key.Binding
	// About is translated text for the top of the help page.
	About string
}

// Messages from the root model to screens.
type (
	// ChangedMsg says that [Env.Size], [Env.Theme] or [Env.Settings] changed.
	ChangedMsg struct{}
	// CoveredMsg says that another screen opened on top: stop what moves.
	CoveredMsg struct{}
	// UncoveredMsg says that the screen is on top again.
	UncoveredMsg struct{}
	// LoadedMsg says that the player's stored progress has arrived.
	LoadedMsg struct{}
)

// Window is all that the root model adds to a followed scene's frame.
type Window struct {
	Theme     *theme.Theme
	Size      Size
	Notice    string
	NotSaving bool
}

// Companion runs beside the stack of screens for as long as the game does. It is
// how a class joins in.
type Companion interface {
	Init() tea.Cmd
	// Update sees each message first, except Ctrl+C and keys that are being typed
	// as text or go to a dialog. A message that it uses goes no further.
	Update(tea.Msg) (cmd tea.Cmd, used bool)
	// Observe is shown the top screen after every update.
	Observe(Screen)
	// Following returns a scene to show in place of the top screen, which then
	// gets no input, or nil.
	Following() Scene
	// Frame returns what draw gives for the window. While following, it may instead
	// return what was drawn for another player whose window is alike.
	Frame(window Window, draw func() string) string
	// Decorate may change the page being shown.
	Decorate(Page) Page
	// Keys come after the screen's in the help, and replace them while following.
	Keys() Keys
}
