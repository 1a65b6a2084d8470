package lab

import (
	"cmp"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/internal/route"
	"puzzlescope/internal/view/board"
	"puzzlescope/levels"
	"puzzlescope/tui/internal/lab/timeline"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// press makes a key wait for a short seek, and lets it interrupt a long one.
func (l *Lab) press(press tea.KeyPressMsg) tea.Cmd {
	if l.keysWait() {
		if len(l.typedAhead) < maxTypedAhead {
			l.typedAhead = append(l.typedAhead, press)
		}
		return nil
	}
	return l.act(press)
}

func (l *Lab) act(press tea.KeyPressMsg) tea.Cmd {
	for _, handle := range []func(tea.KeyPressMsg) (tea.Cmd, bool){l.dialogKey, l.quizKey, l.viewKey, l.switchKey} {
		if cmd, used := handle(press); used {
			return cmd
		}
	}
	k, now, back := l.keys, &l.now, backward(press.String())
	switch {
	case key.Matches(press, k.page) && now.pagesByHalves():
		return l.stepHalf(!back)
	case key.Matches(press, k.page):
		return l.step(now.stride(), !back)
	case key.Matches(press, k.event):
		return l.step(route.ByEvent, !back)
	case key.Matches(press, k.node):
		return l.step(route.ByNode, !back)
	case key.Matches(press, k.layer):
		return l.step(route.ByLayer, !back)
	case key.Matches(press, k.first):
		return l.jump(route.Place{})
	case key.Matches(press, k.last):
		return l.jump(route.Place{Stride: route.ToEnd})
	case key.Matches(press, k.run):
		return l.run()
	case key.Matches(press, k.speed):
		return l.changeSpeed(direction(back))
	case key.Matches(press, k.stride):
		now.chosenStride = widget.Cycle([]route.Stride{route.ByEvent, route.ByNode, route.ByLayer}, now.stride(), 1)
		l.env.Say(screen.Plain, "PgDn and Space now step by %s.", strideName(now.stride(), now.frame.Options.Algorithm))

	case key.Matches(press, k.view):
		return l.open(tabs()[press.String()[0]-'1'].view, 0)
	case key.Matches(press, k.nextView):
		var views []route.LabView
		for _, tab := range now.shownTabs() {
			views = append(views, tab.view)
		}
		return l.open(widget.Cycle(views, now.tab(), direction(back)), 0)
	case key.Matches(press, k.enter):
		return l.enter()
	case key.Matches(press, k.predict):
		return l.changePredict()
	case key.Matches(press, k.Watch):
		l.openBoard(route.Watch{})
	case key.Matches(press, k.Lab) && len(now.selected()) == 0 && !now.selectedBackward():
		l.env.Say(screen.Quiet, "This search already starts from this board.")
	case key.Matches(press, k.Lab):
		l.openBoard(route.Lab{})
	case key.Matches(press, k.Next):
		level, _ := levels.Builtin(widget.Cycle(samples(), now.level.Key, 1))
		return l.Show(&level, route.Lab{Options: now.frame.Options, Moment: route.Moment{View: now.tab()}})

	case key.Matches(press, k.goTo):
		l.halt()
		now.dialog, now.typed = goDialog, ""
	case key.Matches(press, k.switches):
		now.dialog = switchDialog
	case key.Matches(press, k.command):
		l.halt()
		now.dialog = commandDialog
		return tea.SetClipboard(now.command())
	}
	return nil
}

func direction(back bool) int {
	if back {
		return -1
	}
	return 1
}

// open changes the view.
func (l *Lab) open(view route.LabView, item int) tea.Cmd {
	now := &l.now
	if view != now.tab() {
		now.chosenStride = ""
	}
	if view == route.PathView || now.View == route.PathView {
		l.pause() // there a run traces the path, and elsewhere it searches
	}
	now.View, now.Layer, now.Item = view, 0, item
	if view == route.BoardsView {
		now.Layer = now.frame.Node.G
	}
	return l.refresh()
}

// enter looks closer at what the view is about.
func (l *Lab) enter() tea.Cmd {
	switch now := &l.now; {
	case now.View == route.TwinView:
		return l.open(route.NodeView, 0)
	case now.View == route.BoardsView, now.View == route.HeuristicView && now.Item > 0:
		l.openBoard(route.Play{})
	case now.View == route.HeuristicView:
		now.Item = min(len(now.overestimates()), 1)
	case now.View == route.LayersView:
		l.halt()
		return l.open(route.BoardsView, 1)
	case now.View == route.PathView:
		l.openBoard(route.Watch{})
	case now.frame.Result.Status == engine.Solved:
		return l.step(route.ByEvent, true)
	case now.View == route.NodeView && now.hasTwin():
		l.halt()
		return l.open(route.TwinView, 0)
	case now.View == route.NodeView:
		l.env.Say(screen.Quiet, "No child of this node has turned out a duplicate yet.")
	}
	return nil
}

// openBoard hands the selected board to another screen, or to watch the solution
// if there is one.
func (l *Lab) openBoard(to route.Screen) {
	level, _ := l.Level()
	picked := l.now.View == route.BoardsView || l.now.View == route.HeuristicView && l.now.Item > 0
	if route.Same(to, route.Lab{}) {
		to = route.Lab{Options: l.now.frame.Options}
	} else if result := l.now.frame.Result; result.Status == engine.Solved && !picked {
		level.Moves = nil
		if route.Same(to, route.Watch{}) {
			to = route.Watch{Options: l.now.frame.Options, Solution: result.Moves, Shortest: result.Optimal}
		}
	} else if len(level.Moves) > 0 {
		// It is a puzzle of its own, so that playing it leaves the level's record alone.
		level = levels.Level{Start: level.Position()}
	}
	l.env.Open(route.Start{Screen: to, Level: &level})
}

// viewKey gives the arrows and page keys to the views that have items of their own.
func (l *Lab) viewKey(press tea.KeyPressMsg) (cmd tea.Cmd, used bool) {
	k, now, by := l.keys, &l.now, direction(backward(press.String()))
	along, paging := key.Matches(press, k.event, k.page), key.Matches(press, k.page)
	switch frame := now.frame; {
	case now.View == route.TwinView && along:
		for i := frame.Twin.Child + by; i >= 0 && i < len(frame.Children); i += by {
			if timeline.HasTwin(frame.Children[i]) {
				return l.open(route.TwinView, i+1), true
			}
		}
		if paging {
			return l.open(route.NodeView, 0), true
		}
		return nil, true

	case now.View == route.BoardsView:
		switch now.Layer, now.Item = frame.Sheet.Layer, frame.Sheet.Item+1; {
		case paging:
			by *= now.painter(l.env.Theme).sheetGrid(now.viewRoom(l.size())).holds()
			fallthrough
		case along:
			now.Item = max(now.Item+by, 1)
		case key.Matches(press, k.node, k.layer):
			now.Layer, now.Item = max(now.Layer+by, 0), 1
		case key.Matches(press, k.first):
			now.Item = 1
		case key.Matches(press, k.last):
			now.Item = frame.Sheet.Count
		default:
			return nil, false
		}
		return l.refresh(), true

	case now.View == route.HeuristicView && along:
		now.Item = max(min(now.Item+by, len(now.overestimates())), 0)
		return nil, true

	case now.View == route.PathView:
		return l.pathKey(press)
	}
	return nil, false
}

// pathKey traces the path. At a goal, the page keys lead on from there to watch.
func (l *Lab) pathKey(press tea.KeyPressMsg) (cmd tea.Cmd, used bool) {
	k, now, by := l.keys, &l.now, direction(backward(press.String()))
	whole, paging := len(now.frame.Node.Moves)+1, key.Matches(press, k.page) && now.frame.Result.Status == engine.Solved
	switch {
	case key.Matches(press, k.event):
		l.halt()
		now.Item = max(min(now.traced()+by, whole), 1)
	case paging && by < 0:
		return l.open(route.NodeView, 0), true
	case (paging || key.Matches(press, k.last)) && now.traced() < whole:
		l.halt()
		now.Item = 0
	case paging:
		l.openBoard(route.Watch{})
	case key.Matches(press, k.run) && now.traced() == whole:
		now.Item = 1
		return l.run(), true
	default:
		return nil, false
	}
	return nil, true
}

func (l *Lab) dialogKey(press tea.KeyPressMsg) (cmd tea.Cmd, used bool) {
	now, name := &l.now, press.String()
	switch now.dialog {
	case commandDialog:
		now.dialog = noDialog
		return nil, true
	case switchDialog:
		return l.switchDialogKey(press)
	case goDialog:
		switch {
		case name == "enter":
			return l.goToTyped(), true
		case name == "backspace":
			now.typed = now.typed[:max(len(now.typed)-1, 0)]
		case len(name) == 1 && len(now.typed) < 16:
			now.typed += name
		}
		return nil, true
	}
	return nil, false
}

func (l *Lab) goToTyped() tea.Cmd {
	now, text := &l.now, l.now.typed
	if now.dialog = noDialog; text == "" {
		return nil
	}
	if strings.Trim(text, "0123456789") == "" {
		text = string(route.ByLayer) + ":" + text
	}
	place, err := route.ParsePlace(text)
	if err != nil {
		l.env.Say(screen.Bad, "%q is not a layer number, node:22, event:120 or end.", now.typed)
		return nil
	}
	if now.View == route.BoardsView && place.Stride == route.ByLayer {
		if now.Layer, now.Item = place.N, 1; place.N < len(now.frame.Layers) {
			return l.refresh()
		}
	}
	return l.jump(place)
}

func (l *Lab) mouse(msg tea.MouseMsg) tea.Cmd {
	at := msg.Mouse()
	switch _, click := msg.(tea.MouseClickMsg); {
	case at.Button == tea.MouseWheelUp:
		return l.press(tea.KeyPressMsg{Code: tea.KeyLeft})
	case at.Button == tea.MouseWheelDown:
		return l.press(tea.KeyPressMsg{Code: tea.KeyRight})
	case !click || l.now.dialog != noDialog:
	case at.Y == 0 && l.now.spot == nil:
		if view, ok := l.now.painter(l.env.Theme).tabAt(at.X, l.size().W); ok {
			return l.open(view, 0)
		}
	case l.now.View == route.NodeView && l.now.Predict != route.PredictNext:
		size := l.size()
		at := board.Point{X: at.X - 1, Y: at.Y - l.now.tabsHeight(size)}
		if i, ok := l.now.painter(l.env.Theme).childAt(at, l.now.viewRoom(size)); ok && timeline.HasTwin(l.now.frame.Children[i]) {
			l.halt()
			return l.open(route.TwinView, i+1)
		}
	}
	return nil
}

// stride is what PgDn and a run step by.
func (s scene) stride() route.Stride {
	natural := route.ByEvent
	switch s.View {
	case route.TreeView, route.PathView:
		natural = route.ByNode
	case route.LayersView, route.BoardsView, route.RoundsView:
		natural = route.ByLayer
	}
	return cmp.Or(s.chosenStride, natural)
}

// pagesByHalves reports whether the page keys take a node in two clicks.
func (s scene) pagesByHalves() bool { return s.View == route.NodeView && s.chosenStride == "" }

func (s scene) shownTabs() []tab {
	return slices.DeleteFunc(tabs(), func(t tab) bool {
		return t.view == route.RoundsView && s.View != t.view && !s.frame.Options.Algorithm.Traits().Deepens
	})
}
