package gen

import (
	"slices"
	"testing"
)

func TestDiceAreSplitMix64(t *testing.T) {
	var d Dice
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := d.Next(); got != want {
			t.Errorf("got %#x, want %#x", got, want)
		}
	}
}

func TestShuffleIsFair(t *testing.T) {
	var d Dice
	counts := map[[3]int]int{}
	for range 6000 {
		order := [3]int{1, 2, 3}
		Shuffle(&d, order[:])
		counts[order]++
	}
	for order, n := range counts {
		if slices.Sort(order[:]); order != [3]int{1, 2, 3} || n < 900 || n > 1100 {
			t.Fatalf("the orders came up %v times", counts)
		}
	}
}
