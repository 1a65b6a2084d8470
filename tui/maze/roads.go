package maze

import (
	"cmp"
	"math"
	"math/cmplx"
	"slices"
	"strconv"

	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

// sheet is a chart being drawn. Words go only where there are none yet, so a crowded
// graph loses those that matter least.
type sheet struct {
	*canvas.Canvas
	written []bool
}

func (c *chart) render(th *theme.Theme, m marks, room board.Size) string {
	return board.Render(th, room, func(th *theme.Theme, on *canvas.Canvas) {
		own, corner := canvas.New(c.size.W, c.size.H), c.corner(room)
		c.paint(th, own, m)
		on.Paste(corner.X, corner.Y, own)
	})
}

func (c *chart) paint(th *theme.Theme, on *canvas.Canvas, m marks) {
	k, lanes := inksFor(th), m.lanes()
	s, labels := sheet{on, make([]bool, on.Size().W*on.Size().H)}, m.labels(k)
	for _, l := range lanes {
		from, to := c.ends(l)
		if plain := th.Depth == theme.NoColour; th.ASCII {
			s.plainRoad(from, to, plain && l.role >= onWay, k.lane(l))
		} else {
			s.road(from, to, l.role >= onWay || l.role == done && !plain, k.lane(l))
		}
	}
	places := make([]int, len(labels))
	for i := range places {
		places[i] = i
	}
	matters := func(place int) role {
		if slices.Contains(c.Goals, place) {
			return goal
		}
		return m.roles[place]
	}
	slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(matters(b), matters(a)) })
	roomy := c.size.W*c.size.H >= 20*len(places)
	named := make([]bool, len(places))
	for _, place := range places {
		l, r := labels[place], m.roles[place]
		style := k.filled(r, l.colour)
		style.Bold, style.Underline = true, false
		named[place] = (roomy || matters(place) >= waiting) && s.write(c.at[place], framed(th, r, l.name), style)
		if !named[place] {
			s.write(c.at[place], map[bool]string{true: "○", false: "●"}[r == unseen], canvas.Style{FG: l.colour})
		}
	}
	for _, place := range places {
		l, style := labels[place], canvas.Style{FG: k.muted}
		if l.tooHigh {
			style = canvas.Style{FG: k.of(walker), Bold: true}
		} else if m.roles[place] == waiting {
			style = canvas.Style{FG: k.of(waiting), Bold: true}
		}
		if named[place] && roomy && l.score != "" {
			if at, side := c.at[place], c.scoreSide(place); !s.write(board.Point{X: at.X, Y: at.Y + side}, l.score, style) {
				s.write(board.Point{X: at.X, Y: at.Y - side}, l.score, style)
			}
		}
	}
	for _, l := range slices.Backward(lanes) {
		from, to := c.ends(l)
		if l.OneWay {
			arrow := []rune("▶▼◀▲")[int(math.Round(cmplx.Phase(to-from)/(math.Pi/2))+4)%4]
			s.along(from, to, string(arrow), canvas.Style{FG: k.lane(l)}, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6, 0.55)
		}
		if roomy {
			s.along(from, to, strconv.Itoa(l.Cost), canvas.Style{Bold: true}, 0.5, 0.56, 0.44, 0.62, 0.38, 0.7, 0.3)
		}
	}
}

// write centres a text on a point, if no other is in the way.
func (s sheet) write(at board.Point, text string, style canvas.Style) bool {
	size, width := s.Size(), canvas.Width(text)
	x := max(min(at.X-width/2, size.W-width), 0)
	if width > size.W || at.Y < 0 || at.Y >= size.H {
		return false
	}
	row := s.written[at.Y*size.W:][:size.W]
	if margin := min(width-1, 1); slices.Contains(row[max(x-margin, 0):min(x+width+margin, size.W)], true) {
		return false
	}
	s.Text(x, at.Y, text, style)
	copy(row[x:], slices.Repeat([]bool{true}, width))
	return true
}

// along writes a text at the first of some fractions of a line where there is room.
func (s sheet) along(from, to point, text string, style canvas.Style, fractions ...float64) {
	for _, fraction := range fractions {
		if s.write(cellAt(from+(to-from)*complex(fraction, 0)), text, style) {
			return
		}
	}
}

// dotAt returns a point in Braille dots, of which a cell has two by four.
func dotAt(p point) board.Point {
	return board.Point{X: max(int(2*real(p)+0.5), 0), Y: max(int(2*imag(p)+1.5), 0)}
}

func cellAt(p point) board.Point { return board.Point{X: dotAt(p).X / 2, Y: dotAt(p).Y / 4} }

// road draws a line in dots.
func (s sheet) road(from, to point, thick bool, colour canvas.Colour) {
	const blank = 0x2800
	dots := [4][2]rune{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}
	nib := []board.Point{{}, {X: 1}, {Y: 1}, {X: 1, Y: 1}}
	if !thick {
		nib = nib[:1]
	}
	way := to - from
	steps := int(2*max(math.Abs(real(way)), math.Abs(imag(way)))) + 1
	for i := range steps + 1 {
		at := dotAt(from + way*complex(float64(i)/float64(steps), 0))
		for _, tip := range nib {
			x, y := at.X+tip.X, at.Y+tip.Y
			sign, _ := s.At(x/2, y/4)
			s.Set(x/2, y/4, max(sign, blank)|dots[y%4][x%2], canvas.Style{FG: colour, Bold: thick})
		}
	}
}

// plainRoad draws a line in ASCII: a stroke a row if it is steep, and otherwise a sign a column,
// at the height where the line passes.
func (s sheet) plainRoad(from, to point, starred bool, colour canvas.Colour) {
	way := to - from
	across, down := math.Abs(real(way)), math.Abs(imag(way))/2
	steep, steps := across <= 1.5*down, max(int(across), 1)
	if steep {
		steps = max(int(down), 1)
	}
	for i := range steps {
		p := from + way*complex(float64(i)/float64(steps), 0)
		stroke := rune("'-.."[dotAt(p).Y%4])
		switch {
		case starred:
			stroke = '*'
		case steep && across < down/2:
			stroke = '|'
		case steep && real(way)*imag(way) > 0:
			stroke = '\\'
		case steep:
			stroke = '/'
		}
		s.Set(cellAt(p).X, cellAt(p).Y, stroke, canvas.Style{FG: colour})
	}
}
