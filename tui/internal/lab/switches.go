package lab

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/i18n"
	"puzzlescope/levels/explain"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// toggle is one of the search's settings that can be switched live.
type toggle struct {
	key    key.Binding
	change func(o *engine.Options, by int)
	// read gives the setting's value, and what that means.
	read func(engine.Options) (value, meaning i18n.Msg)
}

func allSwitches(level engine.Position) []toggle {
	either := func(on bool, ifOn, ifOff i18n.Msg) (i18n.Msg, i18n.Msg) {
		if on {
			return "on##switch", ifOn
		}
		return "off##switch", ifOff
	}
	return []toggle{{
		screen.Key("a", "algorithm##switch", "a", "A"),
		func(o *engine.Options, by int) {
			o.Algorithm = widget.Cycle(explain.Algorithms(level, *o), o.Algorithm, by)
		},
		func(o engine.Options) (i18n.Msg, i18n.Msg) {
			return explain.Algorithm(o.Algorithm), explain.Idea(o.Algorithm)
		},
	}, {
		screen.Key("d", "seen-set##switch"),
		func(o *engine.Options, _ int) { o.NoTable = !o.NoTable },
		func(o engine.Options) (i18n.Msg, i18n.Msg) {
			return either(!o.NoTable, "a state that was met before is skipped", "states are searched again; depth first checks only its path")
		},
	}, {
		screen.Key("m", "symmetry##switch"),
		func(o *engine.Options, by int) { o.Symmetry = widget.Cycle(engine.Symmetries(), o.Symmetry, by) },
		func(o engine.Options) (i18n.Msg, i18n.Msg) {
			return i18n.Msg(string(o.Symmetry)), explain.Symmetry(o.Symmetry)
		},
	}, {
		screen.Key("h", "heuristic##switch"),
		func(o *engine.Options, by int) {
			o.Heuristic = widget.Cycle(explain.Heuristics(level, *o), o.Heuristic, by)
		},
		func(o engine.Options) (i18n.Msg, i18n.Msg) {
			return i18n.Msg(string(o.Heuristic)), explain.Heuristic(o.Heuristic, level)
		},
	}, {
		screen.Key("w", "weight##switch", "w", "W"),
		func(o *engine.Options, by int) { o.Weight = widget.Cycle(explain.Weights(), o.Weight, by) },
		func(o engine.Options) (i18n.Msg, i18n.Msg) {
			return i18n.Msg(explain.Value(o.Weight)), "multiplies h in A* and IDA*; above 1, maybe not shortest"
		},
	}, {
		screen.Key("k", "prune split colours"),
		func(o *engine.Options, _ int) { o.PruneSplit = !o.PruneSplit },
		func(o engine.Options) (i18n.Msg, i18n.Msg) {
			const meaning i18n.Msg = "UNSOUND: dropping tubes like red-blue-red can lose solutions"
			return either(o.PruneSplit, meaning, meaning)
		},
	}, {
		screen.Key("f", "Bloom filter"),
		func(o *engine.Options, _ int) { o.Bloom = !o.Bloom },
		func(o engine.Options) (i18n.Msg, i18n.Msg) {
			const meaning i18n.Msg = "its \"no\" spares a look-up; its \"maybe\" must be checked"
			return either(o.Bloom, meaning, meaning)
		},
	}}
}

func (s toggle) name() i18n.Msg { return i18n.Msg(s.key.Help().Desc) }

// undoneByRecording reports whether a student's search ignores the switch's new value.
func (s toggle) undoneByRecording(o engine.Options) bool {
	asked, _ := s.read(o)
	kept, _ := s.read(o.WithDefaults())
	return o.Algorithm.Traits().Frontier == engine.Recorded && asked != kept
}

func (l *Lab) switchKey(press tea.KeyPressMsg) (cmd tea.Cmd, used bool) {
	i := slices.IndexFunc(allSwitches(nil), func(s toggle) bool { return key.Matches(press, s.key) })
	if i < 0 {
		return nil, false
	}
	return l.flip(i, direction(press)), true
}

func (l *Lab) switchDialogKey(press tea.KeyPressMsg) (cmd tea.Cmd, used bool) {
	now, by := &l.now, direction(press)
	switch count := len(allSwitches(nil)); {
	case key.Matches(press, bindings.node):
		now.row = (now.row + by + count) % count
	case key.Matches(press, bindings.event, bindings.run):
		cmd = l.flip(now.row, by)
	case key.Matches(press, bindings.switches, bindings.enter, bindings.page):
		now.dialog = noDialog
	default:
		cmd, _ = l.switchKey(press)
	}
	return cmd, true
}

// flip changes a switch, and goes to the place in the new search that best
// compares with this one.
func (l *Lab) flip(row, by int) tea.Cmd {
	now, frame, s := &l.now, l.now.frame, allSwitches(l.now.frame.Level)[row]
	options := frame.Options
	s.change(&options, by)
	if s.undoneByRecording(options) {
		l.env.Say(screen.Warn, "This is a recording of your code. Press a for our search, which has this switch.")
		return nil
	}

	place := timeline.Place{Stride: timeline.ByNode, N: frame.Expanded}
	switch {
	case l.seek.Running() && now.far > 0:
		place = l.target.Place
	case frame.Done(), frame.Event.Kind == engine.EventLayer && options.Algorithm == frame.Options.Algorithm:
		place = frame.Here()
	}
	searching := now.running && now.until == 0 && !now.tracing
	l.halt()
	now.running = searching
	l.load(&now.level, options)
	now.row, now.View, now.Layer, now.Item = row, now.tab(), 0, 0
	if now.dialog == noDialog && now.frame.Options.Algorithm == options.Algorithm {
		value, meaning := s.read(options)
		l.env.Say(screen.Plain, "%s = %s (%s)", s.name(), value, meaning)
	}
	return tea.Batch(l.goTo(timeline.Target{Place: place, When: now.askedWhen()}), l.startStudy())
}

// switchPanel lists the switches, with what the chosen one means.
func (p painter) switchPanel(room screen.Size) string {
	t, switches := p.t, allSwitches(p.frame.Level)
	panel, size := widget.Panel{Title: t.T("Switches"), Focused: true}, screen.Size{W: min(room.W, 66), H: min(room.H, len(switches)+5)}
	inner := panel.Inner(size)
	var lines []string
	for i, s := range switches {
		value, _ := s.read(p.frame.Options)
		row := widget.Pad(t.T(s.name()), inner.W/2-1)
		if i == p.row {
			row = t.Selected.Render(widget.Pad(t.Pointer+" "+row+"‹ "+t.T(value)+" ›", inner.W-2))
		} else {
			row = "  " + row + "  " + t.Strong.Render(t.T(value))
		}
		lines = append(lines, t.Accent.Render(s.key.Help().Key)+" "+row)
	}
	if inner.H > len(switches)+2 {
		lines = append(lines, "")
	}
	_, meaning := switches[p.row].read(p.frame.Options)
	return panel.Draw(t, strings.Join(append(lines, t.Muted.Render(widget.Wrap(t.T(meaning), inner.W))), "\n"), size)
}
