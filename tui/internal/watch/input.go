package watch

import (
	"strconv"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/levels/keymap"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

type controls struct {
	forward, back, first, last, jump, play, speed, takeOver, hurry key.Binding
	chapter, survey, others, drill                                 key.Binding
}

func (s *model) controls() controls {
	play, speed := s.playback.Keys()
	return controls{
		forward:  screen.Key("→", "next frame", "right", "down", "pgdown", keymap.Redo.Key),
		back:     screen.Key("←", "previous frame", "left", "up", "pgup", "backspace", keymap.Undo.Key),
		first:    screen.Key("home", "first frame", "home", keymap.Restart.Key),
		last:     screen.Key("end", "last frame"),
		jump:     screen.BindAs(keymap.GoTo, "go to frame", strings.Fields("0 1 2 3 4 5 6 7 8 9")...),
		play:     play,
		speed:    speed,
		takeOver: screen.Key("enter", "take over"),
		hurry:    screen.BindAs(keymap.Stop, "stop, and show the best so far"),
		chapter:  screen.When(s.now.told(), screen.Pair(keymap.Earlier, keymap.Later, "chapter##step")),
		survey:   screen.When(s.now.told(), screen.BindAs(keymap.Find, "all##chapters")),
		others:   screen.When(s.now.told(), screen.Key("tab", "others##moves")),
		drill:    screen.When(s.now.told(), screen.Bind(keymap.Drill)),
	}
}

func (s *model) Keys() screen.Keys {
	c := s.controls()
	switch {
	case s.jump != nil:
		return screen.Keys{Short: []key.Binding{screen.Key("enter", "go##to a frame")}}
	case s.searching():
		return screen.Keys{Short: []key.Binding{c.hurry}}
	case !s.now.found:
		return screen.Keys{Short: []key.Binding{screen.Bind(keymap.Back), c.takeOver, screen.Bind(keymap.Lab), screen.Bind(keymap.Edit)}}
	case s.now.mode == drilling:
		return s.drillKeys()
	case s.now.mode == comparing:
		return screen.Keys{
			About: s.env.T("Each move from here is listed with what it adds to the shortest solution."),
			Short: []key.Binding{screen.Key("↑↓", "pick a move"), screen.Key("←→", "step##through frames"), screen.Bind(keymap.Back), c.chapter, c.drill},
		}
	case s.now.mode == surveying:
		return screen.Keys{Short: []key.Binding{screen.Key("←→", "chapter##step"), screen.Key("enter", "watch it##chapter"), c.drill, screen.Bind(keymap.Back)}}
	}
	return screen.Keys{
		About: s.env.T("Each frame marks the move that led to it. You can also click the bar or the list, or turn the wheel."),
		Short: []key.Binding{screen.Key("←→", "step##through frames"), c.play, c.chapter, c.others, c.drill, c.survey, c.takeOver, c.speed, screen.Bind(keymap.Map), c.jump, c.first, c.last},
		Full: [][]key.Binding{
			{c.forward, c.back, c.first, c.last, c.jump},
			{
				screen.Pair(keymap.Earlier, keymap.Later, "previous or next chapter"), screen.BindAs(keymap.Find, "all the chapters on one page"),
				screen.Key("tab", "the other moves, and what each costs"), screen.BindAs(keymap.Drill, "drill: make the chapter's moves yourself"),
			},
			{c.play, c.speed},
			{screen.Key("enter", "play on from this frame"), screen.BindAs(keymap.Lab, "open the search lab here"), screen.BindAs(keymap.Map, "see your trail on the map"), screen.Bind(keymap.Edit)},
		},
	}
}

func (s *model) press(press tea.KeyPressMsg) tea.Cmd {
	c := s.controls()
	switch {
	case s.jump != nil:
		s.typeFrame(press)
	case s.now.mode == drilling:
		s.pressInDrill(press)
	case s.now.mode == surveying && s.pressInSurvey(press):
	case s.now.mode == comparing && (press.Code == tea.KeyUp || press.Code == tea.KeyDown):
		s.pick(s.now.choice + screen.Direction(press))
	case key.Matches(press, c.takeOver):
		level, _ := s.Level()
		s.env.Replace(route.Start{Screen: route.Play{Hints: s.now.path.At}, Level: &level})
	case keymap.Lab.Is(press):
		s.open(route.Lab{})
	case keymap.Map.Is(press):
		s.open(route.YouAreHere())
	case keymap.Edit.Is(press):
		s.open(route.Edit{})
	case s.searching() && key.Matches(press, c.hurry):
		s.job.Hurry()
	case s.searching():
		// Only keys that stay on this screen are kept: another may be on top by then.
		if key.Matches(press, c.forward, c.back, c.first, c.last, c.play, c.speed) {
			s.ahead.Add(press)
		}
	case !s.now.found:
	case key.Matches(press, c.chapter):
		s.stepChapter(screen.Direction(press))
	case key.Matches(press, c.survey):
		s.toggle(surveying)
	case key.Matches(press, c.others):
		s.toggle(comparing)
	case key.Matches(press, c.drill):
		s.drill(s.now.chapter())
	case key.Matches(press, c.forward):
		s.goTo(s.now.path.At + 1)
	case key.Matches(press, c.back):
		s.goTo(s.now.path.At - 1)
	case key.Matches(press, c.first):
		s.goTo(0)
	case key.Matches(press, c.last):
		s.goTo(len(s.now.path.Moves))
	case key.Matches(press, c.jump):
		s.playback.Pause()
		s.jump = new(widget.Prompt)
		s.typeFrame(press)
	default:
		cmd, _ := s.playback.Press(press)
		return cmd
	}
	return nil
}

func (s *model) open(name route.Screen) {
	level, _ := s.Level()
	s.env.Open(route.Start{Screen: name, Level: &level})
}

// goTo is a move by hand, which ends autoplay.
func (s *model) goTo(frame int) {
	s.playback.Pause()
	s.seek(frame)
}

// stepChapter goes to the next end of a chapter, or back to the last.
func (s *model) stepChapter(way int) {
	if way > 0 {
		s.goTo(s.now.story.Chapters[s.now.story.ChapterAt(min(s.now.path.At+1, len(s.now.path.Moves)))].To)
	} else {
		s.goTo(s.now.story.Chapters[s.now.chapter()].From)
	}
}

// toggle goes into a mode, or out of it.
func (s *model) toggle(m mode) {
	if s.now.mode == m {
		m = stepping
	}
	s.now.mode = m
	s.goTo(s.now.path.At)
}

// pressInSurvey reports whether it used the key.
func (s *model) pressInSurvey(press tea.KeyPressMsg) bool {
	by, chapters := screen.Direction(press), s.now.story.Chapters
	switch press.Code {
	case tea.KeyEnter, tea.KeySpace:
		s.watchChapter(s.now.chapter())
		return true
	case tea.KeyUp, tea.KeyDown:
		by *= s.teller().sheetFor(s.env.Size).columns
	case tea.KeyLeft, tea.KeyRight:
	default:
		return false
	}
	s.goTo(chapters[min(max(s.now.chapter()+by, 0), len(chapters)-1)].To)
	return true
}

// watchChapter steps to the first move of a chapter.
func (s *model) watchChapter(chapter int) {
	s.now.mode = stepping
	s.goTo(s.now.story.Chapters[chapter].From)
	s.stage.Settle()
	s.goTo(s.now.path.At + 1)
}

func (s *model) teller() teller {
	r, _ := s.scene(s.stage.Table).tellerFor(s.env.Theme, s.now.layout(s.env.Size).board)
	return r
}

// typeFrame takes a key while a frame's number is being typed.
func (s *model) typeFrame(press tea.KeyPressMsg) {
	switch {
	case press.Code == tea.KeyEnter:
		if frame, err := strconv.Atoi(string(*s.jump)); err == nil {
			s.goTo(frame)
		}
		s.jump = nil
	case strings.Trim(press.Text, "0123456789") == "":
		s.jump.Press(press)
	}
}
