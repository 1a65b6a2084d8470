package race

import (
	"strconv"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/explain"
	"puzzlescope/levels/flagset"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// drawColumns draws the lanes side by side, each with the board that it is expanding.
func (s scene) drawColumns(t *theme.Theme, size screen.Size, withBars bool) string {
	width := size.W / len(s.lanes)
	inner := widget.Panel{}.Inner(screen.Size{W: width, H: size.H})
	notes, noteHeight := make([]string, len(s.lanes)), 1
	for i, lane := range s.lanes {
		// A setting a line, unless the board needs those lines more.
		list := flagset.Labels(t.Lang, lane)
		notes[i] = widget.Stack(list...)
		if len(list) > max(inner.H-13, 2) {
			notes[i] = list[0] + "\n" + strings.Join(list[1:], t.T(", ##between settings"))
		}
		noteHeight = max(noteHeight, widget.Measure(notes[i]).H)
	}
	blocks := make([]string, len(s.lanes))
	for i, lane := range s.lanes {
		counters := s.counters(t, i, inner.W)
		if withBars {
			counters = widget.Stack(s.progressBar(t, i, inner.W), counters)
		}
		room := screen.Size{W: inner.W, H: inner.H - noteHeight - widget.Measure(counters).H}
		panel := widget.Panel{Title: strconv.Itoa(i+1) + " " + t.T(explain.Algorithm(lane.Algorithm)), Focused: i == s.selected}
		picture := widget.Picture(t, board.Picture{Position: s.frames[i].Node.Position, Bare: true}, room)
		content := widget.Stack(widget.Fit(t.Accent.Render(notes[i]), screen.Size{W: inner.W, H: noteHeight}), picture, counters)
		blocks[i] = panel.Draw(t, content, screen.Size{W: width, H: size.H})
	}
	return widget.Beside(blocks...)
}

// counters are a lane's running counts and its outcome.
func (s scene) counters(t *theme.Theme, lane, width int) string {
	frame := s.frames[lane]
	row := func(name i18n.Msg, value string) string {
		return widget.Spread(t.Muted.Render(t.T(name)), t.Strong.Render(value), width)
	}
	third := row("frontier##race", widget.Number(frame.Waiting))
	if n := len(frame.Rounds); n > 0 {
		third = row("bound##race", explain.Value(frame.Rounds[n-1].Bound))
	}
	verdict, ink := s.verdict(t, lane)
	return widget.Stack(
		row("expanded##race", widget.Number(frame.Stats.Expanded)),
		row("stored##race", widget.Number(frame.Stats.Stored)),
		third,
		row("depth##race", widget.Number(frame.Node.Depth)),
		s.answer(t, lane),
		ink.Render(verdict),
	)
}

// answer is what a lane has found.
func (s scene) answer(t *theme.Theme, lane int) string {
	switch frame, start := s.frames[lane], s.level.Start; {
	case s.tick == 0:
		return t.Muted.Render(t.T("ready##race"))
	case !frame.Final():
		return t.Accent.Render(t.T("running…##race"))
	case frame.Result.Status == engine.Solved && engine.HasCosts(start):
		return t.Strong.Render(puzzles.Length(t.Lang, start, frame.Result.Cost))
	case frame.Result.Status == engine.Solved:
		n := frame.Result.Cost
		return t.Strong.Render(t.Lang.N(n, "%[2]s: %[1]s##length", "%[1]s %[2]s##length", widget.Number(n), puzzles.KindOf(start).Unit(start.Rule())))
	case frame.Result.Status == engine.Unsolvable:
		return t.Strong.Render(t.T("no solution##race"))
	}
	return t.Strong.Render(t.T("gave up##race"))
}

const barFull, barEmpty = "▆", "▁"

// bar shows a finished lane's count against the greatest of any lane.
func (s scene) bar(t *theme.Theme, lane, width int, of statistic) string {
	_, ink := s.verdict(t, lane)
	full := 0
	if count := of(s.frames[lane].Stats); count > 0 && width > 0 {
		full = max(int(int64(width)*int64(count)/int64(s.most(of))), 1)
	}
	return ink.Render(strings.Repeat(barFull, full)) + t.Faint.Render(strings.Repeat(barEmpty, max(width-full, 0)))
}

// drawRows draws the lanes one under another, for a small window.
func (s scene) drawRows(t *theme.Theme, size screen.Size) string {
	width := size.W - 4
	var lines []string
	for i, frame := range s.frames {
		verdict, ink := s.verdict(t, i)
		counts := t.T("%s expanded, %s stored", widget.Number(frame.Stats.Expanded), widget.Number(frame.Stats.Stored))
		lines = append(lines,
			" "+widget.Spread(s.name(t, i), s.answer(t, i), width+2),
			"   "+s.progressBar(t, i, width),
			"   "+widget.Spread(t.Muted.Render(counts), ink.Render(verdict), width),
		)
	}
	return widget.Fit(widget.Stack(lines...), size)
}

// name is a lane's number and label, lit if it is selected.
func (s scene) name(t *theme.Theme, lane int) string {
	ink := &t.Strong
	if lane == s.selected {
		ink = &t.Title
	}
	return t.Accent.Render(strconv.Itoa(lane+1)) + " " + ink.Render(label(s.lanes[lane]).In(t.Lang))
}
