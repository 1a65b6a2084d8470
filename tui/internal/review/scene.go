package review

import (
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/review"
	"puzzlescope/i18n"
	"puzzlescope/levels/analysis"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// scene is one move of a game under review.
type scene struct {
	analysis.Analysis
	player  string
	own     bool
	working screen.Activity

	at int // the move, from 0
	// depth is how far both the move and the better one have been followed.
	depth int
	// swapped shows the better move, where there is room for only one board.
	swapped bool

	// names calls pieces what the boards call them. Draw sets it.
	names *strings.Replacer
}

func (s *scene) seek(move int) {
	s.at, s.depth, s.swapped = max(min(move, len(s.Steps)-1), 0), 0, false
}

func (s scene) step() analysis.Step { return s.Steps[s.at] }

// deepest is the depth at which both lines have ended. A guess has none, since any line
// would show what it uncovers.
func (s scene) deepest() int {
	if step := s.step(); !step.Blind {
		return max(len(step.Better), len(step.Line)+1)
	}
	return 0
}

func (s scene) Start() route.Start {
	return route.Start{Screen: route.Review{Move: s.at + 1, Seen: s.Seen}, Level: &s.Level}
}

// Caption is the verdict, for a follower who has no room for the boards.
func (s scene) Caption(lang i18n.Lang) string {
	if len(s.Steps) == 0 {
		return ""
	}
	step := s.step()
	said := []string{lang.T("Move %d: %s##verdict", s.at+1, step.Label()), s.Played(s.at).In(lang)}
	for _, sentence := range []i18n.Phrase{step.Why, s.Instead(s.at)} {
		if sentence != nil {
			said = append(said, sentence.In(lang))
		}
	}
	return strings.Join(said, "\n")
}

func (s scene) Draw(t *theme.Theme, size screen.Size) screen.Page {
	page := screen.Page{Title: t.T("Review: %s", playfield.Title(t, s.Level))}
	if s.player != "" {
		page.Title = s.player + " " + t.Dot + " " + playfield.Title(t, s.Level)
	}
	if len(s.Steps) == 0 {
		page.Body = widget.Preview(t, board.Picture{Position: s.Level.Start, Mystery: s.Level.Hidden}, size)
		page.Status = t.Muted.Render(t.T("There are no moves to review yet."))
		return page
	}
	l := s.layout(t, size)
	var top string
	top, s.names = s.boards(t, l)
	if l.beside {
		top = widget.Beside(top, s.card(t, l.words))
	} else {
		top = widget.Stack(top, indent(widget.Fit(s.paragraph(t, l.words), l.words)))
	}
	page.Body = widget.Stack(top, indent(newGraph(s.Analysis, l.graph).draw(t, s.at)))
	page.Info, page.Status = s.tally(t), s.status(t)
	return page
}

func indent(block string) string { return " " + strings.ReplaceAll(block, "\n", "\n ") }

// tally counts the verdicts, and so is also the key to the graph's marks.
func (s scene) tally(t *theme.Theme) string {
	var counts []string
	for _, kind := range []analysis.Step{{Verdict: review.Best}, {Verdict: review.Slower}, {Risky: true}, {Verdict: review.Loses}} {
		if n := s.Count(func(step analysis.Step) bool { return step.Label() == kind.Label() }); n > 0 {
			sign, ink := markOf(t, kind)
			counts = append(counts, ink.Render(sign)+" "+t.Strong.Render(strconv.Itoa(n))+" "+t.Muted.Render(t.T(kind.Label())))
		}
	}
	return strings.Join(counts, "  ")
}

func (s scene) status(t *theme.Theme) string {
	open := s.Count(analysis.Step.Open)
	switch {
	case s.working.Queued:
		return t.Muted.Render(t.T("Waiting for a turn to search."))
	case s.working.Running:
		return t.Muted.Render(t.T("Judged %d of %d moves…", len(s.Steps)-open, len(s.Steps)))
	case open > 0:
		return t.Notice(s.Summary().And(notice.Say(notice.Warn, "Not known: %s.", i18n.Count(open, "%d move##length", "%d moves##length"))))
	}
	return t.Notice(s.Summary())
}

// pane is a board under a caption.
type pane struct {
	caption string
	picture board.Picture
}

// boards sets the move beside the better one or, if there is none, beside what it led to.
func (s scene) boards(t *theme.Theme, l layout) (_ string, names *strings.Replacer) {
	step, played := s.step(), s.Level.Moves[s.at]
	sign, ink := markOf(t, step)
	title, better := t.T("Played"), t.T("Better")
	if s.depth > 0 {
		title, better = t.T("Then##in a line"), t.T("Then##in a line")
	} else if s.own {
		title = t.T("You played")
	}
	panes := []pane{s.along(t, ink.Render(sign+" "+title), slices.Concat([]engine.Move{played}, step.Line))}
	if len(step.Better) > 0 {
		panes = append(panes, s.along(t, t.Good.Render(t.Check+" "+better), step.Better))
	} else {
		after := board.Picture{Position: s.Positions[s.at+1], Seen: s.Shown(s.at + 1)}
		panes = append(panes, pane{t.Muted.Render(t.T("After it")), after})
	}
	if s.swapped && l.panes == 1 {
		panes = panes[1:]
	}
	var drawn []string
	for _, p := range panes[:l.panes] {
		p.picture.Letters, p.picture.Bare, p.picture.Mystery = true, true, s.Level.Hidden
		picture := widget.Preview(t, p.picture, l.pane)
		names = boards.For(s.Level.Start).Renamer(t, p.picture.Position, l.pane, picture)
		caption := widget.Centre(widget.Cut(names.Replace(p.caption), l.pane.W), screen.Size{W: l.pane.W, H: 1})
		whole := screen.Size{W: l.pane.W + 2*margin, H: l.pane.H + 1}
		drawn = append(drawn, widget.Centre(widget.Stack(caption, picture), whole))
	}
	return widget.Beside(drawn...), names
}

// along shows a line from before the move, at the depth that has been reached.
func (s scene) along(t *theme.Theme, title string, line []engine.Move) pane {
	made := min(s.depth, len(line))
	frames, _ := engine.Replay(s.Positions[s.at], line[:made]) // the analysis played them
	p := pane{title, board.Picture{Position: frames[made], Seen: slices.Concat(s.Shown(s.at), frames)}}
	switch {
	case made < len(line):
		p.picture.Move = line[made]
		p.caption += " " + boards.For(frames[made]).Brief(t, frames[made], line[made])
	case frames[made].Solved():
		p.caption += " " + t.Good.Render(t.T("solved##line"))
	case s.step().Verdict == review.Loses:
		p.caption += " " + t.Bad.Render(t.T("dead end##line"))
	}
	return p
}
