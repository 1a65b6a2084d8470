// Package screenshottest draws screenshots of made-up games, for tests.
package screenshottest

import (
	"math/rand/v2"
	"slices"
)

// Level is what a picture is to show. A tube's units are letters from A, bottom
// first, or question marks.
type Level struct {
	Tubes      []string
	Capacities []int
	Rows       []int
	Covered    int // a tube behind a curtain, counted from 1
	Locked     int // an empty tube with a padlock, counted from 1
	Lifted     int // a tube whose top ball hangs above it, counted from 1
}

// Look is a game's style.
type Look struct {
	Width      int     // of a tube's contents, in pixels
	Unit       float64 // a layer's height, in widths
	Spacing    float64 // from one tube to the next, in widths
	Headroom   float64 // above a full tube, in widths
	Corner     float64 // the radius of the bottom corners, in widths
	Wall       float64 // the outline's thickness, in widths; 0 for none
	Tint       float64 // how opaque the glass is
	Gloss      float64 // how strong the shading is
	Curve      float64 // how far the layers sag, in widths
	Fade       float64 // how transparent the outline is
	Gap        float64 // from a ball to the glass, in widths
	Tilt       float64 // of the whole picture, in degrees
	Light      bool    // dark lines on a light background
	Balls      bool
	Rims       bool // round the balls, of which one colour is then white
	Spots      bool // on the balls, as in billiards
	Hoops      bool // on pegs
	Nuts       bool // hoops with facets, on bolts
	OpenTop    bool
	Neck       bool // a bottle
	Streak     bool // of light, down the glass
	Seams      bool // between layers
	Advert     bool
	Landscape  bool
	Background Background
	Seed       uint64 // of the colours and the background
}

// Background is a kind of backdrop.
type Background int

// The backgrounds.
const (
	Plain Background = iota
	Gradient
	Stars
	Hills
	Squared
	backgrounds
)

// Flat is the plainest look.
func Flat() Look {
	return Look{Width: 40, Unit: 0.9, Spacing: 1.7, Headroom: 0.5, Corner: 0.5, Wall: 0.06, Gap: 0.09}
}

// Small is a level in two rows. In the flat look its colours are red, blue, yellow and green.
func Small() Level {
	return Level{Tubes: []string{"ABCA", "BCDB", "CDAD", "DABC", "", ""}, Capacities: []int{4, 4, 4, 4, 4, 4}, Rows: []int{3, 3}}
}

// RandomLook makes up a game.
func RandomLook(r *rand.Rand) Look {
	between := func(a, b float64) float64 { return a + (b-a)*r.Float64() }
	oneIn := func(n int) bool { return r.IntN(n) == 0 }
	l := Look{
		Width: 26 + r.IntN(36), Unit: between(0.55, 1.15), Spacing: between(1.45, 2.1), Headroom: between(0.1, 0.7),
		Corner: min(0.5, between(0.1, 0.9)), Wall: between(0.04, 0.1), Tint: max(0, between(-0.15, 0.25)), Gloss: max(0, between(-0.3, 0.45)),
		Light: oneIn(3), Balls: oneIn(3), OpenTop: oneIn(2), Neck: oneIn(6), Streak: oneIn(3), Seams: oneIn(6),
		Advert: oneIn(3), Landscape: oneIn(5), Background: Background(r.IntN(int(backgrounds))), Seed: r.Uint64(),
	}
	switch {
	case l.Balls:
		l.Unit, l.Neck, l.Spacing = between(1, 1.2), false, l.Spacing+0.2
	case oneIn(4):
		l.Curve = between(0.04, 0.1)
	}
	if oneIn(8) {
		l.Wall, l.Tint = 0, between(0.15, 0.3)
	}
	if l.Balls {
		l.Gap, l.Rims, l.Spots, l.Fade = between(0.02, 0.18), oneIn(3), oneIn(6), max(0, between(-1, 0.85))
		l.Spacing += 2 * max(0, l.Gap-0.09)
	}
	if oneIn(6) {
		l.Tilt = between(-3, 3)
	}
	return l
}

// RandomLevel deals a level: perhaps part-played, with hidden layers, or with a
// short extra tube.
func RandomLevel(r *rand.Rand) Level {
	colours, capacity := 3+r.IntN(len(palette)-2), 4+r.IntN(5)/4
	var units []byte
	for c := range colours {
		units = append(units, slices.Repeat([]byte{byte('A' + c)}, capacity)...)
	}
	r.Shuffle(len(units), func(i, j int) { units[i], units[j] = units[j], units[i] })
	tubes := append(slices.Collect(slices.Chunk(units, capacity)), nil, nil)
	switch r.IntN(4) {
	case 0:
		for i := range colours {
			copy(tubes[i], "????"[:r.IntN(capacity)])
		}
	case 1:
		for i := range 3 {
			tubes[colours+i%2], tubes[i] = append(tubes[colours+i%2], tubes[i][capacity-1]), tubes[i][:capacity-1]
		}
	}
	var l Level
	for _, t := range tubes {
		l.Tubes, l.Capacities = append(l.Tubes, string(t)), append(l.Capacities, capacity)
	}
	if r.IntN(6) == 0 {
		l.Tubes, l.Capacities = append(l.Tubes, ""), append(l.Capacities, 1+r.IntN(2))
	}
	for left, rows := len(l.Tubes), (len(l.Tubes)+5)/6; rows > 0; rows-- {
		l.Rows = append(l.Rows, (left+rows-1)/rows)
		left -= l.Rows[len(l.Rows)-1]
	}
	return l
}
