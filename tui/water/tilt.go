package water

import (
	"math"

	"puzzlescope/tui/canvas"
)

// The fractions of a pour at which the source is over the target, the stream
// reaches the liquid, leaves the source and has all landed.
const (
	tipped  = 0.26
	arrives = 0.34
	leaves  = 0.70
	landed  = 0.78
)

// away is how far the source is from its place, from 0 to 1. It has two poses on
// the way out and one on the way back: each sends the terminal the whole tube, and
// all that it covered.
func (f flow) away() float64 {
	if back := f.Phase(landed, 1); back > 0 {
		return math.Floor(2*(1-back)) * 0.6
	}
	return math.Round(3*math.Sin(f.Phase(0, tipped)*math.Pi/2)) / 3
}

// pose is a tube in the air. Lengths are in half cells, which are square.
type pose struct {
	x, y         float64 // of the lip that it pours over
	angle        float64 // from upright, in radians
	side         float64 // 1 if it tips to the right, and -1 to the left
	bore, length float64 // inside the glass
}

// towards returns the pose a part of the way to another. It tips late, so that it
// is carried over first.
func (a pose) towards(b pose, part float64) pose {
	return pose{
		x: between(a.x, b.x, part), y: between(a.y, b.y, math.Sqrt(part)),
		angle: between(a.angle, b.angle, part*part), side: b.side,
		bore: between(a.bore, b.bore, part), length: between(a.length, b.length, part),
	}
}

// tip carries the source over the target, pours, and takes it back.
func (f flow) tip(p *painter, from, to tube) {
	to.level -= float64(f.amount) * (1 - f.Phase(arrives, landed))
	if age := f.Phase(arrives, 1); age > 0 {
		to.ripple, to.phase = 3.4*(1-age*age), 14*age
	}
	p.tube(p.place(f.To), to)

	from = f.refilled(from, float64(f.amount)*(1-f.Phase(tipped, leaves)))
	away := f.away()
	if away == 0 {
		from.lifted = true
		p.tube(p.place(f.From), from)
		return
	}
	home, over := f.poses(p, from, to)
	head, tail := f.Phase(tipped, arrives), f.Phase(leaves, landed)
	p.tilted(home.towards(over, away), from, head > 0 && tail == 0)

	place, thick := p.place(f.To), p.inner/9
	top, surface := over.y-1, 2*(float64(place.Y+place.H-2)-math.Floor(to.level*float64(p.unit)))
	for y := int(between(top, surface, tail)); y < int(between(top, surface, head)); y++ {
		for x := range 1 + thick {
			p.Half(place.X+place.W/2+x*int(over.side), y, p.paints[f.colour].body)
		}
	}
}

// poses returns the source as it is when lifted, and when pouring. It pours from
// its own side of the target if it can, and shrinks if there is too little room.
func (f flow) poses(p *painter, from, to tube) (home, over pose) {
	source, target := p.place(f.From), p.place(f.To)
	home = pose{
		y: float64(2 * (p.brim(f.From, from) - 1)), side: 1,
		bore: float64(p.inner), length: float64(2*(p.mouth+from.capacity*p.unit) + 1),
	}
	middle := target.X + target.W/2
	near, far := float64(middle), float64(p.room.W-middle-1)
	if source.X > target.X {
		home.side, near, far = -1, far, near
	}
	if near < 0.75*home.length && far > near {
		home.side, near = -home.side, far
	}
	home.x = float64(source.X) + (float64(source.W)+home.side*home.bore)/2

	brim := float64(2 * p.brim(f.To, to))
	over = home
	over.length = min(home.length, 6*home.bore, max(near-1, home.length/2))
	over.bore = min(home.bore, max(brim-3, 3))
	over.x, over.y = float64(middle)+(1-home.side)/2, max(brim-3, over.bore+1)
	// It tips further once, half way through.
	level := float64(f.stays + f.amount)
	if f.Phase(tipped, leaves) > 0.4 {
		level = float64(f.stays) + float64(f.amount)/4
	}
	over.angle = over.spills(level * float64(2*p.unit) / home.length)
	return home, over
}

// spills returns the angle at which liquid that fills a part of the tube reaches
// the lip, within limits that clear the target and need little room above.
func (a pose) spills(part float64) float64 {
	const least, most = 55 * math.Pi / 180, 86 * math.Pi / 180
	slope := 2 * (1 - part) * a.length / a.bore
	if part < 0.5 { // the surface meets the base, and not the far wall
		slope = a.length / (2 * max(part, 0.01) * a.bore)
	}
	return min(max(math.Atan(slope), least), most)
}

// wall is the thickness of a tilted tube's glass.
const wall = 1

// locate says of a half cell how far it is outside the bore, which is negative
// inside it, and how far across from the side that pours.
func (a pose) locate(x, y int, sin, cos float64) (outside, across float64) {
	dx, dy := (float64(x)+0.5-a.x)*a.side, float64(y)+0.5-a.y
	across, along := -dx*cos-dy*sin, -dx*sin+dy*cos
	if along < 0 {
		return math.Inf(1), across
	}
	radius := a.bore / 2
	side, end := across-radius, max(along-(a.length-radius), 0)
	return math.Sqrt(side*side+end*end) - radius, across
}

// tilted draws a tube in a pose. Its layers keep their volumes and lie level. If
// it is pouring, the top one also runs along the glass to the lip.
func (p *painter) tilted(a pose, t tube, pouring bool) {
	sin, cos := math.Sincos(a.angle)
	span, glass := a.bore+2*wall, p.glass.Lighter(22)
	left, right := a.x-a.length*sin-span, a.x+span
	if a.side < 0 {
		left, right = a.x-span, a.x+a.length*sin+span
	}
	// A unit's share of the bore is as in the upright tube.
	volume := a.bore * (a.length - a.bore/9) * float64(p.unit) / (float64(p.mouth+t.capacity*p.unit) + 0.5)

	type spot struct {
		x     int
		floor bool
	}
	var row []spot
	below := 0
	for y := int(a.y + a.length*cos + span); y >= int(a.y-span); y-- {
		row = row[:0]
		for x := int(left); x <= int(right); x++ {
			switch outside, across := a.locate(x, y, sin, cos); {
			case outside <= 0:
				row = append(row, spot{x, across < 1})
			case outside <= wall:
				p.Half(x, y, glass)
			}
		}
		level := (float64(below) + float64(len(row))/2) / volume
		below += len(row)
		for _, at := range row {
			colour := p.air
			if level < t.level {
				colour = p.layer(t, int(level))
			} else if pouring && at.floor {
				colour = p.layer(t, len(t.units)-1)
			}
			p.Half(at.x, y, colour)
		}
	}
}

// layer is the colour of a unit that is drawn with no symbol.
func (p *painter) layer(t tube, unit int) canvas.Colour {
	if body := p.paintOf(t, unit).body; body != 0 {
		return body
	}
	// With sixteen colours fog has none, so it takes the grey that the glass is not.
	return canvas.Shade(p.th, canvas.Hue(0, 0, 7), canvas.Hue(0, 0, 8))
}
