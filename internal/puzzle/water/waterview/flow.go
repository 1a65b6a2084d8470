package waterview

import (
	"slices"
	"time"

	"puzzlescope/engine/water"
	"puzzlescope/internal/view/board"
	"puzzlescope/internal/view/canvas"
)

// The pour's length, and the fractions of it at which the stream reaches the
// target, leaves the source and has all landed. The rest is ripples.
const (
	pourTime = 520 * time.Millisecond
	arrives  = 0.2
	leaves   = 0.5
	landed   = 0.7
)

// flow is liquid on its way between two tubes.
type flow struct {
	water.Pour
	colour water.Colour
	amount int
	lands  int // the target's level beforehand
}

// flowBetween finds the one transfer that makes one position from another. It
// need not be a legal pour, so an undo flows too.
func flowBetween(before, after *water.Position) (flow, bool) {
	f := flow{Pour: water.Pour{From: none, To: none}}
	if before.Len() != after.Len() {
		return f, false
	}
	for i := range after.Len() {
		was, is := before.Tube(i), after.Tube(i)
		switch gained := len(is) - len(was); {
		case !slices.Equal(was[:min(len(was), len(is))], is[:min(len(was), len(is))]):
			return f, false
		case gained < 0 && f.From == none:
			f.From = i
		case gained > 0 && f.To == none && topRun(is) >= gained:
			f.To, f.amount, f.colour, f.lands = i, gained, is[len(is)-1], len(was)
		case gained != 0:
			return f, false
		}
	}
	return f, f.From != none && f.To != none
}

// disturb turns a tube as it will be after the pour into the tube as it is now.
func (f flow) disturb(t *tube, i int, clock board.Clock) {
	switch drained := clock.Phase(0, leaves); {
	case i == f.From && drained < 1:
		t.units = append(t.units, slices.Repeat([]water.Colour{f.colour}, f.amount)...)
		t.level += float64(f.amount) * (1 - drained)
		t.lifted, t.capped = true, false
	case i == f.To:
		t.level -= float64(f.amount) * (1 - clock.Phase(arrives, landed))
		t.capped = false
		if age := clock.Phase(arrives, 1); age > 0 {
			t.ripple, t.phase = 3.4*(1-age*age), 14*age
		}
	}
}

// draw draws the part of the stream between its head and its tail.
func (f flow) draw(p *painter, clock board.Clock) {
	filled := float64(f.lands) + float64(f.amount)*clock.Phase(arrives, landed)
	path := f.path(p.layout, int(filled*float64(p.unit)))
	length := float64(len(path))
	tail, head := int(length*clock.Phase(leaves, landed)), int(length*clock.Phase(0, arrives))
	paint := p.paints[f.colour]
	if p.balls {
		if at := int(length * clock.Phase(arrives, leaves)); at > 0 && at < len(path) {
			p.Centre(path[at].X-1, path[at].Y, 3, " "+paint.symbol+" ", paint.chip())
		}
		return
	}
	for i := tail; i < head; i++ {
		at := path[i]
		fromAbove := i > 0 && path[i-1].Y < at.Y || i+1 < len(path) && path[i+1].Y < at.Y
		downward := i > 0 && path[i-1].Y > at.Y || i+1 < len(path) && path[i+1].Y > at.Y
		switch {
		case !p.solid && (fromAbove || downward):
			p.Set(at.X, at.Y, ':', canvas.Style{FG: paint.body, Bold: true})
		case !p.solid:
			p.Set(at.X, at.Y, '~', canvas.Style{FG: paint.body, Bold: true})
		case fromAbove:
			p.Over(at.X, at.Y, '█', paint.body)
		default:
			p.Over(at.X, at.Y, '▄', paint.body)
		}
	}
}

// path leads from the source's lip, above the tubes and down between them, to
// liquid that is depth rows deep in the target.
func (f flow) path(l layout, depth int) []board.Point {
	from, to := l.place(f.From), l.place(f.To)
	at, beside := board.Point{X: from.X + from.W - 1, Y: from.Y}, to.X-1
	if to.X < from.X {
		at.X, beside = from.X, to.X+to.W
	}
	middle := to.X + to.W/2
	corners := []board.Point{{X: middle, Y: to.Y}, {X: middle, Y: max(to.Y+to.H-3-depth, to.Y)}}
	if from.Y != to.Y {
		if to.X == from.X {
			beside = to.X + to.W
		}
		corners = append([]board.Point{{X: beside, Y: from.Y}, {X: beside, Y: to.Y}}, corners...)
	}
	path := []board.Point{at}
	for _, corner := range corners {
		for at != corner {
			at.X += min(max(corner.X-at.X, -1), 1)
			at.Y += min(max(corner.Y-at.Y, -1), 1)
			path = append(path, at)
		}
	}
	return path
}
