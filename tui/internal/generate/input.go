package generate

import (
	"cmp"
	"strconv"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/levels/keymap"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/screen"
)

// action is a key that does something with the level. The first few are also
// buttons under the form.
type action struct {
	key.Binding
	do func()
}

const buttons = 3

func (s *model) actions() []action {
	return []action{
		{screen.Key("enter", "play##generated"), func() { s.open(route.Play{}) }},
		{screen.BindAs(keymap.Next, "another##level", "space"), func() { s.request.Seed, s.typed, s.wanted = freshSeed(), "", nil }},
		{screen.Bind(keymap.Save), func() { s.use(s.env.SaveLevel) }},
		{screen.Bind(keymap.Watch), func() { s.open(route.Watch{}) }},
		{screen.Bind(keymap.Lab), func() { s.open(route.Lab{}) }},
		{screen.Bind(keymap.Edit), func() { s.open(route.Edit{}) }},
	}
}

func (s *model) Keys() screen.Keys {
	form := []key.Binding{screen.Key("↑↓", "choose"), screen.Key("←→", "change"), screen.Key("0-9", "type a number")}
	var actions []key.Binding
	for _, a := range s.actions() {
		actions = append(actions, a.Binding)
	}
	return screen.Keys{
		Short: append([]key.Binding{form[0], form[1], screen.Bind(keymap.Back)}, actions[buttons:]...),
		Full:  [][]key.Binding{form, actions},
		About: s.env.T("To make this level again:") + "\npuzzlescope gen " + s.request.String(),
	}
}

func (s *model) press(msg tea.KeyPressMsg) {
	for _, a := range s.actions() {
		if key.Matches(msg, a.Binding) {
			a.do()
			return
		}
	}
	switch msg.String() {
	case "up", "shift+tab":
		s.choose(s.row - 1)
	case "down", "tab":
		s.choose(s.row + 1)
	case "left":
		s.step(-1)
	case "right":
		s.step(1)
	case "backspace":
		if f := s.fields()[s.row]; f.names == nil {
			digits := cmp.Or(s.typed, strconv.Itoa(f.value))
			s.setTyped(f, digits[:len(digits)-1])
		}
	default:
		s.enterDigits(msg.Text)
	}
}

func (s *model) choose(row int) {
	rows := len(s.fields())
	s.row, s.typed = (row+rows)%rows, ""
}

func (s *model) step(by int) {
	s.typed, s.wanted = "", nil
	s.fields()[s.row].step(by)
}

// enterDigits types into the current number, or into the seed from any other
// row. A digit that would make the number too large begins a new one.
func (s *model) enterDigits(text string) {
	text = strings.TrimSpace(text)
	if text == "" || strings.Trim(text, "0123456789") != "" {
		return
	}
	if s.fields()[s.row].names != nil {
		s.choose(-1)
	}
	f := s.fields()[s.row]
	for _, digits := range []string{strings.TrimLeft(s.typed, "0") + text, text} {
		if n, err := strconv.Atoi(digits); err == nil && n <= f.most {
			s.setTyped(f, strconv.Itoa(n))
			return
		}
	}
	s.env.Say(notice.Warn, "The most is %d.", f.most)
}

// setTyped keeps the value in range while its first digits are too small.
func (s *model) setTyped(f field, digits string) {
	n, _ := strconv.Atoi(digits)
	s.typed, s.wanted = digits, nil
	f.set(max(n, f.least))
}

func (s *model) click(msg tea.MouseClickMsg) {
	if msg.Button != tea.MouseLeft {
		return
	}
	l := s.layout()
	row, ok := l.rowAt(msg.X, msg.Y)
	switch {
	case msg.X >= l.form.W:
		s.open(route.Play{})
	case !ok:
	case row >= l.fields:
		s.actions()[row-l.fields].do()
	default:
		s.choose(row)
		if x := msg.X - l.valueLeft; x >= l.valueWidth/2 {
			s.step(1)
		} else if x >= 0 {
			s.step(-1)
		}
	}
}

func (s *model) scroll(msg tea.MouseWheelMsg) {
	l := s.layout()
	by := map[tea.MouseButton]int{tea.MouseWheelUp: 1, tea.MouseWheelDown: -1}[msg.Button]
	if row, ok := l.rowAt(msg.X, msg.Y); ok && row < l.fields && by != 0 {
		s.choose(row)
		s.step(by)
	}
}
