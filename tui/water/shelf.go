package water

import (
	"math"
	"slices"
	"strconv"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/water/dye"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

// none stands for no tube.
const none = -1

// shelf is all that decides how the tubes look. Its slices are replaced and never
// changed, so a copy is safe to draw from another goroutine.
type shelf struct {
	board.Remark
	motion

	position *water.Position
	dyes     []dye.Dye
	hidden   []int // how many units at the bottom of each tube are still unknown

	marked       water.Pour
	held, cursor int
	keys         bool // label tubes with their keys
	uncapped     bool // leave finished tubes open, as in the editor
}

func newShelf(pic board.Picture) *shelf {
	p := pic.Position.(*water.Position)
	s := &shelf{position: p, dyes: dye.Of(p), held: none, cursor: none}
	s.mark(pic.Move)
	if pic.Mystery {
		s.hidden = slices.Repeat([]int{p.Capacity()}, p.Len())
		s.uncover(p)
		for _, seen := range pic.Seen {
			s.uncover(seen.(*water.Position))
		}
	}
	return s
}

func (s *shelf) mark(move engine.Move) {
	pour, err := water.ParsePour(move)
	if err != nil {
		pour = water.Pour{From: none, To: none}
	}
	s.marked = pour
}

// uncover shows each tube's top run, since a pour would take all of it. Units
// below have never moved, so what is hidden holds for every position of a game.
func (s *shelf) uncover(p *water.Position) {
	s.hidden = slices.Clone(s.hidden)
	for i := range min(len(s.hidden), p.Len()) {
		units := p.Tube(i)
		s.hidden[i] = min(s.hidden[i], len(units)-water.TopRun(units))
	}
}

// role is why a tube stands out.
type role uint8

const (
	idle role = iota
	source
	target
)

// tube is one tube at one moment.
type tube struct {
	units          []water.Colour
	capacity       int
	hidden         int
	level          float64 // in units; less than len(units) while liquid is on its way
	ripple, phase  float64 // height in eighths of a row, and angle
	role           role
	lifted, capped bool
	golden         bool
}

func (s *shelf) tube(i int) tube {
	t := tube{units: s.position.Tube(i), capacity: s.position.Capacities()[i]}
	if i < len(s.hidden) {
		t.hidden = s.hidden[i]
	}
	t.level, t.capped = float64(len(t.units)), water.TopRun(t.units) == s.position.Capacity() && !s.uncapped
	switch {
	case i == s.held:
		t.role, t.lifted, t.capped = source, true, false
	case s.held != none:
		if _, err := s.position.Amount(water.Pour{From: s.held, To: i}); err == nil {
			t.role = target
		}
	case i == s.marked.From:
		t.role = source
	case i == s.marked.To:
		t.role = target
	}
	return t
}

// Draw implements [board.Figure].
func (s *shelf) Draw(th *theme.Theme, room board.Size) string {
	return board.Render(th, room, func(th *theme.Theme, c *canvas.Canvas) { s.draw(th, c, fit(s.position, room)) })
}

// draw returns its painter, for whatever is to be added.
func (s *shelf) draw(th *theme.Theme, c *canvas.Canvas, l layout) *painter {
	p := newPainter(th, c, s)
	p.layout = l
	for i := range s.position.Len() {
		t, place := s.tube(i), l.place(i)
		s.wave(&t, place, l)
		switch {
		case s.flow.involves(i): // drawn last, over the others
		case i == s.flow.To && t.capped && s.cork.Moving():
			p.corking(place, t, s.cork)
		default:
			p.tube(place, t)
		}
		s.label(p, i, t)
	}
	s.markDoubts(p)
	if s.flow.Moving() {
		s.flow.draw(p, s.tube(s.flow.From), s.tube(s.flow.To))
	} else {
		s.party.Confetti(th, c)
	}
	return p
}

// label writes a tube's number, which is how moves name it. From the tenth on its key is
// something else, and is set into the foot of the glass.
func (s *shelf) label(p *painter, i int, t tube) {
	place, number, key := p.place(i), strconv.Itoa(i+1), ""
	if s.keys && i < len(keymap.Picks) {
		key = keymap.Picks[i : i+1]
	}
	quiet, loud := canvas.Style{FG: p.muted}, canvas.Style{FG: p.key, Bold: true}
	if t.role != idle {
		loud.FG = p.accent(t.role)
		quiet = loud
	}
	x, y := place.X+(place.W-len(number))/2, place.Y+place.H-1
	if key == number {
		quiet = loud
	} else if key != "" && !t.lifted && !s.flow.involves(i) {
		foot, keycap := canvas.Rect{X: place.X + 1, Y: y - 1, W: max(place.W-2, 1), H: 1}, canvas.Style{FG: loud.FG, Reverse: true, Bold: true}
		p.Fill(foot, ' ', keycap)
		p.Centre(foot.X, foot.Y, foot.W, key, keycap)
	}
	if i == s.cursor {
		quiet = canvas.Style{FG: p.key, Reverse: true, Bold: true}
		p.Fill(canvas.Rect{X: x - 1, Y: y, W: len(number) + 2, H: 1}, ' ', quiet)
	}
	p.Text(x, y, number, quiet)
}

// surface returns the height of the liquid in one column, in eighths of a row.
func (t tube) surface(column int, s shape) int {
	wave := t.ripple * math.Sin(t.phase+float64(column)*7/float64(s.inner+1))
	return max(int(math.Round(t.level*float64(8*s.unit)+wave)), 0)
}
