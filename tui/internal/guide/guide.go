// Package guide is the screen that leads a player through a Water Sort level on
// their phone, one move at a time.
//
// It goes through three stages: it invites a level, has the player check what was
// read, and then guides. While guiding, all that it shows follows from a
// [mystery.Notebook] and the plan made for it.
package guide

import (
	"context"
	"errors"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/route"
	"puzzlescope/levels/water/mystery"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
)

// A finish is searched for this long, and then the best one found is taken.
const (
	searchTime = 5 * time.Second
	maxStates  = 1 << 24
	maxMemory  = 512 << 20
)

// maxUndo bounds what one player can make a server hold.
const maxUndo = 500

type model struct {
	screen.Base
	env  *screen.Env
	keys screen.GlobalKeys
	drop screen.Drop

	// While inviting: the levels of earlier visits, and which is on offer.
	kept    []entry
	offered int

	// review is a level that waits to be checked, or nil.
	review *review

	// While guiding.
	guiding      bool
	now          moment
	undos, redos []moment
	others       []entry // stored beside this level
	stage        playfield.Playfield
	job          screen.Job[plan]
	question     question
	mending      bool // the editor is open on this level's start
}

// moment is what undo restores.
type moment struct {
	entry
	plan plan
}

// plan is advice, with the notebook that it was made for.
type plan struct {
	mystery.Advice
	from mystery.Notebook
	err  error
}

// rest returns the moves that remain, and whether the plan still holds.
func (m moment) rest() ([]engine.Move, bool) {
	p, made := m.plan, m.Book.Made()
	done := len(made) - len(p.from.Made())
	if p.from.Known() != m.Book.Known() || done < 0 || done >= max(len(p.Moves), 1) || !slices.Equal(made, slices.Concat(p.from.Made(), p.Moves[:done])) {
		return nil, false
	}
	return p.Moves[done:], true
}

// New opens the guide on a level, or with an invitation to bring one.
func New(env *screen.Env, level *levels.Level, start route.Guide) screen.Screen {
	s := &model{env: env, keys: screen.Global(), kept: load(env.Host.Progress)}
	if level != nil && s.offer(*level) && start.Checked {
		s.accept()
	}
	return s
}

func (s *model) Init() tea.Cmd { return s.think() }

// Resume takes a level back from the editor.
func (s *model) Resume(start route.Start) bool {
	if !route.Same(start.Screen, route.Guide{}) || start.Level == nil {
		return false
	}
	if s.mending {
		s.mend(*start.Level)
	} else if s.offer(*start.Level) {
		s.accept()
	}
	return true
}

func (s *model) Update(msg tea.Msg) tea.Cmd {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		s.press(msg)
	case tea.MouseMsg:
		s.point(msg)
	case tea.PasteMsg:
		cmd = s.paste(msg.Content)
	case screen.LoadedMsg:
		s.kept, s.offered = load(s.env.Host.Progress), 0
	case screen.UncoveredMsg:
		s.mending = false
	default:
		cmd = s.background(msg)
	}
	if !s.guiding {
		return cmd
	}
	return tea.Batch(cmd, s.think(), s.stage.Animate(s.env, msg))
}

func (s *model) background(msg tea.Msg) tea.Cmd {
	file, reading := s.drop.Update(msg)
	if file != nil {
		s.dropped(file.Value, file.Err)
	}
	planned, planning := s.job.Update(msg)
	if planned != nil {
		s.now.plan = planned.Value
		s.now.plan.from, s.now.plan.err = s.now.Book, planned.Err
		s.mark()
	}
	return tea.Batch(reading, planning)
}

// think starts planning, if a plan is wanted and there is none.
func (s *model) think() tea.Cmd {
	if s.step() != thinking || s.job.Running() {
		return nil
	}
	book := s.now.Book
	return s.job.StartWithin(s.env, searchTime, func(w *screen.Work) (plan, error) {
		advice, err := book.Advise(w.Ctx, w.Options(engine.Options{MaxStates: maxStates, MaxMemory: maxMemory}))
		return plan{Advice: advice}, err
	})
}

// step is what the player is to do next.
type step uint8

const (
	inviting step = iota
	checking
	thinking
	pouring
	answering
	restarting
	hopeless
	failed // to plan
	won
)

func (s *model) step() step {
	switch {
	case s.review != nil:
		return checking
	case !s.guiding:
		return inviting
	}
	_, asking := s.now.Book.Asking()
	_, planned := s.now.rest()
	switch {
	case s.now.Book.Now().Solved():
		return won
	case asking:
		return answering
	case !planned:
		return thinking
	case s.now.plan.err != nil:
		return failed
	case s.now.plan.Kind == mystery.Restart:
		return restarting
	case s.now.plan.Kind == mystery.Unsolvable:
		return hopeless
	}
	return pouring
}

// change moves on to another notebook, undoably.
func (s *model) change(book mystery.Notebook) {
	s.undos, s.redos = append(s.undos[max(len(s.undos)-maxUndo, 0):], s.now), nil
	next := s.now
	next.Book = book
	s.show(next)
}

// show makes a moment the present one, and stores it.
func (s *model) show(next moment) {
	if position := next.Book.Now(); s.guiding && next.Book.Known() == s.now.Book.Known() {
		s.stage.Set(position)
	} else {
		s.stage.Table = boards.For(position).NewTable(board.Picture{Position: position})
	}
	s.job.Cancel()
	s.guiding, s.now, s.question = true, next, question{}
	s.mark()
	save(s.env.Host.Progress, append([]entry{next.entry}, s.others...))
}

func (s *model) Escape() bool {
	switch {
	case s.review != nil && s.guiding:
		s.review = nil
		return true
	case s.review != nil || !s.guiding:
		return false
	}
	_, used := s.stage.Key(tea.KeyPressMsg{Code: tea.KeyEscape}, s.layout().board)
	return used
}

func (s *model) Close() {
	if s.guiding && !s.now.Book.Now().Solved() && s.env.Host.Progress.Trouble() == nil {
		s.env.Say(screen.Quiet, "The guide remembers this level, and all that you uncovered.")
	}
}

func (s *model) Level() (levels.Level, bool) {
	switch {
	case s.review != nil:
		return s.review.level, true
	case s.guiding:
		return levels.Level{Name: s.now.Name, Start: s.now.Book.Known(), Moves: s.now.Book.Made()}, true
	}
	return levels.Level{}, false
}

// failure words a plan's error for the player.
func (p plan) failure() error {
	if errors.Is(p.err, context.DeadlineExceeded) {
		return mystery.ErrGaveUp
	}
	return p.err
}
