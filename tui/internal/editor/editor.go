// Package editor is the screen on which levels are typed in, drawn or pasted.
//
// Every change is kept with the player's progress, under the level that the
// editing began from, so leaving has to ask only when nothing can be saved.
package editor

import (
	"cmp"
	"slices"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// gameSetting holds the game last edited.
const gameSetting = "editor.game"

// maxUndo bounds what one player can make a server hold.
const maxUndo = 1000

type model struct {
	screen.Base
	env *screen.Env

	doc          document
	undos, redos []document
	slot         string // the name under which the draft is kept
	safe         string // the text that needs no keeping: as opened, or as saved
	dragged      bool   // this press of the button has its undo already
	warned       bool   // that the draft cannot be kept

	forGuide bool // the guide is waiting for this level

	verdict verdict
	harder  rearranger
	drop    screen.Drop

	menu   bool // the actions are shown, and chosen is the current one
	chosen int
	naming *textinput.Model // nil unless a name is being asked for
}

// New opens the editor on a level, or on the last draft, or on a blank board.
func New(env *screen.Env, level *levels.Level, start route.Edit) screen.Screen {
	s := &model{env: env, forGuide: start.ForGuide}
	switch {
	case level == nil:
		s.openGame(cmp.Or(start.Game, s.lastGame()))
	case boards.For(level.Start).NewDraft == nil:
		env.Say(notice.Warn, "This game has no editor.")
		s.openGame(s.lastGame())
	default:
		s.open(s.show(*level), levels.ID(*level))
	}
	return s
}

func (s *model) Init() tea.Cmd { return s.verdict.follow(s.env, s.doc) }

// show returns a level as a document, in which a mystery hides nothing.
func (s *model) show(level levels.Level) document {
	if level.Hidden {
		s.env.CountHelp(level)
	}
	return documentOf(level)
}

func (s *model) lastGame() engine.Game {
	if game := engine.Game(s.env.Host.Progress.Setting(gameSetting)); slices.Contains(boards.Editable(), game) {
		return game
	}
	return boards.Editable()[0]
}

func (s *model) openGame(game engine.Game) { s.open(blank(game), string(game)) }

func (s *model) open(origin document, name string) {
	s.doc, s.undos, s.redos, s.slot, s.safe = origin, nil, nil, name, origin.text()
	s.restore()
}

func (s *model) restore() {
	if kept, ok := parseDocument(s.env.Host.Progress.Draft(s.slot)); ok && kept.text() != s.doc.text() {
		s.undos, s.doc = append(s.undos, s.doc), kept
		s.menu, s.naming = false, nil // they were about the document before
		s.env.Say(notice.Plain, "Your draft is as you left it. Press %s to start afresh.", keymap.Undo)
	}
}

func (s *model) keep() {
	text := s.doc.text()
	if text == s.safe {
		text = ""
	}
	s.env.Host.Progress.SaveDraft(s.slot, text)
}

// change moves on to a document, and makes that undoable if its content differs.
func (s *model) change(next document) {
	before := s.doc
	s.doc = next
	if next.text() == before.text() {
		return
	}
	if !s.dragged {
		s.undos = append(s.undos[max(len(s.undos)-maxUndo, 0):], before)
	}
	s.redos, s.warned = nil, false
	s.keep()
}

func (s *model) edit(draft board.Draft) {
	next := s.doc
	next.draft = draft
	s.change(next)
}

// undoOrRedo moves a document from one stack to the other.
func (s *model) undoOrRedo(from, to *[]document, nothing i18n.Msg) {
	if len(*from) == 0 {
		s.env.Say(notice.Quiet, nothing)
		return
	}
	last := len(*from) - 1
	*to, s.doc, *from = append(*to, s.doc), (*from)[last], (*from)[:last]
	s.keep()
}

func (s *model) otherGame() engine.Game { return widget.Cycle(boards.Editable(), s.doc.game, 1) }

func (s *model) switchTo(game engine.Game) {
	s.env.Host.Progress.SetSetting(gameSetting, string(game))
	s.openGame(game)
}

func (s *model) Update(msg tea.Msg) tea.Cmd { return tea.Batch(s.update(msg), s.rearrange(msg)) }

func (s *model) update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		s.press(msg)
	case tea.PasteMsg:
		if s.naming != nil {
			*s.naming, _ = s.naming.Update(msg)
			break
		}
		return tea.Batch(s.receive(msg), s.verdict.follow(s.env, s.doc))
	case tea.MouseMsg:
		s.point(msg)
	case screen.LoadedMsg:
		if len(s.undos)+len(s.redos) == 0 {
			s.restore()
		}
	default:
		return tea.Batch(s.receive(msg), s.verdict.update(msg), s.verdict.follow(s.env, s.doc))
	}
	return s.verdict.follow(s.env, s.doc)
}

// atRisk reports whether quitting would lose the draft, and the player has not
// been told.
func (s *model) atRisk() bool {
	return !s.warned && s.env.Host.Progress.Trouble() != nil && s.doc.text() != s.safe
}

func (s *model) warn() {
	s.warned = true
	s.env.Say(notice.Warn, "Nothing is being saved, so quitting loses this draft. Press the key again to leave all the same.")
}

func (s *model) Typing() bool { return s.naming != nil }

func (s *model) Escape() bool {
	open := s.menu || s.naming != nil
	s.menu, s.naming = false, nil
	if !open && s.harder.job.Running() {
		s.harder.job.Hurry()
		return true
	}
	if !open && s.atRisk() {
		s.warn()
		return true
	}
	return open
}

func (s *model) Close() {
	if s.doc.text() != s.safe {
		s.env.Say(notice.Quiet, "Your draft is kept for the next time that you edit.")
	}
}

func (s *model) Level() (levels.Level, bool) {
	level, err := s.doc.level()
	if result := s.verdict.result; err == nil && result.Status == engine.Solved && result.Optimal {
		level.Par = map[engine.Rule]int{level.Start.Rule(): len(result.Moves)}
	}
	return level, err == nil
}
