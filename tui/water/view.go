// Package water is Water Sort's board: liquid in glass.
package water

import (
	"fmt"
	"slices"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/levels/water/dye"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

// View is the board.
var View = board.View{
	Game:    water.Game,
	Full:    full,
	Least:   least,
	Small:   miniature,
	Printed: printed,
	Caption: caption,
	Figure:  figure,
	Table:   newTable,
	Chips:   chips,

	NewDraft:   newDraft,
	ParseDraft: parseDraft,
}

func full(pic board.Picture, room board.Size) board.Sketch {
	l := fit(pic.Position.(*water.Position), room)
	return board.Sketch{Size: l.size(), Scale: l.inner * l.unit, Fills: true, Paint: func(th *theme.Theme, c *canvas.Canvas) {
		newShelf(pic).draw(th, c, l)
	}}
}

func least(p engine.Position, room board.Size) board.Size {
	return nearest(p.(*water.Position), shapes[len(shapes)-1], room).size()
}

func caption(th *theme.Theme, before engine.Position, move engine.Move) string {
	p := before.(*water.Position)
	pour, colour, units := dye.Poured(p, move)
	if units == 0 {
		return string(move)
	}
	paints := paintsFor(th, dye.Of(p))
	paint := paints[colour]
	if unlettered(th, paints) {
		paint.symbol = ""
	}
	c := canvas.New(20, 1)
	x := c.Text(0, 0, fmt.Sprintf("%2d → %-2d ", pour.From+1, pour.To+1), canvas.Style{})
	x = c.Text(x, 0, " "+paint.symbol+" ", paint.chip())
	if units > 1 {
		c.Text(x, 0, fmt.Sprintf("×%d", units), canvas.Style{})
	}
	return board.Printed(th, c)
}

func printed(th *theme.Theme, pic board.Picture, width int) board.Sketch {
	s := newShelf(pic)
	small := shape{inner: 3, unit: 1, gap: 1}
	if board.Solid(th) {
		small.mouth = 1
	}
	l := nearest(s.position, small, board.Size{W: width, H: 1 << 20})
	if rows := ownRows(s.position); rows != nil && arrange(s.position, small, rows).size().W <= width {
		l = arrange(s.position, small, rows)
	}
	size := board.Size{W: max(width, l.size().W), H: l.size().H + len(s.dyes) + 1}
	return board.Sketch{Size: size, Paint: func(th *theme.Theme, c *canvas.Canvas) {
		p := s.draw(th, c, l)
		if pic.Move == "" && !pic.Mystery {
			s.legend(p, l.size().H, width)
		}
	}}
}

// legend says which name each symbol stands for, where that is not plain.
func (s *shelf) legend(p *painter, y, width int) {
	x, order := 0, make([]int, len(s.dyes))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return dye.Compare(s.dyes[a], s.dyes[b]) })
	for _, i := range order {
		d := s.dyes[i]
		if strings.EqualFold(d.Name, d.Symbol) || d.Known != "" && strings.EqualFold(d.Name[:1], d.Symbol) {
			continue
		}
		if x > 0 && x+len(d.Symbol)+1+canvas.Width(d.Name) > width {
			x, y = 0, y+1
		}
		x = p.Text(x, y, d.Symbol, p.paints[i].chip())
		x = p.Text(x, y, "="+d.Name, canvas.Style{FG: p.muted}) + 2
	}
}
