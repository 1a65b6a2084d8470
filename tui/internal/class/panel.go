package class

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/catalog"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/lookup"
	"puzzlescope/levels/notice"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/qr"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// panel is the class's screen: the live table for a teacher, and for a
// student their name, the set levels and how to resume.
type panel struct {
	screen.Base
	env   *screen.Env
	class host.Class
	// board is the level that was on screen, which a teacher can set.
	board *levels.Level
	// At most one of these is being typed.
	name, list *textinput.Model
	first      int  // the first row of the table that is shown
	task       int  // the set level that is chosen, or for a teacher host.AllTasks
	inviting   bool // the code for phones is shown
}

// NewPanel opens the class's screen.
func NewPanel(env *screen.Env, level *levels.Level) screen.Screen {
	p := &panel{env: env, class: env.Host.Class, board: level, task: host.AllTasks}
	if state := p.state(); !state.Teacher {
		p.task = max(unsolved(state.Tasks, 0), 0)
	}
	return p
}

func (p *panel) state() host.ClassState {
	if p.class == nil {
		return host.ClassState{}
	}
	return p.class.State()
}

// chosen is the set level that the keys act on, among those set now.
func (p *panel) chosen(state host.ClassState) int {
	if len(state.Tasks) == 1 {
		return 0
	}
	return min(p.task, len(state.Tasks)-1)
}

type panelKeys struct{ set, add, several, withdraw, turn, choose, play, rename, scroll, review, phones key.Binding }

func (p *panel) bindings() panelKeys {
	state := p.state()
	teacher, tasks := state.Teacher, len(state.Tasks)
	withdraw := screen.BindAs(keymap.Remove, "withdraw it")
	if p.chosen(state) == host.AllTasks {
		withdraw = screen.BindAs(keymap.Remove, "withdraw all")
	}
	return panelKeys{
		set:      screen.When(p.canSet(state), screen.Bind(keymap.SetLevel)),
		add:      screen.When(p.canSet(state) && tasks > 0 && tasks < host.MaxTasks, screen.BindAs(keymap.Add, "add it")),
		several:  screen.When(teacher, screen.BindAs(keymap.Find, "set several")),
		withdraw: screen.When(teacher && tasks > 0, withdraw),
		review:   screen.When(teacher && tasks > 0, screen.Bind(keymap.Review)),
		turn:     screen.When(teacher && tasks > 1, screen.Key("←→", "level##of those set", "left", "right")),
		choose:   screen.When(!teacher && tasks > 1, screen.Key("↑↓", "level##of those set", "up", "down")),
		play:     screen.When(!teacher && tasks > 0, screen.Key("enter", "play the set level")),
		rename:   screen.When(p.class != nil && state.StudentID == "", screen.BindAs(keymap.Edit, "change my name")),
		phones:   screen.When(teacher, screen.BindAs(keymap.Phone, "phones")),
		scroll:   screen.When(teacher && p.students() > p.rows(), screen.Key("↑↓", "scroll", "up", "down", "pgup", "pgdown")),
	}
}

func (p *panel) students() int { return len(p.class.Table(host.AllTasks)) }

// canSet is false for a level that is set already.
func (p *panel) canSet(state host.ClassState) bool {
	if !state.Teacher || p.board == nil {
		return false
	}
	id := catalog.ID(*p.board)
	return !slices.ContainsFunc(state.Tasks, func(t host.Task) bool { return t.ID == id })
}

func (p *panel) Keys() screen.Keys {
	switch {
	case p.inviting:
		return screen.Keys{Short: []key.Binding{screen.BindAs(keymap.Phone, "back to the class")}}
	case p.name != nil:
		return screen.Keys{Short: []key.Binding{screen.Key("enter", "save")}}
	case p.list != nil:
		return screen.Keys{Short: []key.Binding{screen.Key("enter", "set these levels")}}
	}
	k := p.bindings()
	return screen.Keys{Short: []key.Binding{k.set, k.add, k.turn, k.review, k.several, k.phones, k.withdraw, k.play, k.choose, k.scroll, k.rename}}
}

func (p *panel) MinSize() screen.Size {
	if p.state().Teacher {
		return screen.Size{W: 44, H: 12}
	}
	return screen.Size{W: 36, H: 12} // a phone
}

func (p *panel) Typing() bool { return p.name != nil || p.list != nil }

func (p *panel) Escape() bool {
	open := p.Typing() || p.inviting
	p.name, p.list, p.inviting = nil, nil, false
	return open
}

func (p *panel) Update(msg tea.Msg) (cmd tea.Cmd) {
	press, pressed := msg.(tea.KeyPressMsg)
	entered := pressed && press.String() == "enter"
	switch wheel, wheeled := msg.(tea.MouseWheelMsg); {
	case p.name != nil && entered:
		p.class.Rename(p.name.Value())
		p.name = nil
	case p.name != nil:
		*p.name, cmd = p.name.Update(msg)
	case p.list != nil && entered:
		p.setList(p.list.Value())
	case p.list != nil:
		*p.list, cmd = p.list.Update(msg)
	case pressed:
		return p.press(press)
	case wheeled && wheel.Button == tea.MouseWheelUp:
		p.scroll(-3)
	case wheeled && wheel.Button == tea.MouseWheelDown:
		p.scroll(3)
	}
	return cmd
}

func (p *panel) press(press tea.KeyPressMsg) tea.Cmd {
	state := p.state()
	var set []levels.Level
	for _, task := range state.Tasks {
		set = append(set, *task.Level)
	}
	task := p.chosen(state)
	step := map[string]int{"left": -1, "right": 1, "up": -1, "down": 1, "pgup": -p.rows(), "pgdown": p.rows()}[press.String()]
	switch keys := p.bindings(); {
	case p.inviting:
		p.inviting = !key.Matches(press, keys.phones)
	case key.Matches(press, keys.phones) && p.env.Host.Phones == nil:
		p.env.Say(notice.Warn, "To let phones follow and vote, start the server with --http :8080")
	case key.Matches(press, keys.phones):
		p.inviting = true
	case key.Matches(press, keys.set):
		p.set([]levels.Level{*p.board})
	case key.Matches(press, keys.add):
		p.set(append(set, *p.board))
	case key.Matches(press, keys.review):
		p.review(task)
	case key.Matches(press, keys.several):
		p.list = new(widget.NewInput(4096))
		p.list.Placeholder = "water-3 water-4 classic"
	case key.Matches(press, keys.withdraw) && task == host.AllTasks:
		p.class.SetLevels(nil)
		p.env.Say(notice.Quiet, "The levels are withdrawn. Their results are kept.")
	case key.Matches(press, keys.withdraw):
		p.class.SetLevels(slices.Delete(set, task, task+1))
		p.env.Say(notice.Quiet, "The level is withdrawn. Its results are kept.")
	case key.Matches(press, keys.turn, keys.choose):
		least := 0
		if state.Teacher {
			least = host.AllTasks
		}
		p.task = min(max(task+step, least), len(set)-1)
	case key.Matches(press, keys.play):
		p.env.Back()
		return func() tea.Msg { return toTask{task} }
	case key.Matches(press, keys.rename):
		p.name = new(widget.NewInput(20))
		p.name.Placeholder = state.Name
	case key.Matches(press, keys.scroll):
		p.scroll(step)
	}
	return nil
}

func (p *panel) set(set []levels.Level) {
	p.class.SetLevels(set)
	p.task, p.list = host.AllTasks, nil
	if n := len(p.state().Tasks); n > 1 {
		p.env.Say(notice.Good, "Every student now has these %d levels.", n)
	} else {
		p.env.Say(notice.Good, "The level is now open in every student's terminal.")
	}
}

// setList sets the levels that a line names, or says what is wrong and sets none.
func (p *panel) setList(line string) {
	names := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" ,;，、；\u3000", r) })
	if len(names) == 0 || len(names) > host.MaxTasks {
		p.env.Say(notice.Warn, "Give from 1 to %d built-in names or board IDs.", host.MaxTasks)
		return
	}
	var set []levels.Level
	for _, name := range names {
		level, _, err := lookup.Finder{}.Find(name)
		if err == nil && level.Start.Solved() {
			err = i18n.Errorf("This is solved before it starts.")
		}
		if err != nil {
			p.env.Say(notice.Bad, "Cannot set %s: %v", widget.Cut(name, 24), err)
			return
		}
		set = append(set, level)
	}
	p.set(set)
}

func (p *panel) scroll(by int) {
	if p.class != nil {
		p.first = max(min(p.first+by, p.students()-p.rows()), 0)
	}
}

func (p *panel) View() screen.Page {
	t, state := p.env.Theme, p.state()
	page := screen.Page{Title: t.T("Class")}
	switch n := state.Count.Connected; {
	case p.class == nil:
		page.Body = widget.Centre(t.Muted.Render(t.T("A class needs puzzlescope serve.")), p.env.Size)
	case state.Teacher:
		page.Info = t.Muted.Render(t.Lang.N(n, "%d student", "%d students", n))
		if p.inviting {
			page.Body = qr.Invitation(t, p.env.Size, p.env.Host.Phones.Class(), t.T("Scan to follow and vote"), t.T("Point your phone's camera at the code."))
		} else {
			page.Body, page.Status = p.overview(t, state), p.status(t, state)
		}
	default:
		page.Body = p.card(t, state)
	}
	return page
}

// status is a teacher's status line.
func (p *panel) status(t *theme.Theme, state host.ClassState) string {
	switch {
	case p.name != nil:
		return t.Muted.Render(t.T("Your name")+" ") + widget.Input(t, *p.name, 24)
	case p.list != nil:
		return t.Muted.Render(widget.Pad(t.T("Set levels"), 11)) + widget.Input(t, *p.list, p.env.Size.W-14)
	case state.Presenting && state.Count.Voted > 0:
		return tally(t, state.Slide.Question, state.Tally, p.env.Size.W-2)
	case p.canSet(state):
		return t.Muted.Render(t.T("%s sets %s for everyone.", keymap.SetLevel, playfield.Title(t, *p.board)))
	}
	return t.Muted.Render(t.T("To set a level, open it, then press %s and %s.", keymap.Class, keymap.SetLevel))
}
