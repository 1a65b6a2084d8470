package lab

import (
	"sync"

	"charm.land/bubbles/v2/key"

	"puzzlescope/engine/timeline"
	"puzzlescope/i18n"
	"puzzlescope/levels/keymap"
	"puzzlescope/tui/internal/mapview"
	"puzzlescope/tui/internal/screen"
)

// keys are the lab's own. A pair of keys is one binding, and [screen.Direction] tells
// them apart.
type keys struct {
	page, event, node, layer, first, last, goTo, run, stride key.Binding
	nextView, enter, predict, switches, slide, command       key.Binding
}

var bindings = sync.OnceValue(func() keys {
	return keys{
		page:  screen.Key("PgUp PgDn", "step, by what suits the view", "pgup", "pgdown"),
		event: screen.Key("←→", "event", "left", "right"),
		node:  screen.Key("↑↓", "node", "up", "down"),
		layer: screen.Pair(keymap.Earlier, keymap.Later, "layer or round", "shift+up", "shift+down"),
		first: screen.Key("Home", "back to the start", "home", keymap.Restart.Key),
		last:  screen.Key("End", "jump to the goal", "end"),
		goTo:  screen.BindAs(keymap.GoTo, "go to a layer"),
		run:   screen.Key("space", "run or pause"),

		stride: screen.Bind(keymap.Stride),

		// Beside its arrows, a clicker has buttons that send "." and F5.
		nextView: screen.Key("tab", "next view", "tab", "shift+tab", ".", "f5"),
		enter:    screen.Key("enter", "open a twin, layer or board"),
		predict:  screen.Bind(keymap.Predict),
		switches: screen.Bind(keymap.Switches),
		slide:    screen.Bind(keymap.NewSlide),
		command:  screen.BindAs(keymap.Copy, "copy this moment's command"),
	}
})

func (s scene) viewKey() key.Binding { return screen.Digits(len(s.tabs()), "view##lab") }

func enterKey(does i18n.Msg) key.Binding { return screen.Key("enter", does) }
func pageKey(does i18n.Msg) key.Binding  { return screen.Key("PgDn", does) }

// Keys implements [screen.Screen].
func (l *Lab) Keys() screen.Keys {
	k := bindings()
	onMap := mapview.NewKeys()
	_, speed := l.playback.Keys()

	return screen.Keys{
		Short: l.shortKeys(),
		Full: [][]key.Binding{
			{k.page, k.event, k.node, k.layer, k.first, k.last, k.goTo, k.run, speed, k.stride},
			{l.now.viewKey(), k.nextView, k.enter, k.predict, k.command, k.slide, screen.Bind(keymap.Watch), screen.BindAs(keymap.Lab, "search from this board"), screen.Bind(keymap.Next)},
			{onMap.Zoom, onMap.Point, onMap.Pan, screen.Bind(keymap.Scores)},
			append([]key.Binding{k.switches}, screen.Switches(l.now.switches())...),
		},
		About: l.env.T("With a clicker: PgDn shows a node's children and then their verdicts, or steps by node in the tree and by layer in the layers. The button that blanks the screen changes the view."),
	}
}

func (l *Lab) shortKeys() []key.Binding {
	switch now := l.now; {
	case now.dialog == goDialog:
		return []key.Binding{enterKey("go##to a layer")}
	case now.dialog == switchDialog:
		return []key.Binding{screen.Key("↑↓", "choose##a switch"), screen.Key("←→", "change##a switch"), screen.Bind(keymap.Back)}
	case now.dialog == commandDialog:
		return []key.Binding{screen.Bind(keymap.Back)}
	case l.moving():
		_, speed := l.playback.Keys()
		return []key.Binding{screen.Key("space", "pause"), speed, now.viewKey()}
	}
	return l.now.shown().keys(l.now)
}

// stepKeys are those of a view that shows the search as it steps, with the view's
// own use for Enter.
func (s scene) stepKeys(enter key.Binding) []key.Binding {
	k, stride := bindings(), s.stride()
	if s.solved() {
		return []key.Binding{pageKey("trace the path"), screen.BindAs(keymap.Watch, "watch the solution"), k.switches, s.viewKey(), k.first}
	}
	steps := []key.Binding{pageKey(strideName(stride, s.frame.Options.Algorithm)), screen.When(stride != timeline.ByNode, k.node), screen.When(stride != timeline.ByEvent, k.event)}
	if s.pagesByHalves() {
		steps = []key.Binding{pageKey("step##the search"), k.event}
	}
	return append(steps,
		screen.Key("space", "run##the search"), k.switches, enter, k.predict, screen.Key("End", "goal##jump"), screen.BindAs(keymap.Copy, "command##to copy"),
	)
}
