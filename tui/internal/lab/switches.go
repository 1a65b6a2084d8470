package lab

import (
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/levels/flagset"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/notice"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

func (s scene) switches() []flagset.Setting {
	return flagset.LabSwitches(s.frame.Options, s.frame.Level)
}

func (l *Lab) switchKey(press tea.KeyPressMsg) (cmd tea.Cmd, used bool) {
	row, by := screen.Switched(l.now.switches(), press)
	if row < 0 {
		return nil, false
	}
	return l.flip(row, by), true
}

func (l *Lab) switchDialogKey(press tea.KeyPressMsg) (cmd tea.Cmd, used bool) {
	now, by := &l.now, screen.Direction(press)
	switch count := len(now.switches()); {
	case key.Matches(press, bindings().node):
		now.row = (now.row + by + count) % count
	case key.Matches(press, bindings().event, bindings().run):
		cmd = l.flip(now.row, by)
	case key.Matches(press, bindings().switches, bindings().enter, bindings().page):
		now.dialog = noDialog
	default:
		cmd, _ = l.switchKey(press)
	}
	return cmd, true
}

// flip changes a switch, and goes to the place in the new search that best
// compares with this one.
func (l *Lab) flip(row, by int) tea.Cmd {
	now, frame, s := &l.now, l.now.frame, l.now.switches()[row]
	options, turned := s.Turn(frame.Options, frame.Level, by)
	if !turned {
		l.env.Say(notice.Warn, "This is a recording of your code. Press %s for our search, which has this switch.", keymap.Algorithm)
		return nil
	}

	place := timeline.Place{Stride: timeline.ByNode, N: frame.Expanded}
	switch {
	case l.seek.Running() && now.reached > 0:
		place = l.target.Place
	case frame.Done(), frame.Event.Kind == engine.EventLayer && options.Algorithm == frame.Options.Algorithm:
		place = frame.Here()
	}
	searching := l.playback.PlayingReel()
	l.playback.Stop()
	var run tea.Cmd
	if searching {
		run = l.playback.Play()
	}
	l.load(&now.level, options)
	now.row = min(row, len(now.switches())-1) // another game's switch goes once it is off
	now.lookAt(now.tab())
	if now.dialog == noDialog && now.frame.Options.Algorithm == options.Algorithm {
		l.env.Say(notice.Plain, "%s = %s (%s)", s.Does, s.Value(options), s.Meaning(options, frame.Level))
	}
	return tea.Batch(run, l.goTo(timeline.Target{Place: place, When: now.askedWhen()}), l.startStudy())
}

// switchPanel lists the switches, with what the chosen one means.
func (p painter) switchPanel(room screen.Size) string {
	t, switches := p.t, p.switches()
	panel, size := widget.Panel{Title: t.T("Switches"), Focused: true}, screen.Size{W: min(room.W, 66), H: min(room.H, len(switches)+5)}
	inner := panel.Inner(size)
	var lines []string
	for i, s := range switches {
		value := s.Value(p.frame.Options)
		row := widget.Pad(t.T(s.Does), inner.W/2-1)
		if i == p.row {
			row = t.Selected.Render(widget.Pad(t.Pointer+" "+row+"‹ "+t.T(value)+" ›", inner.W-2))
		} else {
			row = "  " + row + "  " + t.Strong.Render(t.T(value))
		}
		lines = append(lines, t.Accent.Render(s.Key)+" "+row)
	}
	if inner.H > len(switches)+2 {
		lines = append(lines, "")
	}
	meaning := switches[p.row].Meaning(p.frame.Options, p.frame.Level)
	return panel.Draw(t, strings.Join(append(lines, t.Muted.Render(widget.Wrap(t.T(meaning), inner.W))), "\n"), size)
}
