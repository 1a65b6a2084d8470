package tui

import (
	"runtime"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/levels/lookup"
	"puzzlescope/levels/source"
	"puzzlescope/tui/internal/screen"
)

// The keys of a dropped path come faster than fingers. The first wait delays a key
// that could begin one, so it is too short to feel.
const (
	firstKeyGap = 8 * time.Millisecond
	laterKeyGap = 60 * time.Millisecond
	maxPath     = 4096
)

// pathStart matches what a terminal types first of a dropped path, as far as it has got:
// PowerShell's "& ", a quote, and then a root, a drive or a URL's scheme.
var pathStart = source.Pattern(`^(&( |$))?['"]?($|[/\\]|(~|[A-Za-z]:|file:)($|[/\\])|([A-Za-z]|fi|fil|file)$)`)

// beginsPath reports whether text is worth holding. Only on Windows is a drive ever
// written small, so elsewhere the game's own letters need not wait.
func beginsPath(text string) bool {
	if len(text) == 1 && 'a' <= text[0] && text[0] <= 'z' && text != "f" {
		return runtime.GOOS == "windows"
	}
	return len(text) <= maxPath && pathStart().MatchString(text)
}

// dropCatcher turns the path of a dropped file into a paste, where a terminal sends it as
// plain keys, as VS Code and Windows' console do. Other keys go on in their order.
type dropCatcher struct {
	tea.Model
	held  []tea.KeyPressMsg
	text  string // of the held keys
	pause screen.Ticker
	view  *tea.View // nil once the model may have changed
}

func (d *dropCatcher) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	press, pressed := msg.(tea.KeyPressMsg)
	var released tea.Cmd
	_, clicked := msg.(tea.MouseClickMsg)
	_, pasted := msg.(tea.PasteMsg)
	switch {
	case d.pause.Fired(msg):
		return d, d.release()
	case pressed && tea.KeyLeftShift <= press.Code && press.Code <= tea.KeyIsoLevel5Shift:
		return d, nil // Windows reports the Shift of each capital
	case pressed && press.Text != "" && beginsPath(d.text+press.Text):
		d.held, d.text = append(d.held, press), d.text+press.Text
		if len(d.held) == 1 {
			return d, d.pause.After(firstKeyGap)
		}
		return d, d.pause.After(laterKeyGap)
	case pressed || clicked || pasted:
		released = d.release()
	}
	return d, tea.Batch(released, d.pass(msg))
}

// release passes on what is held: as a paste if it is a path, and otherwise as keys.
func (d *dropCatcher) release() tea.Cmd {
	held, text := d.held, d.text
	d.held, d.text = nil, ""
	d.pause.Stop()
	if _, isFile := lookup.Dropped(text); isFile || strings.Count(text, "/")+strings.Count(text, `\`) > 1 {
		return d.pass(tea.PasteMsg{Content: text})
	}
	var cmds []tea.Cmd
	for _, press := range held {
		cmds = append(cmds, d.pass(press))
	}
	return tea.Batch(cmds...)
}

func (d *dropCatcher) pass(msg tea.Msg) (cmd tea.Cmd) {
	d.view = nil
	d.Model, cmd = d.Model.Update(msg)
	return cmd
}

// View draws nothing anew for a key that is only held.
func (d *dropCatcher) View() tea.View {
	if d.view == nil {
		d.view = new(d.Model.View())
	}
	return *d.view
}

// Unwrap is for the test driver, whose keys take no time and yet are no drop.
func (d *dropCatcher) Unwrap() tea.Model { return d.Model }
