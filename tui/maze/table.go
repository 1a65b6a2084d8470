package maze

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/engine/maze"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

// walk is what the two tables share. Its picture's Seen is the way so far,
// and is replaced and never changed.
type walk struct{ board.Chooser }

func newWalk(pic board.Picture) walk {
	if len(pic.Seen) == 0 {
		pic.Seen = []engine.Position{pic.Position}
	}
	return walk{board.Chooser{Picture: pic}}
}

func (w *walk) position() *maze.Position { return w.Picture.Position.(*maze.Position) }

// moveTo returns the move that leads to a site.
func (w *walk) moveTo(site int) (engine.Move, bool) {
	for next := range engine.Successors(w.position()) {
		if next.Position.(*maze.Position).Site() == site {
			return next.Move, true
		}
	}
	return "", false
}

// play makes a move if it is legal, and returns those that it made.
func (w *walk) play(move engine.Move) []engine.Move {
	next, err := w.position().Apply(move)
	if err != nil {
		return nil
	}
	w.Chooser.Set(next)
	w.Picture.Seen = append(slices.Clip(w.Picture.Seen), next)
	return []engine.Move{move}
}

// Set forgets the way, but for its start, unless the walker is there already.
func (w *walk) Set(p engine.Position) {
	if p.String() != w.position().String() {
		w.Picture.Seen = w.Picture.Seen[:1]
	}
	w.Chooser.Set(p)
}

// Trace implements [board.Tracer].
func (w *walk) Trace(way []engine.Position) { w.Picture.Seen = way }

type mazeTable struct{ walk }

// layOut follows the walker through a maze that is too large to walk whole.
func (t *mazeTable) layOut(room board.Size) layout {
	g := t.position().Grid()
	if l := fit(g, room, true); l.w > 1 {
		return l
	}
	return around(g, closeScales()[0], room, g.Start)
}

func (t *mazeTable) Draw(th *theme.Theme, room board.Size) string {
	return board.Render(th, room, func(th *theme.Theme, c *canvas.Canvas) { t.layOut(room).paint(th, c, marksOf(t.Picture)) })
}

func (t *mazeTable) Key(msg tea.KeyPressMsg, _ board.Size) ([]engine.Move, bool) {
	move, ok := map[string]engine.Move{"up": maze.Up, "down": maze.Down, "left": maze.Left, "right": maze.Right}[msg.String()]
	return t.play(move), ok
}

// Mouse walks straight towards the pointer, until a wall is in the way. Finding the way round is the player's part.
func (t *mazeTable) Mouse(msg tea.MouseMsg, at board.Point, room board.Size) (moves []engine.Move) {
	l := t.layOut(room)
	cell, ok := l.cellAt(room, at)
	_, dragged := msg.(tea.MouseMotionMsg)
	_, clicked := msg.(tea.MouseClickMsg)
	scrolls := l.window.W < l.Cols || l.window.H < l.Rows() // so it would run away under a drag
	if !ok || msg.Mouse().Button != tea.MouseLeft || !clicked && (!dragged || scrolls) {
		return nil
	}
	for _, next := range line(l.Grid, l.Start, cell)[1:] {
		move, open := t.moveTo(next)
		if !open || t.position().Solved() {
			break
		}
		moves = append(moves, t.play(move)...)
	}
	return moves
}

func (t *mazeTable) Keys(th *theme.Theme) []key.Binding {
	return []key.Binding{key.NewBinding(key.WithKeys("left", "right", "up", "down"), key.WithHelp(th.Plain("←↑↓→"), th.T("walk##in a maze")))}
}

func (t *mazeTable) Freeze() board.Figure { return new(*t) }

type graphTable struct{ walk }

func (t *graphTable) chart(room board.Size) *chart { return chartIn(t.position().Graph(), room) }

func (t *graphTable) Draw(th *theme.Theme, room board.Size) string {
	return t.chart(room).render(th, marksOf(t.Picture), room)
}

func (t *graphTable) Key(msg tea.KeyPressMsg, room board.Size) ([]engine.Move, bool) {
	if name := msg.String(); (name == "space" || name == "enter") && t.Picture.Move != "" && !t.Picture.Made {
		return t.play(t.Picture.Move), true
	}
	if t.Picture.Made {
		t.Mark("", false)
	}
	named := slices.DeleteFunc(slices.Clone(t.position().Moves()), func(place engine.Move) bool {
		return !strings.EqualFold(initial(place), msg.Text)
	})
	switch len(named) {
	case 0:
		return t.Chooser.Key(msg, room)
	case 1:
		return t.play(named[0]), true
	}
	// Places that share a letter are pointed at in turn.
	t.Mark(named[(slices.Index(named, t.Picture.Move)+1)%len(named)], false)
	return nil, true
}

// initial is the key of the place that a move leads to.
func initial(place engine.Move) string { return string([]rune(string(place))[:1]) }

func (t *graphTable) Keys(th *theme.Theme) []key.Binding {
	var initials []string
	for _, place := range t.position().Moves() {
		initials = append(initials, strings.ToLower(initial(place)))
	}
	return []key.Binding{key.NewBinding(key.WithKeys(initials...), key.WithHelp("a-z", th.T("go to that place"))), board.PointAndPick(th)}
}

func (t *graphTable) Mouse(msg tea.MouseMsg, at board.Point, room board.Size) []engine.Move {
	if _, clicked := msg.(tea.MouseClickMsg); !clicked || msg.Mouse().Button != tea.MouseLeft {
		return nil
	}
	move, _ := t.moveTo(t.chart(room).placeAt(room, at))
	return t.play(move)
}

func (t *graphTable) Freeze() board.Figure { return new(*t) }
