package watch

import (
	"fmt"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/internal/host"
	"puzzlescope/internal/view/board"
	"puzzlescope/internal/view/theme"
	"puzzlescope/levels"
	"puzzlescope/tui/internal/stage"
	"puzzlescope/tui/internal/ui"
)

// scene is one frame of a solution, or the wait for one.
type scene struct {
	level           levels.Level
	figure          board.Figure
	path            stage.Path
	notice          ui.Notice
	found, shortest bool
	bound           int
	playing         bool
	speed           float64
}

// The row under the board has the progress bar between these margins.
const barLeft, barRight = 4, 13

type layout struct {
	stage.Layout
	bar int // its width, or 0 if the board needs its row
}

func (s scene) layout(body ui.Size) layout {
	p := s.path.Position()
	above := ui.Size{W: body.W, H: body.H - 1}
	if body.H < 18 || !above.Holds(board.For(p).MinSize(p, above)) {
		return layout{Layout: stage.Divide(p, body)}
	}
	return layout{stage.Divide(p, above), body.W - barLeft - barRight}
}

func (s scene) MinSize(_ *theme.Theme, room ui.Size) ui.Size {
	need := board.For(s.level.Start).MinSize(s.path.Position(), room)
	return ui.Size{W: max(need.W, 40), H: need.H}
}

func (s scene) Start() host.Start {
	return host.Start{Screen: host.Watch, Level: &s.level, Solution: s.path.Moves, Shortest: s.shortest, Frame: s.path.At}
}

func (s scene) Draw(t *theme.Theme, size ui.Size) ui.Page {
	layout := s.layout(size)
	page := ui.Page{Title: stage.FullTitle(t, s.level), Body: s.figure.Draw(t, layout.Board), Status: s.status(t)}
	if layout.Side.W > 0 {
		list := ui.Panel{Title: t.T("Solution")}
		page.Body = ui.Beside(page.Body, list.Draw(t, s.path.List(t, list.Inner(layout.Side)), layout.Side))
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
		page.Info = ui.Facts(t, claim, counter)
		page.Body += "\n " + state + "  " + ui.Bar(t, done, layout.bar) + ui.Spread("", speed, barRight-1)
		return page
	}
	page.Info = ui.Bar(t, done, size.W/5) + " " + counter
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
		return s.notice.Draw(t)
	case count == 0:
		return t.Good.Render(t.T("This position is already solved."))
	case at == 0 && s.shortest:
		return t.Muted.Render(t.T("A shortest solution takes %d.", count))
	case at == 0 && s.bound > 0:
		return t.Muted.Render(t.T("This solution takes %d; the shortest takes at least %d.", count, s.bound))
	case at == 0:
		return t.Muted.Render(t.T("This solution takes %d; there may be a shorter one.", count))
	}
	words := t.T("%v.##a sentence", board.For(s.level.Start).Words(t.Lang, s.path.Frames[at-1], s.path.Moves[at-1]))
	if s.path.Position().Solved() {
		return words + " " + t.Good.Render(t.T("Solved."))
	}
	return words
}
