package screen

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"charm.land/bubbles/v2/key"

	"puzzlescope/i18n"
	"puzzlescope/levels/flagset"
	"puzzlescope/levels/keymap"
)

// Bind makes the binding of a row of the table.
func Bind(a keymap.Action) key.Binding { return BindAs(a, a.Does) }

// BindAs is [Bind] in a screen's own words, with any named keys that do the same there.
func BindAs(a keymap.Action, description i18n.Msg, also ...string) key.Binding {
	return Key(a.Label(), description, append([]string{a.Key}, also...)...)
}

// Pair is [BindAs] for two opposites, which [Direction] tells apart.
func Pair(a, b keymap.Action, description i18n.Msg, also ...string) key.Binding {
	return Key(a.Label()+" "+b.Label(), description, append([]string{a.Key, b.Key}, also...)...)
}

// Press returns the press that a click on a binding stands for. One whose label names
// several keys, such as "↑↓", has none.
func Press(b key.Binding) (tea.KeyPressMsg, bool) {
	label := b.Help().Key
	switch {
	case len(label) == 1:
		return tea.KeyPressMsg{Code: rune(label[0]), Text: label}, true
	case len(label) == 2 && label[0] == '^':
		return tea.KeyPressMsg{Code: unicode.ToLower(rune(label[1])), Mod: tea.ModCtrl}, true
	}
	code, ok := map[string]rune{
		"esc": tea.KeyEscape, "enter": tea.KeyEnter, "space": tea.KeySpace, "tab": tea.KeyTab, "bksp": tea.KeyBackspace,
		"pgdn": tea.KeyPgDown, "pgup": tea.KeyPgUp, "home": tea.KeyHome, "end": tea.KeyEnd,
	}[strings.ToLower(label)]
	return tea.KeyPressMsg{Code: code}, ok
}

// Picks reports whether a press is of a letter or a digit.
func Picks(press tea.KeyPressMsg) bool {
	_, ok := keymap.Pick(press.String())
	return ok
}

// Key binds named keys, such as the arrows. It shows as label and description in the help, where the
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

// Switches binds the keys of a search's switches.
func Switches(switches []flagset.Setting) (bindings []key.Binding) {
	for _, s := range switches {
		bindings = append(bindings, BindAs(s.Action, s.Does, strings.Fields(s.Back.Key)...))
	}
	return bindings
}

// Switched returns the index of the switch that a key turns, or -1, and which way.
func Switched(switches []flagset.Setting, press tea.KeyPressMsg) (index, by int) {
	for i, s := range switches {
		switch press.String() {
		case s.Key:
			return i, 1
		case s.Back.Key:
			return i, -1
		}
	}
	return -1, 0
}

// Direction is -1 for the key of a pair that goes back, and otherwise 1.
func Direction(press tea.KeyPressMsg) int {
	if slices.Contains([]string{"pgup", "left", "up", "shift+up", "shift+tab", keymap.Earlier.Key, keymap.Slower.Key}, press.String()) {
		return -1
	}
	return 1
}
