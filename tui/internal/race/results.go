package race

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/internal/view/board"
	"puzzlescope/internal/view/explain"
	"puzzlescope/internal/view/theme"
	"puzzlescope/tui/internal/ui"
)

// resultsHeight is enough for the table and every lane's reason.
func (s scene) resultsHeight(width int) int {
	const frames, longestReason = 5, 150
	return frames + len(s.lanes)*(1+(longestReason+width-1)/width)
}

// results draws the closing table, and under it why each answer is what it is. If
// there is room, the expansions get a chart as wide as the window.
func (s scene) results(t *theme.Theme, size ui.Size) string {
	top, chart := ui.Size{W: size.W, H: len(s.lanes) + 3}, ui.Size{W: size.W, H: len(s.lanes) + 2}
	rest := ui.Size{W: size.W, H: size.H - top.H}
	panel, why := ui.Panel{Title: t.T("Results##race"), Focused: true}, ui.Panel{Title: t.T("Why##race")}
	if truth := s.truth(); truth.Optimal {
		panel.Note = t.Muted.Render(t.T("shortest possible: %d", len(truth.Moves)))
	}
	less := ui.Size{W: size.W, H: rest.H - chart.H}
	if reasons, all := s.reasons(t, why.Inner(less)); all {
		width := panel.Inner(top).W
		return stack(
			panel.Draw(t, s.standings(t, width, false), top),
			ui.Panel{Title: t.T("Expansions##race")}.Draw(t, s.chart(t, width), chart),
			why.Draw(t, reasons, less),
		)
	}
	reasons, all := s.reasons(t, why.Inner(rest))
	if !all {
		why.Note = t.Muted.Render(t.T("tab: next lane"))
	}
	return stack(panel.Draw(t, s.standings(t, panel.Inner(top).W, true), top), why.Draw(t, reasons, rest))
}

func (s scene) chart(t *theme.Theme, width int) string {
	lines := make([]string, len(s.lanes))
	for i := range lines {
		lines[i] = t.Accent.Render(strconv.Itoa(i+1)) + " " + s.bar(t, i, width-2)
	}
	return stack(lines...)
}

// column is a heading and a cell for each lane.
type column struct {
	cells []string
	right bool
	width int
}

func (s scene) column(t *theme.Theme, heading string, right bool, cell func(lane int) string) column {
	c := column{cells: []string{t.Muted.Render(heading)}, right: right}
	for lane := range s.lanes {
		c.cells = append(c.cells, cell(lane))
	}
	c.width = ui.Measure(stack(c.cells...)).W
	return c
}

// standings is the table. In a narrow window it loses its bars, then the states
// stored, then all of each verdict but its sign, then the ends of the names.
func (s scene) standings(t *theme.Theme, width int, withBars bool) string {
	const gap, leastBar, leastName, bars, stored = 2, 6, 14, 3, 4
	start := s.level.Start
	columns := []column{
		s.column(t, t.T("lane##race"), false, func(i int) string { return s.name(t, i) }),
		s.column(t, t.T(board.For(start).Unit(start.Rule())), true, func(i int) string {
			if result := s.frames[i].Result; result.Status == engine.Solved {
				return t.Strong.Render(ui.Number(len(result.Moves)))
			} else if result.Status == engine.Unsolvable {
				return t.T("none##length")
			}
			return "?"
		}),
		s.column(t, t.T("expanded##race"), true, func(i int) string { return t.Strong.Render(ui.Number(s.frames[i].Stats.Expanded)) }),
		bars:   {},
		stored: s.column(t, t.T("stored##race"), true, func(i int) string { return ui.Number(s.frames[i].Stats.Stored) }),
		s.column(t, t.T("memory##race"), true, func(i int) string { return explain.Bytes(s.frames[i].Stats.Memory) }),
		s.column(t, t.T("answer##race"), false, func(i int) string { verdict, ink := s.verdict(t, i); return ink.Render(verdict) }),
	}
	spare := func() int {
		left := width + gap
		for _, c := range columns {
			left -= c.width + gap
		}
		return left
	}
	if room := spare(); withBars && room >= leastBar {
		columns[bars] = s.column(t, "", false, func(i int) string { return s.bar(t, i, room) })
	} else {
		columns = slices.Delete(columns, bars, bars+1)
		cramped := func() bool { return spare() < 0 && columns[0].width+spare() < leastName }
		if cramped() {
			columns = slices.Delete(columns, stored-1, stored)
		}
		if cramped() {
			columns[len(columns)-1] = s.column(t, "", false, func(i int) string {
				verdict, ink := s.verdict(t, i)
				return ink.Render(ansi.Truncate(verdict, 1, ""))
			})
		}
		columns[0].width = max(columns[0].width+min(spare(), 0), 3)
	}

	lines := make([]string, len(s.lanes)+1)
	for row := range lines {
		cells := make([]string, len(columns))
		for i, c := range columns {
			if cells[i] = c.cells[row]; c.right {
				cells[i] = ui.Spaces(c.width-ansi.StringWidth(cells[i])) + cells[i]
			}
			cells[i] = ui.Pad(cells[i], c.width)
		}
		lines[row] = strings.Join(cells, ui.Spaces(gap))
	}
	return stack(lines...)
}

// reasons explains every lane, or only the selected one if there is no room.
func (s scene) reasons(t *theme.Theme, room ui.Size) (text string, all bool) {
	const indent = 2
	paragraph := func(text string) string {
		return strings.Join(ui.WrapStyled(text, room.W-indent), "\n"+ui.Spaces(indent))
	}
	paragraphs := make([]string, len(s.lanes))
	for i := range s.lanes {
		paragraphs[i] = paragraph(s.name(t, i) + "  " + s.why(t.Lang, i))
	}
	for _, between := range []string{"\n\n", "\n"} {
		if text := strings.Join(paragraphs, between); ui.Measure(text).H <= room.H {
			return text, true
		}
	}
	verdict, ink := s.verdict(t, s.selected)
	return paragraph(s.name(t, s.selected) + "  " + ink.Render(verdict) + "  " + s.why(t.Lang, s.selected)), false
}
