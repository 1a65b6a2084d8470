package editor

import (
	"encoding/json"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
)

// document is the state of the editor that undo restores.
type document struct {
	game          engine.Game
	draft         board.Draft
	rule          engine.Rule // empty for the game's first
	hidden        bool
	name, chinese string
}

func blank(game engine.Game) document {
	return document{game: game, draft: boards.Of(game).NewDraft(nil)}
}

func documentOf(level levels.Level) document {
	p := level.Position()
	d := document{game: p.Game(), draft: boards.For(p).NewDraft(p), rule: p.Rule(), hidden: level.Hidden}
	// A built-in level's title would be untrue of whatever is made from it.
	if level.Key == "" {
		d.name, d.chinese = level.Name, level.Chinese
	}
	return d
}

// level returns the document as a level, or says what is still wrong with it.
func (d document) level() (levels.Level, error) {
	p, err := d.draft.Position()
	if err == nil && d.rule != "" {
		p, err = p.WithRule(d.rule)
	}
	return levels.Level{Name: d.name, Chinese: d.chinese, Start: p, Hidden: d.hidden}, err
}

// version is that of [stored]. Version 1 only lacks some fields, so it reads the same way.
const version = 2

// stored is a document as it is kept with the player's progress.
type stored struct {
	Version int             `json:"version"`
	Game    engine.Game     `json:"game"`
	Rule    engine.Rule     `json:"rule,omitempty"`
	Hidden  bool            `json:"hidden,omitempty"`
	Name    string          `json:"name,omitempty"`
	Chinese string          `json:"chinese,omitempty"`
	Draft   json.RawMessage `json:"draft"`
}

// text is the same for two documents exactly when they differ only in the cursor.
func (d document) text() string {
	text, _ := json.Marshal(stored{version, d.game, d.rule, d.hidden, d.name, d.chinese, json.RawMessage(d.draft.Text())})
	return string(text)
}

func parseDocument(text string) (document, bool) {
	var s stored
	if json.Unmarshal([]byte(text), &s) != nil || s.Version < 1 || s.Version > version || !slices.Contains(boards.Editable(), s.Game) {
		return document{}, false
	}
	draft, err := boards.Of(s.Game).ParseDraft(string(s.Draft))
	return document{s.Game, draft, s.Rule, s.Hidden, s.Name, s.Chinese}, err == nil
}
