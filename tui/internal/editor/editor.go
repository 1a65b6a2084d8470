// Package editor is the screen on which levels are typed in, drawn or pasted.
//
// Every change is kept among the player's settings, under the level that the
// editing began from, so leaving has to ask only when nothing can be saved.
package editor

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/internal/host"
	"puzzlescope/internal/i18n"
	"puzzlescope/internal/lookup"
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

func (s *screen) otherGame() engine.Game {
	games := board.Games()
	return games[(slices.Index(games, s.doc.game)+1)%len(games)]
}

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

// Claims gives the draft its keys before the root model sees them: y is yellow.
func (s *screen) Claims(msg tea.KeyPressMsg) bool {
	_, used := s.doc.draft.Key(msg.String())
	return used && !s.menu || key.Matches(msg, s.keys.Quit) && s.atRisk()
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

func (s *screen) press(msg tea.KeyPressMsg) {
	switch name := msg.String(); {
	case s.naming != nil && name == "enter":
		s.save()
	case s.naming != nil:
		*s.naming, _ = s.naming.Update(msg)
	case key.Matches(msg, s.keys.Quit):
		s.warn()
	case s.menu:
		s.pressInMenu(name)
	case s.Claims(msg):
		s.dragged = false
		draft, _ := s.doc.draft.Key(name)
		s.edit(draft)
	case key.Matches(msg, s.keys.Watch):
		s.launch(host.Watch)
	case key.Matches(msg, s.keys.Lab):
		s.launch(host.Lab)
	default:
		s.use(name)
	}
}

// use does what a key, or a click on its line in the panel, does outside the menu.
func (s *screen) use(name string) {
	s.dragged = false
	switch name {
	case "enter":
		s.menu, s.chosen = true, 0
	case "u", "ctrl+z":
		s.travel(&s.undos, &s.redos, "There is no change to undo.")
	case "U", "ctrl+y":
		s.travel(&s.redos, &s.undos, "There is no change to redo.")
	case "G":
		s.switchTo(s.otherGame())
	default:
		if draft, used := s.doc.draft.Key(name); used {
			s.edit(draft)
		}
	}
}

func (s *screen) point(msg tea.MouseMsg) {
	at := board.Point{X: msg.Mouse().X, Y: msg.Mouse().Y}
	_, clicked := msg.(tea.MouseClickMsg)
	room, tools := s.room(), s.tools()
	switch {
	case s.naming != nil:
	case s.menu:
		if clicked {
			s.clickInMenu(at)
		}
	case clicked && at.X >= room.W:
		if row := at.Y - 1; row >= 0 && row < len(tools) && tools[row].Key != "" {
			s.use(tools[row].Key)
		}
	case room.Holds(s.doc.draft.MinSize(room)):
		// A whole drag is one change to undo.
		s.dragged = s.dragged && !clicked
		before := s.doc.text()
		s.edit(s.doc.draft.Mouse(msg, at, room))
		_, released := msg.(tea.MouseReleaseMsg)
		s.dragged = !released && (s.dragged || s.doc.text() != before)
	}
}

// paste replaces the draft with a level in any form that a file or the command
// line may have.
func (s *screen) paste(text string) {
	read := func(options levels.ReadOptions) (levels.Level, []i18n.Phrase, error) {
		finder := lookup.Finder{ReadOptions: options}
		if line := strings.TrimSpace(text); line != "" && !strings.ContainsAny(line, "\r\n") {
			if level, notes, err := finder.Find(line); err == nil {
				return level, notes, nil
			}
		}
		return finder.Read(strings.NewReader(text))
	}
	level, notes, err := read(levels.ReadOptions{})
	if err != nil {
		// Text that could be either game is surely the one being edited.
		var again error
		if level, notes, again = read(levels.ReadOptions{Game: s.doc.game}); again != nil {
			s.env.Say(ui.Bad, "The paste is not a level: %v", err)
			return
		}
	}
	if level.Start.Game() != s.doc.game {
		s.switchTo(level.Start.Game())
	}
	s.menu, s.dragged = false, false
	s.change(documentOf(level))
	s.env.Notice = ui.Notice{Tone: ui.Good, Text: ui.Phrase(func(lang i18n.Lang) string {
		said := []string{lang.T("Pasted; u takes it back.")}
		for _, note := range notes {
			said = append(said, note.In(lang))
		}
		return strings.Join(said, " ")
	})}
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
