package lab

import (
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/levels"
	"puzzlescope/levels/flagset"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// press makes a key wait for a short seek, and lets it interrupt a long one.
func (l *Lab) press(press tea.KeyPressMsg) tea.Cmd {
	if l.keysWait() {
		l.typedAhead.Add(press)
		return nil
	}
	viewKey := func(press tea.KeyPressMsg) (tea.Cmd, bool) { return l.now.shown().press(l, press) }
	for _, handle := range []func(tea.KeyPressMsg) (tea.Cmd, bool){l.dialogKey, viewKey, l.switchKey, l.playback.Press} {
		if cmd, used := handle(press); used {
			return cmd
		}
	}
	k, now, back := bindings(), &l.now, screen.Direction(press) < 0
	switch {
	case key.Matches(press, k.page):
		return l.step(now.stride(), !back)
	case key.Matches(press, k.event):
		return l.step(timeline.ByEvent, !back)
	case key.Matches(press, k.node):
		return l.step(timeline.ByNode, !back)
	case key.Matches(press, k.layer):
		return l.step(timeline.ByLayer, !back)
	case key.Matches(press, k.first):
		return l.jump(timeline.Place{})
	case key.Matches(press, k.last):
		return l.jump(timeline.Place{Stride: timeline.ToEnd})

	case key.Matches(press, k.stride):
		now.chosenStride = widget.Cycle([]timeline.Stride{timeline.ByEvent, timeline.ByNode, timeline.ByLayer}, now.stride(), 1)
		l.env.Say(notice.Plain, "PgDn and Space now step by %s.", strideName(now.stride(), now.frame.Options.Algorithm))

	case key.Matches(press, now.viewKey()):
		return l.open(now.tabs()[press.String()[0]-'1'].name, 0)
	case keymap.Map.Is(press):
		return l.open(route.MapView, 0)
	case key.Matches(press, k.nextView):
		var names []route.LabView
		for _, entry := range now.tabs() {
			names = append(names, entry.name)
		}
		return l.open(widget.Cycle(names, now.tab(), screen.Direction(press)), 0)
	case key.Matches(press, k.enter) && now.solved():
		return l.step(timeline.ByEvent, true)
	case l.Claims(press):
		file := l.painter().figureFile()
		l.env.Export(file.Name, file.Data)
	case key.Matches(press, k.predict):
		return l.changePredict()
	case keymap.Watch.Is(press):
		l.openBoard(route.Watch{})
	case keymap.Lab.Is(press) && len(now.selected()) == 0 && !now.selectedBackward():
		l.env.Say(notice.Quiet, "This search already starts from this board.")
	case keymap.Lab.Is(press):
		l.openBoard(route.Lab{})
	case keymap.Next.Is(press):
		level, _ := levels.Builtin(widget.Cycle(samples(), now.level.Key, 1))
		return l.Show(&level, route.Lab{Options: now.frame.Options, Moment: route.Moment{View: now.tab()}})

	case key.Matches(press, k.goTo):
		l.playback.Stop()
		now.dialog, now.typed = goDialog, ""
	case key.Matches(press, k.switches):
		now.dialog, now.row = switchDialog, min(now.row, len(now.switches())-1)
	case key.Matches(press, k.slide):
		l.playback.Stop()
		l.addSlide()
	case key.Matches(press, k.command):
		l.playback.Stop()
		now.dialog = commandDialog
		return tea.SetClipboard(now.command())
	}
	return nil
}

// open changes the view.
func (l *Lab) open(view route.LabView, item int) tea.Cmd {
	now := &l.now
	if view != now.tab() {
		now.chosenStride = ""
	}
	if view == route.PathView || !l.playback.PlayingReel() {
		l.playback.Pause() // there a run traces the path, and elsewhere it searches
	}
	now.View, now.Layer, now.Item, now.Zoom, now.Marks = view, 0, item, 0, nil
	return l.refresh()
}

// openBoard hands the selected board to another screen, or to watch the solution
// if there is one.
func (l *Lab) openBoard(to route.Screen) {
	level, _ := l.Level()
	_, picked := l.now.shown().picked(l.now)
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

func (l *Lab) dialogKey(press tea.KeyPressMsg) (cmd tea.Cmd, used bool) {
	switch now := &l.now; now.dialog {
	case commandDialog:
		now.dialog = noDialog
		return nil, true
	case switchDialog:
		return l.switchDialogKey(press)
	case goDialog:
		if press.Code == tea.KeyEnter {
			return l.goToTyped(), true
		}
		now.typed.Press(press)
		return nil, true
	}
	return nil, false
}

func (l *Lab) goToTyped() tea.Cmd {
	now, text := &l.now, string(l.now.typed)
	now.dialog = noDialog
	if text == "" {
		return nil
	}
	if strings.Trim(text, "0123456789") == "" {
		text = string(timeline.ByLayer) + ":" + text
	}
	place, err := flagset.ParsePlace(text)
	if err != nil {
		l.env.Say(notice.Bad, "%q is not a layer number, node:22, event:120 or end.", now.typed)
		return nil
	}
	if now.View == route.BoardsView && place.Stride == timeline.ByLayer {
		now.Layer, now.Item = place.N, 1
		if place.N < len(now.frame.Layers) {
			return l.refresh()
		}
	}
	return l.jump(place)
}

func (l *Lab) mouse(msg tea.MouseMsg) tea.Cmd {
	at, top := msg.Mouse(), l.now.tabsHeight(l.size())
	if l.now.dialog == noDialog {
		if cmd, used := l.now.shown().point(l, msg, board.Point{X: at.X - 1, Y: at.Y - top}); used {
			return cmd
		}
	}
	switch _, click := msg.(tea.MouseClickMsg); {
	case at.Button == tea.MouseWheelUp:
		return l.press(tea.KeyPressMsg{Code: tea.KeyLeft})
	case at.Button == tea.MouseWheelDown:
		return l.press(tea.KeyPressMsg{Code: tea.KeyRight})
	case click && at.Y == 0 && top > 0 && l.now.dialog == noDialog:
		for i, label := range l.painter().tabLabels(l.size().W) {
			at.X -= ansi.StringWidth(label)
			if at.X <= 0 {
				return l.open(l.now.tabs()[i].name, 0)
			}
		}
	}
	return nil
}
