package screen

import (
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"charm.land/bubbles/v2/key"

	"puzzlescope/i18n"
	"puzzlescope/levels/flagset"
)

// Key makes a binding that shows as label and description in the help, where the
// description is translated. With no keys, the label is the key.
func Key(label string, description i18n.Msg, keys ...string) key.Binding {
	if len(keys) == 0 {
		keys = []string{label}
	}
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(label, string(description)))
}

// Digits binds the keys from 1 to a count, or to 9 if that is less.
func Digits(count int, description i18n.Msg) key.Binding {
	digits := "123456789"[:min(count, 9)]
	return Key("1-"+strconv.Itoa(len(digits)), description, strings.Split(digits, "")...)
}

// When returns a binding that is hidden, and matches nothing, unless enabled.
func When(enabled bool, binding key.Binding) key.Binding {
	binding.SetEnabled(enabled)
	return binding
}

// GlobalKeys are the keys that mean the same on every screen that has them.
type GlobalKeys struct {
	// The root model handles these.
	Quit, Back, Help, Language, Theme, CopyID, Export key.Binding
	// Screens handle these.
	Undo, Redo, Restart, Hint, Winnable, Watch, Lab, Map, Next, Edit key.Binding
}

// Global returns the global keys.
func Global() GlobalKeys {
	return GlobalKeys{
		Quit:     Key("q", "quit"),
		Back:     Key("esc", "back"),
		Help:     Key("?", "help"),
		Language: Key("L", "中文##the other language"),
		Theme:    Key("T", "light or dark"),
		CopyID:   Key("y", "copy board ID"),
		Export:   Key("x", "export"),

		Undo:     Key("u", "undo"),
		Redo:     Key("U", "redo"),
		Restart:  Key("r", "restart"),
		Hint:     Key("i", "hint"),
		Winnable: Key("o", "can I still win?"),
		Watch:    Key("v", "watch"),
		Lab:      Key("b", "lab"),
		Map:      Key("M", "map##key"),
		Next:     Key("n", "next level"),
		Edit:     Key("e", "edit"),
	}
}

// Switches binds the keys of a search's switches.
func Switches(switches []flagset.Setting) (bindings []key.Binding) {
	for _, s := range switches {
		bindings = append(bindings, Key(s.Key, s.Title, strings.Fields(s.Key+" "+s.BackKey)...))
	}
	return bindings
}

// Switched returns the index of the switch that a key turns, or -1, and which way.
func Switched(switches []flagset.Setting, press tea.KeyPressMsg) (index, by int) {
	for i, s := range switches {
		switch press.String() {
		case s.Key:
			return i, 1
		case s.BackKey:
			return i, -1
		}
	}
	return -1, 0
}

// Direction is -1 for the key of a pair that goes back, and otherwise 1.
func Direction(press tea.KeyPressMsg) int {
	if slices.Contains([]string{"pgup", "left", "up", "[", "shift+up", "shift+tab", "-", "_"}, press.String()) {
		return -1
	}
	return 1
}
