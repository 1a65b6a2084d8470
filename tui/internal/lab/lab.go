// Package lab is the screen that steps a real search both ways and shows it from
// several sides.
//
// Another screen embeds a lab by making one with [Open], giving it its room with
// [Lab.Resize], steering it with [Lab.Show], passing it every message that is not
// input and any keys that it likes, and drawing [Lab.Scene].
package lab

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/internal/host"
	"puzzlescope/levels"
	"puzzlescope/tui/internal/lab/timeline"
	"puzzlescope/tui/internal/ui"
)

// slice is how long a seek works before it shows how far it has come, and gives
// its turn in the budget back.
const slice = 120 * time.Millisecond

// Lab is the search lab.
type Lab struct {
	ui.Base
	env   *ui.Env
	start host.Start
	room  ui.Size // zero unless embedded

	now      scene
	timeline *timeline.Timeline

	target timeline.Target
	seek   ui.Job[leg]
	survey ui.Job[*timeline.Survey]
}

// leg is what one slice of a seek achieved.
type leg struct {
	frame *timeline.Frame
	over  bool
}

// New opens the lab as a screen.
func New(env *ui.Env, start host.Start) ui.Screen { return Open(env, start) }

// Open makes a lab. [Lab.Init] takes it to the moment that start names.
func Open(env *ui.Env, start host.Start) *Lab {
	l := &Lab{env: env, start: start}
	l.load(start)
	return l
}

// Init implements [ui.Screen].
func (l *Lab) Init() tea.Cmd { return l.Show(l.start) }

// Show goes to the Level, Options and Moment of a start. The search so far is
// kept if only the moment differs.
func (l *Lab) Show(start host.Start) tea.Cmd {
	l.load(start)
	l.now.Moment = start.Moment
	return l.goTo(timeline.At(start.Moment.At))
}

// Resize gives an embedded lab the size at which its scene will be drawn.
func (l *Lab) Resize(room ui.Size) { l.room = room }

// Frame is the search at the event shown. It is never nil, but until [Lab.Busy]
// is false it may be short of the moment asked for.
func (l *Lab) Frame() *timeline.Frame { return l.now.frame }

// Survey is what the heuristic view shows, or nil until that view has worked it out.
func (l *Lab) Survey() *timeline.Survey { return l.now.survey }

// Busy reports whether the lab is still on its way to a moment.
func (l *Lab) Busy() bool { return l.seek.Running() || l.survey.Running() }

func (l *Lab) load(start host.Start) {
	level, _ := levels.Builtin("classic")
	if start.Level != nil {
		level = *start.Level
	}
	options := start.Options
	if options.Algorithm == "" || options.Algorithm == engine.Auto {
		options.Algorithm = engine.BFS
	}
	l.timeline, _ = timeline.New(level.Position(), options)
	l.now.level, l.now.frame = level, l.timeline.Try(timeline.Target{}, timeline.Detail{})
}

func (l *Lab) goTo(target timeline.Target) tea.Cmd {
	l.target = target
	line := l.timeline
	return l.seek.Start(l.env, func(w *ui.Work) (leg, error) {
		frame, over := line.Seek(w.Ctx, target, timeline.Detail{}, slice, w.Memory)
		return leg{frame, over}, w.Ctx.Err()
	})
}

// Update implements [ui.Screen].
func (l *Lab) Update(msg tea.Msg) tea.Cmd {
	done, cmd := l.seek.Update(msg)
	if done != nil && done.Err == nil {
		if l.now.frame = done.Value.frame; !done.Value.over {
			return l.goTo(l.target)
		}
	}
	return cmd
}

// Keys implements [ui.Screen].
func (l *Lab) Keys() ui.Keys { return ui.Keys{} }

// View implements [ui.Screen].
func (l *Lab) View() ui.Page { return l.Scene().Draw(l.env.Theme, l.env.Size) }

// Scene implements [ui.Screen]. It draws in as little as 40x10, and the body's
// last line is left free for a long status to grow into.
func (l *Lab) Scene() ui.Scene { return l.now }
