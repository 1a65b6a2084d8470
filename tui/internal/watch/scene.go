package watch

import (
	"fmt"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/levels"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// scene is one frame of a solution, or the wait for one.
type scene struct {
	level           levels.Level
	figure          board.Figure
	path            playfield.Path
	notice          screen.Notice // how the search is going, or why it gave no solution
	found, shortest bool
	bound           int // no solution is shorter
	playing         bool
	speed           float64
}

// The row under the board has the progress bar between these margins.
const barLeft, barRight = 4, 13

type layout struct {
	playfield.Layout
	bar int // its width, or 0 if the board needs its row
}

// layout gives the bar a row only if the board stays as play shows it.
func (s scene) layout(body screen.Size) layout {
	p := s.path.Position()
	view, l := boards.For(p), playfield.Divide(p, body)
	above := screen.Size{W: l.Board.W, H: body.H - 1}
	if body.H < 18 || view.Scale(p, above) != view.Scale(p, l.Board) {
		return layout{Layout: l}
	}
	l.Board, l.Side.H = above, min(l.Side.H, above.H)
	return layout{l, body.W - barLeft - barRight}
}

func (s scene) MinSize(_ *theme.Theme, room screen.Size) screen.Size {
	need := boards.For(s.level.Start).MinSize(s.path.Position(), room)
	return screen.Size{W: max(need.W, 40), H: need.H}
}

func (s scene) Start() route.Start {
	return route.Start{Screen: route.Watch{Solution: s.path.Moves, Shortest: s.shortest, Frame: s.path.At}, Level: &s.level}
}

func (s scene) Draw(t *theme.Theme, size screen.Size) screen.Page {
	layout := s.layout(size)
	page := screen.Page{Title: playfield.FullTitle(t, s.level), Body: s.figure.Draw(t, layout.Board), Status: s.status(t)}
	if layout.Side.W > 0 {
		list := widget.Panel{Title: t.T("Solution")}
		page.Body = widget.Beside(page.Body, list.Draw(t, s.path.List(t, list.Inner(layout.Side)), layout.Side))
	}
	if !s.found {
		return page
	}

	done := float64(s.path.At) / float64(max(len(s.path.Moves), 1))
	counter := t.Strong.Render(fmt.Sprintf("%d / %d", s.path.At, len(s.path.Moves)))
	claim := t.Good.Render(t.T("shortest"))
	if !s.shortest {
		claim = t.Warn.Render(t.T("not proven shortest"))
	}
	state, speed := t.Muted.Render("■"), t.Muted.Render(t.T("%g/s", s.speed))
	if s.playing {
		state = t.Accent.Render("▶")
	}
	if layout.bar > 0 {
		page.Info = widget.Facts(t, claim, counter)
		page.Body += "\n " + state + "  " + widget.Bar(t, done, layout.bar) + widget.Spread("", speed, barRight-1)
		return page
	}
	page.Info = widget.Bar(t, done, size.W/5) + " " + counter
	if s.playing {
		page.Info = speed + " " + page.Info
	} else if size.W-ansi.StringWidth(page.Title+claim+page.Info) > 5 {
		page.Info = claim + " " + page.Info
	}
	return page
}

func (s scene) status(t *theme.Theme) string {
	at, count := s.path.At, len(s.path.Moves)
	switch {
	case !s.found:
		return t.Notice(s.notice)
	case count == 0:
		return t.Good.Render(t.T("This position is already solved."))
	case at == 0 && s.shortest:
		return t.Muted.Render(t.T("A shortest solution takes %d.", count))
	case at == 0 && s.bound > 0:
		return t.Muted.Render(t.T("This solution takes %d; the shortest takes at least %d.", count, s.bound))
	case at == 0:
		return t.Muted.Render(t.T("This solution takes %d; there may be a shorter one.", count))
	}
	words := t.T("%v.##a sentence", puzzles.Tell(s.path.Frames[at-1], s.path.Moves[at-1]))
	if s.path.Position().Solved() {
		return words + " " + t.Good.Render(t.T("Solved."))
	}
	return words
}
