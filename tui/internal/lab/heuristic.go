package lab

import (
	"cmp"
	"math"
	"strconv"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/i18n"
	"puzzlescope/levels/explain"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// heuristicView plots h against the true distance for every state of the level.
// With an item selected, it shows that overestimate.
type heuristicView struct {
	plainView
	survey *timeline.Survey // nil until it is made
}

func (v heuristicView) study(s scene) func(*screen.Work) (view, error) {
	if v.survey != nil {
		return nil
	}
	return func(w *screen.Work) (view, error) {
		survey, err := timeline.NewSurvey(w.Ctx, s.level.Start, w.Options(s.frame.Options))
		return heuristicView{survey: survey}, err
	}
}

func (v heuristicView) worst() []timeline.Overestimate {
	return cmp.Or(v.survey, &timeline.Survey{}).Worst
}

// plotted reports whether there is anything to plot yet.
func (v heuristicView) plotted() bool { return v.survey != nil && len(v.survey.Counts) > 0 }

func (v heuristicView) picked(s scene) ([]engine.Move, bool) {
	if item := min(s.Item, len(v.worst())); item > 0 {
		return v.worst()[item-1].Moves, true
	}
	return nil, false
}

func (v heuristicView) keys(s scene) []key.Binding {
	if s.Item > 0 {
		return []key.Binding{screen.Key("←→", "board##of a layer"), screen.Bind(keymap.Watch), enterKey("play##a board"), screen.Bind(keymap.Back)}
	}
	return []key.Binding{screen.Bind(keymap.Heuristic), screen.Bind(keymap.Weight), screen.When(len(v.worst()) > 0, enterKey("see an overestimate")), s.viewKey()}
}

func (v heuristicView) press(l *Lab, press tea.KeyPressMsg) (tea.Cmd, bool) {
	switch k := bindings(); {
	case key.Matches(press, k.enter) && l.now.Item > 0:
		l.openBoard(route.Play{})
	case key.Matches(press, k.enter, k.event, k.page):
		l.now.Item = max(min(l.now.Item+screen.Direction(press), len(v.worst())), 0)
	default:
		return nil, false
	}
	return nil, true
}

func (heuristicView) escape(l *Lab) bool {
	selected := l.now.Item > 0
	l.now.Item = 0
	return selected
}

func (v heuristicView) draw(p painter, room screen.Size) (body, status string) {
	t, s := p.t, v.survey
	switch {
	case s == nil && p.studying.Running:
		return p.message(t.T("Walking every state, to learn the true distances…"), room), t.Notice(p.studying.Notice())
	case s == nil:
		return p.message(t.T("The check was stopped. Press 4 to run it again."), room), ""
	case s.Stop == engine.StopStates || s.Stop == engine.StopMemory:
		return p.message(t.T("This level is too large to check: the walk gave up at %s states. Try a smaller level, or more symmetry (%s).", widget.Number(s.States), keymap.Symmetry), room), ""
	case s.Stop != "":
		return p.message(t.Lang.N(s.States, "The check ran out of time at %s state.", "The check ran out of time at %s states.", widget.Number(s.States)), room), ""
	case len(s.Counts) == 0:
		return p.message(t.Lang.N(s.States, "This level has just %s state, which is no goal, so there is no distance to compare h with.", "None of the %s states leads to a goal, so there is no distance to compare h with.", widget.Number(s.States)), room), ""
	case p.Item > 0 && len(s.Worst) > 0:
		return v.overestimate(p, s.Worst[min(p.Item, len(s.Worst))-1], room)
	}

	solvable := widget.Number(s.States - s.DeadEnds)
	status = t.Good.Render(t.Lang.N(s.States-s.DeadEnds, "%s never overestimates on this level: its %s state is checked.", "%s never overestimates on this level: all %s states are checked.", v.estimate(), solvable))
	if s.Over > 0 {
		status = t.Bad.Render(t.T("%s overestimates at %s of %s states. Enter shows the worst.", v.estimate(), widget.Number(s.Over), solvable))
	}
	plot := room
	if room.W >= 70 {
		plot.W -= min(room.W/3, 36)
	}
	body = p.section(t.T("%s against the true distance", v.estimate()), "", v.plot(p, under(plot)), plot)
	if plot == room {
		return body, status
	}
	side := screen.Size{W: room.W - plot.W - gutter, H: room.H}
	return columns(body, p.section(string(s.Heuristic), "", v.facts(p, side.W), side)), status
}

func (v heuristicView) estimate() string { return explain.Estimate(v.survey.Weight) }

func (v heuristicView) facts(p painter, width int) string {
	t, s := p.t, v.survey
	fact := func(sign string, label i18n.Msg, n int) string {
		return widget.Spread(sign+" "+t.T(label), t.Strong.Render(widget.Number(n)), width)
	}
	facts := []string{
		fact(t.Bad.Render(t.Cross), "too high##estimate", s.Over),
		fact(t.Good.Render("◆"), "exact##estimate", s.Exact),
		fact(t.Accent.Render("○"), "too low##estimate", s.States-s.DeadEnds-s.Over-s.Exact),
		fact(" ", "dead ends##survey", s.DeadEnds),
		"",
		t.Muted.Render(widget.Wrap(t.T(explain.Heuristic(s.Heuristic, p.frame.Level)), width)),
	}
	if s.StartDistance >= 0 {
		start := t.T("At the start %s = %s, and the true distance is %d.", v.estimate(), explain.Value(s.Weight*float64(s.StartH)), s.StartDistance)
		facts = append(facts, "", widget.Wrap(start, width))
	}
	return widget.Stack(facts...)
}

// plot has a mark wherever there are states, with their number if there is room, and
// a dotted line where the estimate would be exact. Where marks must share a cell, an overestimate wins.
func (v heuristicView) plot(p painter, room screen.Size) string {
	const margin = 6
	t, s := p.t, v.survey
	width, height := room.W-margin-2, room.H-2
	farthest, highest := 1, 0
	for rating := range s.Counts {
		farthest, highest = max(farthest, rating.Distance), max(highest, rating.H)
	}
	digits := len(strconv.Itoa(s.States))
	counted := (width-digits-1)/farthest >= digits+3
	if counted {
		width -= digits
	}
	top := math.Ceil(max(s.Weight*float64(highest), float64(min(farthest, height-1)), 1))
	// Whole cells to a unit, or units to a cell, keep the marks evenly spaced, unless
	// that would leave much of the plot empty.
	scale := func(cells int, units float64) float64 {
		exact := float64(max(cells-1, 1)) / units
		even := math.Floor(exact)
		if exact < 1 {
			even = 1 / math.Ceil(1/exact)
		}
		if even < exact*3/4 {
			return exact
		}
		return even
	}
	across, up := scale(width, float64(farthest)), scale(height, top)
	x := func(distance float64) int { return margin + 1 + int(math.Round(distance*across)) }
	// Where estimates must share a row, its label names them all.
	shared := int(top)/max(height, 1) + 1
	y := func(estimate float64) int {
		if shared > 1 {
			return height - 1 - int(math.Ceil(estimate))/shared
		}
		return height - 1 - int(math.Round(estimate*up))
	}

	sheet := newSketch(screen.Size{W: room.W, H: height + 2})
	for row := range height {
		sheet.set(margin-1, row, '│', &t.Faint)
	}
	for column := margin; column < room.W; column++ {
		sheet.set(column, height, '─', &t.Faint)
	}
	sheet.set(margin-1, height, '╰', &t.Faint)
	for n := 0; n <= int(top); n += shared {
		label := strconv.Itoa(n)
		if shared > 1 && n+shared <= 100 {
			label += "-" + strconv.Itoa(n+shared-1)
		} else if shared > 1 {
			label += "+"
		}
		sheet.text(0, y(float64(n)), widget.Right(label, margin-1), &t.Muted)
	}
	for n := 0; n <= farthest; n += widget.RoundStep(4 / across) {
		sheet.text(x(float64(n)), height+1, strconv.Itoa(n), &t.Muted)
	}
	for n := 0.0; n <= min(top, float64(farthest)); n += 1 / max(across/2, up, 1) {
		sheet.set(x(n), y(n), '·', &t.Muted)
	}
	for _, mark := range []struct {
		excess int // its sign
		glyph  string
		ink    *theme.Ink
	}{{-1, "○", &t.Accent}, {0, "◆", &t.Good}, {1, t.Cross, &t.Bad}} {
		states := map[board.Point]int{}
		for r, count := range s.Counts {
			if cmp.Compare(s.Excess(r.H, r.Distance), 0) == mark.excess {
				states[board.Point{X: x(float64(r.Distance)), Y: y(s.Weight * float64(r.H))}] += count
			}
		}
		for at, count := range states {
			text := mark.glyph
			if counted {
				text = widget.Pad(text+strconv.Itoa(count), 1+digits)
			}
			sheet.text(at.X, at.Y, text, mark.ink)
		}
	}
	label := " " + t.T("true distance") + " →"
	return widget.Overlay(sheet.String(), t.Muted.Render(label), room.W-ansi.StringWidth(label), height)
}

func (v heuristicView) overestimate(p painter, over timeline.Overestimate, room screen.Size) (body, status string) {
	t, s := p.t, v.survey
	value := explain.Value(s.Weight * float64(over.H))
	side := screen.Size{W: min(room.W*2/5, 40), H: room.H - 1}
	facts := widget.Stack(
		widget.Spread(v.estimate(), t.Bad.Render(value), side.W-gutter),
		widget.Spread(t.T("true distance"), t.Good.Render(strconv.Itoa(over.Distance)), side.W-gutter),
		"",
		t.Muted.Render(widget.Wrap(t.T("A* would put this board off, and may finish by a longer way first."), side.W-gutter)),
	)
	picture := p.picture(board.Picture{Position: over.Position}, screen.Size{W: room.W - side.W - gutter, H: side.H})
	count := t.Muted.Render(t.T("%d of %d", min(p.Item, len(s.Worst)), len(s.Worst)))
	return p.section(t.T("An overestimate"), count, columns(picture, widget.Centre(facts, side)), room),
		t.T("Here %s = %s, but the true distance is %d. Press %s to see for yourself.", v.estimate(), value, over.Distance, keymap.Watch)
}
