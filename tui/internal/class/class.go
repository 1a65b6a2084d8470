// Package class joins one player's game to a class: presenting, following,
// voting, and the levels that the teacher sets.
package class

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/levels/course"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/screen"
)

// changed says that the class may have changed.
type changed struct{}

type companion struct {
	env   *screen.Env
	class host.Class
	state host.ClassState
	top   screen.Screen // nil until the first screen opens
	begun bool

	// quiet marks an update that came from the class, and left the player's own scene
	// as it was. It is not presented again, or every vote would redraw every follower.
	quiet bool
	// armed means that the teacher wants to present, and has no board open yet.
	armed bool

	following bool
	// detour is the screen that stepping off opened, which the next one replaces.
	detour   screen.Screen
	stepping bool

	// The presentation and the set levels as last seen.
	presentation int
	tasks        []host.Task
}

// New returns the companion of a player whose host has a class.
func New(env *screen.Env) screen.Companion {
	return &companion{env: env, class: env.Host.Class, state: env.Host.Class.State()}
}

func (c *companion) Init() tea.Cmd { return nil }

func (c *companion) wait() tea.Msg {
	if c.class.Wait(c.env.Ctx) {
		return changed{}
	}
	return nil
}

func (c *companion) Update(msg tea.Msg) (tea.Cmd, bool) {
	var first tea.Cmd
	if _, sized := msg.(tea.WindowSizeMsg); sized && !c.begun {
		// The first screen is open by now, so others may open over it.
		c.begun, first = true, func() tea.Msg { return changed{} }
		c.welcome()
	}
	switch msg := msg.(type) {
	case changed:
		c.quiet = true
		return tea.Batch(c.catchUp(), c.wait), true
	case toTask:
		cmd := c.follow(false)
		if msg.index < len(c.state.Tasks) {
			c.openTask(msg.index)
		}
		return cmd, true
	case host.Note:
		c.env.Notice = notice.Notice{Tone: notice.Warn, Text: msg.Phrase}
		return nil, true
	case tea.KeyPressMsg:
		return c.press(msg)
	}
	return first, false
}

func (c *companion) welcome() {
	switch {
	case c.env.Notice.Text != nil:
	case c.state.Teacher:
		c.env.Say(notice.Quiet, "You are the teacher. Press %s to present your screen, and %s to open the class.", keymap.Present, keymap.Class)
	case c.state.StudentID != "":
		c.env.Say(notice.Quiet, "You are %s, with the student ID %s.", c.state.Name, c.state.StudentID)
	case c.state.Login != "":
		c.env.Say(notice.Quiet, "You are %s, a guest. %s shows your resume code.", c.state.Name, keymap.Class)
	default:
		c.env.Say(notice.Quiet, "You are %s. %s changes your name.", c.state.Name, keymap.Class)
	}
}

// catchUp acts on whatever the teacher has done since it last ran.
func (c *companion) catchUp() tea.Cmd {
	before := c.question()
	c.state = c.class.State()
	if now := c.question(); c.following && (now.ID != before.ID || now.Answer != before.Answer) {
		c.env.Notice = notice.Notice{} // it would hide the ballot or the verdict
	}
	var cmd tea.Cmd
	if c.state.Presentation != c.presentation {
		c.presentation = c.state.Presentation
		if c.state.Slide == nil && c.following {
			c.env.Say(notice.Quiet, "The presentation is over.")
		}
		// A teacher's other windows follow only when asked.
		cmd = c.follow(c.state.Slide != nil && !c.state.Presenting && (c.following || !c.state.Teacher))
	}
	c.noteTasks()
	return tea.Batch(cmd, c.follow(c.following))
}

// follow starts or stops showing the presenter's scene over the player's screen. One
// who is held cannot stop.
func (c *companion) follow(on bool) tea.Cmd {
	on = on || c.held()
	if on == c.following {
		return nil
	}
	c.following = on
	c.class.Follow(on)
	if on {
		c.env.Notice = notice.Notice{}
		if c.inPanel() && !c.top.Typing() {
			c.env.Back()
		}
		return c.top.Update(screen.CoveredMsg{})
	}
	return c.top.Update(screen.UncoveredMsg{})
}

func (c *companion) held() bool { return c.state.Held && !c.state.Teacher }

func (c *companion) inPanel() bool {
	_, is := c.top.(*panel)
	return is
}

func (c *companion) press(press tea.KeyPressMsg) (tea.Cmd, bool) {
	if c.top == nil {
		return nil, false
	}
	keys, watching := c.bindings(), c.watching()
	switch {
	case watching && c.held() && key.Matches(press, keys.follow, keys.leave):
		c.env.Say(notice.Warn, "Everyone stays with the teacher while a question is open.")
	case key.Matches(press, keys.panel):
		c.togglePanel()
	case key.Matches(press, keys.present):
		c.togglePresenting()
		return c.follow(false), true
	case key.Matches(press, keys.follow) && watching:
		c.stepOff()
		return c.follow(false), true
	case key.Matches(press, keys.follow):
		if c.following { // from the panel
			c.env.Back()
		}
		c.state = c.class.State()
		return c.follow(c.state.Slide != nil), true
	case key.Matches(press, keys.leave):
		return c.follow(false), true
	case key.Matches(press, keys.vote):
		if err := c.class.Vote(c.question().ID, int(press.String()[0]-'1')); err != nil {
			c.env.Say(notice.Warn, "%v", err)
		}
		c.state = c.class.State()
	case key.Matches(press, keys.next):
		next := c.nextTask()
		c.env.Replace(route.Start{Screen: route.Play{}, Level: c.state.Tasks[next].Level})
		c.announceTask(next)
	default:
		return nil, false
	}
	return nil, true
}

func (c *companion) togglePanel() {
	if c.inPanel() {
		c.env.Back()
		return
	}
	start := route.Start{Screen: route.Class{}}
	if level, ok := c.top.Level(); ok {
		start.Level = &level
	}
	c.env.Open(start)
}

func (c *companion) togglePresenting() {
	if c.state.Presenting || c.armed {
		c.armed = false
		c.class.Present(nil)
		c.state = c.class.State()
		c.env.Say(notice.Quiet, "You have stopped presenting.")
		return
	}
	c.armed = true
	if c.top.Scene() == nil {
		c.env.Say(notice.Quiet, "The class will follow as soon as you open a board.")
	}
}

// stepOff opens the moment that is being shown as a screen of the player's own.
func (c *companion) stepOff() {
	start := c.state.Slide.Start
	start.Study = true
	if route.Same(start.Screen, route.Play{}) && start.Level != nil {
		start.Screen = route.Play{Hints: len(start.Level.Moves)} // the moves are not the student's own
	}
	if c.top == c.detour {
		c.env.Replace(start)
	} else {
		c.env.Open(start)
	}
	c.stepping = true
	c.env.Say(notice.Quiet, "You are exploring on your own. %s rejoins the class.", keymap.Follow)
}

func (c *companion) Observe(top screen.Screen) {
	quiet, opened := c.quiet, top != c.top
	c.top, c.quiet = top, false
	if c.stepping && opened { // a question may come first
		c.detour, c.stepping = top, false
	}
	if quiet || !c.state.Teacher {
		return
	}
	if c.armed || c.state.Presenting {
		// On a screen without a scene, such as the menu, the class keeps the last.
		if scene := top.Scene(); scene != nil && c.armed {
			c.class.Present(share(scene))
			c.armed = false
		} else if scene != nil {
			c.class.Show(share(scene))
		}
	}
	c.state = c.class.State()
}

// watching reports whether the presenter's scene is on screen.
func (c *companion) watching() bool {
	return c.state.Slide != nil && (c.following || c.held()) && !c.inPanel()
}

func (c *companion) Following() screen.Scene {
	if !c.watching() {
		return nil
	}
	return c.presented()
}

func (c *companion) Frame(window screen.Window, draw func() string) string {
	if !c.watching() || c.state.Teacher {
		return draw()
	}
	return c.presented().frames.get(viewer{window, c.state.Vote, c.state.Presenter}, draw)
}

// presented returns the presenter's scene, of which there must be one.
func (c *companion) presented() followed {
	return followed{c.state.Slide.Scene.(*shared), c.revealed()}
}

// revealed returns the tally, once the answer is out and if anyone voted.
func (c *companion) revealed() []int {
	if c.state.Slide.Question.Revealed() && sum(c.state.Tally) > 0 {
		return c.state.Tally
	}
	return nil
}

// question returns what the slide asks, if the player sees it.
func (c *companion) question() course.Question {
	if c.state.Slide == nil || c.inPanel() || !c.following && !c.state.Presenting {
		return course.Question{}
	}
	return c.state.Slide.Question
}

type bindings struct{ panel, present, follow, leave, vote, next key.Binding }

func (c *companion) bindings() bindings {
	watching := c.watching()
	keys := bindings{
		panel:   screen.Bind(keymap.Class),
		present: screen.When(c.state.Teacher, screen.Bind(keymap.Present)),
		follow:  screen.When(c.state.Slide != nil && !c.state.Presenting, screen.Bind(keymap.Follow)),
		next:    screen.When(c.nextTask() >= 0, screen.BindAs(keymap.Next, "next set level", "enter")),
		leave:   screen.When(watching, screen.Key("esc", "back to my own screen")),
	}
	if c.state.Presenting || c.armed {
		keys.present = screen.BindAs(keymap.Present, "stop presenting")
	}
	if watching {
		keys.follow = screen.BindAs(keymap.Follow, "explore from here")
	}
	if question := c.question(); watching && question.Open() && !c.state.Teacher {
		keys.vote = screen.Digits(len(question.Choices), "vote")
	}
	return keys
}

func (c *companion) Keys() screen.Keys {
	if !c.watching() && c.top != nil && c.top.Typing() { // its keys are then letters
		return screen.Keys{}
	}
	keys := c.bindings()
	keys.panel.SetEnabled(!c.inPanel())
	if c.held() && c.watching() {
		keys.follow, keys.leave = key.Binding{}, key.Binding{}
	}
	return screen.Keys{Short: []key.Binding{keys.vote, keys.next, keys.follow, keys.present, keys.panel, keys.leave}}
}
