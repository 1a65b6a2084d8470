// Package play is the screen on which a level is played. It draws a [play.Game],
// passes input to it, and runs its searches.
package play

import (
	"reflect"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/catalog"
	"puzzlescope/levels/play"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
)

type model struct {
	screen.Base
	env   *screen.Env
	given *levels.Level // nil to carry on with the last game
	start route.Play

	game   *play.Game
	next   *levels.Level // in the pack, if any
	stage  playfield.Playfield
	par    screen.Job[engine.Result]
	advice advice
}

// New opens a level, where its saved game left off if there is one.
func New(env *screen.Env, level *levels.Level, start route.Play) screen.Screen {
	return &model{env: env, given: level, start: start}
}

func (s *model) Init() tea.Cmd {
	level, _ := catalog.Pick(s.env.Host.Progress, s.given)
	s.game, s.next = play.Open(s.env.Host.Progress, level, s.env.Theme.Lang), catalog.After(level)
	if s.start.Hints > 0 || s.start.Exactly {
		s.game.TakeOver(level.Moves, s.start.Hints)
	}
	s.layTable()
	return tea.Batch(s.findPar(), s.volunteer())
}

// Resume takes the game back from watch or a review, at the frame where the player took over.
func (s *model) Resume(start route.Start) bool {
	to, ok := start.Screen.(route.Play)
	if !ok || start.Level == nil || catalog.ID(*start.Level) != catalog.ID(s.game.Level) {
		return false
	}
	s.game.TakeOver(start.Level.Moves, to.Hints)
	s.showIf(true)
	return true
}

// Game implements [screen.Attempt].
func (s *model) Game() *play.Game { return s.game }

// layTable sets out the board afresh, as is needed when its shape changes.
func (s *model) layTable() {
	position := s.game.Position()
	s.stage.Table = boards.For(position).NewTable(playfield.Picture(s.game.Level, position, s.game.Frames))
	s.stage.Card.Settle()
	s.advice.forget()
}

// showIf brings the board up to date if the player has changed it, and returns that.
func (s *model) showIf(changed bool) bool {
	if changed {
		s.advice.forget()
		s.stage.Card.Settle()
		s.stage.Follow(s.game.Frames)
		if s.game.Solved() {
			s.celebrate()
		}
	}
	return changed
}

func (s *model) Update(msg tea.Msg) tea.Cmd {
	var cmd tea.Cmd
	s.game.Lang = s.env.Theme.Lang
	won := s.game.Solved()
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		if won {
			s.stage.Settle() // any key cuts the celebration short
		}
		cmd = s.press(msg)
	case tea.MouseMsg:
		cmd = s.point(msg)
		// So does a click, but afterwards, or it could press a button that was not yet shown.
		if _, clicked := msg.(tea.MouseClickMsg); clicked && won {
			s.stage.Settle()
		}
	case screen.CoveredMsg:
		s.advice.job.Cancel()
		s.stage.Settle()
	case screen.UncoveredMsg:
		if s.game.Rejoin() {
			s.layTable()
		}
	case screen.LoadedMsg:
		if !s.game.Touched {
			cmd = s.reopen()
		}
	default:
		cmd = s.background(msg)
	}
	return tea.Batch(cmd, s.volunteer(), s.stage.Animate(s.env, msg))
}

// reopen begins again with the stored progress. If the game is then the same, what
// the player has picked up stays in hand.
func (s *model) reopen() tea.Cmd {
	table, was := s.stage.Table, s.game.Saved()
	cmd := s.Init()
	if was.Hints = s.game.Hints; reflect.DeepEqual(was, s.game.Saved()) {
		s.stage.Table = table
	}
	return cmd
}

func (s *model) Escape() bool {
	if s.advice.job.Cancel() || s.game.StayLost() {
		return true
	}
	if s.game.Solved() {
		return false
	}
	_, used := s.stage.Key(tea.KeyPressMsg{Code: tea.KeyEscape}, s.layout().Board)
	return used
}

func (s *model) Level() (levels.Level, bool) { return s.game.Level, true }

func (s *model) MinSize() screen.Size {
	return scene{State: s.game.State}.MinSize(s.env.Theme, s.env.Size)
}

func (s *model) View() screen.Page { return s.scene(s.stage.Table).Draw(s.env.Theme, s.env.Size) }

func (s *model) Scene() screen.Scene {
	scene := s.scene(s.stage.Freeze())
	scene.buttons = nil // they are the player's, not the audience's
	return scene
}

func (s *model) scene(figure board.Figure) scene {
	sc := scene{State: s.game.State, sequel: s.sequel(), figure: figure, moving: s.stage.Table.Moving(), buttons: s.buttons(), cardClock: s.stage.Card}
	if s.advice.job.Running() {
		sc.Notice = s.advice.job.Activity().Notice()
	}
	return sc
}
