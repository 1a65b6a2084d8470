package tui

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/i18n"
	"puzzlescope/levels/keymap"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// helpPage lists every key of the screen, and is a menu of them too, so that nobody has
// to remember one or find it on their keyboard.
type helpPage struct {
	root   *model
	chosen key.Binding // the zero value until an arrow is pressed
	moved  bool        // the page must scroll to the chosen key
	pager  pager
}

func (h *helpPage) typing() bool { return false }

func (h *helpPage) keys() []key.Binding {
	return []key.Binding{screen.Key("↑↓", "choose"), screen.When(h.chosen.Enabled(), screen.Key("enter", "do it"))}
}

func (h *helpPage) groups() [][]key.Binding {
	var everywhere []key.Binding
	for _, action := range []keymap.Action{keymap.CopyID, keymap.Export, keymap.Language, keymap.Theme, keymap.Back, keymap.Quit} {
		everywhere = append(everywhere, screen.Bind(action))
	}
	return append(h.root.screenKeys().Full, everywhere)
}

func (h *helpPage) update(msg tea.Msg) (tea.Cmd, bool) {
	press, _ := msg.(tea.KeyPressMsg)
	switch {
	case keymap.Help.Is(press):
		return nil, true
	case press.Code == tea.KeyUp, press.Code == tea.KeyDown, press.Code == tea.KeyTab:
		h.choose(screen.Direction(press))
	case press.Code == tea.KeyEnter:
		if press, ok := screen.Press(h.chosen); ok {
			h.root.dialog = nil
			return h.root.input(press), true
		}
		return nil, true
	default:
		h.pager.update(msg)
	}
	_, clicked := msg.(tea.MouseClickMsg)
	return nil, clicked
}

// choose goes to the next or the previous key that can be pressed from here.
func (h *helpPage) choose(by int) {
	actions := slices.DeleteFunc(widget.Shown(slices.Concat(h.groups()...)), func(k key.Binding) bool {
		_, single := screen.Press(k)
		return !single
	})
	at := slices.IndexFunc(actions, func(k key.Binding) bool { return k.Help() == h.chosen.Help() })
	h.chosen, h.moved = actions[(max(at+by, -1)+len(actions))%len(actions)], true
}

func (h *helpPage) content(width int) string {
	t := h.root.session.Theme
	var parts []string
	if err := h.root.session.Host.Progress.Trouble(); err != nil {
		parts = append(parts, t.Warn.Render(widget.Wrap(notSaving(err).Text.In(t.Lang), width)))
	}
	if about := h.root.screenKeys().About; about != "" {
		parts = append(parts, widget.Wrap(about, width))
	}
	return strings.Join(append(parts, widget.KeyTable(t, h.groups(), h.chosen.Help(), width)), "\n\n")
}

func (h *helpPage) draw(under screen.Page) screen.Page {
	t, size := h.root.session.Theme, h.root.session.Size
	panel := widget.Panel{Title: t.T("Help"), Focused: true}
	box := screen.Size{W: min(size.W-2, 100), H: size.H}
	content := h.content(panel.Inner(box).W)
	box.H = min(box.H, widget.Measure(content).H+2)
	text := h.pager.draw(content, panel.Inner(box))
	if h.moved {
		label := keymap.Spell(h.chosen.Help().Key) + " " + t.T(i18n.Msg(h.chosen.Help().Desc))
		above, _, _ := strings.Cut(ansi.Strip(content), label)
		h.pager.view.EnsureVisible(strings.Count(above, "\n"), 0, 0)
		text, h.moved = h.pager.view.View(), false
	}
	panel.Note = h.pager.note(t)
	return screen.Page{Title: under.Title, Info: under.Info, Body: widget.Centre(panel.Draw(t, text, box), size)}
}
