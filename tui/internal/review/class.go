package review

import (
	"fmt"
	"strconv"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/analysis"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/play"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// mostPitfalls is how many are worth a lesson's time.
const mostPitfalls = 5

// class lists where most students went wrong, and under that each student's game.
type class struct {
	screen.Base
	env   *screen.Env
	games []route.StudentGame

	survey   *analysis.Survey
	job      screen.Job[struct{}]
	judged   []analysis.Analysis // the first so many games
	pitfalls []analysis.Pitfall

	// The chosen row is a pitfall or a student. It stays so while more pitfalls are found.
	onStudent bool
	chosen    int
}

// NewClass opens the review of a class's games, of which there must be one.
func NewClass(env *screen.Env, start route.ClassReview) screen.Screen {
	return &class{env: env, games: start.Games}
}

func (s *class) Init() tea.Cmd {
	var games []levels.Level
	for _, game := range s.games {
		games = append(games, game.Level)
	}
	s.survey = analysis.NewSurvey(games)
	survey := s.survey
	return s.job.StartWithin(s.env, 2*analysis.Time, func(w *screen.Work) (struct{}, error) {
		return struct{}{}, survey.Run(w.Ctx, w.Options(engine.Options{MaxMemory: play.SearchMemory}))
	})
}

func (s *class) Keys() screen.Keys {
	return screen.Keys{Short: []key.Binding{screen.Key("↑↓", "choose"), screen.Key("enter", "open the review")}}
}

func (s *class) Update(msg tea.Msg) tea.Cmd {
	if press, ok := msg.(tea.KeyPressMsg); ok {
		s.press(press)
	}
	done, tick := s.job.Update(msg)
	if done != nil || tick != nil {
		s.judged = s.survey.SoFar()
		s.pitfalls = analysis.Pitfalls(s.judged)
		s.pitfalls = s.pitfalls[:min(len(s.pitfalls), mostPitfalls)]
	}
	if done != nil && done.Err != nil {
		s.env.Say(notice.Bad, "Could not search: %v", done.Err)
	}
	return tick
}

// row counts the pitfalls and then the students.
func (s *class) row() int {
	if s.onStudent {
		return len(s.pitfalls) + s.chosen
	}
	return s.chosen
}

func (s *class) press(press tea.KeyPressMsg) {
	switch press.String() {
	case "up", "down":
		s.choose(s.row() + screen.Direction(press))
	case "pgup", "pgdown":
		s.choose(s.row() + screen.Direction(press)*s.env.Size.H/2)
	case "enter":
		game, move := s.example()
		to := route.Review{Move: move + 1}
		if s.row() >= len(s.pitfalls) {
			to.Player = s.games[game].Student
		}
		s.env.Open(route.Start{Screen: to, Level: &s.games[game].Level})
	}
}

func (s *class) choose(row int) {
	s.chosen = min(max(row, 0), len(s.pitfalls)+len(s.games)-1)
	if s.onStudent = s.chosen >= len(s.pitfalls); s.onStudent {
		s.chosen -= len(s.pitfalls)
	}
}

// example returns the game that the chosen row stands for, and its move or -1.
func (s *class) example() (game, move int) {
	game = s.row() - len(s.pitfalls)
	switch {
	case game < 0:
		return s.pitfalls[s.row()].Game, s.pitfalls[s.row()].Move
	case game < len(s.judged):
		return game, s.judged[game].Turn()
	}
	return game, -1
}

func (s *class) MinSize() screen.Size { return screen.Size{W: 44, H: 12} }

func (s *class) View() screen.Page {
	const listWidth, leastBoard = 46, 24
	t, size := s.env.Theme, s.env.Size
	page := screen.Page{Title: t.T("Class review: %s", playfield.Title(t, s.games[0].Level)), Status: s.status(t)}
	page.Info = t.Muted.Render(t.Lang.N(len(s.games), "%d game", "%d games", len(s.games)))
	if size.W < listWidth+leastBoard {
		page.Body = indent(s.lists(t, screen.Size{W: size.W - 2, H: size.H}))
		return page
	}
	game, move := s.example()
	level := s.games[game].Level
	picture := board.Picture{Letters: true, Bare: true}
	if move >= 0 {
		picture.Move, level.Moves = level.Moves[move], level.Moves[:move]
	}
	picture.Seen, _ = engine.Replay(level.Start, level.Moves)
	picture.Position, picture.Mystery = picture.Seen[len(picture.Seen)-1], level.Hidden
	page.Body = widget.Beside(indent(s.lists(t, screen.Size{W: listWidth, H: size.H})),
		widget.Picture(t, picture, screen.Size{W: size.W - listWidth - 2, H: size.H}))
	return page
}

func (s *class) status(t *theme.Theme) string {
	unjudged := len(s.games) - len(s.judged)
	for _, game := range s.judged {
		unjudged += min(game.Count(analysis.Step.Open), 1)
	}
	game, move := s.example()
	switch {
	case s.job.Running():
		return t.Muted.Render(t.T("Judged %d of %d games…", len(s.judged), len(s.games)))
	case unjudged > 0:
		return t.Warn.Render(t.T("The search stopped at a limit, so some moves are not known in %d of the games.", unjudged))
	case move >= 0:
		return t.T("Move %d: %s##verdict", move+1, s.judged[game].Played(move))
	}
	return ""
}

func (s *class) lists(t *theme.Theme, size screen.Size) string {
	above := screen.Size{W: size.W, H: max(len(s.pitfalls), 1) + 2}
	below := screen.Size{W: size.W, H: size.H - above.H}
	wrong := widget.Panel{Title: t.T("Where most went wrong"), Focused: s.row() < len(s.pitfalls)}
	students := widget.Panel{Title: t.T("Students"), Focused: !wrong.Focused}
	room := students.Inner(below)

	var places, names []string
	for i, pitfall := range s.pitfalls {
		game := s.judged[pitfall.Game]
		before := game.Positions[pitfall.Move]
		sign, ink := markOf(t, game.Steps[pitfall.Move])
		what := ink.Render(sign) + " " + boards.For(before).Brief(t, before, game.Level.Moves[pitfall.Move])
		count := t.T("%d of %d##students", pitfall.Players, len(s.games))
		places = append(places, widget.Spread(s.pointed(t, i, t.T("move %d", pitfall.Move+1))+" "+what, t.Strong.Render(count), room.W))
	}
	if places == nil && !s.job.Running() {
		places = []string{t.Muted.Render(t.T("No mistake was found."))}
	}
	first := widget.Window(s.row()-len(s.pitfalls), len(s.games), room.H)
	if room.H < len(s.games) {
		students.Note = t.Muted.Render(fmt.Sprintf("%d-%d / %d", first+1, first+room.H, len(s.games)))
	}
	for i := first; i < min(first+room.H, len(s.games)); i++ {
		names = append(names, widget.Spread(s.pointed(t, len(s.pitfalls)+i, s.games[i].Student), s.outcome(t, i), room.W))
	}
	return widget.Stack(wrong.Draw(t, widget.Stack(places...), above), students.Draw(t, widget.Stack(names...), below))
}

func (s *class) pointed(t *theme.Theme, row int, text string) string {
	if row == s.row() {
		return t.Selected.Render(t.Pointer + text + " ")
	}
	return " " + text + " "
}

// outcome says in a few cells how a student's game went.
func (s *class) outcome(t *theme.Theme, i int) string {
	if i >= len(s.judged) {
		return t.Muted.Render(t.Ellipsis)
	}
	game, mistakes := s.judged[i], ""
	if n := game.Count(analysis.Step.Mistake); n > 0 {
		mistakes = t.Warn.Render("? " + strconv.Itoa(n))
	}
	switch made := len(game.Steps); {
	case game.Losing() >= 0:
		return t.Bad.Render(t.T("lost at move %d", game.Losing()+1))
	case game.Positions[made].Solved():
		return widget.Facts(t, mistakes, t.Good.Render(t.T("won in %d", made)))
	default:
		return widget.Facts(t, mistakes, t.Muted.Render(t.T("at move %d", made)))
	}
}
