// Package guide is the screen that leads a player through a level on their phone. It
// draws a [guide.Guide], passes input to it, and runs its searches.
package guide

import (
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/guide"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
)

type model struct {
	screen.Base
	env   *screen.Env
	guide *guide.Guide
	drop  screen.Drop
	job   screen.Job[guide.Plan]

	// While inviting: the levels of earlier visits, and which is on offer.
	kept    []guide.Kept
	offered int

	stage playfield.Playfield
	shown shown
	// cursor counts the offered colours from 1. It starts on none, so that the Enter
	// that goes from move to move cannot answer by accident.
	cursor int
	// answered is the letter of the answer just given, until another key is pressed.
	answered string
	mending  bool // the editor is open on the start of the level being guided

	phone phone
	// reply is what the guide has said since the phone was last told.
	reply notice.Notice
}

// shown is what the stage last showed of the guide.
type shown struct {
	start, position engine.Position
	mark            engine.Move
}

// New opens the guide on a level, or with an invitation to bring one.
func New(env *screen.Env, level *levels.Level, start route.Guide) screen.Screen {
	s := &model{env: env, guide: guide.New(env.Host.Progress, env.CountHelp)}
	s.guide.Lang = env.Theme.Lang
	s.recall()
	if start.Phone {
		s.showCode()
	}
	switch {
	case level != nil && start.Checked:
		s.say(s.guide.Begin(*level))
	case level != nil:
		s.say(s.guide.Receive(*level))
	}
	return s
}

func (s *model) Init() tea.Cmd { return tea.Batch(s.follow(), s.tellPhone()) }

// recall reads the levels of earlier visits.
func (s *model) recall() { s.kept, s.offered = guide.Remembered(s.env.Host.Progress), 0 }

// say shows what the guide replied, if anything, with the key that follows from it.
func (s *model) say(reply notice.Notice) {
	if reply.Text == nil {
		return
	}
	s.reply = reply
	switch _, longer := s.guide.MayBeLonger(); {
	case s.guide.CanDecline():
		reply = reply.And(notice.Say(reply.Tone, "Enter takes it, and Esc goes back."))
	case s.guide.CanInsist():
		reply = reply.And(notice.Say(reply.Tone, "Press %s if you are sure.", keymap.Insist))
	case longer:
		reply = reply.And(notice.Say(reply.Tone, "If more of it shows, press ↓ for each unit."))
	}
	s.env.Notice = reply
}

// edit opens the editor, which comes back through [model.Resume].
func (s *model) edit() {
	if s.mending = s.guide.Step() >= guide.Thinking; s.mending {
		s.env.Say(notice.Plain, "This is the start of the level, with all that you have uncovered.")
	}
	s.env.Open(route.Start{Screen: route.Edit{Game: guide.Game, ForGuide: true}, Level: s.guide.Editable()})
}

// Resume takes a level back from the editor.
func (s *model) Resume(start route.Start) bool {
	if !route.Same(start.Screen, route.Guide{}) || start.Level == nil {
		return false
	}
	if s.mending {
		s.say(s.guide.Mend(*start.Level))
	} else {
		s.say(s.guide.Begin(*start.Level))
	}
	return true
}

func (s *model) Update(msg tea.Msg) tea.Cmd {
	var cmd tea.Cmd
	s.guide.Lang = s.env.Theme.Lang
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		s.press(msg)
	case tea.MouseMsg:
		s.point(msg)
	case screen.LoadedMsg:
		s.recall()
	case screen.UncoveredMsg:
		s.mending = false
		cmd = s.background(msg)
	case guide.Request:
		s.obey(msg)
	default:
		cmd = s.background(msg)
	}
	cmd = tea.Batch(cmd, s.follow(), s.tellPhone())
	if s.stage.Table == nil {
		return cmd
	}
	return tea.Batch(cmd, s.stage.Animate(s.env, msg))
}

func (s *model) background(msg tea.Msg) tea.Cmd {
	in, reading := s.drop.Update(s.env, msg, guide.Game)
	if in != nil {
		s.receive(*in)
	}
	planned, planning := s.job.Update(msg)
	if planned != nil {
		s.guide.Hear(planned.Value, planned.Err)
	}
	return tea.Batch(reading, planning)
}

// receive takes a level that was pasted or dropped. If only a part was read, the editor
// opens on that, unless it is news of the level being guided.
func (s *model) receive(in screen.Dropped) {
	s.env.Notice, s.phone.showing = notice.Notice{}, false
	if !in.Partial {
		s.say(s.guide.Receive(in.Level, in.Notes...))
		return
	}
	reply, same := s.guide.CatchUp(in.Level)
	if s.say(reply); !same {
		s.env.Open(route.Start{Screen: route.Edit{ForGuide: true}, Level: &in.Level, Notes: in.Notes})
	}
}

// follow brings the stage in line with the guide, whatever has changed that, and
// starts the search that it waits for.
func (s *model) follow() tea.Cmd {
	if s.guide.Step() < guide.Thinking {
		return nil
	}
	level, _ := s.guide.Level()
	now := shown{level.Start, s.guide.Position(), s.guide.Mark()}
	if now.start != s.shown.start {
		s.stage.Table = boards.For(now.position).NewTable(board.Picture{Position: now.position})
	}
	if now.position != s.shown.position {
		s.job.Cancel()
		s.cursor = 0
	}
	if now != s.shown {
		s.stage.Set(now.position)
		s.stage.Mark(now.mark, false)
		s.shown = now
	}
	search := s.guide.Search()
	if search == nil || s.job.Running() {
		return nil
	}
	return s.job.StartWithin(s.env, guide.SearchTime, func(w *screen.Work) (guide.Plan, error) {
		return search(w.Ctx, w.Options(guide.SearchLimits))
	})
}

func (s *model) Escape() bool {
	if s.phone.showing {
		s.phone.showing = false
		return true
	}
	if s.guide.Step() < guide.Thinking {
		defer s.publish()
		return s.guide.Decline()
	}
	_, used := s.stage.Key(tea.KeyPressMsg{Code: tea.KeyEscape}, s.layout().board)
	return used
}

func (s *model) Close() {
	if s.guide.Unfinished() && s.env.Host.Progress.Trouble() == nil {
		s.env.Say(notice.Quiet, "The guide remembers this level, and all that you uncovered.")
	}
}

func (s *model) Level() (levels.Level, bool) { return s.guide.Level() }
