package klotskiview

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine/klotski"
	"puzzlescope/internal/view/board"
	"puzzlescope/internal/view/canvas"
	"puzzlescope/internal/view/theme"
)

func (d draft) MinSize(board.Size) board.Size { return leastGrid(d.layout).size() }

func (d draft) Draw(th *theme.Theme, room board.Size) string {
	s := sceneOf(d.layout)
	s.dotted = true
	if d.carrying {
		s.selected = d.under()
	}
	p := s.paint(th, room)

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
	square := fit(d.layout, room).at(at)
	switch msg.(type) {
	case tea.MouseClickMsg:
		d.Remark, d.anchor, d.sketch, d.carrying = board.Remark{}, nil, 0, false
		if !onBoard(d.layout, square) {
			break
		}
		again := d.cursor == square
		if d.cursor = square; msg.Mouse().Button == tea.MouseRight {
			return d.with(d.cleared(d.square()))
		}
		if d.anchor, d.carrying = &square, d.under() != none; again && !d.carrying {
			return d.draw(square)
		}
	case tea.MouseMotionMsg:
		if d.anchor == nil {
			break
		}
		d.Remark = board.Remark{}
		if d.carrying {
			return d.moveTo(square)
		}
		return d.draw(within(d.layout, klotski.Piece{Cell: square, Height: 1, Width: 1}))
	case tea.MouseReleaseMsg:
		d.anchor, d.carrying = nil, false
	}
	return d
}

// draw makes the sketch reach from the anchor to a corner.
func (d draft) draw(corner klotski.Cell) draft {
	l, a := d.layout, *d.anchor
	if d.sketch == 0 {
		d.sketch = freeLetter(l)
	}
	if l.Hero == d.sketch {
		l.Hero = 0 // it was 2x2 only in passing
	}
	l.Pieces = slices.DeleteFunc(slices.Clone(l.Pieces), func(p klotski.Piece) bool { return p.Letter == d.sketch })
	l.Pieces = append(l.Pieces, klotski.Piece{
		Letter: d.sketch, Cell: klotski.Cell{Row: min(a.Row, corner.Row), Col: min(a.Col, corner.Col)},
		Height: max(a.Row, corner.Row) - min(a.Row, corner.Row) + 1, Width: max(a.Col, corner.Col) - min(a.Col, corner.Col) + 1,
	})
	return d.with(l)
}
