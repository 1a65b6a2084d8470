package class

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/levels/course"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// chart is a poll's result as bars, each one line high.
type chart struct {
	question course.Question
	tally    []int
}

// withChart draws the scene over the chart, in a body that holds the scene. The scene
// keeps the least room that it needs; if the chart gets too little, it covers the foot.
func (f followed) withChart(t *theme.Theme, size screen.Size) screen.Page {
	above := screen.Size{W: size.W, H: max(size.H-1-len(f.tally), 0)}
	room := above
	if !above.Holds(f.Scene.MinSize(t, above)) {
		room = size
	}
	page := f.Scene.Draw(t, room)

	lines := make([]string, above.H, size.H)
	copy(lines, strings.Split(page.Body, "\n"))
	heading := " " + t.Lang.N(sum(f.tally), "%d vote", "%d votes", sum(f.tally)) + " "
	rule := func(n int) string { return t.Faint.Render(strings.Repeat(t.Border.Top, max(n, 0))) }
	lines = append(lines, rule(2)+t.Title.Render(heading)+rule(size.W-2-ansi.StringWidth(heading)))
	for _, line := range (chart{f.question, f.tally}).draw(t, screen.Size{W: size.W - 2, H: len(f.tally)}) {
		lines = append(lines, " "+line)
	}
	page.Body = strings.Join(lines, "\n")
	return page
}

func sum(votes []int) (total int) {
	for _, n := range votes {
		total += n
	}
	return total
}

// draw returns the lines of the chart. The right choice's bar is solid and the
// others are shaded, so that they differ without colour too.
func (c chart) draw(t *theme.Theme, size screen.Size) []string {
	total, most := max(sum(c.tally), 1), max(slices.Max(c.tally), 1)
	labels, labelWidth := make([]string, len(c.tally)), 0
	for i := range labels {
		labels[i] = widget.ChoiceKey(i) + " " + c.question.Choices[i].In(t.Lang)
		labelWidth = max(labelWidth, ansi.StringWidth(labels[i]))
	}
	const figureWidth, shortestBar = len(" 500 - 100%"), 8
	room := size.W - 3 - figureWidth
	// Labels that would be cut beside their bars stand above them, if there is room.
	above := labelWidth > room-shortestBar && size.H >= 2*len(c.tally)
	labelWidth = min(labelWidth, room-shortestBar)
	if above {
		labelWidth = 1
	}
	longest := room - labelWidth

	var lines []string
	for i, votes := range c.tally {
		mark, ink, fill := "  ", &t.Text, "▒"
		if i == c.question.Answer {
			mark, ink, fill = t.Check+" ", &t.Good, t.Full
		}
		bar := strings.Repeat(fill, (votes*longest+most-1)/most)
		figure := t.Strong.Render(fmt.Sprint(" ", votes)) + t.Muted.Render(fmt.Sprintf(" %s %d%%", t.Dot, (200*votes+total)/(2*total)))
		if above {
			lines = append(lines, ink.Render(mark+widget.Cut(labels[i], size.W-2)))
			mark, labels[i] = "  ", ""
		}
		lines = append(lines, ink.Render(mark+widget.Pad(labels[i], labelWidth)+" "+bar)+figure)
	}
	return lines
}
