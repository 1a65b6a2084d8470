// Package lab is the screen that steps a real search both ways and shows it from
// several sides.
//
// Another screen embeds a lab by making one with [Open], giving it its room with
// [Lab.Resize], steering it with [Lab.Show], passing it every message that is not
// input and any keys that it likes, and drawing [Lab.Scene].
package lab

import (
	"cmp"
	"maps"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/levels"
	"puzzlescope/levels/flagset"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/lookup"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/screen"
)

// Lab is the search lab.
type Lab struct {
	screen.Base
	env   *screen.Env
	first route.Moment
	// runWhenReady starts a run once the view's study is over.
	runWhenReady bool
	room         screen.Size // zero unless embedded

	now      scene
	timeline *timeline.Timeline
	travel
	study    screen.Job[view]
	studying route.LabView // the view that study works for
	// stroke is the change to the level that the mouse is making, or nil.
	stroke func(site int) engine.Position
}

// New makes a lab. [Lab.Init] takes it to the moment that start names.
func New(env *screen.Env, level *levels.Level, start route.Lab) *Lab {
	l := &Lab{env: env, first: start.Moment, runWhenReady: start.Run}
	l.playback = screen.NewPlayback(env, l.reel())
	if start.Trail && level != nil {
		from := *level
		from.Moves = nil
		l.load(&from, start.Options)
		l.now.trail = append([]engine.Move{}, level.Moves...)
		return l
	}
	l.load(level, start.Options)
	return l
}

// Init implements [screen.Screen].
func (l *Lab) Init() tea.Cmd {
	cmd := l.showMoment(l.first)
	if l.study.Running() {
		return cmd
	}
	return tea.Batch(cmd, l.runIfAsked())
}

func (l *Lab) runIfAsked() tea.Cmd {
	asked := l.runWhenReady
	l.runWhenReady = false
	if asked && l.now.frame.N == 0 && !l.playback.Playing() && l.env.Frames(1) > 0 {
		return l.playback.Play()
	}
	return nil
}

// Show goes to a moment of a search. The search so far is kept if only the
// moment differs.
func (l *Lab) Show(level *levels.Level, start route.Lab) tea.Cmd {
	l.playback.Stop()
	l.load(level, start.Options)
	return l.showMoment(start.Moment)
}

func (l *Lab) showMoment(moment route.Moment) tea.Cmd {
	l.now.Moment, l.now.dialog, l.now.quiz = moment, noDialog, quiz{}
	if moment.Predict != "" { // its questions are asked there
		l.now.View = cmp.Or(l.now.View, route.NodeView)
	}
	l.now.View = cmp.Or(l.now.View, route.UsualView(l.now.level.Start))
	return tea.Batch(l.goTo(timeline.Target{Place: moment.At, When: l.now.askedWhen()}), l.startStudy())
}

// Resize gives an embedded lab the size at which its scene will be drawn.
func (l *Lab) Resize(room screen.Size) { l.room = room }

func (l *Lab) size() screen.Size { return cmp.Or(l.room, l.env.Size) }

func (l *Lab) painter() painter { return l.now.painter(l.env.Theme) }

func (l *Lab) viewRoom() screen.Size { return l.now.viewRoom(l.size()) }

// SetSlide turns [route.Moment.Slide] on or off where the lab stands. Off, the
// slides' own views give way to the node view.
func (l *Lab) SetSlide(on bool) {
	l.now.Slide = on
	if !on && (l.now.View == route.ChildrenView || l.now.View == route.WaitingView) {
		l.now.View, l.now.Marks = route.NodeView, nil
	}
}

// Frame is the search at the event shown.
func (l *Lab) Frame() *timeline.Frame { return l.now.frame }

// samples are the levels that the lab offers by itself, the default first.
func samples() []string {
	return []string{"classic", "water-2", "water-12", "klotski-3", "variant-3", "maze-wave", "maze-marsh", "maze-trap", "maze-corners", "maze-large", "roads"}
}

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
	sameLevel := l.timeline != nil && levels.ID(levels.Level{Start: from.Start}) == levels.ID(levels.Level{Start: l.now.level.Start})
	sameSearch := sameLevel && flagset.Same(o, l.now.frame.Options)
	l.now.level = from
	if !sameLevel {
		l.now.trail = nil
	}
	if sameSearch {
		return
	}
	line, err := timeline.New(from.Start, o)
	if err != nil {
		l.env.Say(notice.Bad, "%v. Showing BFS instead.", err)
		l.load(level, engine.Options{})
		return
	}
	l.seek.Cancel()
	l.study.Cancel()
	l.timeline, l.now.frame, l.now.quiz.last, l.now.kept = line, line.First(), nil, maps.Clone(l.now.kept)
	maps.DeleteFunc(l.now.kept, func(_ route.LabView, v view) bool { return !sameLevel || !v.suits(l.now.frame.Options) })
}

// Close implements [screen.Screen]. In a lesson the lab's context outlives it.
func (l *Lab) Close() {
	l.playback.Stop()
	l.study.Cancel()
}

// startStudy starts the background job that the view needs, if any.
func (l *Lab) startStudy() tea.Cmd {
	study := l.now.shown().study(l.now)
	if study == nil || l.study.Running() && l.studying == l.now.View {
		return nil
	}
	l.studying = l.now.View
	return l.study.Start(l.env, study)
}

// Update implements [screen.Screen].
func (l *Lab) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		return l.press(msg)
	case tea.MouseMsg:
		return l.mouse(msg)
	case screen.CoveredMsg:
		l.playback.Stop()
		l.timeline.Shrink()
		return nil
	case screen.UncoveredMsg:
		return l.refresh()
	}
	studied, cmd := l.study.Update(msg)
	if studied != nil && studied.Err != nil {
		l.env.Say(notice.Bad, "%v", studied.Err)
	} else if studied != nil {
		l.keep(l.studying, studied.Value)
		cmd = tea.Batch(l.refresh(), l.runIfAsked())
	}
	return tea.Batch(cmd, l.playback.Update(msg), l.updateTravel(msg))
}

// Typing implements [screen.Screen].
func (l *Lab) Typing() bool { return l.now.dialog == goDialog }

// Escape implements [screen.Screen].
func (l *Lab) Escape() bool {
	now := &l.now
	switch {
	case now.dialog != noDialog:
		now.dialog = noDialog
	case l.playback.Stop() || l.study.Cancel() || now.shown().escape(l):
	case now.View != now.tab():
		now.lookAt(now.tab())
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
	now.seeking, now.studying = l.seek.Activity(), l.study.Activity()
	if l.playback.PlayingReel() {
		now.rate = l.playback.Rate()
	}
	return now
}

// Claims implements [screen.Screen]. A view that has a figure exports that, and
// not the level.
func (l *Lab) Claims(press tea.KeyPressMsg) bool {
	return l.now.shown().figure && keymap.Export.Is(press)
}
