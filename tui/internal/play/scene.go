package play

import (
	"strconv"
	"strings"

	"charm.land/bubbles/v2/key"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/internal/host"
	"puzzlescope/internal/view/board"
	"puzzlescope/internal/view/theme"
	"puzzlescope/levels"
	"puzzlescope/tui/internal/stage"
	"puzzlescope/tui/internal/ui"
)

// scene is a moment of play.
type scene struct {
	level         levels.Level
	figure        board.Figure
	path          stage.Path
	counts        []engine.Count
	pars          map[engine.Rule]par
	hints, extras int
	best          host.Result // zero if the level has not been solved
	notice        ui.Notice
	stuck, moving bool
	stars         int // 0 until the level is solved
	buttons       []key.Binding
}

func minSize(p engine.Position, room ui.Size) ui.Size {
	need := board.For(p).MinSize(p, room)
	return ui.Size{W: max(need.W, 40), H: max(need.H, 11)} // for the header and the win card
}

func (s scene) MinSize(_ *theme.Theme, room ui.Size) ui.Size { return minSize(s.path.Position(), room) }

func (s scene) Start() host.Start { return host.Start{Screen: host.Play, Level: &s.level} }

func (s scene) view() board.View { return board.For(s.level.Start) }

func (s scene) Draw(t *theme.Theme, size ui.Size) ui.Page {
	layout := s.layout(size)
	var body string
	if p := s.path.Position(); layout.Board.Holds(s.view().MinSize(p, layout.Board)) {
		body = s.figure.Draw(t, layout.Board)
	} else { // crowded by the win card
		body = ui.Centre(s.view().Mini(t, board.Picture{Position: p}, layout.Board), layout.Board)
	}
	switch box := s.box(t, layout); {
	case layout.Side.W == 0:
	case s.stars > 0:
		body = ui.Beside(body, strings.Repeat("\n", box.at.Y)+box.text)
	default:
		layout.Side.H -= box.size.H
		body = ui.Beside(body, strings.TrimSuffix(s.side(t, layout.Side)+"\n"+box.text, "\n"))
	}
	title := stage.Title(t, s.level)
	return ui.Page{Title: title, Info: s.score(t, size.W-min(ansi.StringWidth(title), 16)-4), Body: body, Status: s.status(t, size.W-2)}
}

// score sets each count against its own par, in words if there is room.
func (s scene) score(t *theme.Theme, room int) string {
	var long, short []string
	for _, count := range s.counts {
		made := t.Muted.Render(t.T(s.view().Unit(count.Rule))) + " " + t.Strong.Render(strconv.Itoa(count.Moves))
		long = append(long, made+s.againstPar(t, count))
		short = append(short, made+t.Muted.Render("/"+s.pars[count.Rule].text(t)))
	}
	if line := ui.Facts(t, long...); ansi.StringWidth(line) <= room {
		return line
	}
	return ui.Facts(t, short...)
}

func (s scene) status(t *theme.Theme, width int) string {
	text, refused := s.figure.Status(t.Lang)
	switch {
	case s.stars > 0:
		return t.Good.Render(s.verdict(t))
	case refused:
		return t.Warn.Render(text)
	case s.notice.Text != nil && (text == "" || s.notice.Tone != ui.Quiet):
		return s.notice.Draw(t)
	case text != "" && !s.stuck:
		return text
	case s.stuck:
		return t.Warn.Render(t.T("No useful move is left."))
	case len(s.path.Moves) == 0 && ansi.StringWidth(t.T(s.view().HowToPlay())) <= width:
		return t.Muted.Render(t.T(s.view().HowToPlay()))
	}
	return ""
}

// side draws what is known of the level over the list of moves.
func (s scene) side(t *theme.Theme, size ui.Size) string {
	view, start := s.view(), s.level.Start
	about := ui.Panel{Title: t.T(view.Title())}
	lines := []string{t.Muted.Render(ui.Wrap(view.Summary(t.Lang, start), about.Inner(size).W))}
	if start.Rule() != start.Rules()[0] {
		lines = append(lines, t.Muted.Render(t.T(view.RuleName(start.Rule()))))
	}
	if s.best.Stars > 0 {
		lines = append(lines, t.Muted.Render(t.T("best %d", s.best.Moves))+" "+ui.Stars(t, s.best.Stars))
	}
	if s.hints > 0 {
		lines = append(lines, t.Muted.Render(t.Lang.N(s.hints, "%d hint", "%d hints", s.hints)))
	}
	if s.extras > 0 {
		lines = append(lines, t.Muted.Render("+ "+t.T(view.ExtraName())))
	}
	facts := strings.Join(lines, "\n")
	top := ui.Size{W: size.W, H: min(strings.Count(facts, "\n")+3, size.H-3)}

	history := ui.Panel{Title: t.T("History")}
	rest := ui.Size{W: size.W, H: size.H - top.H}
	return about.Draw(t, facts, top) + "\n" + history.Draw(t, s.path.List(t, history.Inner(rest)), rest)
}
