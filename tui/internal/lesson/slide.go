package lesson

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/i18n"
	"puzzlescope/levels/course"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/prose"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/figure"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// slide is the scene of an open lesson.
type slide struct {
	course.Slide
	lesson    listed
	at, count int
	chosen    int          // the choice that was made, or -1
	stage     screen.Scene // nil for a bare board
	// steered says that the stage has had input, and stuck that a limit keeps it from
	// the slide's moment.
	steered, stuck bool
}

func (s slide) Start() route.Start {
	return route.Start{Screen: route.Lesson{Name: s.lesson.name, Slide: s.at}, Level: s.Stage.Level}
}

// Caption is for a follower whose window is too small for the slide.
func (s slide) Caption(lang i18n.Lang) string {
	if heading := s.Heading.In(lang); heading != "" {
		return heading + "\n" + s.Slide.Caption.In(lang)
	}
	return s.Slide.Caption.In(lang)
}

// Question is the slide's own, or else one that the lab's predict mode is asking.
func (s slide) Question() (course.Question, bool) {
	if s.Slide.Question.Choices != nil {
		return s.Slide.Question, true
	}
	if asker, ok := s.stage.(screen.Asker); ok && route.Same(s.Stage.Screen, route.Lab{}) {
		return asker.Question()
	}
	return course.Question{}, false
}

// Figure is that of the stage, which must have a level.
func (s slide) Figure(style figure.Style) []byte {
	return screen.FigureOf(s.stage, *s.Stage.Level, style)
}

func (s slide) MinSize(*theme.Theme, screen.Size) screen.Size { return screen.Size{W: 48, H: 15} }

const (
	// A body this large has a frame round its caption, and one this tall more air.
	framedWidth, framedHeight, airyHeight = 70, 19, 32
	// textWidth is the longest line that is easy to read from the back of a room.
	textWidth = 100
)

// caption is the laid-out top of a slide.
type caption struct {
	lines   []string
	framed  bool
	height  int
	choices []spot
}

// spot is where a choice is drawn, counted from the body's corner.
type spot struct{ x, y, width, choice int }

func (c caption) choiceAt(x, y int) (int, bool) {
	i := slices.IndexFunc(c.choices, func(at spot) bool { return y == at.y && x >= at.x && x < at.x+at.width })
	if i < 0 {
		return 0, false
	}
	return c.choices[i].choice, true
}

// layout returns the caption, and the room that it leaves for the stage. In a frame
// it keeps one height, so that the stage does not jump from slide to slide. With no
// stage, it lies in the middle of the whole body.
func (s slide) layout(t *theme.Theme, size screen.Size) (caption, screen.Size) {
	c := caption{framed: size.W >= framedWidth && size.H >= framedHeight}
	edge, inset, least := 0, 1, 0
	if c.framed {
		edge, inset, least = 1, 2, 3
	}
	most, bare := size.H-2*edge, s.Stage.Level == nil
	page := prose.Page{Width: min(size.W-2*inset, textWidth), Airy: bare || size.H >= airyHeight}
	if size.H >= airyHeight {
		least = 6
	}
	if bare {
		least = most
	}
	c.lines, c.choices = s.words(t, page, c.framed, least)
	if page.Airy && len(c.lines) > least && (bare || len(c.lines) > most/3) {
		page.Airy = false
		c.lines, c.choices = s.words(t, page, c.framed, least)
	}
	width, above := page.Width, 0
	if bare {
		width, above = widget.Measure(widget.Stack(c.lines...)).W, max(most-len(c.lines), 0)/2
	} else if size.H >= airyHeight && len(c.lines) < least {
		above = 1
	}
	margin := max(size.W-2*inset-width, 0) / 2
	for i, line := range c.lines {
		c.lines[i] = widget.Spaces(margin) + line
	}
	for i, at := range c.choices {
		c.choices[i] = spot{inset + margin + at.x, edge + above + at.y, at.width, at.choice}
	}
	if c.lines = append(make([]string, above), c.lines...); len(c.lines) > most && most > 0 {
		c.lines = append(c.lines[:most-1], widget.Spaces(margin)+t.Muted.Render(t.T("The rest needs a larger window.")))
	}
	c.height = max(len(c.lines), least) + 2*edge
	return c, screen.Size{W: size.W, H: max(size.H-c.height, 0)}
}

// words draws the text and the choices, and says where in it each of those lies.
func (s slide) words(t *theme.Theme, page prose.Page, framed bool, least int) (lines []string, choices []spot) {
	question, text := s.Slide.Question, s.Text(t.Lang)
	if heading := s.Heading.In(t.Lang); heading != "" && (!framed || question.Choices != nil) { // the frame has no room for it
		text = append(prose.Text{{Lines: []prose.Line{{{Text: heading, Style: prose.Strong}}}}}, text...)
	}
	lines = widget.Prose(t, text, page)
	// A reveal repeats the choices, marked, if that costs no extra line.
	if !question.Open() && (!question.Revealed() || len(lines) >= least) {
		return lines, nil
	}
	if page.Airy && (question.Open() || len(lines)+1 < least) {
		lines = append(lines, "")
	}
	x := page.Width
	for i := range question.Choices {
		for j, part := range s.choice(t, i, page.Width) {
			need := ansi.StringWidth(part)
			if j > 0 || x+need > page.Width {
				lines, x = append(lines, ""), 0
			}
			last := len(lines) - 1
			lines[last] = widget.Pad(lines[last], x) + part
			choices = append(choices, spot{x, last, need, i})
			x += need + course.ChoiceGap
		}
	}
	return lines, choices
}

// choice draws one of the choices, and after the reveal how it fared.
func (s slide) choice(t *theme.Theme, i, width int) (lines []string) {
	label, ink := t.Muted.Render(widget.ChoiceKey(i)), &t.Muted
	switch {
	case s.Slide.Question.Open():
		label, ink = t.Title.Render(widget.ChoiceKey(i)), &t.Text
	case i == s.Slide.Question.Answer:
		label, ink = t.Good.Render(" "+t.Check), &t.Good
	case i == s.chosen:
		label, ink = t.Bad.Render(" "+t.Cross), &t.Bad
	}
	for line := range strings.SplitSeq(widget.Wrap(s.Slide.Question.Choices[i].In(t.Lang), width-course.ChoiceLabel), "\n") {
		lines, label = append(lines, widget.Pad(label, course.ChoiceLabel)+ink.Render(line)), ""
	}
	return lines
}

func (s slide) Draw(t *theme.Theme, size screen.Size) screen.Page {
	c, room := s.layout(t, size)
	page := s.drawStage(t, room)
	top := " " + strings.Join(c.lines, "\n ")
	if c.framed {
		top = s.frame(t).Draw(t, strings.Join(c.lines, "\n"), screen.Size{W: size.W, H: c.height})
	}
	page.Body = widget.Fit(top+"\n"+page.Body, size)
	page.Title = s.lesson.title.In(t.Lang)
	return page
}

// frame says what kind of slide this is, and how far into the lesson.
func (s slide) frame(t *theme.Theme) widget.Panel {
	const mostDots = 20
	panel := widget.Panel{Focused: true, Title: s.Heading.In(t.Lang), Note: t.Muted.Render(t.T("%d of %d", s.at+1, s.count))}
	if s.count <= mostDots {
		panel.Note = t.Accent.Render(strings.Repeat("●", s.at+1)) + t.Faint.Render(strings.Repeat("○", s.count-s.at-1))
	}
	switch {
	case s.steered:
		panel.Title = t.T("Exploring: %s returns to the slide", keymap.Restart)
	case s.Slide.Question.Open():
		panel.Title = t.T("Predict##slide")
	case s.Slide.Question.Revealed() && s.chosen == s.Slide.Question.Answer:
		panel.Title = t.Check + " " + t.T("Right!")
	case s.Slide.Question.Revealed() && s.chosen >= 0:
		panel.Title = t.Cross + " " + t.T("Not quite")
	case s.Slide.Question.Revealed():
		panel.Title = t.T("Answer##slide")
	}
	return panel
}

// drawStage may be larger than room in a very small window, and is then cut.
func (s slide) drawStage(t *theme.Theme, room screen.Size) screen.Page {
	if s.stage != nil {
		need := s.stage.MinSize(t, room)
		page := s.stage.Draw(t, screen.Size{W: max(room.W, need.W), H: max(room.H, need.H)})
		// The stage's own sentence could give an answer away, or name keys that here
		// turn the slide.
		if !s.steered && !s.stuck {
			page.Status = ""
		}
		if route.Same(s.Stage.Screen, route.Race{}) {
			page.Info = t.Muted.Render(widget.LevelName(t, *s.Stage.Level))
		}
		return page
	}
	if s.Stage.Level == nil {
		return screen.Page{}
	}
	level := *s.Stage.Level
	return screen.Page{Info: t.Muted.Render(widget.LevelName(t, level)), Body: widget.Picture(t, board.Picture{Position: level.Position(), Mystery: level.Hidden}, room)}
}
