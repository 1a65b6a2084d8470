// Package editor is the screen on which levels are typed in, drawn or pasted.
//
// Every change is kept with the player's progress, under the level that the
// editing began from, so leaving has to ask only when nothing can be saved.
package editor

import (
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/internal/host"
	"puzzlescope/internal/i18n"
	"puzzlescope/internal/view/board"
	"puzzlescope/levels"
	"puzzlescope/tui/internal/ui"
)

// gameSetting holds the game last edited.
const gameSetting = "editor.game"

// maxUndo bounds what one player can make a server hold.
const maxUndo = 1000

type screen struct {
	ui.Base
	env  *ui.Env
	keys ui.GlobalKeys

	doc          document
	undos, redos []document
	slot         string // the name under which the draft is kept
	safe         string // the text that needs no keeping: as opened, or as saved
	dragged      bool   // this press of the button has its undo already
	warned       bool   // that the draft cannot be kept

	verdict verdict

	menu   bool // the actions are shown, and chosen is the current one
	chosen int
	naming *textinput.Model // nil unless a name is being asked for
}

// New opens the editor on a level, or on the last draft, or on a blank board.
func New(env *ui.Env, start host.Start) ui.Screen {
	s := &screen{env: env, keys: ui.Global()}
	if start.Level == nil {
		s.openGame(s.lastGame())
	} else {
		s.open(documentOf(*start.Level), levels.ID(*start.Level))
	}
	return s
}

func (s *screen) Init() tea.Cmd { return s.verdict.follow(s.env, s.doc) }

func (s *screen) lastGame() engine.Game {
	if game := engine.Game(s.env.Host.Progress.Setting(gameSetting)); board.Of(game) != nil {
		return game
	}
	return board.Games()[0]
}

func (s *screen) openGame(game engine.Game) { s.open(blank(game), string(game)) }

func (s *screen) open(origin document, name string) {
	s.doc, s.undos, s.redos, s.slot, s.safe = origin, nil, nil, name, origin.text()
	s.restore()
}

func (s *screen) restore() {
	if kept, ok := parseDocument(s.env.Host.Progress.Draft(s.slot)); ok && kept.text() != s.doc.text() {
		s.undos, s.doc = append(s.undos, s.doc), kept
		s.menu, s.naming = false, nil // they were about the document before
		s.env.Say(ui.Plain, "Your draft is as you left it. Press u to start afresh.")
	}
}

func (s *screen) keep() {
	text := s.doc.text()
	if text == s.safe {
		text = ""
	}
	s.env.Host.Progress.SaveDraft(s.slot, text)
}

// change moves on to a document, and makes that undoable if its content differs.
func (s *screen) change(next document) {
	before := s.doc
	if s.doc = next; next.text() == before.text() {
		return
	}
	if !s.dragged {
		s.undos = append(s.undos[max(len(s.undos)-maxUndo, 0):], before)
	}
	s.redos, s.warned = nil, false
	s.keep()
}

func (s *screen) edit(draft board.Draft) {
	next := s.doc
	next.draft = draft
	s.change(next)
}

// travel undoes or redoes.
func (s *screen) travel(from, to *[]document, nothing i18n.Msg) {
	if len(*from) == 0 {
		s.env.Say(ui.Quiet, nothing)
		return
	}
	last := len(*from) - 1
	*to, s.doc, *from = append(*to, s.doc), (*from)[last], (*from)[:last]
	s.keep()
}

func (s *screen) otherGame() engine.Game { return ui.Cycle(board.Games(), s.doc.game, 1) }

func (s *screen) switchTo(game engine.Game) {
	s.env.Host.Progress.SetSetting(gameSetting, string(game))
	s.openGame(game)
}

func (s *screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		s.press(msg)
	case tea.PasteMsg:
		if s.naming != nil {
			*s.naming, _ = s.naming.Update(msg)
		} else {
			s.paste(msg.Content)
		}
	case tea.MouseMsg:
		s.point(msg)
	case ui.LoadedMsg:
		if len(s.undos)+len(s.redos) == 0 {
			s.restore()
		}
	default:
		return s.verdict.update(msg)
	}
	return s.verdict.follow(s.env, s.doc)
}

// atRisk reports whether quitting would lose the draft, and the player has not
// been told.
func (s *screen) atRisk() bool {
	return !s.warned && s.env.Host.Progress.Trouble() != nil && s.doc.text() != s.safe
}

func (s *screen) warn() {
	s.warned = true
	s.env.Say(ui.Warn, "Nothing is being saved, so quitting loses this draft. Press the key again to leave all the same.")
}

func (s *screen) Typing() bool { return s.naming != nil }

func (s *screen) Escape() bool {
	open := s.menu || s.naming != nil
	s.menu, s.naming = false, nil
	if !open && s.atRisk() {
		s.warn()
		return true
	}
	return open
}

func (s *screen) Close() {
	if s.doc.text() != s.safe {
		s.env.Say(ui.Quiet, "Your draft is kept for the next time that you edit.")
	}
}

func (s *screen) Level() (levels.Level, bool) {
	level, err := s.doc.level()
	if result := s.verdict.result; err == nil && result.Status == engine.Solved && result.Optimal {
		level.Par = map[engine.Rule]int{level.Start.Rule(): len(result.Moves)}
	}
	return level, err == nil
}
