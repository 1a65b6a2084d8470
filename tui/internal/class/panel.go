package class

import (
	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/internal/host"
	"puzzlescope/internal/view/theme"
	"puzzlescope/levels"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// panel is the screen that C opens: the live table for a teacher, and for a
// student their name and how to resume.
type panel struct {
	screen.Base
	env   *screen.Env
	class host.Class
	// board is the level that was on screen, which a teacher can set.
	board *levels.Level
	name  *textinput.Model // nil unless the name is being changed
	first int              // the first row of the table that is shown
}

// NewPanel opens the class's screen.
func NewPanel(env *screen.Env, level *levels.Level) screen.Screen {
	return &panel{env: env, class: env.Host.Class, board: level}
}

func (p *panel) state() host.ClassState {
	if p.class == nil {
		return host.ClassState{}
	}
	return p.class.State()
}

type panelKeys struct{ set, withdraw, play, rename, scroll key.Binding }

func (p *panel) bindings() panelKeys {
	state := p.state()
	return panelKeys{
		set:      screen.When(p.canSet(state), screen.Key("s", "set the level")),
		withdraw: screen.When(state.Teacher && state.Task != nil, screen.Key("w", "withdraw it")),
		play:     screen.When(!state.Teacher && state.Task != nil, screen.Key("enter", "play the set level")),
		rename:   screen.When(p.class != nil, screen.Key("N", "change my name")),
		scroll:   screen.When(state.Teacher && len(p.class.Roster()) > p.rows(), screen.Key("↑↓", "scroll", "up", "down", "pgup", "pgdown")),
	}
}

// canSet is false for the level that is set already, where a slip of the finger
// would empty the table.
func (p *panel) canSet(state host.ClassState) bool {
	return state.Teacher && p.board != nil && (state.Task == nil || !sameStart(*p.board, *state.Task))
}

func (p *panel) Keys() screen.Keys {
	if p.Typing() {
		return screen.Keys{Short: []key.Binding{screen.Key("enter", "save")}}
	}
	keys := p.bindings()
	return screen.Keys{Short: []key.Binding{keys.set, keys.withdraw, keys.play, keys.scroll, keys.rename}}
}

func (p *panel) MinSize() screen.Size { return screen.Size{W: 44, H: 12} }

func (p *panel) Typing() bool { return p.name != nil }

func (p *panel) Escape() bool {
	typing := p.Typing()
	p.name = nil
	return typing
}

func (p *panel) Update(msg tea.Msg) (cmd tea.Cmd) {
	press, pressed := msg.(tea.KeyPressMsg)
	switch wheel, wheeled := msg.(tea.MouseWheelMsg); {
	case p.Typing() && pressed && press.String() == "enter":
		p.class.Rename(p.name.Value())
		p.name = nil
	case p.Typing():
		*p.name, cmd = p.name.Update(msg)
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
	switch keys := p.bindings(); {
	case key.Matches(press, keys.set):
		p.class.SetLevel(p.board)
		p.env.Say(screen.Good, "The level is now on every student's screen.")
	case key.Matches(press, keys.withdraw):
		p.class.SetLevel(nil)
		p.env.Say(screen.Quiet, "The level is withdrawn. Its results are kept.")
	case key.Matches(press, keys.play):
		p.env.Back()
		return func() tea.Msg { return toTask{} }
	case key.Matches(press, keys.rename):
		p.name = new(widget.NewInput(20))
		p.name.Placeholder = p.state().Name
	case key.Matches(press, keys.scroll):
		p.scroll(map[string]int{"up": -1, "down": 1, "pgup": -p.rows(), "pgdown": p.rows()}[press.String()])
	}
	return nil
}

func (p *panel) scroll(by int) {
	if p.class != nil {
		p.first = max(min(p.first+by, len(p.class.Roster())-p.rows()), 0)
	}
}

func (p *panel) View() screen.Page {
	t, state := p.env.Theme, p.state()
	page := screen.Page{Title: t.T("Class")}
	switch {
	case p.class == nil:
		page.Body = widget.Centre(t.Muted.Render(t.T("A class needs puzzlescope serve.")), p.env.Size)
	case state.Teacher:
		page.Info = t.Muted.Render(t.Lang.N(state.Students, "%d student", "%d students", state.Students))
		page.Body = p.overview(t, state)
		if p.Typing() {
			label := t.T("Your name") + " "
			page.Status = t.Muted.Render(label) + widget.Input(t, *p.name, 24)
		} else if p.canSet(state) {
			page.Status = t.Muted.Render(t.T("s sets %s for everyone.", playfield.Title(t, *p.board)))
		} else {
			page.Status = t.Muted.Render(t.T("To set a level, open it, then press C and s."))
		}
	default:
		page.Body = p.card(t, state)
	}
	return page
}

// card is what a student sees.
func (p *panel) card(t *theme.Theme, state host.ClassState) string {
	frame := widget.Panel{Title: t.T("You"), Focused: true}
	box := screen.Size{W: min(p.env.Size.W-2, 60), H: p.env.Size.H}
	width := frame.Inner(box).W
	row := func(label, value string) string { return t.Muted.Render(widget.Pad(label, 13)) + value + "\n" }

	name := t.Strong.Render(state.Name)
	if p.Typing() {
		name = widget.Input(t, *p.name, 24)
	}
	text := row(t.T("Your name"), name)
	if state.Login != "" {
		text += row(t.T("Resume code"), t.Title.Render(state.Login))
	}
	if state.Task != nil {
		done := ""
		if state.Solved {
			done = t.Good.Render(t.Check) + " "
		}
		text += row(t.T("Set level"), done+playfield.Title(t, *state.Task))
	}
	about := t.T("Your SSH key keeps your progress. Connect with it again to carry on.")
	if state.Login != "" {
		about = t.T("Note the code, and keep it to yourself. To carry on later, give it as your user name: ssh %s@…", state.Login)
	}
	text += "\n" + t.Muted.Render(widget.Wrap(about, width))
	box.H = min(box.H, widget.Measure(text).H+2)
	return widget.Centre(frame.Draw(t, text, box), p.env.Size)
}
