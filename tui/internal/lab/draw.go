package lab

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/i18n"
	"puzzlescope/levels/explain"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// The tabs stand apart from the view in the body of an 80x24 window, and the totals in a big one.
const usualRoom, bigRoom = 21, 28

// painter draws a scene for one terminal.
type painter struct {
	scene
	t     *theme.Theme
	board board.View
}

func (s scene) painter(t *theme.Theme) painter {
	// A slide speaks of symmetry only if that is its subject.
	if s.Slide && s.frame.Options.Symmetry == engine.SwapSymmetry && s.View != route.TwinView && !s.predicting() {
		s.frame = s.frame.WithoutSymmetric()
	}
	return painter{s, t, boards.For(s.level.Start)}
}

// totalsHeight is the number of lines under the view, for the running totals and
// the gaps round them.
func (s scene) totalsHeight(size screen.Size) int {
	switch {
	case size.H < 12 || !s.shown().totals:
		return 0
	case size.H >= bigRoom && s.frame.Options.Bloom:
		return 4
	case size.H >= bigRoom:
		return 3
	case size.H >= usualRoom || s.frame.Options.Bloom:
		return 2
	}
	return 1
}

// viewRoom is what the tabs, the totals and the margins leave of the body.
func (s scene) viewRoom(size screen.Size) screen.Size {
	return screen.Size{W: size.W - 2, H: size.H - s.tabsHeight(size) - s.totalsHeight(size)}
}

// tabsHeight is the number of lines above the view, for the tabs and a gap.
func (s scene) tabsHeight(size screen.Size) int {
	switch {
	case s.Slide:
		return 0
	case size.H < usualRoom:
		return 1
	}
	return 2
}

// Draw implements [screen.Scene].
func (s scene) Draw(t *theme.Theme, size screen.Size) screen.Page {
	p, room := s.painter(t), s.viewRoom(size)
	view, status := p.view(room)
	view = widget.Fit(view, room)
	if s.dialog == switchDialog {
		panel := p.switchPanel(room)
		x, y := widget.Middle(widget.Measure(panel), room)
		view = widget.Overlay(view, panel, x, y)
	}
	if !s.Slide {
		view = p.tabLine(size.W) + strings.Repeat("\n", s.tabsHeight(size)) + view
	}
	if s.totalsHeight(size) > 0 {
		if size.H >= bigRoom {
			view += "\n"
		}
		view += "\n" + p.totals(room.W)
	}
	page := screen.Page{
		Title:  p.title(),
		Info:   p.settings(size.W),
		Body:   " " + strings.ReplaceAll(view, "\n", "\n "),
		Status: p.status(status),
	}
	if s.dialog == commandDialog {
		// No border or margin, which would be selected with the text.
		text := ansi.Hardwrap(s.command(), size.W, true)
		page.Body = widget.Fit(widget.Stack("", " "+t.Muted.Render(t.T("This command reopens this moment:")), "", t.Strong.Render(text)), size)
	}
	return page
}

// view draws the chosen view, once the frame has what it needs.
func (p painter) view(room screen.Size) (body, status string) {
	if want := p.detail().Part; want != 0 && want != timeline.CandidatesPart && want != timeline.SeenPart && p.frame.Detail.Part != want {
		return p.message("…", room), ""
	}
	return p.shown().draw(p, room)
}

func (p painter) title() string {
	return p.t.T("Lab##title") + " " + p.t.Dot + " " + playfield.Title(p.t, p.level)
}

// settings names the algorithm, every switch that is not as usual, and as many of the
// others as suit the width. A slide has none of those.
func (p painter) settings(width int) string {
	t, o, algorithm := p.t, p.frame.Options, p.frame.Options.Algorithm
	facts := []string{t.Strong.Render(t.T(explain.Algorithm(algorithm)))}
	if p.View == route.HeuristicView {
		algorithm = engine.AStar // the plot weighs h as A* does, whatever searches
	}
	if _, ok := p.shown().view.(groundView); ok && p.Score != route.NoScore && width >= 72 {
		facts = append(facts, t.Muted.Render(explain.Score(o, string(p.Score)).In(t.Lang)))
	}
	var usual []string
	for _, s := range p.switches() {
		switch text := s.Heading(t.Lang, o); {
		case text == "" || !s.HeededBy(algorithm):
		case s.Usual(o):
			usual = append(usual, t.Muted.Render(text))
		case s.OnOff() || s.Unsound(o, p.frame.Level):
			facts = append(facts, t.Warn.Render(text))
		default:
			facts = append(facts, t.Muted.Render(text))
		}
	}
	switch {
	case p.Slide || width < 80:
		usual = nil
	case width < 120:
		usual = usual[:min(len(usual), max(3-len(facts), 0))]
	}
	return widget.Facts(t, append(facts, usual...)...)
}

func (p painter) status(own string) string {
	t, f := p.t, p.frame
	switch {
	case p.dialog == goDialog:
		return p.typed.Draw(t, t.T("Go to layer (or node:22, event:120, end):"))
	case p.dialog == commandDialog:
		return t.Good.Render(t.T("Copied, if the terminal allows it."))
	case p.seeking.Queued && p.seeking.Elapsed > turnTime:
		return t.Notice(p.seeking.Notice())
	case p.reached > 0:
		return t.Muted.Render(t.T("Searching: event %s, of at most %s. Esc stops here.", widget.Number(p.reached), widget.Number(timeline.MaxEvents)))
	case own != "":
		return own
	case f.MemoryCap > 0:
		return t.Warn.Render(t.T("The lab stops at its cap of %s, with checkpoints. The search is not over.", explain.Bytes(f.MemoryCap)))
	case f.Over() && !f.Done():
		return t.Warn.Render(t.T("The lab stops here, at its cap of %s events. The search is not over.", widget.Number(timeline.MaxEvents)))
	}
	sentence := p.sentence(t.Lang)
	switch {
	case f.Event.Kind == engine.EventChild && !p.Slide:
		sign, ink := verdictMark(t, f.Event.Verdict)
		return ink.Render(sign) + " " + sentence
	case f.Result.Optimal:
		return t.Good.Render(sentence)
	case f.Done():
		return t.Warn.Render(sentence)
	}
	return sentence
}

// sentence tells the last event, by the names that the view gives to nodes.
func (s scene) sentence(lang i18n.Lang) string {
	smallTree := len(s.frame.Tree) > 0 && s.frame.Tree[0].Position != nil
	if engine.Sites(s.frame.Level) > 0 && (s.View == route.MapView || smallTree) {
		return explain.OnSites(lang, s.frame)
	}
	return explain.StepOf(s.frame).In(lang)
}

// tabs lists the views that have one now.
func (s scene) tabs() []viewEntry {
	rounds := s.View == route.RoundsView || s.frame.Options.Algorithm.Traits().Deepens
	return slices.DeleteFunc(views(), func(e viewEntry) bool { return e.tab == "" || e.name == route.RoundsView && !rounds })
}

// tabLabels names only the lit tab in a narrow window.
func (p painter) tabLabels(width int) (labels []string) {
	for i, entry := range p.tabs() {
		switch t, number := p.t, strconv.Itoa(i+1); {
		case entry.name == p.tab():
			labels = append(labels, widget.Spaces(min(i, 1))+t.Selected.Render(" "+number+" "+t.T(entry.tab)+" "))
		case width < 76:
			labels = append(labels, " "+t.Muted.Render(number))
		case width < 100:
			labels = append(labels, " "+t.Faint.Render(number)+" "+t.Muted.Render(t.T(entry.tab)))
		default:
			labels = append(labels, " "+t.Faint.Render(number)+" "+t.Muted.Render(t.T(entry.tab))+" ")
		}
	}
	return labels
}

func (p painter) tabLine(width int) string {
	t, f, left := p.t, p.frame, strings.Join(p.tabLabels(width), "")
	layer := p.count(strideName(timeline.ByLayer, f.Options.Algorithm), f.Event.Layer)
	event := p.count("event", f.N)
	choices := []string{widget.Facts(t, layer, event), event, layer}
	if p.rate > 0 {
		speed := t.Good.Render("▶ " + speedName(t, p.rate, p.stride()))
		choices = []string{widget.Facts(t, speed, layer, event), widget.Facts(t, speed, layer), speed, t.Good.Render("▶")}
	}
	const gap = 3 // any less, and the counter reads as part of the last tab
	return widget.Spread(left, firstFit(width-2-gap-ansi.StringWidth(left), choices...), width-2)
}

// count is a label and its number.
func (p painter) count(label i18n.Msg, n int) string {
	return p.t.Muted.Render(p.t.T(label)) + " " + p.t.Strong.Render(widget.Number(n))
}

func strideName(stride timeline.Stride, algorithm engine.Algorithm) i18n.Msg {
	switch {
	case stride == timeline.ByEvent:
		return "event"
	case stride == timeline.ByNode:
		return "node"
	case algorithm.Traits().Deepens:
		return "round"
	}
	return "layer"
}

// totals is the running account, as fully as the width allows.
func (p painter) totals(width int) string {
	t, f := p.t, p.frame
	var worded, signed string
	for _, tally := range explain.Tallies(f.Totals) {
		sign, ink := verdictMark(t, tally.Verdict)
		worded += "  " + ink.Render(widget.Number(tally.Count)+" "+t.T(explain.Verdict(tally.Verdict)))
		signed += " " + ink.Render(sign+widget.Number(tally.Count))
	}
	expanded, generated := p.count("expanded##total", f.Stats.Expanded), p.count("generated##total", f.Stats.Generated)
	memory := t.Muted.Render(explain.Bytes(f.Stats.Memory))
	if width >= 110 {
		memory = widget.Facts(t, p.count("stored##total", f.Stats.Stored), memory)
	}
	both := widget.Facts(t, expanded, generated)
	line := widget.Spread(firstFit(width-ansi.StringWidth(memory)-1, both+worded, both+signed, expanded+signed, both, expanded), memory, width)
	if p.Slide {
		line = centred(widget.Facts(t, expanded, p.count("waiting##total", f.Waiting)), width)
	}
	if !f.Options.Bloom {
		return line
	}
	// Of the look-ups for a state that was really new, the share answered "maybe".
	c := f.Totals
	wrong := t.Warn.Render(t.T("false positives %s (%.1f%%)", widget.Number(c.BloomFalse), 100*float64(c.BloomFalse)/float64(max(c.BloomFalse+c.BloomNo, 1))))
	label := t.Muted.Render(t.T("Bloom filter"))
	return widget.Stack(line, firstFit(width, widget.Facts(t, label, p.count("no##Bloom", c.BloomNo), p.count("maybe##Bloom", c.BloomMaybe), wrong), widget.Facts(t, label, wrong), widget.Cut(wrong, width)))
}
