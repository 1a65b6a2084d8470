package water

import (
	"math"
	"slices"
	"time"

	"puzzlescope/engine/water"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
)

// How long a move takes: of liquid, and of a ball.
const (
	pourTime = 620 * time.Millisecond
	hopTime  = 400 * time.Millisecond
)

// flow is liquid on its way between two tubes.
type flow struct {
	board.Clock
	water.Pour
	colour water.Colour
	amount int
	lands  int // the target's level beforehand
	stays  int // the source's level afterwards
	veiled int // how many of the source's units were hidden beforehand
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
			f.From, f.stays = i, len(is)
		case gained > 0 && f.To == none && water.TopRun(is) >= gained:
			f.To, f.amount, f.colour, f.lands = i, gained, is[len(is)-1], len(was)
		case gained != 0:
			return f, false
		}
	}
	return f, f.From != none && f.To != none
}

// involves reports whether a tube is pouring or being poured into.
func (f flow) involves(i int) bool { return f.Moving() && (i == f.From || i == f.To) }

// draw draws the two tubes, given as they will be afterwards, and what passes
// between them. A tube can be tipped only if it is drawn in blocks and has some width.
func (f flow) draw(p *painter, from, to tube) {
	from.capped, to.capped = false, false
	if p.solid && !p.balls && p.inner >= 3 {
		f.tip(p, from, to)
	} else {
		f.hop(p, from, to)
	}
}

// refilled returns the source with a part of what it pours still in it. What lies
// under that is uncovered only when all has gone.
func (f flow) refilled(from tube, units float64) tube {
	if units > 0 {
		from.hidden = min(f.veiled, f.stays)
		from.units = append(from.units, slices.Repeat([]water.Colour{f.colour}, f.amount)...)
		from.level += units
	}
	return from
}

// hop sends the units over one after another.
func (f flow) hop(p *painter, from, to tube) {
	const lag = 0.35 // of the last unit behind the first
	step := lag / float64(max(f.amount-1, 1))
	var flying []canvas.Rect
	waiting := 0
	for n := range f.amount {
		start := step * float64(n)
		way := f.Phase(start, start+1-step*float64(f.amount-1))
		if way == 0 && n > 0 {
			waiting++
		} else if way < 1 {
			leaves, arrives := p.slot(f.From, f.stays+f.amount-1-n), p.slot(f.To, f.lands+n)
			flying = append(flying, leap(leaves, arrives, p.brim(f.From, from), p.brim(f.To, to), way))
		}
	}
	to.level -= float64(waiting + len(flying))
	p.tube(p.place(f.From), f.refilled(from, float64(waiting)))
	p.tube(p.place(f.To), to)
	for _, block := range flying {
		p.wholeUnit(block, p.paints[f.colour])
	}
}

// leap returns where a unit is, some way from 0 to 1 between two slots: it rises
// clear of one brim, arcs to the other and drops.
func leap(from, to canvas.Rect, fromBrim, toBrim int, way float64) canvas.Rect {
	const out, over = 0.2, 0.7
	x, above, aboveTarget := float64(from.X), float64(fromBrim-from.H), float64(toBrim-from.H)
	var y float64
	switch {
	case way < out:
		y = between(float64(from.Y), above, way/out)
	case way < over:
		along := (way - out) / (over - out)
		x = between(x, float64(to.X), along)
		y = between(above, aboveTarget, along) - 8*along*(1-along)
	default:
		fallen := (way - over) / (1 - over)
		x, y = float64(to.X), between(aboveTarget, float64(to.Y), fallen*(1+fallen)/2)
	}
	from.X, from.Y = int(math.Round(x)), max(int(math.Round(y)), 0)
	return from
}

// between returns the value a part of the way from a to b.
func between(a, b, part float64) float64 { return a + (b-a)*part }
