// Package play is the screen on which a level is played.
package play

import (
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/internal/host"
	"puzzlescope/internal/view/board"
	"puzzlescope/levels"
	"puzzlescope/tui/internal/shelf"
	"puzzlescope/tui/internal/stage"
	"puzzlescope/tui/internal/ui"
)

type screen struct {
	ui.Base
	env   *ui.Env
	keys  ui.GlobalKeys
	start host.Start

	game   *game
	stage  stage.Stage
	pars   pars
	advice advice
	next   *levels.Level // in the pack, if any

	// These follow from the game; see changed.
	path   stage.Path
	counts []engine.Count
	stuck  bool

	notice  ui.Notice // stays until the position changes
	touched bool      // the player has changed the game since it was opened
	best    host.Result
}

// New opens a level, where its saved game left off if there is one.
func New(env *ui.Env, start host.Start) ui.Screen {
	return &screen{env: env, keys: ui.Global(), start: start}
}

func (s *screen) Init() tea.Cmd {
	level := shelf.Pick(s.env.Host.Progress, s.start)
	s.game, s.next = newGame(level), nil
	if next, ok := shelf.After(level); ok {
		s.next = &next
	}
	var notice ui.Notice
	if saved, ok := s.env.Host.Progress.Game(s.game.id); ok {
		if err := s.game.restore(saved); err != nil {
			notice = ui.Say(ui.Warn, "The saved game does not replay, so this one is new: %v", err)
		} else if len(level.Moves) == 0 && len(s.game.Moves()) > 0 {
			notice = ui.Say(ui.Quiet, "Carrying on where you left off; r restarts.")
		}
	}
	if len(level.Moves) > 0 {
		s.game.follow(level.Moves)
	}
	s.game.hints += s.start.Hints
	s.layTable()
	s.notice = notice
	findPars := s.pars.init(s.env, level)
	if s.start.Hints > 0 { // the moves taken over from watch are part of the game
		s.save()
	}
	return tea.Batch(findPars, s.volunteer())
}

// Resume takes the game back from watch, at the frame where the player took over.
func (s *screen) Resume(start host.Start) bool {
	if start.Screen != host.Play || start.Level == nil || shelf.ID(*start.Level) != shelf.ID(s.game.snapshot()) {
		return false
	}
	s.game.follow(start.Level.Moves)
	s.game.hints += start.Hints
	s.moved()
	return true
}

// layTable sets out the board afresh, as is needed when its shape changes.
func (s *screen) layTable() {
	position := s.game.Position()
	s.stage.Table = board.For(position).NewTable(board.Picture{Position: position, Mystery: s.game.level.Hidden, Seen: s.game.Positions()})
	s.advice.frames = nil
	s.changed()
}

// changed brings all that follows from the game up to date.
func (s *screen) changed() {
	position, moves := s.game.Position(), s.game.Moves()
	s.path = stage.Path{Frames: s.game.Positions(), Moves: moves, At: len(moves)}
	s.counts = s.game.Start().Tally(moves)
	s.stuck = !position.Solved() && engine.Stuck(position)
	s.best, _ = s.env.Host.Progress.Best(s.game.id)
	s.notice = ui.Notice{}
	s.advice.forget()
	s.stage.Set(position)
}

// moved is changed for what the player did, which is also saved.
func (s *screen) moved() {
	s.changed()
	s.save()
}

func (s *screen) save() {
	s.touched = true
	progress := s.env.Host.Progress
	if !s.solved() {
		record := s.game.record()
		if record.Key == "" { // only one name is kept, so let it be the one that the player saw
			record.Name = ui.LevelName(s.env.Theme, s.game.level)
		}
		progress.SaveGame(record)
		return
	}
	progress.Record(s.game.result(s.par()))
	progress.DeleteGame(s.game.id)
}

func (s *screen) solved() bool { return s.game.Position().Solved() }

func (s *screen) par() par { return s.pars.known[s.game.Start().Rule()] }

// play records moves that the table has made.
func (s *screen) play(moves ...engine.Move) {
	if len(moves) == 0 {
		return
	}
	for _, move := range moves {
		// A drag can go on through the winning cell; the game stops there.
		if s.solved() || s.game.Play(move) != nil {
			break
		}
	}
	s.moved()
}

func (s *screen) Update(msg tea.Msg) tea.Cmd {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		cmd = s.press(msg)
	case tea.MouseMsg:
		cmd = s.point(msg)
	case ui.CoveredMsg:
		s.advice.job.Cancel()
		s.stage.Settle()
	case ui.UncoveredMsg:
		if saved, ok := s.env.Host.Progress.Game(s.game.id); ok && !s.solved() && s.game.absorb(saved) {
			s.layTable()
		}
	case ui.LoadedMsg:
		if !s.touched {
			cmd = s.Init()
		}
	default:
		cmd = s.background(msg)
	}
	return tea.Batch(cmd, s.volunteer(), s.stage.Animate(s.env, msg))
}

// background hears from the searches.
func (s *screen) background(msg tea.Msg) tea.Cmd {
	done, cmd := s.advice.job.Update(msg)
	if done != nil {
		cmd = s.hear(done)
	}
	before := s.par()
	next := s.pars.update(s.env, msg)
	if s.par() != before && s.touched && s.solved() {
		s.save() // the win came before the par, and may deserve more stars
	}
	return tea.Batch(cmd, next)
}

func (s *screen) Escape() bool {
	if s.advice.job.Cancel() {
		return true
	}
	if s.advice.back > 0 {
		s.advice.back, s.notice = 0, ui.Notice{}
		return true
	}
	if s.solved() {
		return false
	}
	_, used := s.stage.Key(tea.KeyPressMsg{Code: tea.KeyEscape}, s.layout().Board)
	return used
}

func (s *screen) Level() (levels.Level, bool) { return s.game.snapshot(), true }

func (s *screen) MinSize() ui.Size { return minSize(s.game.Position(), s.env.Size) }

func (s *screen) View() ui.Page { return s.scene(s.stage.Table).Draw(s.env.Theme, s.env.Size) }

func (s *screen) Scene() ui.Scene {
	scene := s.scene(s.stage.Freeze())
	scene.buttons = nil // they are the player's, not the audience's
	return scene
}

func (s *screen) scene(figure board.Figure) scene {
	sc := scene{
		level: s.game.snapshot(), figure: figure, path: s.path, counts: s.counts, pars: s.pars.known,
		hints: s.game.hints, extras: s.game.extras, best: s.best, notice: s.notice,
		stuck: s.stuck, moving: s.stage.Moving(), buttons: s.buttons(),
	}
	if s.advice.job.Running() {
		sc.notice = s.advice.job.Activity().Notice()
	}
	if s.solved() {
		sc.stars = s.game.result(s.par()).Stars
	}
	return sc
}
