package lesson

import (
	"slices"
	"strings"

	"puzzlescope/i18n"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/route"
	"puzzlescope/levels/source"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// list is the scene that lists the lessons. Between two of them it serves as the
// class's agenda. Its slices are replaced, never written to.
type list struct {
	lessons  []listed
	selected int
	finished []string // names
	// closed says that the selected lesson has just ended, and a race or nothing comes next.
	closed       bool
	right, asked int
	opening      notice.Notice
}

func (l list) current() listed { return l.lessons[l.selected] }

// finish ticks off the selected lesson and moves on.
func (l *list) finish() {
	l.finished = append(slices.Clip(l.finished), l.current().name)
	l.closed = l.current().race || l.selected == len(l.lessons)-1
	if !l.closed {
		l.selected++
	}
}

func (l list) Start() route.Start { return route.Start{Screen: route.Lesson{}} }

func (l list) MinSize(*theme.Theme, screen.Size) screen.Size { return screen.Size{W: 40, H: 10} }

// Caption is for a follower whose window is too small for the list.
func (l list) Caption(lang i18n.Lang) string { return l.current().title.In(lang) }

const (
	indent    = 4
	listWidth = 96
	// partRows is what the headings of the parts take.
	partRows = 8
	// namesWidth is the least that leaves room for the names on the command line.
	namesWidth = 56
)

// row is a line of the list, and the lesson that it belongs to, or -1.
type row struct {
	text   string
	lesson int
}

// rows returns the lines that show. A point is shown once its lesson is over, since
// it would answer the questions; until then the lesson's own question stands there.
func (l list) rows(t *theme.Theme, size screen.Size) []row {
	width := min(size.W-2, listWidth)
	margin := widget.Spaces((size.W - width) / 2)
	var rows []row
	selected := 0
	for i, lesson := range l.lessons {
		mark, ink, remark, over := " ", t.Muted, lesson.hook, slices.Contains(l.finished, lesson.name)
		if over {
			mark, ink, remark = t.Good.Render(t.Check), t.Good, lesson.point
		}
		if lesson.part != nil {
			if i > 0 {
				rows = append(rows, row{"", -1})
			}
			rows = append(rows, row{margin + t.Title.Render(lesson.part.In(t.Lang)), -1})
		}
		title, name := lesson.title.In(t.Lang), ""
		if width >= namesWidth {
			name = widget.Cut(source.Clean(lesson.name), width/3) + " "
		}
		entry := mark + " " + widget.Spread(t.Strong.Render(title), t.Muted.Render(name), width-2)
		if i == l.selected {
			selected = len(rows)
		}
		if i == l.selected && !l.closed {
			entry = t.Accent.Render(t.Pointer) + " " + t.Selected.Render(widget.Spread(title, name, width-2))
		}
		rows = append(rows, row{margin + entry, i})
		roomy := size.H >= 2*len(l.lessons)+partRows && size.W >= 80
		if text := remark.In(t.Lang); text != "" && (roomy || i == l.selected || over && i == l.selected-1) {
			lines := strings.Split(widget.Wrap(text, width-indent), "\n")
			for _, line := range lines[:min(len(lines), 3)] {
				rows = append(rows, row{margin + widget.Spaces(indent) + ink.Render(line), i})
			}
		}
		if size.H >= 3*len(l.lessons)+partRows {
			rows = append(rows, row{"", i})
		}
	}
	if spare := size.H - len(rows); spare >= 0 {
		return append(slices.Repeat([]row{{"", -1}}, spare/2), rows...)
	}
	return rows[widget.Window(selected, len(rows), size.H):][:size.H]
}

// lessonAt returns the lesson that is drawn on a line.
func (l list) lessonAt(t *theme.Theme, size screen.Size, y int) (int, bool) {
	if rows := l.rows(t, size); y >= 0 && y < len(rows) {
		return rows[y].lesson, rows[y].lesson >= 0
	}
	return 0, false
}

func (l list) Draw(t *theme.Theme, size screen.Size) screen.Page {
	var lines []string
	for _, r := range l.rows(t, size) {
		lines = append(lines, r.text)
	}
	page := screen.Page{Title: t.T("Lessons"), Body: widget.Fit(strings.Join(lines, "\n"), size), Status: t.Notice(l.opening)}
	if l.asked > 0 {
		page.Info = t.Muted.Render(t.T("predicted rightly: %d of %d", l.right, l.asked))
	}
	switch {
	case page.Status != "":
	case l.closed && l.current().race:
		page.Status = t.Good.Render(t.T("To finish the lecture, PgDn lines the searches up for a race."))
	case l.closed:
		page.Status = t.Good.Render(t.T("That is the whole course."))
	case l.current().part != nil && l.selected > 0 && slices.Contains(l.finished, l.lessons[l.selected-1].name):
		page.Status = t.Good.Render(t.T("That ends the lecture. PgDn goes on to the next part."))
	default:
		page.Status = t.Muted.Render(t.T("About seven minutes each. Predict, then reveal."))
	}
	return page
}
