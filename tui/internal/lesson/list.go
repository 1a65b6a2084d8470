package lesson

import (
	"strconv"
	"strings"

	"puzzlescope/internal/course"
	"puzzlescope/internal/route"
	"puzzlescope/internal/view/theme"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// list is the scene that lists the lessons. Between two of them it serves as the
// class's agenda.
type list struct {
	selected int
	finished uint32 // a bit for each lesson
	// closed says that the last lesson has just ended, so the race comes next.
	closed       bool
	right, asked int
	opening      screen.Notice
}

// finish ticks off the selected lesson and moves on.
func (l *list) finish() {
	l.finished |= 1 << l.selected
	if l.closed = l.selected == len(course.Lessons())-1; !l.closed {
		l.selected++
	}
}

func (l list) Start() route.Start { return route.Start{Screen: route.Lesson{}} }

func (l list) MinSize(*theme.Theme, screen.Size) screen.Size {
	return screen.Size{W: 40, H: len(course.Lessons()) + 4}
}

const (
	indent    = 6
	listWidth = 96
	// namesWidth is the least that leaves room for the names on the command line.
	namesWidth = 56
)

// entries returns each lesson's lines, the line at which the first begins, and the
// width of them all. A point is shown once its lesson is over, since it would
// answer the questions; until then the lesson's own question stands there.
func (l list) entries(t *theme.Theme, size screen.Size) (entries []string, top, width int) {
	lessons := course.Lessons()
	width = min(size.W-2, listWidth)
	height := 0
	for i, lesson := range lessons {
		mark, remark := " ", t.Muted.Render(widget.Wrap(t.T(lesson.Hook), width-indent))
		if l.finished&(1<<i) != 0 {
			mark, remark = t.Good.Render(t.Check), t.Good.Render(widget.Wrap(t.T(lesson.Point), width-indent))
		}
		number, title, name := " "+strconv.Itoa(i+1)+"  ", t.T(lesson.Title), ""
		if width >= namesWidth {
			name = lesson.Name + " "
		}
		entry := mark + " " + widget.Spread(t.Accent.Render(number)+t.Strong.Render(title), t.Muted.Render(name), width-2)
		if i == l.selected && !l.closed {
			entry = t.Accent.Render(t.Pointer) + " " + t.Selected.Render(widget.Spread(number+title, name, width-2))
		}
		if size.H >= 2*len(lessons)+2 && size.W >= 80 || i == l.selected {
			entry += "\n" + widget.Spaces(indent) + strings.ReplaceAll(remark, "\n", "\n"+widget.Spaces(indent))
		}
		if size.H >= 3*len(lessons)+2 {
			entry += "\n"
		}
		entries, height = append(entries, entry), height+widget.Measure(entry).H
	}
	return entries, max(size.H-height, 0) / 2, width
}

// lessonAt returns the lesson that is drawn on a line.
func (l list) lessonAt(t *theme.Theme, size screen.Size, y int) (int, bool) {
	entries, top, _ := l.entries(t, size)
	for i, entry := range entries {
		if y >= top && y < top+widget.Measure(entry).H {
			return i, true
		}
		top += widget.Measure(entry).H
	}
	return 0, false
}

func (l list) Draw(t *theme.Theme, size screen.Size) screen.Page {
	entries, top, width := l.entries(t, size)
	margin := widget.Spaces((size.W - width) / 2)
	body := strings.Repeat("\n", top) + margin + strings.ReplaceAll(strings.Join(entries, "\n"), "\n", "\n"+margin)
	page := screen.Page{Title: t.T("Lessons"), Body: widget.Fit(body, size), Status: l.opening.Draw(t)}
	if l.asked > 0 {
		page.Info = t.Muted.Render(t.T("predicted rightly: %d of %d", l.right, l.asked))
	}
	switch {
	case page.Status != "":
	case l.closed:
		page.Status = t.Good.Render(t.T("That is the whole course. To finish, PgDn lines the searches up for a race."))
	default:
		page.Status = t.Muted.Render(t.T("About five minutes each. Predict, then reveal."))
	}
	return page
}
