package mapview

import (
	"math"
	"math/bits"

	"puzzlescope/engine/statemap"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/widget"
)

// lens turns places on the map into spots on the screen.
type lens struct {
	points        []statemap.Point
	centre, scale statemap.Point
	size          spot // of the room
}

// mostStretch is how far a landscape may be pulled out of shape to fill the room.
const mostStretch = 2

func (v View) lens(room widget.Size) lens {
	margin := spot{4, 3}
	switch {
	case v.Bare:
		margin = spot{1, 1}
	case v.Map.Len() < 100:
		margin = spot{12, 6}
	}
	return v.lensWithin(room, margin)
}

// lensWithin shows the whole map inside a margin, and then zooms.
func (v View) lensWithin(room widget.Size, margin spot) lens {
	m := v.Map
	l := lens{
		points: m.Points, size: spot{float32(room.W * dotsAcross), float32(room.H * dotsDown)},
		centre: statemap.Point{X: (m.Low.X + m.High.X) / 2, Y: (m.Low.Y + m.High.Y) / 2},
	}
	x := max(l.size.x-2*margin.x, 1) / max(m.High.X-m.Low.X, 1)
	y := max(l.size.y-2*margin.y, 1) / max(m.High.Y-m.Low.Y, 1)
	if !m.Flow {
		x, y = min(x, mostStretch*y), min(y, mostStretch*x)
	}
	if v.Zoom > 0 {
		l.centre = v.Centre
	}
	times := float32(math.Ldexp(1, min(v.Zoom, v.closest())))
	l.scale = statemap.Point{X: x * times, Y: y * times}
	return l
}

// closest is the zoom at which the nodes are boards. Each zoom before it doubles
// the size, until only a few states are in sight.
func (v View) closest() int { return max((bits.Len(uint(v.Map.Len()))-1)/2, 1) }

func (l *lens) spot(s statemap.State) spot {
	p := l.points[s]
	return spot{(p.X-l.centre.X)*l.scale.X + l.size.x/2, (p.Y-l.centre.Y)*l.scale.Y + l.size.y/2}
}

func (l *lens) place(p spot) statemap.Point {
	return statemap.Point{X: (p.x-l.size.x/2)/l.scale.X + l.centre.X, Y: (p.y-l.size.y/2)/l.scale.Y + l.centre.Y}
}

func (l *lens) sees(p spot) bool { return p.x >= 0 && p.y >= 0 && p.x < l.size.x && p.y < l.size.y }

func (l *lens) cell(s statemap.State) board.Point { return l.spot(s).cell() }

func (p spot) cell() board.Point {
	return board.Point{X: int(math.Floor(float64(p.x / dotsAcross))), Y: int(math.Floor(float64(p.y / dotsDown)))}
}

// middleOf is the spot in the middle of a cell.
func middleOf(cell board.Point) spot {
	return spot{(float32(cell.X) + 0.5) * dotsAcross, (float32(cell.Y) + 0.5) * dotsDown}
}
