package class

import (
	"fmt"
	"strconv"

	"charm.land/bubbles/v2/table"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/levels/play"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// summaryHeight is that of the box above the table.
const summaryHeight = 4

// rows is how many students fit under the summary, the border and the headings.
func (p *panel) rows() int { return max(p.env.Size.H-summaryHeight-3, 1) }

// overview is what a teacher sees.
func (p *panel) overview(t *theme.Theme, state host.ClassState) string {
	task := p.chosen(state)
	students, width := p.class.Table(task), min(p.env.Size.W-2, 96)
	first := max(min(p.first, len(students)-p.rows()), 0)
	shown := students[first:min(first+p.rows(), len(students))]

	frame, box := widget.Panel{Title: t.T("Students")}, screen.Size{W: width, H: p.env.Size.H - summaryHeight}
	if len(shown) < len(students) {
		frame.Note = t.Muted.Render(fmt.Sprintf("%d-%d / %d", first+1, first+len(shown), len(students)))
	}
	list := widget.Centre(t.Muted.Render(t.T("Nobody has connected yet.")), frame.Inner(box))
	if len(shown) > 0 {
		list = studentTable(t, shown, frame.Inner(box))
	}
	return widget.Centre(summary(t, state.Tasks, task, students, width)+"\n"+frame.Draw(t, list, box), p.env.Size)
}

// summary names the chosen task, or all, and counts who has solved it.
func summary(t *theme.Theme, tasks []host.Task, chosen int, students []host.Student, width int) string {
	frame := widget.Panel{Title: t.Lang.N(max(len(tasks), 1), "Set level", "Set levels"), Focused: len(tasks) > 0}
	box := screen.Size{W: width, H: summaryHeight}
	var about []string
	switch {
	case len(tasks) == 0:
		return frame.Draw(t, t.Muted.Render(widget.Wrap(t.T("None yet. A set level opens for every student, and their moves show here."), frame.Inner(box).W)), box)
	case chosen == host.AllTasks:
		for i, task := range tasks {
			about = append(about, t.Muted.Render(strconv.Itoa(i+1))+" "+t.Strong.Render(playfield.Title(t, *task.Level)))
		}
	default:
		level := *tasks[chosen].Level
		about = append(about, t.Strong.Render(playfield.Title(t, level)))
		if moves := level.Par[level.Start.Rule()]; moves > 0 {
			about = append(about, t.Muted.Render(t.T("par")+" ")+strconv.Itoa(moves))
		}
		if len(tasks) > 1 {
			frame.Note = t.Muted.Render(fmt.Sprintf("%d / %d", chosen+1, len(tasks)))
		}
	}
	solvers := 0
	for _, student := range students {
		if student.Finished() {
			solvers++
		}
	}
	count := t.T("%d of %d solved##students", solvers, len(students))
	bar := widget.Bar(t, float64(solvers)/float64(max(len(students), 1)), frame.Inner(box).W-ansi.StringWidth(count)-2)
	return frame.Draw(t, widget.Cut(widget.Facts(t, about...), frame.Inner(box).W)+"\n"+bar+"  "+t.Strong.Render(count), box)
}

// column is one of the table's that is aligned to the right.
type column struct {
	title string
	width int
	cell  func(host.Student) string
}

// columnsFor lists the columns for some number of tasks, the most useful first.
func columnsFor(t *theme.Theme, tasks int) []column {
	if tasks == 0 {
		return nil
	}
	total := func(title string, width int, cell func(play.Result) string) column {
		return column{title, width, func(s host.Student) string {
			if sum, _ := s.Sum(); begun(sum) {
				return cell(sum)
			}
			return ""
		}}
	}
	moves := total(t.T("Moves##column"), 5, func(r play.Result) string { return strconv.Itoa(r.Moves) })
	hints := total(t.T("Hints##column"), 5, func(r play.Result) string { return strconv.Itoa(r.Hints) })
	took := column{t.T("Time##column"), 7, func(s host.Student) string {
		if seconds := int(s.Took.Seconds()); s.Finished() {
			return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
		}
		return ""
	}}
	var marks []column
	for i := range tasks {
		marks = append(marks, markColumn(t, i, tasks))
	}
	if tasks > 1 {
		return append(marks, hints, moves, took)
	}
	extra := total(t.T("Extra##tubes"), 6, func(r play.Result) string {
		if r.Extras == 0 {
			return ""
		}
		return "+" + strconv.Itoa(r.Extras)
	})
	return []column{moves, hints, extra, took, marks[0]}
}

// markColumn is the column of one task: stars for a win, or among many tasks a tick.
func markColumn(t *theme.Theme, task, tasks int) column {
	const mostWithStars = 6
	f := column{title: strconv.Itoa(task + 1), width: 4}
	if tasks == 1 {
		f.title = ""
	} else if tasks > mostWithStars {
		f.width = 2
	}
	f.cell = func(s host.Student) string {
		switch mark := s.Marks[task]; {
		case mark.Stars > 0 && tasks > mostWithStars:
			return t.Good.Render(t.Check)
		case mark.Stars > 0:
			return widget.Stars(t, mark.Stars)
		case begun(mark) && tasks > 1:
			return t.Ellipsis
		}
		return ""
	}
	return f
}

func studentTable(t *theme.Theme, students []host.Student, size screen.Size) string {
	const statusWidth, leastName, longestName = 11, 14, 26
	columns := []table.Column{{Title: t.T("Student")}, {Title: t.T("Status"), Width: statusWidth}}
	name, shown := size.W-statusWidth-2, columnsFor(t, len(students[0].Marks))
	for i, f := range shown {
		if name-f.width-1 < leastName {
			shown = shown[:i]
			break
		}
		name -= f.width + 1
		columns = append(columns, table.Column{Title: widget.Right(f.title, f.width), Width: f.width})
	}
	columns[0].Width = min(name, longestName)

	rows := make([]table.Row, len(students))
	for i, s := range students {
		rows[i] = table.Row{tagged(t, s.Name, s.Tag, columns[0].Width), status(t, s)}
		for _, f := range shown {
			rows[i] = append(rows[i], widget.Right(f.cell(s), f.width))
		}
	}
	styles := widget.TableStyles(t)
	styles.Selected = t.Text.Style // there is nothing to do to a row
	return table.New(table.WithColumns(columns), table.WithRows(rows), table.WithStyles(styles),
		table.WithWidth(size.W), table.WithHeight(size.H)).View()
}

func begun(r play.Result) bool { return r.Moves+r.Hints+r.Extras+r.Stars > 0 }

func status(t *theme.Theme, s host.Student) string {
	switch sum, _ := s.Sum(); {
	case s.Finished():
		return t.Good.Render(t.Check + " " + t.T("solved##student"))
	case !s.Online:
		return t.Warn.Render(t.T("offline"))
	case s.Following:
		return t.Accent.Render(t.T("following"))
	case begun(sum):
		return t.T("playing")
	case len(s.Marks) > 0:
		return t.Muted.Render(t.T("not started"))
	}
	return t.Muted.Render(t.T("connected"))
}
