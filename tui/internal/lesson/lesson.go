// Package lesson is the screen that lists the lessons and shows their slides, each
// a caption over a live lab, a race or a board.
package lesson

import (
	"context"
	"slices"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/course"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/lab"
	"puzzlescope/tui/internal/race"
	"puzzlescope/tui/internal/screen"
)

// lastSlide stands for a lesson's last slide while their number is not known.
const lastSlide = 1 << 20

type model struct {
	screen.Base
	env   *screen.Env
	start route.Lesson

	list list
	// slides are those of the open lesson, and nil while the list is shown.
	slides []course.Slide
	at     int
	// answers holds the choice made for each question, by its ID.
	answers map[string]int

	// watch lasts while the open lesson's file is watched for a save.
	watch   context.Context
	unwatch context.CancelFunc

	writing screen.Job[opened]
	ahead   screen.TypeAhead // pressed while the slides were being written

	// stage is the lab, a race, or nil for a bare board. The lab is kept from slide
	// to slide, since it need not search again for another moment.
	stage screen.Screen
	lab   *lab.Lab
	// steered says that the stage has had input, and may have left the slide's moment.
	steered bool
}

// opened is what a job has read: the list, and the slides of one lesson in it, if
// one was asked for.
type opened struct {
	lessons []listed
	name    string
	slides  []course.Slide
	// file is what a teacher's file held, and fault why it gave no slides.
	file  []byte
	fault error
}

// New opens the lesson that start names, or the list.
func New(env *screen.Env, start route.Lesson) screen.Screen {
	return &model{env: env, start: start, list: list{lessons: allLessons(nil)}, answers: map[string]int{}, unwatch: func() {}}
}

func (s *model) Init() tea.Cmd {
	s.at = s.start.Slide
	if s.env.Host.Lessons == nil && course.Find(s.start.Name) == nil {
		return nil
	}
	return s.read(s.start.Name)
}

// open starts to write a lesson's slides, and will show one of them.
func (s *model) open(lesson, slide int) tea.Cmd {
	s.list.selected, s.list.closed, s.at, s.ahead = lesson, false, slide, nil
	return s.read(s.list.current().name)
}

func (s *model) read(name string) tea.Cmd {
	s.unwatch()
	files := s.env.Host.Lessons
	return s.writing.StartWithin(s.env, course.TimeLimit, func(w *screen.Work) (opened, error) {
		o := opened{lessons: allLessons(files), name: name}
		if name == "" {
			return o, nil
		}
		var lesson *course.Lesson
		lesson, o.file, o.fault = load(files, name)
		if o.fault == nil {
			o.slides, o.fault = lesson.Slides(w.Ctx, w.Options(engine.Options{}))
		}
		return o, nil
	})
}

// written shows the slides. If a saved file has a fault, those from before stay.
func (s *model) written(done *screen.Done[opened]) tea.Cmd {
	if done.Err != nil {
		s.env.Say(notice.Bad, "Could not open the lesson: %v. Please try again.", done.Err)
		return nil
	}
	o, reloading := done.Value, s.slides != nil
	at := slices.IndexFunc(o.lessons, func(l listed) bool { return l.name == o.name })
	if o.fault == nil && (at >= 0 || o.name == "") {
		s.list.lessons, s.list.selected = o.lessons, max(at, 0)
	}
	var watch tea.Cmd
	if o.file != nil && (o.fault == nil || reloading) {
		s.watch, s.unwatch = context.WithCancel(s.env.Ctx)
		watch = awaitSave(s.watch, s.env.Host.Lessons, o.name, o.file)
	}
	switch {
	case o.fault != nil:
		s.env.Say(notice.Bad, "%v", o.fault)
		return watch
	case o.slides == nil:
		return s.ahead.Replay(s.press)
	case reloading:
		s.env.Say(notice.Good, "The file was saved, so this is its new version.")
	}
	s.slides = o.slides
	s.at = min(max(s.at, 0), len(s.slides)-1)
	for s.keptBack(s.at) {
		if s.at == 0 {
			s.toList()
			return nil
		}
		s.at--
	}
	return tea.Batch(watch, s.show(s.at), s.ahead.Replay(s.press))
}

// keptBack reports whether a slide waits for the teacher to reveal an answer, and says so.
func (s *model) keptBack(slide int) bool {
	class := s.env.Host.Class
	if class == nil || slide >= len(s.slides) || slide < class.Reach(s.list.current().name, s.slides) {
		return false
	}
	s.env.Say(notice.Warn, "A question comes next. It opens to you once the teacher has revealed it.")
	return true
}

// show sets the stage for a slide.
func (s *model) show(slide int) tea.Cmd {
	runs := slide == s.at+1 && !s.steered && s.slides[slide].RunsTo > 0
	s.at, s.steered = slide, false
	start := s.slides[slide].Stage
	if start.Level != nil && !route.Same(start.Screen, route.Play{}) {
		s.env.CountHelp(*start.Level)
	}
	if to, ok := start.Screen.(route.Lab); ok {
		to.Moment.Slide = true
		start.Screen = to
	}
	if to, ok := start.Screen.(route.Lab); ok && s.lab != nil {
		s.fit()
		if runs {
			return s.lab.RunTo(s.slides[slide].RunsTo)
		}
		return s.lab.Show(start.Level, to)
	}
	s.clearStage()
	switch to := start.Screen.(type) {
	case route.Race:
		s.stage = race.New(s.env, start.Level, to)
	case route.Lab:
		s.lab = lab.New(s.env, start.Level, to)
		s.stage = s.lab
	default:
		return nil
	}
	s.fit()
	return s.stage.Init()
}

// clearStage stops whatever is moving on the stage, and takes it away.
func (s *model) clearStage() {
	if s.stage != nil {
		s.stage.Close()
		s.stage, s.lab = nil, nil
	}
}

// fit tells the lab how much room the caption leaves. Until it is steered, the stage
// shows only what the caption speaks of.
func (s *model) fit() {
	if s.lab != nil {
		_, room := s.slide().layout(s.env.Theme, s.env.Size)
		s.lab.Resize(room)
	}
	if stage, ok := s.stage.(interface{ SetSlide(bool) }); ok {
		stage.SetSlide(!s.steered)
	}
}

// turn goes a slide forward or back. Past either end of a lesson is the list, so
// that a clicker alone goes through the whole course.
func (s *model) turn(by int) tea.Cmd {
	next := s.at + by
	if by > 0 && s.keptBack(next) {
		return nil
	}
	if next >= 0 && next < len(s.slides) {
		return s.show(next)
	}
	s.toList()
	if next > 0 {
		s.list.finish()
	}
	return nil
}

func (s *model) toList() {
	s.clearStage()
	s.unwatch()
	s.slides = nil
}

// answer records a choice and reveals whether it was right.
func (s *model) answer(choice int) tea.Cmd {
	question := s.slides[s.at].Question
	if choice >= len(question.Choices) || s.keptBack(s.at+1) {
		return nil
	}
	// Only a first answer counts, since going back shows the question again.
	if _, again := s.answers[question.ID]; !again {
		s.list.asked++
		if choice == s.slides[s.at+1].Question.Answer {
			s.list.right++
		}
	}
	s.answers[question.ID] = choice
	return s.turn(1)
}

func (s *model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		return s.press(msg)
	case tea.MouseMsg:
		return s.point(msg)
	case saved:
		if msg.watch == s.watch && s.watch.Err() == nil {
			return s.read(s.list.current().name)
		}
	case screen.ChangedMsg:
		s.fit()
	}
	done, cmd := s.writing.Update(msg)
	if done != nil {
		return s.written(done)
	}
	if s.stage != nil {
		cmd = tea.Batch(cmd, s.stage.Update(msg))
	}
	return cmd
}

func (s *model) Typing() bool { return s.stage != nil && s.stage.Typing() }

func (s *model) Escape() bool {
	switch {
	case s.writing.Cancel() && s.slides == nil:
	case s.slides == nil:
		return false
	case !s.steered || !s.stage.Escape():
		s.toList()
	}
	return true
}

func (s *model) Close() { s.clearStage() }

func (s *model) Level() (levels.Level, bool) {
	switch {
	case s.stage != nil:
		return s.stage.Level()
	case s.slides != nil && s.slides[s.at].Stage.Level != nil:
		return *s.slides[s.at].Stage.Level, true
	}
	return levels.Level{}, false
}

func (s *model) MinSize() screen.Size { return s.Scene().MinSize(s.env.Theme, s.env.Size) }

func (s *model) View() screen.Page { return s.Scene().Draw(s.env.Theme, s.env.Size) }

func (s *model) Scene() screen.Scene {
	if s.slides == nil {
		list := s.list
		list.opening = s.writing.Activity().Notice()
		return list
	}
	slide := s.slide()
	if s.stage != nil {
		slide.stage = s.stage.Scene()
		slide.stuck = s.lab != nil && s.lab.Frame().MemoryCap > 0
	}
	return slide
}

// slide is the scene of the open lesson, without its stage.
func (s *model) slide() slide {
	sl := slide{Slide: s.slides[s.at], lesson: s.list.current(), at: s.at, count: len(s.slides), chosen: -1, steered: s.steered}
	if choice, ok := s.answers[sl.Slide.Question.ID]; ok {
		sl.chosen = choice
	}
	return sl
}
