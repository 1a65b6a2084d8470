package water

import (
	"errors"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/water/dye"
	"puzzlescope/tui/board"
	"puzzlescope/tui/theme"
)

// table implements [board.Table].
type table struct {
	shelf
	dragging bool // the button that picked up the held tube is still down
}

func newTable(pic board.Picture) board.Table {
	t := &table{shelf: *newShelf(pic)}
	t.keys = !pic.Letters
	return t
}

func (t *table) Freeze() board.Figure {
	frozen := t.shelf
	return &frozen
}

func (t *table) Keys(th *theme.Theme) []key.Binding {
	picks := keymap.Picks[:min(t.position.Len(), len(keymap.Picks))]
	label := "1-" + picks[len(picks)-1:]
	switch {
	case len(picks) == 10:
		label = "0-9"
	case len(picks) == 11:
		label = "0-9/a"
	case len(picks) > 11:
		label = "0-9/a-" + picks[len(picks)-1:]
	}
	return []key.Binding{
		key.NewBinding(key.WithKeys(strings.Split(picks, "")...), key.WithHelp(th.Plain(label), th.T("pick, pour"))),
		board.PointAndPick(th),
	}
}

func (t *table) Key(msg tea.KeyPressMsg, room board.Size) ([]engine.Move, bool) {
	name := msg.String()
	switch name {
	case "left", "right", "up", "down":
		if t.cursor == none && t.held == none {
			t.cursor = 0
			break
		}
		if t.cursor == none {
			t.cursor = t.held
		}
		t.cursor = neighbour(t.cursor, fit(t.position, room).rows, name)
	case "space", "enter":
		t.cursor = max(t.cursor, 0)
		return t.pick(t.cursor), true
	case "esc":
		used := t.held != none
		t.putDown(board.Remark{})
		return nil, used
	default:
		pick, ok := keymap.Pick(name)
		i := strings.Index(keymap.Picks, pick)
		if !ok || i >= t.position.Len() {
			return nil, false
		}
		t.cursor = none
		return t.pick(i), true
	}
	return nil, true
}

func (t *table) Mouse(msg tea.MouseMsg, at board.Point, room board.Size) []engine.Move {
	i := fit(t.position, room).at(at)
	switch msg.(type) {
	case tea.MouseClickMsg:
		t.cursor = none
		if i == none || msg.Mouse().Button != tea.MouseLeft {
			t.putDown(board.Remark{})
			return nil
		}
		moves := t.pick(i)
		t.dragging = t.held != none
		return moves
	case tea.MouseMotionMsg:
		if t.dragging {
			t.cursor = i
		}
	case tea.MouseReleaseMsg:
		dropped := t.dragging && i != t.held
		t.dragging, t.cursor = false, none
		if dropped && i == none {
			t.putDown(board.Remark{})
		} else if dropped {
			return t.pick(i)
		}
	}
	return nil
}

func (t *table) putDown(why board.Remark) { t.held, t.dragging, t.Remark = none, false, why }

// pick lifts a tube, puts it back, or pours the lifted one into it. A refusal
// puts the tube down too, so the next two keys are always a fresh pour.
func (t *table) pick(i int) []engine.Move {
	pour := water.Pour{From: t.held, To: i}
	switch {
	case t.held == i:
		t.putDown(board.Remark{})
	case t.held == none && len(t.position.Tube(i)) == 0:
		t.putDown(board.Refuse("Tube %d is empty.", i+1))
	case t.held == none:
		t.lift(i)
	default:
		after, err := t.position.Apply(pour.Move())
		if err != nil {
			t.putDown(t.refusal(pour, err))
			return nil
		}
		t.Set(after)
		return []engine.Move{pour.Move()}
	}
	return nil
}

func (t *table) top(i int) dye.Dye {
	units := t.position.Tube(i)
	return t.dyes[units[len(units)-1]]
}

func (t *table) lift(i int) {
	if t.flow.involves(i) {
		t.Settle()
	}
	t.held = i
	var message i18n.Msg = "Holding %s from tube %d. It fits nowhere."
	for to := range t.position.Len() {
		if _, err := t.position.Amount(water.Pour{From: i, To: to}); err == nil {
			message = "Holding %s from tube %d. It fits at ▼."
		}
	}
	t.Remark = board.Say(message, t.top(i), i+1)
}

func (t *table) refusal(pour water.Pour, err error) board.Remark {
	if errors.Is(err, water.ErrFull) {
		return board.Refuse("Tube %d is full.", pour.To+1)
	}
	return board.Refuse("Tube %d has %s on top, not %s.", pour.To+1, t.top(pour.To), t.top(pour.From))
}

func (t *table) Set(position engine.Position) {
	p := position.(*water.Position)
	if p.String() == t.position.String() {
		t.position = p
		return
	}
	t.motion = motion{}
	if f, ok := flowBetween(t.position, p); ok {
		t.begin(f, p)
	}
	t.position, t.dyes, t.cursor = p, dye.Of(p), min(t.cursor, p.Len()-1)
	t.uncover(p)
	t.Mark("", false)
	t.putDown(board.Remark{})
}

// begin starts the flow that leads to a position.
func (t *table) begin(f flow, after *water.Position) {
	if f.From < len(t.hidden) {
		f.veiled = t.hidden[f.From]
	}
	f.Start(pourTime)
	if after.Rule() == water.RuleBall {
		f.Start(hopTime)
	}
	t.flow = f
	if water.TopRun(after.Tube(f.To)) == after.Capacity() {
		t.cork.Start(corkTime)
	}
}

func (t *table) Mark(move engine.Move, _ bool) {
	t.mark(move)
	t.putDown(board.Remark{})
}
