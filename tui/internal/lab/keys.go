package lab

import (
	"slices"

	"charm.land/bubbles/v2/key"

	"puzzlescope/engine"
	"puzzlescope/internal/i18n"
	"puzzlescope/internal/route"
	"puzzlescope/tui/internal/screen"
)

// keys are the lab's own. A pair of keys is one binding, and [backward] tells
// them apart.
type keys struct {
	screen.GlobalKeys
	page, event, node, layer, first, last, goTo, run, speed, stride key.Binding
	view, nextView, enter, predict, switches, command               key.Binding
}

func newKeys() keys {
	return keys{
		GlobalKeys: screen.Global(),

		page:   screen.Key("PgUp PgDn", "step, by what suits the view", "pgup", "pgdown"),
		event:  screen.Key("←→", "event", "left", "right"),
		node:   screen.Key("↑↓", "node", "up", "down"),
		layer:  screen.Key("[ ]", "layer or round", "[", "]", "shift+up", "shift+down"),
		first:  screen.Key("Home", "back to the start", "home", "r"),
		last:   screen.Key("End", "jump to the goal", "end"),
		goTo:   screen.Key("g", "go to a layer"),
		run:    screen.Key("space", "run or pause"),
		speed:  screen.Key("+ -", "speed", "+", "=", "-", "_"),
		stride: screen.Key("t", "what PgDn and space step by"),

		view: screen.Key("1-6", "view##lab", "1", "2", "3", "4", "5", "6"),
		// Beside its arrows, a clicker has buttons that send "." and F5.
		nextView: screen.Key("tab .", "next view", "tab", "shift+tab", ".", "f5"),
		enter:    screen.Key("enter", "open a twin, layer or board"),
		predict:  screen.Key("p", "predict"),
		switches: screen.Key("s", "switches"),
		command:  screen.Key("c", "copy this moment's command"),
	}
}

func backward(name string) bool {
	return slices.Contains([]string{"pgup", "left", "up", "[", "shift+up", "shift+tab", "-", "_", "W", "A"}, name)
}

// Keys implements [screen.Screen].
func (l *Lab) Keys() screen.Keys {
	k := l.keys
	var switches []key.Binding
	for _, s := range allSwitches(nil) {
		switches = append(switches, s.key)
	}
	return screen.Keys{
		Short: l.shortKeys(),
		Full: [][]key.Binding{
			{k.page, k.event, k.node, k.layer, k.first, k.last, k.goTo, k.run, k.speed, k.stride},
			{k.view, k.nextView, k.enter, k.predict, k.command, k.Watch, screen.Key(k.Lab.Help().Key, "search from this board"), k.Next},
			append([]key.Binding{k.switches}, switches...),
		},
		About: l.env.T("With a clicker: PgDn shows a node's children and then their verdicts, or steps by node in the tree and by layer in the layers. The button that blanks the screen changes the view."),
	}
}

func (l *Lab) shortKeys() []key.Binding {
	k, now := l.keys, l.now
	enter := func(does i18n.Msg) key.Binding { return screen.Key("enter", does) }
	page := func(does i18n.Msg) key.Binding { return screen.Key("PgDn", does) }
	solved := now.frame.Result.Status == engine.Solved
	switch {
	case now.dialog == goDialog:
		return []key.Binding{enter("go##to a layer")}
	case now.dialog == switchDialog:
		return []key.Binding{screen.Key("↑↓", "choose##a switch"), screen.Key("←→", "change##a switch"), k.Back}
	case now.dialog == commandDialog:
		return []key.Binding{k.Back}
	case now.running || now.far > 0:
		return []key.Binding{screen.Key("space", "pause##the search"), k.speed, k.view}
	case now.asking():
		return []key.Binding{screen.Key("1-"+string(rune('0'+len(now.choices(now.frame)))), "answer##a prediction"), page("reveal##a prediction"), screen.Key("p", "other questions"), k.Back}
	case now.predicting() && !now.frame.Over():
		return []key.Binding{page("next question"), screen.When(now.hasTwin(), enter("twin")), screen.Key("p", "other questions"), k.Back}
	case now.View == route.TwinView:
		return []key.Binding{screen.Key("←→", "other twins"), k.Back, k.command}
	case now.View == route.BoardsView:
		return []key.Binding{page("page##of boards"), screen.Key("←→", "board##of a layer"), screen.Key("↑↓", "layer"), enter("play##a board"), k.Watch, k.Back}
	case now.View == route.HeuristicView && now.Item > 0:
		return []key.Binding{screen.Key("←→", "board##of a layer"), k.Watch, enter("play##a board"), k.Back}
	case now.View == route.HeuristicView:
		return []key.Binding{screen.Key("h", "heuristic##switch"), screen.Key("w", "weight##switch"), screen.When(len(now.overestimates()) > 0, enter("see an overestimate")), k.view}
	case now.View == route.PathView:
		return []key.Binding{screen.Key("←→", "trace##the parents"), screen.When(solved, enter("watch the solution")), k.view, k.command}
	case solved:
		return []key.Binding{page("trace the path"), screen.Key("v", "watch the solution"), k.switches, k.view, k.first}
	}
	stride, opens := now.stride(), screen.When(now.View == route.NodeView && now.hasTwin(), enter("twin"))
	if now.View == route.LayersView {
		opens = enter("boards##of a layer")
	}
	steps := []key.Binding{page(strideName(stride, now.frame.Options.Algorithm)), screen.When(stride != route.ByNode, k.node), screen.When(stride != route.ByEvent, k.event)}
	if now.pagesByHalves() {
		steps = []key.Binding{page("step##the search"), k.event}
	}
	return append(steps,
		screen.Key("space", "run##the search"), k.switches, opens, k.predict, screen.Key("End", "goal##jump"), screen.Key("c", "command##to copy"),
	)
}
