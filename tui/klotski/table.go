package klotski

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/klotski/cast"
	"puzzlescope/tui/board"
	"puzzlescope/tui/theme"
)

// directions are the letters of a path. They are also the arrow keys' initials.
const directions = "udlr"

// A glide takes a moment to start, and a little longer for each cell.
const (
	glideTime = 60 * time.Millisecond
	cellTime  = 70 * time.Millisecond
)

// table implements [board.Table].
type table struct {
	tray
	position *klotski.Position
	grip     *grip // nil unless a piece is being dragged
}

func newTable(pic board.Picture) board.Table {
	t := &table{tray: *newTray(pic), position: pic.Position.(*klotski.Position)}
	t.cued = !pic.Letters
	return t
}

func (t *table) Freeze() board.Figure {
	frozen := t.tray
	return &frozen
}

func (t *table) Keys(th *theme.Theme) []key.Binding {
	arrows := key.NewBinding(key.WithKeys("left", "right", "up", "down"), key.WithHelp(th.Plain("←↑↓→"), th.T("slide")))
	if oneGap(t.layout) {
		return []key.Binding{arrows}
	}
	picks := []string{"tab", "shift+tab"}
	for _, a := range t.actors {
		picks = append(picks, a.key)
	}
	return []key.Binding{key.NewBinding(key.WithKeys(picks...), key.WithHelp(th.T("tab/letter"), th.T("pick##piece"))), arrows}
}

func (t *table) Key(msg tea.KeyPressMsg, _ board.Size) ([]engine.Move, bool) {
	if oneGap(t.layout) {
		return t.tileKey(msg.String())
	}
	switch name := msg.String(); name {
	case "left", "right", "up", "down":
		t.grip = nil
		return t.push(name[0]), true
	case "tab":
		t.cycle(1)
	case "shift+tab":
		t.cycle(-1)
	default:
		i := t.keyed(name)
		if i == none {
			return nil, false
		}
		t.pick(i)
	}
	return nil, true
}

// keyed returns the piece that a key picks, or none. Pieces that share a key, as A and a
// do on a crowded board, take turns.
func (t *table) keyed(name string) int {
	pick, ok := keymap.Pick(name)
	for turn := range len(t.actors) {
		if i := (t.selected + 1 + turn) % len(t.actors); ok && t.actors[i].key == pick {
			return i
		}
	}
	return none
}

// paths lists a shortest path to each place that a piece can reach, the nearest first.
func (t *table) paths(i int) []string {
	free, _ := t.position.WithRule(klotski.RuleMove)
	var paths []string
	for _, move := range free.Moves() {
		if slide, _ := klotski.ParseSlide(move); slide.Piece == t.layout.Pieces[i].Letter {
			paths = append(paths, slide.Path)
		}
	}
	return paths
}

// after returns a piece at the end of a path.
func (t *table) after(i int, path string) klotski.Piece {
	piece := t.layout.Pieces[i]
	piece.Cell = klotski.Slide{Path: path}.Route(piece.Cell)[len(path)]
	return piece
}

func (t *table) stepOf(i int, direction byte) engine.Move {
	return klotski.Slide{Piece: t.layout.Pieces[i].Letter, Path: string(direction)}.Move()
}

// movers lists the pieces that can go in any of some directions.
func (t *table) movers(directions string) []int {
	var movers []int
	for i := range t.layout.Pieces {
		if slices.ContainsFunc([]byte(directions), func(direction byte) bool {
			_, err := t.position.Apply(t.stepOf(i, direction))
			return err == nil
		}) {
			movers = append(movers, i)
		}
	}
	return movers
}

func (t *table) pick(i int) {
	t.selected, t.grip = i, nil
	if slices.Contains(t.movers(directions), i) {
		t.Remark = board.Say("%s is picked. Use the arrows, or drag.", t.actors[i])
	} else {
		t.Remark = board.Say("%s is hemmed in. Tab finds another.", t.actors[i])
	}
}

// cycle picks the next or the previous piece that can move, in reading order.
func (t *table) cycle(way int) {
	movers := t.movers(directions)
	if len(movers) == 0 {
		t.Remark = board.Refuse("No piece can move.")
		return
	}
	place := func(i int) int { return way * (t.layout.Pieces[i].Row*t.layout.Cols + t.layout.Pieces[i].Col) }
	slices.SortFunc(movers, func(a, b int) int { return cmp.Compare(place(a), place(b)) })
	next := slices.IndexFunc(movers, func(i int) bool { return t.selected == none || place(i) > place(t.selected) })
	t.pick(movers[max(next, 0)])
}

// push slides the active piece one cell. With none active, it takes the only
// piece that can go that way, if there is just one.
func (t *table) push(direction byte) []engine.Move {
	i, movers := t.active(), t.movers(string(direction))
	if i == none && len(movers) == 1 {
		i = movers[0]
	}
	switch {
	case i == none:
		t.Remark = board.Refuse("Pick a piece first: by its letter, Tab or a click.")
	case !slices.Contains(movers, i):
		t.Remark = t.obstacle(i, direction)
	default:
		return t.slide(i, string(direction))
	}
	return nil
}

func (t *table) obstacle(i int, direction byte) board.Remark {
	_, err := t.position.Apply(t.stepOf(i, direction))
	who, axis := t.actors[i], t.layout.AxisOf(t.layout.Pieces[i])
	switch {
	case errors.Is(err, klotski.ErrOffBoard):
		return board.Refuse("%s is at the edge of the board.", who)
	case errors.Is(err, klotski.ErrGate):
		return board.Refuse("%s may not pass the gate: it is not in the goal.", who)
	case errors.Is(err, klotski.ErrAxis) && axis == klotski.Horizontal:
		return board.Refuse("%s goes only left and right.", who)
	case errors.Is(err, klotski.ErrAxis) && axis == klotski.Vertical:
		return board.Refuse("%s goes only up and down.", who)
	case errors.Is(err, klotski.ErrAxis):
		return board.Refuse("%s never moves.", who)
	}
	for _, square := range t.after(i, string(direction)).Cells() {
		if other := t.layout.At(square); other != none && other != i {
			return board.Refuse("%s is blocked by %s.", who, t.actors[other])
		}
	}
	return board.Refuse("%s is against a wall.", who)
}

// slide moves a piece along a clear path, a move for each cell: a history joins
// them if the rule counts them as one. It stops short if that wins the game.
func (t *table) slide(i int, path string) []engine.Move {
	var moves []engine.Move
	position, hint := engine.Position(t.position), t.marked
	for _, direction := range []byte(path) {
		next, err := position.Apply(t.stepOf(i, direction))
		if err != nil {
			break
		}
		position, moves = next, append(moves, t.stepOf(i, direction))
		if position.Solved() {
			break
		}
	}
	if len(moves) == 0 {
		return nil
	}
	path = path[:len(moves)]
	following := !t.made && hint.Piece == t.layout.Pieces[i].Letter && len(hint.Path) > len(path) && hint.Path[:len(path)] == path
	t.glide(i, path)
	t.show(position.(*klotski.Position))
	t.selected = i
	if following {
		t.marked = klotski.Slide{Piece: hint.Piece, Path: hint.Path[len(path):]}
	}
	return moves
}

func (t *table) glide(i int, path string) {
	t.glider, t.route = i, klotski.Slide{Path: path}.Route(t.layout.Pieces[i].Cell)
	t.Start(glideTime + cellTime*time.Duration(min(len(path), 4)))
}

func (t *table) show(p *klotski.Position) {
	t.position, t.layout, t.marked, t.Remark, t.party = p, p.Layout(), klotski.Slide{}, board.Remark{}, board.Party{}
}

func (t *table) Set(position engine.Position) {
	p := position.(*klotski.Position)
	if p.String() == t.position.String() {
		t.position = p
		return
	}
	t.Settle()
	pieces := p.Layout().Pieces
	for i := range min(len(pieces), len(t.layout.Pieces)) {
		if pieces[i] == t.layout.Pieces[i] {
			continue
		}
		for _, path := range t.paths(i) {
			if t.after(i, path) == pieces[i] && slices.Equal(pieces[i+1:], t.layout.Pieces[i+1:]) {
				t.glide(i, path)
			}
		}
		break
	}
	t.show(p)
	t.kind, t.actors, t.grip = cast.KindOf(t.layout), castFor(t.layout), nil
	if t.selected >= len(pieces) {
		t.selected = none
	}
}

// Mark lets go of the picked piece, so that the arrows move the marked one.
func (t *table) Mark(move engine.Move, made bool) {
	t.Remark = board.Remark{}
	t.mark(move, made)
	if move != "" {
		t.selected, t.grip = none, nil
	}
}
