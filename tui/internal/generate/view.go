package generate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// layout is where things are, for drawing and for the mouse alike.
type layout struct {
	form, preview         screen.Size
	valueLeft, valueWidth int
	// lines gives the line of each field, and after them of each button.
	lines  []int
	fields int
}

func (s *model) MinSize() screen.Size { return screen.Size{W: 48, H: 13} }

func (s *model) layout() layout {
	room := s.env.Size
	l := layout{valueLeft: 15, valueWidth: 22, fields: len(s.fields())}
	if room.W < 72 {
		l.valueLeft, l.valueWidth = 14, 16
	}
	l.form = screen.Size{W: l.valueLeft + l.valueWidth + 1, H: room.H}
	l.preview = screen.Size{W: room.W - l.form.W, H: room.H}
	// The fields are spaced out if there is room, and keep their place when their
	// number changes with the game.
	const mostFields = 8
	pitch := 1
	if room.H >= 2*mostFields+buttons+1 {
		pitch = 2
	}
	last := (mostFields-1)*pitch + 1
	top := max(room.H-last-1-buttons, 0) / 2
	for i := range l.fields {
		l.lines = append(l.lines, top+i*pitch)
	}
	for i := range buttons {
		l.lines = append(l.lines, top+last+1+i)
	}
	return l
}

func (l layout) rowAt(x, y int) (row int, ok bool) {
	row = slices.Index(l.lines, y)
	return row, row >= 0 && x < l.form.W
}

func (s *model) View() screen.Page {
	t, l := s.env.Theme, s.layout()
	page := screen.Page{Title: t.T("Generator"), Body: widget.Beside(s.drawForm(l), s.drawPreview(l.preview))}
	page.Status = t.Muted.Render(s.fields()[s.row].about)
	switch activity := s.job.Activity(); {
	case s.slow() && activity.Queued:
		page.Status = t.Notice(activity.Notice())
	case s.slow():
		page.Status = t.Muted.Render(t.T("Making the level: %.1f s. Esc cancels.", activity.Elapsed.Seconds()))
	}
	if level, ok := s.Level(); ok {
		page.Info = t.Muted.Render(puzzles.For(level.Start).Summary(t.Lang, level.Start))
	}
	return page
}

func (s *model) drawForm(l layout) string {
	t, lines := s.env.Theme, make([]string, max(l.form.H, slices.Max(l.lines)+1))
	for i, f := range s.fields() {
		label, text, ink, arrows := "  "+t.Muted.Render(f.label), f.text(), t.Strong, t.Faint
		if i == s.row {
			label, text, ink, arrows = t.Title.Render(t.Pointer+" "+f.label), cmp.Or(s.typed, text), t.Selected, t.Accent
		}
		width := l.valueWidth - 2
		text = widget.Pad(widget.Spaces((width-ansi.StringWidth(text))/2)+text, width)
		lines[l.lines[i]] = widget.Pad(label, l.valueLeft) + arrows.Render("‹") + ink.Render(text) + arrows.Render("›")
	}
	for i, a := range s.actions()[:buttons] {
		help := a.Help()
		lines[l.lines[l.fields+i]] = "  " + t.Accent.Render(widget.Pad(help.Key, 7)) + t.T(i18n.Msg(help.Desc))
	}
	return widget.Fit(strings.Join(lines, "\n"), l.form)
}

func (s *model) drawPreview(size screen.Size) string {
	t, panel := s.env.Theme, widget.Panel{Tight: true}
	room := panel.Inner(size)
	say := func(text string) string { return widget.Centre(widget.Wrap(text, room.W-2), room) }
	var content string
	switch running := s.job.Running(); {
	case s.slow(), running && (s.made == nil || s.made.Err != nil):
		content = say(t.T("Making the level…"))
	case s.made == nil:
		content = say(t.T("Stopped. Change something, or press Enter to try again."))
	case s.made.Err != nil:
		content = widget.Centre(t.Warn.Render(widget.Wrap(t.Lang.Err(s.made.Err), room.W-2)), room)
	default:
		level := s.made.Value
		panel.Title = widget.LevelName(t, level)
		picture, par := board.Picture{Position: level.Start, Mystery: level.Hidden}, s.par(level, room.W)
		room.H--
		content = widget.Preview(t, picture, room) + "\n" + widget.Centre(par, screen.Size{W: room.W, H: 1})
	}
	return panel.Draw(t, content, size)
}

// par gives the par under each rule, or as many of them as fit.
func (s *model) par(l levels.Level, width int) string {
	t, line := s.env.Theme, ""
	for _, count := range l.Start.Tally(nil) {
		ruled, _ := l.Start.WithRule(count.Rule) // one of its own
		length := puzzles.Length(t.Lang, ruled, l.Par[count.Rule])
		if line == "" {
			line = t.Title.Render(t.T("par %s##generated", length))
		} else if more := widget.Facts(t, line, t.Muted.Render(length)); ansi.StringWidth(more) <= width {
			line = more
		}
	}
	return line
}
