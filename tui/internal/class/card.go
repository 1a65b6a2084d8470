package class

import (
	"strings"

	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// card is the panel as a student sees it.
func (p *panel) card(t *theme.Theme, state host.ClassState) string {
	const labelWidth = 13
	frame := widget.Panel{Title: t.T("You"), Focused: true}
	box := screen.Size{W: min(p.env.Size.W-2, 60), H: p.env.Size.H}
	room := frame.Inner(box)
	var lines []string
	row := func(label, value string) { lines = append(lines, t.Muted.Render(widget.Pad(label, labelWidth))+value) }

	if state.StudentID != "" {
		state.Tag = ""
	}
	if p.name != nil {
		row(t.T("Your name"), widget.Input(t, *p.name, min(24, room.W-labelWidth)))
	} else {
		row(t.T("Your name"), tagged(t, t.Strong.Render(state.Name), state.Tag, room.W-labelWidth))
	}
	about := t.T("Your SSH key keeps your progress. Connect with it again to carry on.")
	if state.StudentID != "" {
		row(t.T("Student ID"), widget.Cut(state.StudentID, room.W-labelWidth))
		about = t.T("Your marks and votes go under this ID, from any window. Keep your code to yourself.")
	} else if state.Login != "" {
		row(t.T("Resume code"), t.Title.Render(state.Login))
		about = t.T("Note the code, and keep it to yourself. To carry on later, give it as your user name: ssh %s@…", state.Login)
	}
	about = widget.Wrap(about, room.W)

	count, chosen, label := len(state.Tasks), p.chosen(state), t.Lang.N(len(state.Tasks), "Set level", "Set levels")
	shown := min(count, max(room.H-len(lines)-1-widget.Measure(about).H, 3))
	first := widget.Window(max(chosen, 0), count, shown)
	for i := first; i < first+shown; i++ {
		title, done := playfield.Title(t, *state.Tasks[i].Level), "  "
		if i == chosen && count > 1 {
			title = t.Selected.Render(title)
		}
		if state.Tasks[i].Solved {
			done = t.Good.Render(t.Check) + " "
		}
		lines = append(lines, t.Muted.Render(widget.Pad(label, labelWidth-2))+done+title)
		label = ""
	}
	text := strings.Join(lines, "\n") + "\n\n" + t.Muted.Render(about)
	box.H = min(box.H, widget.Measure(text).H+2)
	return widget.Centre(frame.Draw(t, text, box), p.env.Size)
}

// tagged is a name with its tag, if it has one, which is the last thing to be cut.
func tagged(t *theme.Theme, name, tag string, width int) string {
	if tag == "" {
		return name
	}
	return widget.Cut(name, width-len(tag)-2) + t.Muted.Render(" #"+tag)
}
