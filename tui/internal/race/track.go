package race

import (
	"cmp"
	"context"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// measureTime limits the trial run of one lane.
const measureTime = 400 * time.Millisecond

// updateLengths runs each lane ahead once the race has begun, to learn how far it has
// to go. All running lanes have made equally many expansions, so bars of those alone
// would not race.
func (r *Race) updateLengths(msg tea.Msg) tea.Cmd {
	done, cmd := r.measuring.Update(msg)
	if done != nil {
		r.now.lengths = make([]engine.Result, len(r.now.lanes)) // if the budget refused, they stay unknown
		copy(r.now.lengths, done.Value)
	}
	if r.now.lengths != nil || r.measuring.Running() || r.now.tick == 0 || r.now.ended() {
		return cmd
	}
	level, lanes := r.now.first[0].Level, r.now.lanes
	return r.measuring.Start(r.env, func(w *screen.Work) (lengths []engine.Result, _ error) {
		for _, lane := range lanes {
			ctx, cancel := context.WithTimeout(w.Ctx, measureTime)
			lane.MaxMemory = cmp.Or(lane.MaxMemory, allMemory/int64(len(lanes)))
			result, _ := engine.Solve(ctx, level, w.Options(lane)) // the lane has been checked
			cancel()
			result.Moves = nil
			lengths = append(lengths, result)
		}
		return lengths, nil
	})
}

// progress is the share of its own work that a lane has done. One whose end is not
// known, or that has given up, never reaches 1.
func (s scene) progress(lane int) float64 {

	switch done := float64(s.frames[lane].Stats.Expanded); {
	case answered(s.frames[lane].Result):
		return 1
	case s.lengths == nil:
		return 0
	case answered(s.lengths[lane]):
		return done / float64(s.lengths[lane].Expanded+1)
	default:
		return done / (done + float64(max(s.lengths[lane].Expanded, 100_000)))
	}
}

// progressBar draws a lane's progress, with a finishing line at the end.
func (s scene) progressBar(t *theme.Theme, lane, width int) string {
	ink, finish := &t.Accent, t.Muted.Render("│")
	if s.frames[lane].Final() {
		_, ink = s.verdict(t, lane)
	}
	full := min(int(s.progress(lane)*float64(width-1)), width-1)
	return ink.Render(strings.Repeat(barFull, full)) + t.Faint.Render(strings.Repeat("·", width-1-full)) + finish
}

// track sets the lanes' bars one under another, at the full width.
func (s scene) track(t *theme.Theme, size screen.Size) string {
	panel := widget.Panel{Title: t.T("How far each lane is towards its answer")}
	inner, nameWidth := panel.Inner(size), 0
	for i := range s.lanes {
		nameWidth = max(nameWidth, min(widget.Measure(s.name(t, i)).W+1, inner.W/4))
	}
	var rows []string
	for i := range s.lanes {
		if i > 0 && inner.H > len(s.lanes) {
			rows = append(rows, "")
		}
		rows = append(rows, widget.Pad(s.name(t, i), nameWidth)+s.progressBar(t, i, inner.W-nameWidth))
	}
	return panel.Draw(t, widget.Stack(rows...), size)
}
