package board

import (
	"math"
	"math/rand/v2"

	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

// confettiHues show on light and on dark.
var confettiHues = [...]theme.Colour{
	canvas.Hue(0xf2b01e, 214, 3), canvas.Hue(0xf0506e, 204, 9), canvas.Hue(0x2fb8e6, 38, 6),
	canvas.Hue(0x4cc463, 77, 2), canvas.Hue(0xb678f0, 141, 13),
}

// Confetti scatters the confetti of the moment over a canvas.
// The number of scraps does not grow
// with the room, since each is a change to send to the terminal.
func (p Party) Confetti(th *theme.Theme, c *canvas.Canvas) {
	if !p.Moving() {
		return
	}
	const (
		scraps = 34  // in a burst
		life   = 1.3 // of a burst, in seconds
	)
	// Each burst's place across the c.Size().
	bursts := [...][]float64{Cheer: {0.3, 0.7}, Triumph: {0.5, 0.2, 0.8, 0.35, 0.65, 0.15, 0.85, 0.5}}[p.Feat]
	shapes := []rune("▘▀▝▐▗▄▖▌")
	if !Solid(th) {
		shapes = []rune(`*+x+`)
	}
	length, w, h := p.Feat.Length().Seconds(), float64(c.Size().W), float64(c.Size().H)
	for i, across := range bursts {
		age := p.stepped()*length - (length-life)*float64(i)/float64(len(bursts)-1)
		if age <= 0 || age >= life {
			continue
		}
		random := rand.New(rand.NewPCG(uint64(i), 1))
		height, spread := 0.15+0.2*random.Float64(), 1-math.Exp(-6*age)
		for n := range scraps {
			sin, cos := math.Sincos(2 * math.Pi * (float64(n) + random.Float64()) / scraps)
			reach, weight := h*(0.25+0.55*random.Float64())*spread, 0.6+0.4*random.Float64()
			left := life*weight - age
			if left <= 0 {
				continue
			}
			shape := shapes[(n+int(10*age))%len(shapes)]
			if left < 0.15 {
				shape = '·'
			}
			x, y := int(math.Floor(w*across+reach*cos)), int(math.Floor(h*(height+0.4*weight*age*age)+reach*sin/2))
			if c.Empty(x, y) { // it passes behind edges and letters, which it would chip
				c.Over(x, y, shape, canvas.Pick(th, confettiHues[n%len(confettiHues)]))
			}
		}
	}
}
