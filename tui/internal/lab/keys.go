package lab

import (
	"slices"

	"charm.land/bubbles/v2/key"

	"puzzlescope/engine"
	"puzzlescope/internal/host"
	"puzzlescope/internal/i18n"
	"puzzlescope/tui/internal/ui"
)

// keys are the lab's own. A pair of keys is one binding, and [backward] tells
// them apart.
type keys struct {
	ui.GlobalKeys
	page, event, node, layer, first, last, goTo, run, speed, stride key.Binding
	view, nextView, enter, predict, switches, command               key.Binding
}

func newKeys() keys {
	return keys{
		GlobalKeys: ui.Global(),

		page:   ui.Key("PgUp PgDn", "step, by what suits the view", "pgup", "pgdown"),
		event:  ui.Key("←→", "event", "left", "right"),
		node:   ui.Key("↑↓", "node", "up", "down"),
		layer:  ui.Key("[ ]", "layer or round", "[", "]", "shift+up", "shift+down"),
		first:  ui.Key("Home", "back to the start", "home", "r"),
		last:   ui.Key("End", "jump to the goal", "end"),
		goTo:   ui.Key("g", "go to a layer"),
		run:    ui.Key("space", "run or pause"),
		speed:  ui.Key("+ -", "speed", "+", "=", "-", "_"),
		stride: ui.Key("t", "what PgDn and space step by"),

		view: ui.Key("1-6", "view##lab", "1", "2", "3", "4", "5", "6"),
		// Beside its arrows, a clicker has buttons that send "." and F5.
		nextView: ui.Key("tab .", "next view", "tab", "shift+tab", ".", "f5"),
		enter:    ui.Key("enter", "open a twin, layer or board"),
		predict:  ui.Key("p", "predict"),
		switches: ui.Key("s", "switches"),
		command:  ui.Key("c", "copy this moment's command"),
	}
}

func backward(name string) bool {
	return slices.Contains([]string{"pgup", "left", "up", "[", "shift+up", "shift+tab", "-", "_", "W", "A"}, name)
}

// Keys implements [ui.Screen].
func (l *Lab) Keys() ui.Keys {
	k := l.keys
	var switches []key.Binding
	for _, s := range allSwitches() {
		switches = append(switches, s.key)
	}
	return ui.Keys{
		Short: l.shortKeys(),
		Full: [][]key.Binding{
			{k.page, k.event, k.node, k.layer, k.first, k.last, k.goTo, k.run, k.speed, k.stride},
			{k.view, k.nextView, k.enter, k.predict, k.command, k.Watch, ui.Key(k.Lab.Help().Key, "search from this board"), k.Next},
			append([]key.Binding{k.switches}, switches...),
		},
		About: l.env.T("With a clicker: PgDn shows a node's children and then their verdicts, or steps by node in the tree and by layer in the layers. The button that blanks the screen changes the view."),
	}
}

func (l *Lab) shortKeys() []key.Binding {
	k, now := l.keys, l.now
	enter := func(does i18n.Msg) key.Binding { return ui.Key("enter", does) }
	page := func(does i18n.Msg) key.Binding { return ui.Key("PgDn", does) }
	solved := now.frame.Result.Status == engine.Solved
	switch {
	case now.dialog == goDialog:
		return []key.Binding{enter("go##to a layer")}
	case now.dialog == switchDialog:
		return []key.Binding{ui.Key("↑↓", "choose##a switch"), ui.Key("←→", "change##a switch"), k.Back}
	case now.dialog == commandDialog:
		return []key.Binding{k.Back}
	case now.running || now.far > 0:
		return []key.Binding{ui.Key("space", "pause##the search"), k.speed, k.view}
	case now.asking():
		return []key.Binding{ui.Key("1-"+string(rune('0'+len(now.choices(now.frame)))), "answer##a prediction"), page("reveal##a prediction"), ui.Key("p", "other questions"), k.Back}
	case now.predicting() && !now.frame.Over():
		return []key.Binding{page("next question"), ui.When(now.hasTwin(), enter("twin")), ui.Key("p", "other questions"), k.Back}
	case now.View == host.TwinView:
		return []key.Binding{ui.Key("←→", "other twins"), k.Back, k.command}
	case now.View == host.BoardsView:
		return []key.Binding{page("page##of boards"), ui.Key("←→", "board##of a layer"), ui.Key("↑↓", "layer"), enter("play##a board"), k.Watch, k.Back}
	case now.View == host.HeuristicView && now.Item > 0:
		return []key.Binding{ui.Key("←→", "board##of a layer"), k.Watch, enter("play##a board"), k.Back}
	case now.View == host.HeuristicView:
		return []key.Binding{ui.Key("h", "heuristic##switch"), ui.Key("w", "weight##switch"), ui.When(len(now.overestimates()) > 0, enter("see an overestimate")), k.view}
	case now.View == host.PathView:
		return []key.Binding{ui.Key("←→", "trace##the parents"), ui.When(solved, enter("watch the solution")), k.view, k.command}
	case solved:
		return []key.Binding{page("trace the path"), ui.Key("v", "watch the solution"), k.switches, k.view, k.first}
	}
	stride, opens := now.stride(), ui.When(now.View == host.NodeView && now.hasTwin(), enter("twin"))
	if now.View == host.LayersView {
		opens = enter("boards##of a layer")
	}
	steps := []key.Binding{page(strideName(stride, now.frame.Options.Algorithm)), ui.When(stride != host.ByNode, k.node), ui.When(stride != host.ByEvent, k.event)}
	if now.pagesByHalves() {
		steps = []key.Binding{page("step##the search"), k.event}
	}
	return append(steps,
		ui.Key("space", "run##the search"), k.switches, opens, k.predict, ui.Key("End", "goal##jump"), ui.Key("c", "command##to copy"),
	)
}
