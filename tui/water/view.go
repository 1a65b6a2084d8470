// Package water is Water Sort's board: liquid in glass.
package water

import (
	"fmt"
	"slices"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

// View implements [board.View].
type View struct{}

func (View) Title() i18n.Msg { return "Water Sort" }

func (View) Classical() bool { return false }

func (View) HowToPlay() i18n.Msg {
	return "Pick a tube, then one to pour into. Sort each colour into its own tube."
}

func (View) RuleName(rule engine.Rule) i18n.Msg {
	if rule == water.RuleBall {
		return "one ball at a time"
	}
	return "whole pours"
}

func (View) Unit(engine.Rule) i18n.Msg { return "moves##unit" }

func (View) Summary(lang i18n.Lang, position engine.Position) string {
	p := position.(*water.Position)
	colours := len(p.Colours())
	if p.Hidden() {
		colours--
	}
	return lang.T("%s, %s##list", lang.N(colours, "%d colour", "%d colours", colours), lang.N(p.Len(), "%d tube", "%d tubes", p.Len()))
}

// flowOf returns what a move would pour.
func flowOf(p *water.Position, move engine.Move) (flow, bool) {
	after, err := p.Apply(move)
	if err != nil {
		return flow{}, false
	}
	return flowBetween(p, after.(*water.Position))
}

func (View) Words(lang i18n.Lang, before engine.Position, move engine.Move) string {
	p := before.(*water.Position)
	f, ok := flowOf(p, move)
	if !ok {
		return string(move)
	}
	return lang.T("%d %s from tube %d to tube %d", f.amount, dyesOf(p)[f.colour].called(lang), f.From+1, f.To+1)
}

func (View) Brief(th *theme.Theme, before engine.Position, move engine.Move) string {
	p := before.(*water.Position)
	f, ok := flowOf(p, move)
	if !ok {
		return string(move)
	}
	paints := paintsFor(th, dyesOf(p))
	paint := paints[f.colour]
	if bare(th, paints) {
		paint.symbol = ""
	}
	c := canvas.New(20, 1)
	x := c.Text(0, 0, fmt.Sprintf("%2d → %-2d ", f.From+1, f.To+1), canvas.Style{})
	x = c.Text(x, 0, " "+paint.symbol+" ", paint.chip())
	if f.amount > 1 {
		c.Text(x, 0, fmt.Sprintf("×%d", f.amount), canvas.Style{})
	}
	return board.Printed(th, c)
}

func (View) MinSize(p engine.Position, room board.Size) board.Size {
	return nearest(p.(*water.Position), shapes[len(shapes)-1], room).size()
}

func (View) Scale(p engine.Position, room board.Size) int {
	if l := fit(p.(*water.Position), room); room.Holds(l.size()) {
		return l.inner * l.unit
	}
	return 0
}

func (View) Still(th *theme.Theme, pic board.Picture, room board.Size) string {
	s := newScene(pic)
	return s.Draw(th, room)
}

func (View) Plain(th *theme.Theme, pic board.Picture, width int) string {
	s := newScene(pic)
	small := shape{inner: 3, unit: 1, gap: 1}
	if board.Solid(th) {
		small.mouth = 1
	}
	l := nearest(s.position, small, board.Size{W: width, H: 1 << 20})
	if rows := ownRows(s.position); rows != nil && arrange(s.position, small, rows).size().W <= width {
		l = arrange(s.position, small, rows)
	}
	c := canvas.New(max(width, l.size().W), l.size().H+len(s.dyes)+1)
	p := newPainter(th, c, &s)
	s.draw(p, l)
	if pic.Move == "" && !pic.Mystery {
		s.legend(p, l.size().H, width)
	}
	return board.Printed(th, c)
}

// legend says which name each symbol stands for, where that is not plain.
func (s *scene) legend(p *painter, y, width int) {
	x, order := 0, make([]int, len(s.dyes))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return s.dyes[a].compare(&s.dyes[b]) })
	for _, i := range order {
		d := s.dyes[i]
		if strings.EqualFold(d.name, d.symbol) || d.known != "" && strings.EqualFold(d.name[:1], d.symbol) {
			continue
		}
		if x > 0 && x+len(d.symbol)+1+canvas.Width(d.name) > width {
			x, y = 0, y+1
		}
		x = p.Text(x, y, d.symbol, p.paints[i].chip())
		x = p.Text(x, y, "="+d.name, canvas.Style{FG: p.muted}) + 2
	}
}

func (View) Extra(position engine.Position, small bool) (engine.Position, bool) {
	p := position.(*water.Position)
	capacity := p.Capacity()
	if small {
		capacity = 1
	}
	wider, err := p.WithTubeOf(capacity)
	if err != nil {
		return position, false
	}
	return wider, true
}

func (View) ExtraName() i18n.Msg { return "extra tube" }
