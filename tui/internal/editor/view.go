package editor

import (
	"cmp"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// The panel of tools is shown if it leaves the draft at least minRoom columns.
const (
	panelWidth = 27
	minRoom    = 50
	labelWidth = 6
)

// MinSize does not grow with the draft, or the key that made the draft too large
// could not be undone.
func (s *model) MinSize() screen.Size { return screen.Size{W: menuWidth, H: 12} }

func (s *model) tools() []board.Tool {
	general := []board.Tool{
		{Label: "enter", Does: "play, save…", Key: "enter"},
		board.ToolFor(keymap.OtherGame, puzzles.Of(s.otherGame()).Title),
		board.ToolFor(keymap.Undo),
	}
	if s.guidable() {
		general = slices.Insert(general, 1, board.ToolFor(keymap.Next, "on to the guide"))
	}
	return slices.Concat(general, []board.Tool{{}}, s.doc.draft.Tools())
}

// room is the part of the body in which the draft is drawn.
func (s *model) room() screen.Size {
	body := s.env.Size
	beside := screen.Size{W: body.W - panelWidth, H: body.H}
	if beside.W >= minRoom && beside.Holds(s.doc.draft.MinSize(beside)) {
		return beside
	}
	return body
}

func (s *model) View() screen.Page {
	t, title := s.env.Theme, puzzles.Of(s.doc.game).Title
	page := screen.Page{Body: s.drawDraft()}

	if level, err := s.doc.level(); err != nil {
		page.Status = t.Lang.Err(err)
	} else {
		title = puzzles.KindOf(level.Start).Title
		page.Info, page.Status = s.verdict.describe(t)
		if s.unseen() {
			page.Info = t.Muted.Render(t.T("has hidden layers"))
		}
		if s.unseen() || s.forGuide && s.guidable() && s.verdict.result.Status != engine.Unsolvable {
			page.Status = t.Good.Render(t.T("When this matches your phone, %s goes on to the guide.", keymap.Next))
		}
		if s.env.Size.W >= minRoom+panelWidth {
			page.Info = widget.Facts(t, t.Muted.Render(puzzles.For(level.Start).Summary(t.Lang, level.Start)), page.Info)
		}
	}
	page.Title = t.T("Editor") + " " + t.Dot + " " + t.T(title)
	if text, refused := s.doc.draft.Status(t.Lang); s.harder.job.Running() {
		page.Status = t.Muted.Render(t.T("Trying every arrangement of these pieces… Esc stops with the hardest so far."))
	} else if refused {
		page.Status = t.Warn.Render(text)
	} else if text != "" {
		page.Status = text
	}

	if room := s.room(); room != s.env.Size {
		page.Body = widget.Beside(page.Body, s.drawTools())
	}
	if box := s.drawBox(); box != "" {
		x, y := widget.Middle(widget.Measure(box), s.env.Size)
		page.Body = widget.Overlay(page.Body, box, x, y)
	}
	return page
}

func (s *model) drawDraft() string {
	t, room := s.env.Theme, s.room()
	need := s.doc.draft.MinSize(room)
	if room.Holds(need) {
		return s.doc.draft.Draw(t, room)
	}
	text := t.T("This level needs a window of %dx%d. Enlarge it, or undo with %s.", max(need.W, room.W), max(need.H, room.H)+screen.ChromeHeight, keymap.Undo)
	return widget.Centre(t.Warn.Render(widget.Wrap(text, menuWidth-2)), room)
}

func (s *model) drawTools() string {
	t := s.env.Theme
	var lines []string
	for _, tool := range s.tools() {
		lines = append(lines, t.Accent.Render(widget.Pad(tool.Label, labelWidth))+t.T(tool.Does))
	}
	size := screen.Size{W: panelWidth, H: min(len(lines)+2, s.env.Size.H)}
	return widget.Panel{Title: t.T("Tools")}.Draw(t, strings.Join(lines, "\n"), size)
}

// drawBox draws the menu or the prompt for a name, if either is open.
func (s *model) drawBox() string {
	t := s.env.Theme
	switch {
	case s.naming != nil:
		return widget.Panel{Title: t.T("Name the level"), Focused: true}.Draw(t, widget.Input(t, *s.naming, menuWidth-4), screen.Size{W: menuWidth, H: 3})
	case !s.menu:
		return ""
	}
	panel, size := widget.Panel{Title: t.T("This level"), Focused: true, Tight: true}, s.menuSize()
	width := panel.Inner(size).W
	var lines []string
	for i, a := range s.actions() {
		if i == s.chosen {
			lines = append(lines, t.Selected.Render(widget.Spread(t.Pointer+widget.Pad(a.key.Label(), 3)+a.label, a.value+" ", width)))
		} else {
			lines = append(lines, widget.Spread(" "+t.Accent.Render(widget.Pad(a.key.Label(), 3))+a.label, t.Muted.Render(a.value)+" ", width))
		}
	}
	return panel.Draw(t, strings.Join(lines, "\n"), size)
}

func (s *model) Keys() screen.Keys {
	switch {
	case s.naming != nil:
		return screen.Keys{Short: []key.Binding{screen.Key("enter", "save the level")}}
	case s.menu:
		menu := []key.Binding{screen.Key("↑↓", "choose##editor", "up", "down"), screen.Key("enter", "do it")}
		var actions []key.Binding
		for _, a := range s.actions() {
			actions = append(actions, screen.BindAs(a.key, i18n.Msg(a.label)))
		}
		return screen.Keys{Short: append(menu, screen.Bind(keymap.CopyID), screen.Bind(keymap.Export)), Full: [][]key.Binding{menu, actions}}
	}
	var general, drafting []key.Binding
	group := &general
	for _, tool := range s.tools() {
		if tool.Label == "" {
			group = &drafting
		} else {
			*group = append(*group, screen.Key(tool.Label, tool.Does, cmp.Or(tool.Key, tool.Label)))
		}
	}
	short := slices.Concat(drafting[:1], general, drafting[1:])
	if s.room() != s.env.Size { // only what the panel leaves out
		listed := min(max(s.env.Size.H-3-len(general), 0), len(drafting)) // it has two borders and a gap
		short = append(slices.Clone(drafting[listed:]), screen.Bind(keymap.Redo))
	}
	return screen.Keys{
		Short: short,
		Full:  [][]key.Binding{drafting, append(general, screen.Bind(keymap.Redo), screen.Bind(keymap.Save), screen.Bind(keymap.Watch), screen.Bind(keymap.Lab))},
		About: s.env.T("%s You can also paste a level in any form that a file may have. Drafts are kept when you leave.", s.doc.draft.HowToEdit()),
	}
}
