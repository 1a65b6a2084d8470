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

// Stepped rounds down a phase of the celebration to about twelve steps a second.
// Each step may repaint most of the board, which is much to send over SSH.
func (f Feat) Stepped(phase float64) float64 {
	steps := float64(f.Length() / (80 * time.Millisecond))
	return math.Floor(phase*steps) / steps
}

// Length is how long a feat's celebration lasts, after the winning move's own
// animation.
func (f Feat) Length() time.Duration {
	return [...]time.Duration{Nod: 700 * time.Millisecond, Cheer: 1600 * time.Millisecond, Triumph: 2800 * time.Millisecond}[f]
}
