// Package review has the screens that go over games: one player's, move by move, and a
// class's, by where most went wrong.
package review

import (
	"cmp"
	"slices"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/analysis"
	"puzzlescope/levels/catalog"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/play"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/screen"
)

type model struct {
	screen.Base
	env   *screen.Env
	start route.Review
	level levels.Level
	now   scene

	analyst *analysis.Analyst
	job     screen.Job[struct{}]
	// steered says that a move was chosen, so results must not lead away from it.
	steered   bool
	scrubbing bool // the graph is being dragged
}

// New opens the review of a level's moves, or of the game in progress if it has none.
func New(env *screen.Env, level *levels.Level, start route.Review) screen.Screen {
	s := &model{env: env, start: start, steered: start.Move > 0}
	s.level, _ = catalog.Pick(env.Host.Progress, level)
	s.load()
	return s
}

func (s *model) load() {
	level := s.level
	if len(level.Moves) == 0 {
		game := play.Open(s.env.Host.Progress, level, s.env.Theme.Lang)
		level, s.start.Own = game.Level, true
	}
	analyst, err := analysis.New(level, s.start.Seen)
	if err != nil {
		s.env.Say(notice.Bad, "The game does not replay: %v", err)
		level.Moves = nil
		analyst, _ = analysis.New(level, nil)
	}
	s.analyst, s.now = analyst, scene{Analysis: analyst.SoFar(), player: s.start.Player, own: s.start.Own}
	s.now.seek(s.start.Move - 1)
}

func (s *model) Init() tea.Cmd {
	if len(s.now.Steps) == 0 {
		return nil
	}
	analyst, limits := s.analyst, s.start.Limits
	limits.MaxMemory = cmp.Or(limits.MaxMemory, play.SearchMemory)
	return s.job.StartWithin(s.env, cmp.Or(s.start.Timeout, analysis.Time), func(w *screen.Work) (struct{}, error) {
		analyst.Run(w.Ctx, w.Options(limits))
		return struct{}{}, nil
	})
}

func (s *model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		s.press(msg)
	case tea.MouseMsg:
		s.point(msg)
	case screen.ChangedMsg:
		s.now.swapped = false // there may be room for both now
	case screen.LoadedMsg:
		if len(s.now.Steps) == 0 { // the game in progress has only now arrived
			s.load()
			return s.Init()
		}
	}
	done, tick := s.job.Update(msg)
	if done != nil || tick != nil {
		s.now.Analysis = s.analyst.SoFar()
	}
	if done != nil && done.Err != nil {
		s.env.Say(notice.Bad, "Could not search: %v", done.Err)
	}
	if done != nil && !s.steered {
		s.now.seek(s.now.Turn())
	}
	return tick
}

// Escape comes back out of the lines.
func (s *model) Escape() bool {
	deep := s.now.depth > 0
	s.now.depth = 0
	return deep
}

// Level is the game up to the move that is shown.
func (s *model) Level() (levels.Level, bool) {
	level := s.now.Level
	level.Moves = slices.Clip(level.Moves[:s.now.at])
	return level, true
}

// playOn hands the game to play from before the move, or from as far along the better
// line as the player has looked. Moves that are not the player's own count as hints.
func (s *model) playOn() {
	level, _ := s.Level()
	var shown []engine.Move
	if len(s.now.Steps) > 0 {
		shown = s.now.step().Better
		shown = shown[:min(s.now.depth, len(shown))]
	}
	hints := len(shown)
	if !s.start.Own {
		hints += len(level.Moves)
	}
	level.Moves = slices.Concat(level.Moves, shown)
	s.env.Replace(route.Start{Screen: route.Play{Hints: hints, Exactly: true}, Level: &level})
}

func (s *model) MinSize() screen.Size { return s.now.MinSize(s.env.Theme, s.env.Size) }

func (s *model) View() screen.Page { return s.scene().Draw(s.env.Theme, s.env.Size) }

// Scene does not tell the class whose game it is.
func (s *model) Scene() screen.Scene {
	now := s.scene()
	now.player, now.own = "", false
	return now
}

func (s *model) scene() scene {
	now := s.now
	now.working = s.job.Activity()
	return now
}
