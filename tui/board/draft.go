package board

import (
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/keymap"
)

// Draft is a level being made, which need not be valid yet. It is immutable:
// input returns another draft, so undo is a list of them.
type Draft interface {
	Figure
	// MinSize is as [View.MinSize].
	MinSize(room Size) Size
	// HowToEdit explains the editing in a few sentences.
	HowToEdit() i18n.Phrase
	// Tools lists the keys that Key takes, the most useful first.
	Tools() []Tool

	// Key takes a key by its name, and Mouse is as [Table.Mouse].
	Key(name string) (next Draft, used bool)
	Mouse(msg tea.MouseMsg, at Point, room Size) Draft

	// Position returns the level under the game's first rule, or says what is
	// still wrong with it.
	Position() (engine.Position, error)
	// Text is the content, without the cursor. It is stored, so its form may only
	// be added to.
	Text() string
}

// Tool is one line of a draft's key help.
type Tool struct {
	Label string
	Does  i18n.Msg
	// Key is what a click on the line presses. It is empty if the line is about
	// several keys.
	Key string
}

// ToolFor is the tool of a row of the key table, in other words if it is given some.
func ToolFor(a keymap.Action, does ...i18n.Msg) Tool {
	return Tool{Label: a.Label(), Does: append(does, a.Does)[0], Key: a.Key}
}
