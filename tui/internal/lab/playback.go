package lab

import (
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine/timeline"
	"puzzlescope/levels/notice"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/theme"
)

const (
	// usualRate and fastestPace are in strides a second.
	usualRate, fastestPace = 2, 2000
	// flatOut is the speed at which a run does not stop to draw each stride.
	flatOut = timeline.MaxEvents
)

// reel runs the search, a stride at a time.
func (l *Lab) reel() screen.Reel {
	return screen.Reel{
		Verb: "run##the search", Rates: []float64{1, usualRate, 4, 10, 40, 200, fastestPace, flatOut},
		Pace: l.pace, Advance: l.advance, Interrupt: l.interrupt,
		Announce: func(rate float64) {
			l.env.Say(notice.Plain, "Space runs the search: %s.", speedName(l.env.Theme, rate, l.now.stride()))
		},
	}
}

func (l *Lab) pace() float64 {
	if view, ok := l.now.shown().view.(pacer); ok && l.now.chosenStride == "" {
		_, rate := view.pace(l.now)
		return min(rate, fastestPace)
	}
	return usualRate
}

func (l *Lab) advance(strides int) tea.Cmd {
	l.now.quiz.last = nil
	switch {
	case l.seek.Running():
		return nil
	case l.playback.Rate() == flatOut:
		return l.goTo(timeline.At(timeline.Place{Stride: timeline.ToEnd}))
	}
	return l.goTo(timeline.At(l.now.frame.Ahead(l.now.stride(), strides)))
}

// RunTo runs the search up to an event in about two seconds, or with animation
// off goes straight there.
func (l *Lab) RunTo(event int) tea.Cmd {
	from := l.now.frame.N
	if l.seek.Running() || l.env.Frames(1) == 0 || event <= from {
		return l.jump(timeline.Place{Stride: timeline.ByEvent, N: event})
	}
	return l.playback.PlayScript(float64(max((event-from)/2, 4)), func(events int) tea.Cmd {
		if l.seek.Running() {
			return nil
		}
		next := min(l.now.frame.N+events, event)
		if next == event || l.now.frame.Final() {
			l.playback.Pause()
		}
		return l.goTo(timeline.At(timeline.Place{Stride: timeline.ByEvent, N: next}))
	})
}

// trace runs along the path, in about four seconds.
func (l *Lab) trace() tea.Cmd {
	return l.playback.PlayScript(float64(max(len(l.now.frame.Node.Moves)/4, 2)), func(nodes int) tea.Cmd {
		l.now.Item = l.now.traced() + nodes
		if l.now.Item > len(l.now.frame.Node.Moves) {
			l.playback.Pause()
		}
		return nil
	})
}

// speedName words a speed.
func speedName(t *theme.Theme, speed float64, stride timeline.Stride) string {
	switch rate := int(speed); {
	case rate == flatOut:
		return t.T("flat out")
	case stride == timeline.ByEvent:
		return t.Lang.N(rate, "%d event/s", "%d events/s", rate)
	case stride == timeline.ByNode:
		return t.Lang.N(rate, "%d node/s", "%d nodes/s", rate)
	default:
		return t.Lang.N(rate, "%d layer/s", "%d layers/s", rate)
	}
}
