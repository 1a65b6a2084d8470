package race

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/explain"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// results draws the closing table, and under it why each answer is what it is. Any
// room that is left between them goes to charts.
func (s scene) results(t *theme.Theme, size screen.Size) string {
	const frame = 2
	top := screen.Size{W: size.W, H: frame + 1 + len(s.lanes)}
	rest := screen.Size{W: size.W, H: size.H - top.H}
	panel, why := widget.Panel{Title: t.T("Results##race"), Focused: true}, widget.Panel{Title: t.T("Why##race")}
	if truth := s.truth(); truth.Optimal {
		panel.Note = t.Muted.Render(t.T(s.either("shortest possible: %d", "cheapest possible: %d"), truth.Cost))
	}
	width := panel.Inner(top).W
	if reasons, all := s.reasons(t, why.Inner(screen.Size{W: size.W, H: rest.H - frame - len(s.lanes)})); all {
		bottom := screen.Size{W: size.W, H: frame + widget.Measure(reasons).H}
		return widget.Stack(
			panel.Draw(t, s.standings(t, width, false), top),
			s.charts(t, screen.Size{W: size.W, H: rest.H - bottom.H}),
			why.Draw(t, reasons, bottom),
		)
	}
	reasons, _ := s.reasons(t, why.Inner(rest))
	return widget.Stack(panel.Draw(t, s.standings(t, width, true), top), why.Draw(t, reasons, rest))
}

// charts sets the work that the lanes did beside the memory that they took.
func (s scene) charts(t *theme.Theme, size screen.Size) string {
	chart := func(title i18n.Msg, width int, of statistic) string {
		panel, size := widget.Panel{Title: t.T(title)}, screen.Size{W: width, H: size.H}
		return panel.Draw(t, s.chart(t, panel.Inner(size), of), size)
	}
	return widget.Beside(chart("Expansions##race", size.W/2, expansions), chart("States stored##race", size.W-size.W/2, statesStored))
}

// chart has a bar for each lane: as thick as the room allows, under its name and count.
func (s scene) chart(t *theme.Theme, room screen.Size, of statistic) string {
	var lines []string
	pitch := min(room.H/len(s.lanes), 6)
	for i, frame := range s.frames {
		if pitch < 2 {
			lines = append(lines, t.Accent.Render(strconv.Itoa(i+1))+" "+s.bar(t, i, room.W-2, of))
			continue
		}
		if i > 0 && pitch > 2 {
			lines = append(lines, "")
		}
		lines = append(lines, widget.Spread(s.name(t, i), t.Strong.Render(widget.Number(of(frame.Stats))), room.W))
		bar := s.bar(t, i, room.W, of)
		if pitch > 3 {
			bar = strings.ReplaceAll(bar, barFull, "█")
			lines = append(lines, slices.Repeat([]string{strings.ReplaceAll(bar, barEmpty, " ")}, pitch-3)...)
		}
		lines = append(lines, bar)
	}
	return widget.Centre(widget.Stack(lines...), room)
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
	c.width = widget.Measure(widget.Stack(c.cells...)).W
	return c
}

// standings is the table. In a narrow window it loses its bars, then the states
// stored, then all of each verdict but its sign, then the ends of the names.
func (s scene) standings(t *theme.Theme, width int, withBars bool) string {
	const gap, leastBar, leastName, bars, stored, memory = 2, 6, 14, 3, 4, 5
	start := s.level.Start
	columns := []column{
		s.column(t, t.T("lane##race"), false, func(i int) string { return s.name(t, i) }),
		s.column(t, t.T(puzzles.KindOf(start).Unit(start.Rule())), true, func(i int) string {
			if result := s.frames[i].Result; result.Status == engine.Solved {
				return t.Strong.Render(widget.Number(result.Cost))
			} else if result.Status == engine.Unsolvable {
				return t.T("none##length")
			}
			return "?"
		}),
		s.column(t, t.T("expanded##race"), true, func(i int) string { return t.Strong.Render(widget.Number(s.frames[i].Stats.Expanded)) }),
		bars:   {},
		stored: s.column(t, t.T("stored##race"), true, func(i int) string { return widget.Number(s.frames[i].Stats.Stored) }),
		memory: s.column(t, t.T("memory##race"), true, func(i int) string {
			if s.lanes[i].Algorithm.Traits().Frontier == engine.Recorded {
				return "-" // the bytes are the replay's, and not the student's
			}
			return explain.Bytes(s.frames[i].Stats.Memory)
		}),
		s.column(t, t.T("answer##race"), false, func(i int) string { verdict, ink := s.verdict(t, i); return ink.Render(verdict) }),
	}
	// A slide is about memory only if a lane gives up its seen-set to save some.
	if s.slide && !slices.ContainsFunc(s.lanes, func(o engine.Options) bool { return o.NoTable }) {
		columns = slices.Delete(columns, memory, memory+1)
	}
	spare := func() int {
		left := width + gap
		for _, c := range columns {
			left -= c.width + gap
		}
		return left
	}
	if room := spare(); withBars && room >= leastBar {
		columns[bars] = s.column(t, "", false, func(i int) string { return s.bar(t, i, room, expansions) })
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
			cells[i] = c.cells[row]
			if c.right {
				cells[i] = widget.Right(cells[i], c.width)
			}
			cells[i] = widget.Pad(cells[i], c.width)
		}
		lines[row] = strings.Join(cells, widget.Spaces(gap))
	}
	return widget.Stack(lines...)
}

// reasons explains every lane, or only the selected one if there is no room.
func (s scene) reasons(t *theme.Theme, room screen.Size) (text string, all bool) {
	const indent = 2
	paragraph := func(text string) string {
		return strings.Join(widget.WrapStyled(text, room.W-indent), "\n"+widget.Spaces(indent))
	}
	// Lanes that have one reason share it.
	var whys, names []string
	for i := range s.lanes {
		why := s.why(t.Lang, i)
		if at := slices.Index(whys, why); at >= 0 {
			names[at] += s.name(t, i) + "  "
		} else {
			whys, names = append(whys, why), append(names, s.name(t, i)+"  ")
		}
	}
	paragraphs := make([]string, len(whys))
	for i, why := range whys {
		paragraphs[i] = paragraph(names[i] + why)
	}
	if text := widget.Stack(paragraphs...); widget.Measure(text).H <= room.H {
		return text, true
	}
	verdict, ink := s.verdict(t, s.selected)
	return paragraph(s.name(t, s.selected) + "  " + ink.Render(verdict) + "  " + s.why(t.Lang, s.selected)), false
}
