package coach

import (
	"math"
	"slices"

	"puzzlescope/levels/puzzle"
)

// mostChapters is as many as anyone keeps in mind.
const mostChapters = 12

// cut chooses the positions at which chapters end, given each position's weight as a
// landmark. It weighs good landmarks against even lengths, by dynamic programming.
func cut(weights []int) []int {
	moves := len(weights) - 1
	if moves == 0 {
		return nil
	}
	// Chapters grow in number and in length alike: 81 moves make nine of nine.
	ideal := max(math.Sqrt(float64(moves)), float64(moves)/(mostChapters-2), 4)
	price := func(from, to int) float64 {
		stretch := math.Log2(float64(to-from) / ideal)
		return 0.6*stretch*stretch + 0.7 - float64(weights[to])/puzzle.Milestone
	}
	type plan struct {
		price float64
		ends  []int
	}
	stops := candidates(weights)
	// plans[i] is the best way to reach stops[i], in at most as many chapters as rounds so far.
	plans := make([]plan, len(stops))
	for i, to := range stops {
		plans[i] = plan{price(0, to), []int{to}}
	}
	for range mostChapters - 1 {
		for i, to := range slices.Backward(stops) {
			for k, from := range stops[:i] {
				if total := plans[k].price + price(from, to); total < plans[i].price-1e-9 {
					plans[i] = plan{total, append(slices.Clip(plans[k].ends), to)}
				}
			}
		}
	}
	return plans[len(plans)-1].ends
}

// candidates lists the positions that may end a chapter: all of a short solution's, and the
// weightiest of each stretch of a long one's.
func candidates(weights []int) (stops []int) {
	const most = 150
	last := len(weights) - 1
	stride := last/most + 1
	for first := 1; first < last; first += stride {
		stretch := weights[first:min(first+stride, last)]
		stops = append(stops, first+slices.Index(stretch, slices.Max(stretch)))
	}
	return append(stops, last)
}
