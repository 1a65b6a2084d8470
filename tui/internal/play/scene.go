package play

import (
	"strings"

	"charm.land/bubbles/v2/key"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/i18n"
	"puzzlescope/levels/catalog"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/play"
	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// scene is a moment of play.
type scene struct {
	play.State
	sequel
	figure    board.Figure
	moving    bool
	buttons   []key.Binding
	cardClock board.Clock
}

func (s scene) MinSize(_ *theme.Theme, room screen.Size) screen.Size {
	need := boards.For(s.Position()).MinSize(s.Position(), room)
	return screen.Size{W: max(need.W, 40), H: max(need.H, 11)} // for the header and the win card
}

func (s scene) Start() route.Start { return route.Start{Screen: route.Play{}, Level: &s.Level} }

func (s scene) kind() puzzle.Kind { return puzzles.KindOf(s.Level.Start) }

func (s scene) unit() i18n.Msg { return s.kind().Unit(s.Level.Start.Rule()) }

func (s scene) Draw(t *theme.Theme, size screen.Size) screen.Page {
	l := playfield.Divide(s.Position(), size)
	body, box := s.figure.Draw(t, l.Board), s.box(t, size, l)
	names := boards.For(s.Position()).Renamer(t, s.Position(), l.Board, body)
	status := s.status(t, names, size.W-2)
	switch {
	case l.Side.W > 0 && s.Solved():
		body = widget.Beside(body, strings.Repeat("\n", box.at.Y)+box.text)
	case l.Side.W > 0 && box.text != "":
		body = widget.Beside(body, s.side(t, names, screen.Size{W: l.Side.W, H: box.at.Y})+"\n"+box.text)
	case l.Side.W > 0:
		body = widget.Beside(body, s.side(t, names, l.Side))
	case s.Solved() && box.text != "":
		body = box.over(body, size)
	case box.text != "":
		body += "\n" + widget.Spaces(box.at.X) + box.text
	}
	if status == "" && l.Side.W == 0 {
		status = widget.Cut(widget.Facts(t, s.facts(t)...), size.W-2)
	}
	title := playfield.FullTitle(t, s.Level)
	info := t.Muted.Render(t.T(s.unit())) + " " + s.againstPar(t)
	if ansi.StringWidth(title+info) > size.W-3 {
		title = playfield.Title(t, s.Level)
	}
	return screen.Page{Title: title, Info: info, Body: body, Status: status}
}

func (s scene) status(t *theme.Theme, names *strings.Replacer, width int) string {
	text, refused := s.figure.Status(t.Lang)
	switch {
	case s.landing != nil:
		return t.Good.Render(t.T("Par with no help! Next you leap ahead, to level %d.", s.landing.Number))
	case s.Solved():
		return t.Good.Render(s.Verdict(t.Lang))
	case refused && s.Stuck:
		return t.Warn.Render(text + " " + t.T("No useful move is left."))
	case refused:
		return t.Warn.Render(text)
	case s.Notice.Text != nil && (text == "" || s.Notice.Tone != notice.Quiet):
		return names.Replace(t.Notice(s.Notice))
	case text != "" && !s.Stuck:
		return text
	case s.Stuck:
		return t.Warn.Render(t.T("No useful move is left."))
	case len(s.Level.Moves) == 0 && ansi.StringWidth(t.T(s.kind().HowToPlay)) <= width:
		return t.Muted.Render(t.T(s.kind().HowToPlay))
	}
	return ""
}

// facts lists what is known of the level and of this attempt.
func (s scene) facts(t *theme.Theme) []string {
	game, start := puzzles.For(s.Level.Start), s.Level.Start
	var lines []string
	if rest := catalog.All().From(s.Level); rest != nil {
		lines = append(lines, t.Muted.Render(t.T("level %d of %d", rest[0].Number, len(rest[0].Pack.Levels))))
	}
	lines = append(lines, t.Muted.Render(game.Summary(t.Lang, start)))
	if start.Rule() != start.Rules()[0] {
		lines = append(lines, t.Muted.Render(t.T(game.RuleName(start.Rule()))))
	}
	if s.Best.Stars > 0 {
		lines = append(lines, t.Muted.Render(t.T("best %d", s.Best.Moves))+" "+widget.Stars(t, s.Best.Stars))
	}
	if s.Hints > 0 {
		lines = append(lines, t.Muted.Render(t.Lang.N(s.Hints, "%d hint", "%d hints", s.Hints)))
	}
	if s.Extras > 0 {
		lines = append(lines, t.Muted.Render("+ "+t.T(game.ExtraName)))
	}
	return lines
}

// side draws the facts over the list of moves.
func (s scene) side(t *theme.Theme, names *strings.Replacer, size screen.Size) string {
	about := widget.Panel{Title: t.T(s.kind().Title)}
	if rest := catalog.All().From(s.Level); rest != nil {
		about.Title = t.Lang.Either(rest[0].Pack.Name, rest[0].Pack.Chinese) // "level 1 of 3" counts within the pack
	}
	var lines []string
	for _, fact := range s.facts(t) {
		lines = append(lines, widget.WrapStyled(fact, about.Inner(size).W)...)
	}
	facts := strings.Join(lines, "\n")
	top := screen.Size{W: size.W, H: min(len(lines)+2, size.H-3)}

	path := playfield.Path{Frames: s.Frames, Moves: s.Level.Moves, At: len(s.Level.Moves)}
	history := widget.Panel{Title: t.T("History")}
	rest := screen.Size{W: size.W, H: size.H - top.H}
	return about.Draw(t, facts, top) + "\n" + history.Draw(t, names.Replace(path.List(t, history.Inner(rest))), rest)
}
