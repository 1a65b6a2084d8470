// Package play is the screen on which a level is played.
package play

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/play"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/catalog"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

type model struct {
	screen.Base
	env   *screen.Env
	keys  screen.GlobalKeys
	given *levels.Level // nil to carry on with the last game
	start route.Play

	game   *game
	stage  playfield.Playfield
	pars   pars
	advice advice
	next   *levels.Level // in the pack, if any

	// These follow from the game; see changed.
	path   playfield.Path
	counts []engine.Count
	stuck  bool

	notice  screen.Notice // stays until the position changes
	touched bool          // the player has changed the game since it was opened
	best    play.Result
}

// New opens a level, where its saved game left off if there is one.
func New(env *screen.Env, level *levels.Level, start route.Play) screen.Screen {
	return &model{env: env, keys: screen.Global(), given: level, start: start}
}

func (s *model) Init() tea.Cmd {
	level := catalog.Pick(s.env.Host.Progress, s.given)
	s.game, s.next = newGame(level), nil
	if next, ok := catalog.After(level); ok {
		s.next = &next
	}
	var notice screen.Notice
	if saved, ok := s.env.Host.Progress.Game(s.game.id); ok {
		if err := s.game.restore(saved); err != nil {
			notice = screen.Say(screen.Warn, "The saved game does not replay, so this one is new: %v", err)
		} else if len(level.Moves) == 0 && len(s.game.Moves()) > 0 {
			notice = screen.Say(screen.Quiet, "Carrying on where you left off; r restarts.")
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
func (s *model) Resume(start route.Start) bool {
	play, ok := start.Screen.(route.Play)
	if !ok || start.Level == nil || catalog.ID(*start.Level) != catalog.ID(s.game.snapshot()) {
		return false
	}
	s.game.follow(start.Level.Moves)
	s.addHints(play.Hints)
	s.moved()
	return true
}

// ID implements [screen.Attempt].
func (s *model) ID() string { return s.game.id }

// Reached implements [screen.Attempt].
func (s *model) Reached(position engine.Position) bool {
	text := position.String()
	return position.Rule() == s.game.Start().Rule() &&
		slices.ContainsFunc(s.path.Frames, func(p engine.Position) bool { return p.String() == text })
}

// addHints counts n hints on top of all that the saved game has, since other
// screens and windows add theirs there.
func (s *model) addHints(n int) {
	saved, _ := s.env.Host.Progress.Game(s.game.id)
	s.game.hints = max(s.game.hints, saved.Hints) + n
}

// layTable sets out the board afresh, as is needed when its shape changes.
func (s *model) layTable() {
	position := s.game.Position()
	s.stage.Table = boards.For(position).NewTable(board.Picture{Position: position, Mystery: s.game.level.Hidden, Seen: s.game.Positions()})
	s.advice.frames = nil
	s.changed()
}

// changed brings all that follows from the game up to date.
func (s *model) changed() {
	position, moves := s.game.Position(), s.game.Moves()
	s.path = playfield.Path{Frames: s.game.Positions(), Moves: moves, At: len(moves)}
	kind := puzzles.KindOf(position)
	// Two counts of one name, as a tile's moves and steps are, would only say the same twice.
	s.counts = slices.CompactFunc(s.game.Start().Tally(moves), func(a, b engine.Count) bool { return kind.Unit(a.Rule) == kind.Unit(b.Rule) })
	s.stuck = !position.Solved() && engine.Stuck(position)
	s.best, _ = s.env.Host.Progress.Best(s.game.id)
	s.notice = screen.Notice{}
	s.advice.forget()
	if s.game.look() && s.advice.chance < 1 { // the plan was made without knowing this
		s.advice.frames = nil
	}
	s.stage.Card.Settle()
	s.stage.Set(position)
}

// moved is changed for what the player did, which is also saved.
func (s *model) moved() {
	s.changed()
	s.save()
	if s.solved() {
		s.celebrate()
	}
}

func (s *model) save() {
	s.touched = true
	s.addHints(0)
	progress := s.env.Host.Progress
	if !s.solved() {
		record := s.game.record()
		if record.Key == "" { // only one name is kept, so let it be the one that the player saw
			record.Name = widget.LevelName(s.env.Theme, s.game.level)
		}
		progress.SaveGame(record)
		return
	}
	progress.Record(s.game.result(s.par()))
	progress.DeleteGame(s.game.id)
}

func (s *model) solved() bool { return s.game.Position().Solved() }

func (s *model) par() par { return s.pars.known[s.game.Start().Rule()] }

// play records moves that the table has made.
func (s *model) play(moves ...engine.Move) {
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

func (s *model) Update(msg tea.Msg) tea.Cmd {
	var cmd tea.Cmd
	won := s.solved()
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
		s.rejoin()
	case screen.LoadedMsg:
		if !s.touched {
			cmd = s.reopen()
		}
	default:
		cmd = s.background(msg)
	}
	return tea.Batch(cmd, s.volunteer(), s.stage.Animate(s.env, msg))
}

// reopen begins again with the stored progress. If the board is then the same, what
// the player has picked up stays in hand.
func (s *model) reopen() tea.Cmd {
	table, was := s.stage.Table, s.game.record()
	cmd := s.Init()
	if now := s.game.record(); now.ID == was.ID && now.Extras == was.Extras && slices.Equal(now.Log, was.Log) && now.Cursor == was.Cursor {
		s.stage.Table = table
	}
	return cmd
}

// rejoin takes in what other screens saved while this one was covered.
func (s *model) rejoin() {
	saved, ok := s.env.Host.Progress.Game(s.game.id)
	if !ok || s.solved() {
		return
	}
	s.addHints(0)
	changed := s.game.absorb(saved)
	if changed {
		s.layTable()
	}
}

// background handles the messages of the searches.
func (s *model) background(msg tea.Msg) tea.Cmd {
	done, cmd := s.advice.job.Update(msg)
	if done != nil {
		cmd = s.hear(done)
	}
	before := s.par()
	next := s.pars.update(s.env, msg)
	if s.par() != before && s.touched && s.solved() {
		s.env.Host.Progress.Record(s.game.result(s.par())) // the win came before the par, and may deserve more stars
	}
	return tea.Batch(cmd, next)
}

func (s *model) Escape() bool {
	if s.advice.job.Cancel() {
		return true
	}
	if s.advice.back > 0 {
		s.advice.back, s.notice = 0, screen.Notice{}
		return true
	}
	if s.solved() {
		return false
	}
	_, used := s.stage.Key(tea.KeyPressMsg{Code: tea.KeyEscape}, s.layout().Board)
	return used
}

func (s *model) Level() (levels.Level, bool) { return s.game.snapshot(), true }

func (s *model) MinSize() screen.Size { return minSize(s.game.Position(), s.env.Size) }

func (s *model) View() screen.Page { return s.scene(s.stage.Table).Draw(s.env.Theme, s.env.Size) }

func (s *model) Scene() screen.Scene {
	scene := s.scene(s.stage.Freeze())
	scene.buttons = nil // they are the player's, not the audience's
	return scene
}

func (s *model) scene(figure board.Figure) scene {
	sc := scene{
		level: s.game.snapshot(), figure: figure, path: s.path, counts: s.counts, pars: s.pars.known,
		hints: s.game.hints, extras: s.game.extras, best: s.best, notice: s.notice,
		stuck: s.stuck, moving: s.stage.Table.Moving(), buttons: s.buttons(),
	}
	if s.advice.job.Running() {
		sc.notice = s.advice.job.Activity().Notice()
	}
	if s.solved() {
		sc.stars, sc.feat, sc.earned, sc.cardClock = s.game.result(s.par()).Stars, s.feat(), s.touched, s.stage.Card
	}
	return sc
}
