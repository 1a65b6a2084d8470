package klotski

import (
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine/klotski"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

func (d draft) MinSize(board.Size) board.Size { return leastGrid(d.layout).size() }

// grid stays as it was for the length of a drag, which may bring on a picture of the
// goal, so that the board does not move under the pointer.
func (d draft) grid(room board.Size) grid {
	if d.anchor != nil {
		return d.pressed
	}
	return fit(d.layout, room)
}

func (d draft) Draw(th *theme.Theme, room board.Size) string {
	s := trayOf(d.layout)
	s.dotted = true
	s.selected = d.layout.Index(d.held)
	if d.carrying || d.joining {
		s.selected = d.under()
	}
	p := s.paint(th, canvas.New(room.W, room.H), d.grid(room))

	square, caret := p.square(d.cursor), canvas.Style{FG: p.gleam(), Bold: true}
	left, right := square.X-1, square.X+square.W
	if !p.solid {
		left++
	}
	p.Text(left, square.Y+square.H/2, "▶", caret)
	p.Text(right, square.Y+square.H/2, "◀", caret)
	return th.Plain(p.finish().String())
}

// Mouse carries a piece, or draws one over empty squares. A second click on an
// empty square puts a soldier there, and the right button rubs out.
func (d draft) Mouse(msg tea.MouseMsg, at board.Point, room board.Size) board.Draft {
	d.pressed = d.grid(room)
	square := d.pressed.at(at)
	if oneGap(d.layout) {
		return d.dragTile(msg, square)
	}
	switch msg.(type) {
	case tea.MouseClickMsg:
		d.Remark, d.anchor, d.sketch, d.carrying = board.Remark{}, nil, 0, false
		if !onBoard(d.layout, square) {
			break
		}
		again := d.cursor == square
		d.cursor = square
		if msg.Mouse().Button == tea.MouseRight {
			return d.with(d.cleared(d.square()))
		}
		d.anchor, d.carrying = &square, d.under() != none && !d.joining
		if again && d.under() == none {
			return d.draw(square)
		}
	case tea.MouseMotionMsg:
		if d.anchor == nil {
			break
		}
		d.Remark = board.Remark{}
		if d.carrying || d.joining {
			return d.moveTo(square)
		}
		return d.draw(within(d.layout, klotski.Piece{Cell: square, Height: 1, Width: 1}))
	case tea.MouseReleaseMsg:
		d.anchor, d.carrying = nil, false
	}
	return d
}

// dragTile swaps a tile with the square on which it is dropped.
func (d draft) dragTile(msg tea.MouseMsg, square klotski.Cell) draft {
	_, clicked := msg.(tea.MouseClickMsg)
	_, released := msg.(tea.MouseReleaseMsg)
	held, inside := d.held, onBoard(d.layout, square)
	if clicked || released {
		d.Remark, d.held = board.Remark{}, 0
	}
	if inside && (clicked || held != 0) {
		d.cursor = square
	}
	switch {
	case inside && clicked && d.under() != none:
		d.held = d.layout.Pieces[d.under()].Letter
	case inside && released && held != 0:
		return d.swap(held)
	}
	return d
}

// draw makes the sketch reach from the anchor to a corner.
func (d draft) draw(corner klotski.Cell) draft {
	l, a := d.layout, *d.anchor
	if d.sketch == 0 {
		d.sketch = freeLetter(l)
	}
	l = without(l, func(p klotski.Piece) bool { return p.Letter == d.sketch }) // if it was the hero, that was in passing
	l.Pieces = append(l.Pieces, klotski.Piece{
		Letter: d.sketch, Cell: klotski.Cell{Row: min(a.Row, corner.Row), Col: min(a.Col, corner.Col)},
		Height: max(a.Row, corner.Row) - min(a.Row, corner.Row) + 1, Width: max(a.Col, corner.Col) - min(a.Col, corner.Col) + 1,
	})
	return d.with(l)
}
