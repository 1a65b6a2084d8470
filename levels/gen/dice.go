package gen

// Dice is the SplitMix64 random number generator, seeded by its value. It is
// written out here because a seed must give the same level for ever, and the
// standard library makes no such promise about shuffles or ranges.
type Dice uint64

// Next returns 64 random bits.
func (d *Dice) Next() uint64 {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1.
func (d *Dice) Below(n int) int { return int(d.Next() % uint64(n)) }

// Between returns a number from least to most.
func (d *Dice) Between(least, most int) int { return least + d.Below(most-least+1) }

// Shuffle puts a list in random order.
func Shuffle[T any](d *Dice, list []T) {
	for i := len(list) - 1; i > 0; i-- {
		j := d.Below(i + 1)
		list[i], list[j] = list[j], list[i]
	}
}
