// Package lab is the screen that steps a real search both ways and shows it from
// several sides.
//
// Another screen embeds a lab by making one with [Open], giving it its room with
// [Lab.Resize], steering it with [Lab.Show], passing it every message that is not
// input and any keys that it likes, and drawing [Lab.Scene].
package lab

import (
	"cmp"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/internal/course"
	"puzzlescope/internal/lookup"
	"puzzlescope/internal/route"
	"puzzlescope/levels"
	"puzzlescope/tui/internal/lab/timeline"
	"puzzlescope/tui/internal/screen"
)

// Lab is the search lab.
type Lab struct {
	screen.Base
	env   *screen.Env
	first route.Moment
	room  screen.Size // zero unless embedded
	keys  keys

	now      scene
	timeline *timeline.Timeline
	travel
	survey screen.Job[*timeline.Survey]
}

// New makes a lab. [Lab.Init] takes it to the moment that start names.
func New(env *screen.Env, level *levels.Level, start route.Lab) *Lab {
	l := &Lab{env: env, first: start.Moment, keys: newKeys()}
	l.now.speed = defaultSpeed
	l.load(level, start.Options)
	return l
}

// Init implements [screen.Screen].
func (l *Lab) Init() tea.Cmd { return l.showMoment(l.first) }

// Show goes to a moment of a search. The search so far is kept if only the
// moment differs.
func (l *Lab) Show(level *levels.Level, start route.Lab) tea.Cmd {
	l.halt()
	l.load(level, start.Options)
	return l.showMoment(start.Moment)
}

func (l *Lab) showMoment(moment route.Moment) tea.Cmd {
	l.now.Moment, l.now.dialog, l.now.quiz = moment, noDialog, quiz{}
	l.now.View = cmp.Or(l.now.View, route.NodeView)
	return tea.Batch(l.goTo(timeline.Target{Place: moment.At, When: l.now.askedWhen()}), l.checkHeuristic())
}

// Resize gives an embedded lab the size at which its scene will be drawn.
func (l *Lab) Resize(room screen.Size) { l.room = room }

func (l *Lab) size() screen.Size { return cmp.Or(l.room, l.env.Size) }

// Spotlight makes the lab a slide's picture, with no tabs and less to read. With nil
// it is the whole lab again.
func (l *Lab) Spotlight(spot *course.Spotlight) { l.now.spot = spot }

// Frame is the search at the event shown.
func (l *Lab) Frame() *timeline.Frame { return l.now.frame }

// samples are the levels that the lab offers by itself, the default first.
func samples() []string { return []string{"classic", "water-2", "water-12", "klotski-3", "variant-3"} }

// load begins another search, unless it would be the present one.
func (l *Lab) load(level *levels.Level, o engine.Options) {
	if level == nil {
		sample, _ := levels.Builtin(samples()[0])
		level = &sample
	}
	if o.Algorithm == "" || o.Algorithm == engine.Auto {
		o.Algorithm = engine.BFS
	}
	from := *level
	from.Start = lookup.Searched(from)
	if len(from.Moves) > 0 {
		from.Moves, from.Key, from.Par = nil, "", nil
	}
	same := l.timeline != nil && command(from, o, route.Moment{}) == command(l.now.level, l.now.frame.Options, route.Moment{})
	if l.now.level = from; same {
		return
	}
	line, err := timeline.New(from.Start, o)
	if err != nil {
		l.env.Say(screen.Bad, "%v. Showing BFS instead.", err)
		l.load(level, engine.Options{})
		return
	}
	l.seek.Cancel()
	l.survey.Cancel()
	l.timeline, l.now.frame, l.now.survey, l.now.quiz.last = line, line.First(), nil, nil
}

// Close implements [screen.Screen]. In a lesson the lab's context outlives it.
func (l *Lab) Close() {
	l.halt()
	l.survey.Cancel()
}

// checkHeuristic starts the survey, if it is to be shown and is not yet made.
func (l *Lab) checkHeuristic() tea.Cmd {
	if l.now.View != route.HeuristicView || l.now.survey != nil || l.survey.Running() {
		return nil
	}
	level, options := l.now.level.Start, l.now.frame.Options
	if options.Algorithm.Informed() && !options.Algorithm.Traits().Weighted {
		options.Weight = 1
	}
	return l.survey.Start(l.env, func(w *screen.Work) (*timeline.Survey, error) {
		return timeline.NewSurvey(w.Ctx, level, w.Options(options))
	})
}

// Update implements [screen.Screen].
func (l *Lab) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		return l.press(msg)
	case tea.MouseMsg:
		return l.mouse(msg)
	case screen.CoveredMsg:
		l.halt()
		l.timeline.Shrink()
		return nil
	case screen.UncoveredMsg:
		return l.refresh()
	}
	surveyed, cmd := l.survey.Update(msg)
	if surveyed != nil {
		if l.now.survey = surveyed.Value; surveyed.Err != nil {
			l.env.Say(screen.Bad, "%v", surveyed.Err)
		}
	}
	return tea.Batch(cmd, l.updateTravel(msg))
}

// Typing implements [screen.Screen].
func (l *Lab) Typing() bool { return l.now.dialog == goDialog }

// Escape implements [screen.Screen].
func (l *Lab) Escape() bool {
	now := &l.now
	switch {
	case now.dialog != noDialog:
		now.dialog = noDialog
	case l.halt() || l.survey.Cancel():
	case now.View == route.TwinView:
		now.View, now.Item = route.NodeView, 0
	case now.View == route.BoardsView:
		now.View, now.Layer, now.Item = route.LayersView, 0, 0
	case now.View == route.HeuristicView && now.Item > 0:
		now.Item = 0
	case now.Predict != "":
		now.Predict, now.quiz = "", quiz{}
	default:
		return false
	}
	return true
}

// Level implements [screen.Screen]. It is the board that the view is about.
func (l *Lab) Level() (levels.Level, bool) {
	level := l.now.level
	if l.now.selectedBackward() {
		level = levels.Level{Start: l.now.frame.Goal}
	}
	level.Moves = l.now.selected()
	return level, true
}

// MinSize implements [screen.Screen].
func (l *Lab) MinSize() screen.Size { return l.now.MinSize(l.env.Theme, l.env.Size) }

// View implements [screen.Screen].
func (l *Lab) View() screen.Page { return l.Scene().Draw(l.env.Theme, l.size()) }

// Scene implements [screen.Screen]. It draws in as little as 40x10.
func (l *Lab) Scene() screen.Scene {
	now := l.now
	now.seeking, now.surveying = l.seek.Activity(), l.survey.Activity()
	return now
}
