package board

import "time"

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
