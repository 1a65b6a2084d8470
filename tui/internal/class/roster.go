package class

import (
	"fmt"
	"strconv"

	"charm.land/bubbles/v2/table"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/internal/host"
	"puzzlescope/internal/view/theme"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// summaryHeight is that of the box above the table.
const summaryHeight = 4

// rows is how many students fit under the summary, the border and the headings.
func (p *panel) rows() int { return max(p.env.Size.H-summaryHeight-3, 1) }

// overview is what a teacher sees.
func (p *panel) overview(t *theme.Theme, state host.ClassState) string {
	students, width := p.class.Roster(), min(p.env.Size.W-2, 96)
	first := max(min(p.first, len(students)-p.rows()), 0)
	shown := students[first:min(first+p.rows(), len(students))]

	frame, box := widget.Panel{Title: t.T("Students")}, screen.Size{W: width, H: p.env.Size.H - summaryHeight}
	if len(shown) < len(students) {
		frame.Note = t.Muted.Render(fmt.Sprintf("%d-%d / %d", first+1, first+len(shown), len(students)))
	}
	list := widget.Centre(t.Muted.Render(t.T("Nobody has connected yet.")), frame.Inner(box))
	if len(shown) > 0 {
		list = roster(t, shown, state.Task != nil, frame.Inner(box))
	}
	return widget.Centre(summary(t, state, len(students), width)+"\n"+frame.Draw(t, list, box), p.env.Size)
}

func summary(t *theme.Theme, state host.ClassState, students, width int) string {
	frame, box := widget.Panel{Title: t.T("Set level"), Focused: state.Task != nil}, screen.Size{W: width, H: summaryHeight}
	if state.Task == nil {
		return frame.Draw(t, t.Muted.Render(widget.Wrap(t.T("None yet. A set level opens for every student, and their moves show here."), frame.Inner(box).W)), box)
	}
	par := ""
	if moves := state.Task.Par[state.Task.Start.Rule()]; moves > 0 {
		par = t.Muted.Render(t.T("par")+" ") + strconv.Itoa(moves)
	}
	count := t.T("%d of %d solved##students", state.Solvers, students)
	bar := widget.Bar(t, float64(state.Solvers)/float64(max(students, 1)), frame.Inner(box).W-ansi.StringWidth(count)-2)
	return frame.Draw(t, widget.Facts(t, t.Strong.Render(playfield.Title(t, *state.Task)), par)+"\n"+bar+"  "+t.Strong.Render(count), box)
}

func roster(t *theme.Theme, students []host.Student, task bool, size screen.Size) string {
	columns := []table.Column{{Title: t.T("Student")}, {Title: t.T("Status"), Width: 11}}
	figure := func(title string, width int, shown bool) {
		if !shown {
			width = 0 // the table leaves out such a column
		}
		columns = append(columns, table.Column{Title: widget.Right(title, width), Width: width})
	}
	wide := size.W >= 70
	figure(t.T("Moves##column"), 5, task)
	figure(t.T("Hints##column"), 5, task)
	figure(t.T("Extra##tubes"), 6, task && wide)
	figure(t.T("Time##column"), 7, task && wide)
	figure("", 4, task && wide)
	columns[0].Width = size.W - 1
	for _, column := range columns[1:] {
		if column.Width > 0 {
			columns[0].Width -= column.Width + 1
		}
	}
	columns[0].Width = min(columns[0].Width, 26)

	rows := make([]table.Row, len(students))
	for i, s := range students {
		row, r := table.Row{s.Name, status(t, s, task), "", "", "", "", ""}, s.Result
		if begun(r) {
			row[2], row[3] = strconv.Itoa(r.Moves), strconv.Itoa(r.Hints)
		}
		if r.ExtraTubes > 0 {
			row[4] = "+" + strconv.Itoa(r.ExtraTubes)
		}
		if seconds := int(s.Took.Seconds()); r.Stars > 0 {
			row[5], row[6] = fmt.Sprintf("%d:%02d", seconds/60, seconds%60), widget.Stars(t, r.Stars)
		}
		for j := 2; j < len(row); j++ {
			row[j] = widget.Right(row[j], columns[j].Width)
		}
		rows[i] = row
	}
	styles := widget.TableStyles(t)
	styles.Selected = t.Text.Style // there is nothing to do to a row
	return table.New(table.WithColumns(columns), table.WithRows(rows), table.WithStyles(styles),
		table.WithWidth(size.W), table.WithHeight(size.H)).View()
}

func begun(r host.Result) bool { return r.Moves+r.Hints+r.ExtraTubes+r.Stars > 0 }

func status(t *theme.Theme, s host.Student, task bool) string {
	switch {
	case s.Result.Stars > 0:
		return t.Good.Render(t.Check + " " + t.T("solved##student"))
	case !s.Online:
		return t.Warn.Render(t.T("offline"))
	case s.Following:
		return t.Accent.Render(t.T("following"))
	case begun(s.Result):
		return t.T("playing")
	case task:
		return t.Muted.Render(t.T("not started"))
	}
	return t.Muted.Render(t.T("connected"))
}
