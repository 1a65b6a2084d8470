package board

import (
	"math"
	"time"
)

// Feat is how much a win deserves. The zero value is no win.
type Feat uint8

// The feats, in rising order.
const (
	Nod     Feat = iota + 1 // a short level, or one won with much help
	Cheer                   // a real puzzle
	Triumph                 // a long one, played well
)

// Length is how long a feat's celebration lasts, after the winning move's own
// animation.
func (f Feat) Length() time.Duration {
	return [...]time.Duration{Nod: 700 * time.Millisecond, Cheer: 1600 * time.Millisecond, Triumph: 2800 * time.Millisecond}[f]
}

// Party is the celebration of a win. The zero value is none.
type Party struct {
	Clock
	// Feat stays when the clock has run out.
	Feat Feat
}

// Begin starts the celebration of a feat.
func (p *Party) Begin(feat Feat) {
	p.Feat = feat
	p.Start(feat.Length())
}

// stepped rounds down the phase to about twelve steps a second. Each step may repaint
// most of the board, which is much to send over SSH.
func (p Party) stepped() float64 {
	steps := float64(p.Feat.Length() / (80 * time.Millisecond))
	return math.Floor(p.Phase(0, 1)*steps) / steps
}

// Waves says how many waves have crossed the board, and how far the next has come, from
// 0 to 1. There is one for a nod, and one more for each greater feat.
func (p Party) Waves() (passed, phase float64) { return math.Modf(p.stepped() * float64(p.Feat)) }
